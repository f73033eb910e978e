package dev.rookway.internal.search;

import dev.rookway.Cell;
import dev.rookway.internal.grid.Grid;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the reached cell at the least straight-line distance from any goal. Along one row, the
 * squared distance from a column of goals is a parabola, and the lower envelope of those parabolas
 * serves every cell of the row. The cost is thus at most about one pass over the board, however
 * many goals there are.
 */
public final class Nearest {
  /** The goals, sorted, each packed as {@code column << 32 | row}. */
  private final long[] goals;

  // The envelope: for each parabola its column, its height, and where it begins to be the lowest.
  private final int[] columns;
  private final long[] heights;
  private final long[] begins;
  private int size;

  private Nearest(List<Cell> cells, int boardColumns) {
    goals = new long[cells.size()];
    for (int i = 0; i < goals.length; i++) {
      goals[i] = key(cells.get(i).column(), cells.get(i).row());
    }
    Arrays.sort(goals);
    columns = new int[Math.min(goals.length, boardColumns)];
    heights = new long[columns.length];
    begins = new long[columns.length];
  }

  /** Ties go to fewer moves, and then to reading order. Some cell must have a route. */
  public static Cell to(List<Cell> goals, Grid grid, MoveTable table) {
    Nearest nearest = new Nearest(goals, grid.columns());
    int best = 0;
    long least = Long.MAX_VALUE;
    int row = -1;
    int lowest = 0;
    for (int cell : table.cells()) {
      if (cell / grid.columns() != row) {
        row = cell / grid.columns();
        nearest.buildEnvelope(row);
        lowest = 0;
      }
      int column = cell % grid.columns();
      while (lowest + 1 < nearest.size && nearest.begins[lowest + 1] <= column) {
        lowest++;
      }
      long distance = square(column - nearest.columns[lowest]) + nearest.heights[lowest];
      if (distance < least || (distance == least && table.at(cell) < table.at(best))) {
        least = distance;
        best = cell;
      }
    }
    return grid.toCell(best);
  }

  private void buildEnvelope(int row) {
    size = 0;
    for (int first = 0, end; first < goals.length; first = end) {
      int column = (int) (goals[first] >>> 32);
      int below = search(key(column, row));
      end = search(key(column, Integer.MAX_VALUE));
      long above = below > first ? square(row - (int) goals[below - 1]) : Long.MAX_VALUE;
      add(column, below < end ? Math.min(above, square((int) goals[below] - row)) : above);
    }
  }

  private void add(int column, long height) {
    long begin = Long.MIN_VALUE;
    for (; size > 0; size--) {
      long difference = square(column) + height - square(columns[size - 1]) - heights[size - 1];
      begin = Math.floorDiv(difference, 2L * (column - columns[size - 1])) + 1;
      if (begin > begins[size - 1]) {
        break;
      }
    }
    columns[size] = column;
    heights[size] = height;
    begins[size++] = begin;
  }

  /** The index of a goal with this key, or else of the first with a higher one. */
  private int search(long key) {
    int index = Arrays.binarySearch(goals, key);
    return index < 0 ? ~index : index;
  }

  private static long key(int column, int row) {
    return (long) column << 32 | row;
  }

  private static long square(long number) {
    return number * number;
  }
}
