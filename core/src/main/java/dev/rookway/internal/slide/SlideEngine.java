package dev.rookway.internal.slide;

import dev.rookway.Cell;
import dev.rookway.Leg;
import dev.rookway.Rule;
import dev.rookway.internal.grid.CellSet;
import dev.rookway.internal.grid.Grid;
import dev.rookway.internal.grid.Slide;
import dev.rookway.internal.grid.SlideGraph;
import dev.rookway.internal.search.Engine;
import dev.rookway.internal.search.Engine.BfsResult;
import dev.rookway.internal.search.Engine.SearchDirection;
import dev.rookway.internal.search.PackedRoute;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The engine for the two slide rules. It answers the trivial cases, and passes the rest to a {@link
 * RunSearch} on plain ice, or to a {@link TileSearch} where there are tiles or thin walls.
 */
public final class SlideEngine implements Engine {
  private SlideGraph graph;
  private final Rule rule;
  private final boolean inPassing;
  private final SlideSearch search;

  private SlideEngine(SlideGraph graph, Rule rule) {
    this.graph = graph;
    this.rule = rule;
    inPassing = rule.reachesInPassing();
    search =
        graph.grid().hasSpecials() || graph.grid().hasThinWalls()
            ? TileSearch.of(graph, inPassing)
            : RunSearch.of(graph, inPassing);
  }

  public static Engine of(Grid grid, Rule rule) {
    return new SlideEngine(new SlideGraph(grid), rule);
  }

  @Override
  public int moves(Cell from, Cell to) {
    if (!canStandOn(from) || !canStandOn(to)) {
      return NO_ROUTE;
    }
    return from.equals(to) ? 0 : search.moves(from, to);
  }

  @Override
  public @Nullable PackedRoute route(Cell from, List<Cell> goals) {
    List<Cell> possible = standable(goals);
    if (!canStandOn(from) || possible.isEmpty()) {
      return null;
    }
    if (possible.contains(from)) {
      return PackedRoute.startingAt(from, 0);
    }
    return search.route(from, possible);
  }

  @Override
  public BfsResult searchAll(List<Cell> sources, SearchDirection way, int maxDepth) {
    return search.searchAll(standable(sources), way, maxDepth);
  }

  @Override
  public void use(Grid view) {
    graph = graph.on(view);
    search.use(graph);
  }

  @Override
  public long reachableCount(Cell from) {
    return canStandOn(from) ? search.reachableCount(from) : 0;
  }

  @Override
  public List<List<Leg>> legalMoves(Cell from, List<Cell> goals) {
    List<List<Leg>> moves = new ArrayList<>();
    CellSet ends = inPassing ? CellSet.of(graph.grid(), goals) : CellSet.EMPTY;
    Slide slide = new Slide(graph);
    for (int heading = 0; heading < SlideGraph.HEADINGS && canStandOn(from); heading++) {
      if (slide.start(graph.grid().cell(from), heading).runTo(ends)) {
        moves.add(slide.legs());
      }
    }
    return moves;
  }

  private boolean canStandOn(Cell cell) {
    return rule.canStandOn(graph.grid().tile(cell));
  }

  private List<Cell> standable(List<Cell> cells) {
    List<Cell> standable = new ArrayList<>();
    for (Cell cell : cells) {
      if (canStandOn(cell)) {
        standable.add(cell);
      }
    }
    return standable;
  }

  /** As {@link Engine}, for cells that a piece can stand on and a start that is no goal. */
  interface SlideSearch {
    int moves(Cell from, Cell to);

    @Nullable PackedRoute route(Cell from, List<Cell> goals);

    BfsResult searchAll(List<Cell> sources, SearchDirection way, int maxDepth);

    /** Switches to the same graph with other blockers. */
    void use(SlideGraph view);

    long reachableCount(Cell from);
  }
}
