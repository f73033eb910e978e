package dev.rookway.internal.slide;

import dev.rookway.Cell;
import dev.rookway.internal.Engine;
import dev.rookway.internal.Ice;
import dev.rookway.internal.Sense;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Slides on plain ice, a whole run between two walls at a time. One move from any cell of a run
 * passes all of it and rests on either end, so each run is swept once, and only a right-angle turn
 * can lead further. Backwards, all of a run reaches its ends.
 */
final class RunSearch implements SlideSearch {
  private final Ice ice;
  private final boolean inPassing;
  private final Axis rows;
  private final Axis columns;
  private @Nullable RunLevels routeLevels;
  private int level;

  private RunSearch(Ice ice, boolean inPassing) {
    this.ice = ice;
    this.inPassing = inPassing;
    rows = new Axis(Lines.rowsOf(ice.grid()));
    columns = new Axis(rows.lines.crosswise());
  }

  static SlideSearch of(Ice ice, boolean inPassing) {
    return new RunSearch(ice, inPassing);
  }

  @Override
  public int moves(Cell from, Cell to) {
    reset(null);
    seed(from);
    while (advance(Sense.FORWARD)) {
      if (isReached(to)) {
        return level;
      }
    }
    return Engine.NO_ROUTE;
  }

  @Override
  public @Nullable SlideLevels levelsToAny(Cell from, List<Cell> goals) {
    if (routeLevels == null) {
      routeLevels = new RunLevels(rows.lines, columns.lines, !inPassing);
    }
    RunLevels levels = routeLevels;
    levels.alongRows().clear();
    levels.alongColumns().clear();
    reset(levels);
    seed(from);
    noteSource(from, levels);
    // The goals are looked at only as often as the search has done as much work as that takes.
    long nextLook = 0;
    while (advance(Sense.FORWARD)) {
      if (work() >= nextLook) {
        if (isAnyReached(goals)) {
          return levels;
        }
        nextLook = work() + goals.size();
      }
    }
    return isAnyReached(goals) ? levels : null;
  }

  @Override
  public SlideFlood flood(List<Cell> sources, Sense sense) {
    boolean forward = sense == Sense.FORWARD;
    RunLevels levels = new RunLevels(rows.lines, columns.lines, forward && !inPassing);
    reset(levels);
    for (Cell source : sources) {
      noteSource(source, levels);
      if (forward || inPassing) {
        seed(source);
      } else {
        seedWhereItStops(source);
      }
    }
    while (advance(sense)) {}
    levels.alongRows().seal();
    levels.alongColumns().seal();
    return new SlideFlood(
        new SlideRoutes(ice, inPassing), levels, sense, count(sources, levels.endsOnly()));
  }

  private long count(List<Cell> sources, boolean endsOnly) {
    long[] alongRows = rows.sweptPlane(endsOnly);
    for (Cell source : sources) {
      alongRows[rows.lines.word(source.row(), source.column())] |= 1L << source.column();
    }
    return rows.lines.countEither(alongRows, columns.lines, columns.sweptPlane(endsOnly));
  }

  @Override
  public long work() {
    return rows.work + columns.work;
  }

  private void reset(@Nullable RunLevels levels) {
    rows.reset(levels == null ? null : levels.alongRows());
    columns.reset(levels == null ? null : levels.alongColumns());
    level = 0;
  }

  private void seed(Cell cell) {
    rows.enqueue(cell.row(), cell.column());
    columns.enqueue(cell.column(), cell.row());
  }

  private void seedWhereItStops(Cell goal) {
    int row = goal.row();
    int column = goal.column();
    if (!ice.grid().isOpen(row, column - 1) || !ice.grid().isOpen(row, column + 1)) {
      rows.enqueue(row, column);
    }
    if (!ice.grid().isOpen(row - 1, column) || !ice.grid().isOpen(row + 1, column)) {
      columns.enqueue(column, row);
    }
  }

  private void noteSource(Cell cell, RunLevels levels) {
    levels.alongRows().note(rows.lines.word(cell.row(), cell.column()), 1L << cell.column(), 0);
  }

  /** Sweeps one level, unless the search is over. */
  private boolean advance(Sense sense) {
    boolean alongRows = rows.nextLevel();
    boolean alongColumns = columns.nextLevel();
    if (!alongRows && !alongColumns) {
      return false;
    }
    level++;
    rows.sweep(level, sense == Sense.FORWARD, columns);
    columns.sweep(level, sense == Sense.FORWARD, rows);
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
}
