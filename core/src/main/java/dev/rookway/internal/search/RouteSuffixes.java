package dev.rookway.internal.search;

import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.Preference;
import dev.rookway.internal.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One layer of the dynamic programme that picks the best shortest route: the cells of one depth
 * that lie on a shortest route, each with its best {@link Suffix} for each direction. Layers are
 * computed from the goals down to depth 0. A layer is filled, then {@linkplain #sorted sorted}, and
 * then read.
 */
public final class RouteSuffixes {
  // A route has under 2^30 turns and under 2^33 cells, so one long holds both, in either order.
  private final long turnCost;
  private final long cellCost;

  private final List<Suffix> suffixes = new ArrayList<>();

  /** Sorted {@code cell << 32 | index} of each suffix, and the first of those for each cell. */
  private long[] keys = {};

  private int[] firstKeys = {};
  private int[] cells = {};

  private RouteSuffixes(long turnCost, long cellCost) {
    this.turnCost = turnCost;
    this.cellCost = cellCost;
  }

  /** The last layer: the cells where a route may end. */
  public static RouteSuffixes endingAt(List<Cell> ends, Grid grid, Preference preference) {
    RouteSuffixes last =
        switch (preference) {
          case TURNS -> new RouteSuffixes(1L << 33, 1);
          case CELLS -> new RouteSuffixes(1, 1L << 30);
        };
    for (Cell end : ends) {
      last.suffixes.add(new Suffix(grid.cell(end), null, null, 0));
    }
    return last.sorted();
  }

  /** An empty layer, for the depth before. */
  public RouteSuffixes earlier() {
    return new RouteSuffixes(turnCost, cellCost);
  }

  /** Adds the suffix that enters so many cells in a direction, and then goes on as another. */
  public void add(int cell, Direction direction, int length, Suffix rest) {
    suffixes.add(new Suffix(cell, direction, rest, cost(direction, length, rest)));
  }

  /** What such a suffix would cost. */
  public long cost(Direction direction, int length, Suffix rest) {
    boolean turns = rest.direction != null && rest.direction != direction;
    return length * cellCost + (turns ? turnCost : 0) + rest.cost;
  }

  public RouteSuffixes sorted() {
    keys = new long[suffixes.size()];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = (long) suffixes.get(i).cell << 32 | i;
    }
    Arrays.sort(keys);
    cells = new int[keys.length];
    firstKeys = new int[keys.length + 1];
    int count = 0;
    for (int i = 0; i < keys.length; i++) {
      if (count == 0 || cells[count - 1] != (int) (keys[i] >>> 32)) {
        cells[count++] = (int) (keys[i] >>> 32);
      }
      firstKeys[count] = i + 1;
    }
    cells = Arrays.copyOf(cells, count);
    return this;
  }

  /** How many cells it has. They are known by their index, in reading order. */
  public int size() {
    return cells.length;
  }

  public int cell(int index) {
    return cells[index];
  }

  /** Negative for a cell that it lacks. */
  public int indexOf(int cell) {
    return Arrays.binarySearch(cells, cell);
  }

  /** The best suffix from a cell, for a piece that arrives in this direction. */
  public Suffix after(Direction arrival, int index) {
    Suffix best = suffixes.get((int) keys[firstKeys[index]]);
    for (int key = firstKeys[index] + 1; key < firstKeys[index + 1]; key++) {
      Suffix suffix = suffixes.get((int) keys[key]);
      best = cost(arrival, 0, suffix) < cost(arrival, 0, best) ? suffix : best;
    }
    return best;
  }

  /** The best of all, which at depth 0 is a whole route. */
  public Suffix best() {
    Suffix best = suffixes.get(0);
    for (Suffix suffix : suffixes) {
      best = suffix.cost < best.cost ? suffix : best;
    }
    return best;
  }

  /**
   * The last moves of a route, as a linked list, so that unused ones become garbage.
   *
   * @param cell the number of the cell where it begins
   * @param direction that of its first move; null at the route's end, as is {@code rest}
   * @param cost its turns and its cells, weighted by the preference
   */
  public record Suffix(int cell, @Nullable Direction direction, @Nullable Suffix rest, long cost) {}
}
