package dev.rookway.internal.slide;

import static dev.rookway.internal.search.Engine.NO_ROUTE;

import dev.rookway.internal.grid.Grid;
import dev.rookway.internal.search.ReachedCells;
import java.util.Arrays;

/**
 * Writes the distance table of a {@link RunSearch}: for each cell, the lowest depth of a swept run
 * through it. Writing down a column would miss the cache at every cell, so the runs are first
 * sorted into two buckets for each row: where the depth of a column changes, and the runs along the
 * row. The table is then written in one pass.
 */
final class RunTable {
  private final Grid grid;

  /** Pairs of a column and its new depth; triples of a run's two ends and its depth. */
  private final int[] entries;

  /** For each bucket, where its next entry goes. */
  private final int[] ends;

  private RunTable(SweptRuns runs, Grid grid) {
    this.grid = grid;
    ends = new int[columnBucket(grid.rows()) + 1];
    for (int run = 0; run < runs.size(); run++) {
      if (runs.isRow(run)) {
        ends[rowBucket(runs.line(run))] += 3;
      } else {
        ends[columnBucket(runs.first(run))] += 2;
        ends[columnBucket(runs.last(run) + 1)] += 2;
      }
    }
    int total = 0;
    for (int bucket = 0; bucket < ends.length; bucket++) {
      int size = ends[bucket];
      ends[bucket] = total;
      total += size;
      if (total < 0) {
        throw new OutOfMemoryError("too many runs for one array");
      }
    }
    entries = new int[total];
  }

  static int[] of(SweptRuns runs, Grid grid) {
    RunTable table = new RunTable(runs, grid);
    for (int run = 0; run < runs.size(); run++) {
      int line = runs.line(run);
      if (runs.isRow(run)) {
        table.add(rowBucket(line), runs.first(run), runs.last(run));
        table.entries[table.ends[rowBucket(line)]++] = runs.depth(run);
      } else {
        table.add(columnBucket(runs.first(run)), line, runs.depth(run));
        table.add(columnBucket(runs.last(run) + 1), line, NO_ROUTE);
      }
    }
    return table.write();
  }

  private void add(int bucket, int first, int second) {
    int at = ends[bucket];
    entries[at] = first;
    entries[at + 1] = second;
    ends[bucket] = at + 2;
  }

  private int[] write() {
    int[] table = new int[grid.cells()];
    int[] columnDepths = new int[grid.columns()];
    Arrays.fill(columnDepths, NO_ROUTE);
    for (int row = 0, at = 0; row < grid.rows(); row++) {
      for (; at < ends[columnBucket(row)]; at += 2) {
        columnDepths[entries[at]] = entries[at + 1];
      }
      int origin = grid.cell(row, 0);
      System.arraycopy(columnDepths, 0, table, origin, columnDepths.length);
      for (; at < ends[rowBucket(row)]; at += 3) {
        lower(table, origin + entries[at], origin + entries[at + 1] + 1, entries[at + 2]);
      }
    }
    return table;
  }

  private static void lower(int[] table, int from, int to, int depth) {
    for (int cell = from; cell < to; cell++) {
      table[cell] = ReachedCells.lower(table[cell], depth);
    }
  }

  private static int columnBucket(int row) {
    return 2 * row;
  }

  private static int rowBucket(int row) {
    return 2 * row + 1;
  }
}
