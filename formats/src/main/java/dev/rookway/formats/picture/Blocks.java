package dev.rookway.formats.picture;

import dev.rookway.Board;
import dev.rookway.Cell;
import java.util.Arrays;
import java.util.Collection;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/**
 * The least value of the cells in each block of a layout. Once it is filled, painting costs a step
 * for each block, however large the board.
 */
final class Blocks {
  private static final int EMPTY = Integer.MAX_VALUE;

  private final Layout layout;
  private final int[] least;
  private int largest;

  Blocks(Layout layout) {
    this.layout = layout;
    this.least = new int[layout.blocks()];
    Arrays.fill(least, EMPTY);
  }

  /** Asks once about every cell. */
  static Blocks of(Board board, Layout layout, Function<Cell, OptionalInt> values) {
    Blocks blocks = new Blocks(layout);
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        Cell cell = new Cell(row, column);
        OptionalInt value = values.apply(cell);
        if (value.isPresent()) {
          blocks.add(cell, value.getAsInt());
        }
      }
    }
    return blocks;
  }

  /** Paints every block that holds one of the cells. */
  static Mosaic covering(Collection<Cell> cells, Layout layout, int colour) {
    byte[] shades = new byte[layout.blocks()];
    for (Cell cell : cells) {
      shades[layout.block(cell)] = 1;
    }
    return layout.mosaic(shades, colour);
  }

  void add(Cell cell, int value) {
    int block = layout.block(cell);
    least[block] = Math.min(least[block], value);
    largest = Math.max(largest, value);
  }

  /** The largest value added, or 0. */
  int largest() {
    return largest;
  }

  /** Paints each block that has a value in the shade for that value. */
  Mosaic paint(IntUnaryOperator shadeOfValue, int... colours) {
    byte[] shades = new byte[least.length];
    for (int block = 0; block < least.length; block++) {
      if (least[block] != EMPTY) {
        shades[block] = (byte) shadeOfValue.applyAsInt(least[block]);
      }
    }
    return layout.mosaic(shades, colours);
  }
}
