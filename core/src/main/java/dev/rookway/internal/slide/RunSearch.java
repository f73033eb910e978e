package dev.rookway.internal.slide;

import dev.rookway.Cell;
import dev.rookway.Rule;
import dev.rookway.internal.grid.Grid;
import dev.rookway.internal.search.Engine;
import dev.rookway.internal.search.Engine.BfsResult;
import dev.rookway.internal.search.Engine.SearchDirection;
import dev.rookway.internal.search.PackedRoute;
import dev.rookway.internal.search.ReachedCells;
import dev.rookway.internal.slide.SweptRuns.RunCells;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * BFS for slides on plain ice, over <em>runs</em>: the open cells between two walls of a line. One
 * move from any cell of a run passes all of it and rests on either end, so each run is swept once,
 * and only a right-angle turn can lead further. Backwards, all of a run reaches its ends.
 */
final class RunSearch extends SlideEngine {

  private final RunAxis rows;
  private final RunAxis columns;

  /** Reused between routes, to save allocation. */
  private final SweptRuns routeRuns = new SweptRuns();

  private int depth;

  RunSearch(Grid grid, Rule rule) {
    super(grid, rule);
    rows = new RunAxis(WallLines.rowsOf(grid), true);
    columns = new RunAxis(rows.lines.transposed(), false);
  }

  @Override
  int findMoves(Cell from, Cell to) {
    reset(null);
    addSource(from);
    while (advance(SearchDirection.FORWARD)) {
      if (isReached(to)) {
        return depth;
      }
    }
    return Engine.NO_ROUTE;
  }

  @Override
  @Nullable PackedRoute findRoute(Cell from, List<Cell> goals) {
    RunGoals sorted = new RunGoals(goals);
    routeRuns.clear();
    reset(routeRuns);
    addSource(from);
    for (int run = 0; advance(SearchDirection.FORWARD); run = routeRuns.size()) {
      // Whichever are fewer are looked at first: the goals, or this depth's runs.
      if (goals.size() > routeRuns.size() - run || isAnyReached(goals)) {
        for (; run < routeRuns.size(); run++) {
          int first = routeRuns.first(run);
          if (goalOn(run, first, sorted) != RunGoals.NONE) {
            return routeAlong(run, from, sorted);
          }
        }
      }
    }
    return null;
  }

  /**
   * The position of a goal that a move along a run reaches from a position in it, if there is one.
   */
  private int goalOn(int run, int from, RunGoals goals) {
    boolean isRow = routeRuns.isRow(run);
    int line = routeRuns.line(run);
    int first = routeRuns.first(run);
    int last = routeRuns.last(run);
    int goal = goals.firstBetween(isRow, line, inPassing ? from : first, first);
    return goal != RunGoals.NONE
        ? goal
        : goals.firstBetween(isRow, line, inPassing ? from : last, last);
  }

  private PackedRoute routeAlong(int run, Cell from, RunGoals goals) {
    PackedRoute route = new PackedRoute(depth);
    route.setStop(0, from);
    routeRuns.traceBack(run, route);
    Cell last = route.stop(depth - 1);
    if (routeRuns.isRow(run)) {
      route.setStop(depth, last.row(), goalOn(run, last.column(), goals));
    } else {
      route.setStop(depth, goalOn(run, last.row(), goals), last.column());
    }
    return route;
  }

  @Override
  BfsResult findAll(List<Cell> sources, SearchDirection way, int maxDepth) {
    SweptRuns runs = new SweptRuns();
    reset(runs);
    for (Cell source : sources) {
      runs.add(true, source.row(), source.column(), source.column(), 0);
      if (way == SearchDirection.FORWARD || inPassing) {
        addSource(source);
      } else {
        addGoalIfItStops(source);
      }
    }
    while (depth < maxDepth && advance(way)) {}
    ReachedCells ends = new RunCells(graph.grid(), runs, true);
    boolean onlyRests = way == SearchDirection.FORWARD && !inPassing;
    ReachedCells reached = onlyRests ? ends : new RunCells(graph.grid(), runs, false);
    return new SlideBfsResult(graph, inPassing, way, reached, ends, depth < maxDepth);
  }

