package dev.rookway.formats.picture;

import dev.rookway.Board;
import dev.rookway.Cell;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.IntUnaryOperator;

/**
 * The least value of the cells in each block of a layout. Once it is filled, making a raster costs
 * a step for each block, however large the board.
 */
final class BlockMinima {
  private static final int EMPTY = Integer.MAX_VALUE;

  private final Layout layout;
  private final int[] least;
  private int largest;
  private int count;

  BlockMinima(Layout layout) {
    this.layout = layout;
    this.least = new int[layout.blocks()];
    Arrays.fill(least, EMPTY);
  }

  /** Takes a value for each cell in reading order, or a negative one for none. */
  static BlockMinima of(Board board, Layout layout, int[] values) {
    BlockMinima blocks = new BlockMinima(layout);
    for (int row = 0, cell = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++, cell++) {
        if (values[cell] >= 0) {
          blocks.add(new Cell(row, column), values[cell]);
        }
      }
    }
    return blocks;
  }

  /** A raster in which every block that holds one of the cells has the colour. */
  static Raster covering(Collection<Cell> cells, Layout layout, int colour) {
    BlockMinima blocks = new BlockMinima(layout);
    cells.forEach(cell -> blocks.add(cell, 0));
    return blocks.toRaster(value -> 1, colour);
  }

  void add(Cell cell, int value) {
    int block = layout.block(cell);
    least[block] = Math.min(least[block], value);
    largest = Math.max(largest, value);
    count++;
  }

  /** How many values have been added. */
  int count() {
    return count;
  }

  /** The largest value added, or 0. */
  int largest() {
    return largest;
  }

  /** A raster in which each block that has a value has the shade for that value. */
  Raster toRaster(IntUnaryOperator shadeOfValue, int... colours) {
    byte[] shades = new byte[least.length];
    for (int block = 0; block < least.length; block++) {
      if (least[block] != EMPTY) {
        shades[block] = (byte) shadeOfValue.applyAsInt(least[block]);
      }
    }
    return new Raster(layout.area(), layout.columns.blocks(), shades, colours, 0);
  }
}
