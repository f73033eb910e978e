package dev.rookway.internal.slide;

import dev.rookway.Cell;
import dev.rookway.internal.Engine;
import dev.rookway.internal.Footprint;
import dev.rookway.internal.Grid;
import dev.rookway.internal.Ice;
import dev.rookway.internal.IntList;
import dev.rookway.internal.Journal;
import dev.rookway.internal.Sense;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Slides on a board with special tiles. A slide stops at a state that an earlier one has passed,
 * since from there it could only repeat that one. So each state is passed once: loops end, and the
 * search is linear however the arrows point.
 */
final class TileSearch implements SlideSearch {
  // The marks on a cell. Bits 0 to 3 say that a slide has left it with that heading.
  private static final int QUEUED = 1 << 4;
  private static final int REACHED = 1 << 5;
  private static final int GOAL = 1 << 6;

  private final Ice ice;
  private final Grid grid;
  private final boolean inPassing;
  private final byte[] marks;
  private final Footprint footprint;
  private final Upstream upstream;

  /** The cells that moves are made from, level after level. */
  private final IntList queue = new IntList();

  private @Nullable Levels levels;
  private @Nullable Levels routeLevels;
  private int level;
  private long count;
  private boolean found;
  private long work;

  /** Unless {@code restsApart}, reaching and resting are the same, and share one journal. */
  private record Levels(Grid grid, Journal reached, Journal rested, boolean restsApart)
      implements SlideLevels {
    static Levels of(Grid grid, boolean restsApart) {
      int words = Grid.wordsFor(grid.cells());
      Journal reached = new Journal(words);
      return new Levels(grid, reached, restsApart ? new Journal(words) : reached, restsApart);
    }

    @Override
    public int reach(int row, int column) {
      return reached.level(grid.cell(row, column) >>> 6, grid.cell(row, column) & 63);
    }

    @Override
    public int deepest() {
      return reached.lastLevel();
    }

    @Override
    public int rest(int row, int column) {
      return rested.level(grid.cell(row, column) >>> 6, grid.cell(row, column) & 63);
    }
  }

  private TileSearch(Ice ice, boolean inPassing) {
    this.ice = ice;
    this.inPassing = inPassing;
    grid = ice.grid();
    marks = new byte[grid.cells()];
    footprint = new Footprint(marks.length / Long.BYTES);
    upstream = new Upstream(ice);
  }

  static SlideSearch of(Ice ice, boolean inPassing) {
    return new TileSearch(ice, inPassing);
  }

  @Override
  public int moves(Cell from, Cell to) {
    reset(null);
    mark(number(to), GOAL);
    rest(number(from));
    return search(Sense.FORWARD) ? level : Engine.NO_ROUTE;
  }

  @Override
  public @Nullable SlideLevels levelsToAny(Cell from, List<Cell> goals) {
    if (routeLevels == null) {
      routeLevels = Levels.of(grid, inPassing);
    }
    routeLevels.reached.clear();
    routeLevels.rested.clear();
    reset(routeLevels);
    for (Cell goal : goals) {
      mark(number(goal), GOAL);
    }
    rest(number(from));
    return search(Sense.FORWARD) ? routeLevels : null;
  }

  @Override
  public SlideFlood flood(List<Cell> sources, Sense sense) {
    Levels kept = Levels.of(grid, inPassing && sense == Sense.FORWARD);
    reset(kept);
    for (Cell source : sources) {
      rest(number(source));
    }
    search(sense);
    kept.reached.seal();
    return new SlideFlood(new SlideRoutes(ice, inPassing), kept, sense, count);
  }

  @Override
  public long work() {
    return work;
  }

  private void reset(@Nullable Levels levels) {
    if (footprint.isComplete()) {
      for (int i = 0; i < footprint.size(); i++) {
        marks[footprint.get(i)] = 0;
      }
    } else {
      Arrays.fill(marks, (byte) 0);
    }
    footprint.clear();
    queue.clear();
    this.levels = levels;
    level = 0;
    count = 0;
    found = false;
  }

  private boolean search(Sense sense) {
    for (int head = 0; head < queue.size() && !found; ) {
      level++;
      for (int end = queue.size(); head < end; head++) {
        if (sense == Sense.FORWARD) {
          for (int heading = 0; heading < Ice.HEADINGS; heading++) {
            slide(Ice.state(queue.get(head), heading));
          }
        } else {
          slideBackFrom(queue.get(head));
        }
      }
    }
    return found;
  }

  private void slide(long state) {
    while (pass(state)) {
      long next = ice.next(state);
      if (next == Ice.LOST) {
        return;
      }
      if (next == Ice.BLOCKED) {
        rest(Ice.cell(state));
        return;
      }
      int cell = Ice.cell(next);
      if (inPassing) {
        reach(ice.twin(cell));
        reach(cell);
      }
      if (ice.isFloor(cell)) {
        rest(cell);
        return;
      }
      state = next;
    }
  }

  private void slideBackFrom(int cell) {
    upstream.clear();
    if (inPassing && level == 1) {
      upstream.addEntering(cell);
    } else {
      upstream.addRestingOn(cell);
    }
    for (long state = upstream.next(); state != Upstream.DONE; state = upstream.next()) {
      if (pass(state)) {
        rest(Ice.cell(state));
        upstream.addBefore(state);
      }
    }
  }

  /** Marks a state, and tells whether it is new. */
  private boolean pass(long state) {
    work++;
    return mark(Ice.cell(state), 1 << Ice.heading(state));
  }

  private void rest(int cell) {
    if (mark(cell, QUEUED)) {
      queue.add(cell);
      reach(cell);
      if (levels != null && levels.restsApart) {
        levels.rested.note(cell >>> 6, 1L << cell, level);
      }
    }
  }

  private void reach(int cell) {
    if (mark(cell, REACHED)) {
      count++;
      found |= (marks[cell] & GOAL) != 0;
      if (levels != null) {
        levels.reached.note(cell >>> 6, 1L << cell, level);
      }
    }
  }

  /** Sets a mark, and tells whether it is new. */
  private boolean mark(int cell, int mark) {
    int old = marks[cell];
    footprint.add(cell);
    marks[cell] = (byte) (old | mark);
    return (old & mark) == 0;
  }

  private int number(Cell cell) {
    return grid.cell(cell.row(), cell.column());
  }
}
