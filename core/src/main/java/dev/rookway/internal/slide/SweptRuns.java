package dev.rookway.internal.slide;

import dev.rookway.internal.grid.Grid;
import dev.rookway.internal.search.DepthLog;
import dev.rookway.internal.search.PackedRoute;
import dev.rookway.internal.search.ReachedCells;

/** The runs that a {@link RunSearch} has swept, numbered in that order. */
final class SweptRuns {
  /** An entry's word is a row, or the complement of a column; its bits are the run's two ends. */
  private final DepthLog log = new DepthLog();

  void add(boolean isRow, int line, int first, int last, int depth) {
    log.add(isRow ? line : ~line, (long) first << 32 | last, depth, 0);
  }

  void clear() {
    log.clear();
  }

  int size() {
    return log.size();
  }

  boolean isRow(int run) {
    return log.word(run) >= 0;
  }

  int line(int run) {
    int word = log.word(run);
    return word ^ (word >> 31);
  }

  int first(int run) {
    return (int) (log.bits(run) >>> 32);
  }

  int last(int run) {
    return (int) log.bits(run);
  }

  int depth(int run) {
    return log.depth(run);
  }

  /**
   * Fills in the stops of a forward search's route whose last move is along this run, all but the
   * first and the last. It reads each earlier run once.
   */
  void traceBack(int run, PackedRoute route) {
    for (int before = run - 1; depth(run) > 1; run = before) {
      while (!leadsTo(before, run)) {
        before--;
      }
      route.setStop(
          depth(before), line(isRow(run) ? run : before), line(isRow(run) ? before : run));
    }
  }

  /** Whether one run ends on another that was swept later. */
  private boolean leadsTo(int before, int run) {
    return (first(before) == line(run) || last(before) == line(run))
        && isRow(before) != isRow(run)
        && line(before) >= first(run)
        && line(before) <= last(run)
        && depth(before) < depth(run);
  }

  /** The cells of some swept runs: all of them, or only the ends, where a piece rests. */
  record RunCells(Grid grid, SweptRuns runs, boolean endsOnly) implements ReachedCells {
    @Override
    public long visits() {
      long cells = 2L * runs.size();
      for (int run = 0; !endsOnly && run < runs.size(); run++) {
        cells += runs.last(run) - runs.first(run) - 1;
      }
      return cells;
    }

    @Override
    public void forEach(Visitor visitor) {
      for (int run = 0; run < runs.size(); run++) {
        if (endsOnly) {
          visit(run, runs.first(run), visitor);
          visit(run, runs.last(run), visitor);
        } else {
          for (int position = runs.first(run); position <= runs.last(run); position++) {
            visit(run, position, visitor);
          }
        }
      }
    }

    @Override
    public int[] table() {
      return endsOnly ? ReachedCells.super.table() : RunTable.of(runs, grid);
    }

    private void visit(int run, int position, Visitor visitor) {
      int line = runs.line(run);
      visitor.visit(
          runs.isRow(run) ? grid.cell(line, position) : grid.cell(position, line), runs.depth(run));
    }
  }
}