  @Override
  public void switchGrid(Grid view) {
    reset(null);
    for (Grid grid : List.of(graph.grid(), view)) {
      for (int i = 0; i < grid.blockers().size(); i++) {
        Cell cell = grid.toCell(grid.blockers().get(i));
        rows.flip(cell.row(), cell.column());
        columns.flip(cell.column(), cell.row());
      }
    }
    super.switchGrid(view);
  }

  @Override
  long countReachable(Cell from) {
    reset(null);
    addSource(from);
    while (advance(SearchDirection.FORWARD)) {}
    long[] alongRows = rows.sweptBitboard(!inPassing);
    alongRows[rows.lines.word(from.row(), from.column())] |= 1L << from.column();
    return rows.lines.countEither(alongRows, columns.lines, columns.sweptBitboard(!inPassing));
  }

  private void reset(@Nullable SweptRuns runs) {
    rows.reset(runs);
    columns.reset(runs);
    depth = 0;
  }

  private void addSource(Cell cell) {
    rows.enqueue(cell.row(), cell.column());
    columns.enqueue(cell.column(), cell.row());
  }

  private void addGoalIfItStops(Cell goal) {
    int row = goal.row();
    int column = goal.column();
    if (!graph.grid().isOpen(row, column - 1) || !graph.grid().isOpen(row, column + 1)) {
      rows.enqueue(row, column);
    }
    if (!graph.grid().isOpen(row - 1, column) || !graph.grid().isOpen(row + 1, column)) {
      columns.enqueue(column, row);
    }
  }

  /** Sweeps one depth, unless the search is over. */
  private boolean advance(SearchDirection way) {
    boolean alongRows = rows.nextDepth();
    boolean alongColumns = columns.nextDepth();
    if (!alongRows && !alongColumns) {
      return false;
    }
    depth++;
    rows.sweep(depth, way == SearchDirection.FORWARD, columns);
    columns.sweep(depth, way == SearchDirection.FORWARD, rows);
    return true;
  }

  private boolean isAnyReached(List<Cell> goals) {
    for (Cell goal : goals) {
      if (isReached(goal)) {
        return true;
      }
    }
    return false;
  }

  private boolean isReached(Cell cell) {
    int row = cell.row();
    int column = cell.column();
    return rows.hasSwept(row, column, !inPassing) || columns.hasSwept(column, row, !inPassing);
  }

  /** Goals sorted by row and by column, for a binary search of those on a run. */
  private static final class RunGoals {
    static final int NONE = -1;

    // Each goal as line << 32 | position.
    private final long[] alongRows;
    private final long[] alongColumns;

    RunGoals(List<Cell> goals) {
      alongRows = new long[goals.size()];
      alongColumns = new long[goals.size()];
      for (int i = 0; i < goals.size(); i++) {
        alongRows[i] = key(goals.get(i).row(), goals.get(i).column());
        alongColumns[i] = key(goals.get(i).column(), goals.get(i).row());
      }
      Arrays.sort(alongRows);
      Arrays.sort(alongColumns);
    }

    /**
     * The first goal's position on the way from one position of a line to another, or {@link
     * #NONE}.
     */
    int firstBetween(boolean isRow, int line, int from, int to) {
      long[] keys = isRow ? alongRows : alongColumns;
      int index = Arrays.binarySearch(keys, key(line, from));
      if (index < 0) {
        index = from <= to ? ~index : ~index - 1;
      }
      boolean onTheWay =
          index >= 0
              && index < keys.length
              && keys[index] >= key(line, Math.min(from, to))
              && keys[index] <= key(line, Math.max(from, to));
      return onTheWay ? (int) keys[index] : NONE;
    }

    private static long key(int line, int position) {
      return (long) line << 32 | position;
    }
  }
}
