package dev.rookway.internal.cannon;

import dev.rookway.Cell;
import dev.rookway.internal.grid.Grid;
import dev.rookway.internal.piece.Bfs.WordLayout;

/**
 * Cuts a board into strips 64 cells wide, one {@code long} for each row of a strip, and strip after
 * strip. A <em>square</em> is 64 such words. Cells off the board count as walls.
 */
final class StripLayout implements WordLayout {
  private final Grid grid;

  /** The words of a strip: the board's rows, filled up to whole squares. */
  final int height;

  final int squares;

  /** The cells without a wall, and the same with each word's bits in reverse order. */
  final long[] open;

  final long[] mirroredOpen;

  StripLayout(Grid grid) {
    this.grid = grid;
    int count = Grid.wordsFor(grid.columns());
    height = Grid.wordsFor(grid.rows()) * Long.SIZE;
    squares = count * (height / Long.SIZE);
    open = new long[count * height];
    mirroredOpen = new long[open.length];
    long[] walls = grid.walls();
    for (int square = 0; square < squares; square++) {
      int top = square * Long.SIZE % height;
      int strip = square * Long.SIZE / height;
      long columns = columnsOnBoard(square);
      for (int row = top; row < Math.min(top + Long.SIZE, grid.rows()); row++) {
        long cells = ~walls[row * count + strip] & columns;
        open[strip * height + row] = cells;
        mirroredOpen[strip * height + row] = Long.reverse(cells);
      }
    }
  }

  int word(int row, int column) {
    return (column >>> 6) * height + row;
  }

  void flip(Cell cell) {
    int word = word(cell.row(), cell.column());
    open[word] ^= 1L << cell.column();
    mirroredOpen[word] = Long.reverse(open[word]);
  }

  Cell cell(int word, int bit) {
    return new Cell(word % height, word / height * Long.SIZE + bit);
  }

  long rowsOnBoard(int square) {
    return lowBits(grid.rows() - square * Long.SIZE % height);
  }

  long columnsOnBoard(int square) {
    return lowBits(grid.columns() - square * Long.SIZE / height * Long.SIZE);
  }

  @Override
  public int firstCell(int word) {
    return grid.cell(word % height, word / height * Long.SIZE);
  }

  @Override
  public int cellOffset(int bit) {
    return bit;
  }

  private static long lowBits(int count) {
    return count >= Long.SIZE ? -1L : ~(-1L << count);
  }
}
