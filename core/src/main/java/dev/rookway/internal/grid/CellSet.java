package dev.rookway.internal.grid;

import dev.rookway.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** A set of cell numbers, as a sorted array, so that its size does not depend on the grid. */
public final class CellSet implements IntPredicate {
  public static final CellSet EMPTY = new CellSet(new int[0]);

  private final int[] sorted;

  private CellSet(int[] sorted) {
    this.sorted = sorted;
  }

  public static CellSet of(Grid grid, List<Cell> cells) {
    int[] numbers = new int[cells.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = grid.cell(cells.get(i));
    }
    Arrays.sort(numbers);
    int count = 0;
    for (int number : numbers) {
      if (count == 0 || numbers[count - 1] != number) {
        numbers[count++] = number;
      }
    }
    return new CellSet(Arrays.copyOf(numbers, count));
  }

  public int size() {
    return sorted.length;
  }

  /** The cells in order. */
  public int get(int index) {
    return sorted[index];
  }

  @Override
  public boolean test(int cell) {
    return Arrays.binarySearch(sorted, cell) >= 0;
  }
}
