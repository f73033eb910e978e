package dev.rookway;

import dev.rookway.internal.search.Engine.BfsResult;
import dev.rookway.internal.search.MoveTable;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The fewest moves from some starts to every cell, or from every cell to some goals. Immutable,
 * safe to share between threads, and not affected by later searches.
 *
 * <p>The first question other than {@link #toArray()} unpacks the search: into a table of 4 bytes a
 * cell, or where few cells have a route into a list of those, at a cost that does not depend on the
 * board. The costs given below are those after it.
 */
public final class Distances {
  private final Board board;
  private final BfsResult result;

  /** Made at the first look-up. Threads that race all make the same. */
  private volatile @Nullable MoveTable table;

  Distances(Board board, BfsResult result) {
    this.board = board;
    this.result = result;
  }

  /**
   * Returns the fewest moves for a cell, or empty if it has no route. One look-up.
   *
   * @throws IllegalArgumentException if the cell is off the board
   */
  public OptionalInt moves(Cell cell) {
    return Solver.optional(table().at(board.number(cell)));
  }

  /**
   * Returns a best route in playing order: from a start to the cell, or from the cell to a goal. At
   * worst linear in the board; mostly in the cells that the route passes.
   *
   * @throws IllegalArgumentException if the cell is off the board
   */
  public Optional<Route> route(Cell cell) {
    return moves(cell).isEmpty()
        ? Optional.empty()
        : Optional.of(new Route(result.route(cell, table())));
  }

  /**
   * Returns the cells that have a route, the starts or goals included, in reading order. Linear in
   * their number.
   */
  public List<Cell> cells() {
    int[] numbers = table().cells();
    return new ListView<>(numbers.length) {
      @Override
      public Cell get(int index) {
        return board.grid().toCell(numbers[index]);
      }
    };
  }

  /** Returns how many cells have a route, the starts or goals included. Constant time. */
  public long reachableCount() {
    return table().count();
  }

  /** Returns the largest number of moves that any cell has, or 0 if none has. Constant time. */
  public int maxMoves() {
    return table().maxMoves();
  }

  /**
   * Returns a new array of every cell's moves in reading order, with -1 for a cell that has no
   * route: cell {@code r, c} is at {@code r * columns + c}. Linear, and the quickest way to read
   * all.
   */
  public int[] toArray() {
    return result.reached().table();
  }

  private MoveTable table() {
    MoveTable known = table;
    if (known == null) {
      known = MoveTable.of(result.reached());
      table = known;
    }
    return known;
  }
}
