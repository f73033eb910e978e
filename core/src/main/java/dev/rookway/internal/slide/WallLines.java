package dev.rookway.internal.slide;

import dev.rookway.internal.grid.Grid;

/**
 * The walls of a board along one axis, as one long string of bits: its rows, or its columns. Each
 * line has whole words of its own, padded with at least one wall, and there is a line of walls
 * before the first and after the last. So no scan needs a bounds check.
 */
final class WallLines {
  final int count;
  final int length;
  final int wordsPerLine;
  final long[] walls;

  private WallLines(int count, int length) {
    this.count = count;
    this.length = length;
    wordsPerLine = length / 64 + 1;
    walls = new long[(count + 2) * wordsPerLine];
  }

  static WallLines rowsOf(Grid grid) {
    WallLines rows = new WallLines(grid.rows(), grid.columns());
    int words = Grid.wordsFor(grid.columns());
    for (int row = 0; row < grid.rows(); row++) {
      System.arraycopy(grid.walls(), row * words, rows.walls, rows.word(row, 0), words);
    }
    rows.pad();
    return rows;
  }

  /** The same walls along the other axis. */
  WallLines transposed() {
    WallLines across = new WallLines(/* count= */ length, /* length= */ count);
    transposeInto(walls, across, across.walls);
    across.pad();
    return across;
  }

  int word(int line, int position) {
    return (line + 1) * wordsPerLine + (position >>> 6);
  }

  /** The cells of a word that have a wall before or after them in their line. */
  long runEnds(int word) {
    long here = walls[word];
    return ~here & (here << 1 | walls[word - 1] >>> 63 | here >>> 1 | walls[word + 1] << 63);
  }

  /** The cells of a word that have a wall beside them in just one neighbouring line. */
  long besideWalls(int word) {
    return walls[word - wordsPerLine] ^ walls[word + wordsPerLine];
  }

  /** Counts the cells in either of two bitboards, one along each axis. It overwrites the first. */
  long countEither(long[] bitboard, WallLines across, long[] acrossBitboard) {
    across.transposeInto(acrossBitboard, this, bitboard);
    long cells = 0;
    for (long word : bitboard) {
      cells += Long.bitCount(word);
    }
    return cells;
  }

  /** Adds a bitboard laid out like these lines to one laid out like the lines across them. */
  private void transposeInto(long[] bitboard, WallLines across, long[] target) {
    long[] square = new long[64];
    for (int line = 0; line < count; line += 64) {
      int height = Math.min(64, count - line);
      for (int position = 0; position < length; position += 64) {
        long any = 0;
        for (int i = 0, word = word(line, position); i < 64; i++, word += wordsPerLine) {
          square[i] = i < height ? bitboard[word] : 0;
          any |= square[i];
        }
        if (any != 0) {
          transpose(square);
          int width = Math.min(64, length - position);
          for (int i = 0, word = across.word(position, line); i < width; i++) {
            target[word + i * across.wordsPerLine] |= square[i];
          }
        }
      }
    }
  }

  /** Mirrors 64x64 bits in the diagonal by swapping ever smaller quarters. */
  private static void transpose(long[] square) {
    long low = 0xFFFFFFFFL;
    for (int span = 32; span > 0; span >>= 1, low ^= low << span) {
      for (int i = 0; i < 64; i = (i + span + 1) & ~span) {
        long differ = ((square[i] >>> span) ^ square[i + span]) & low;
        square[i] ^= differ << span;
        square[i + span] ^= differ;
      }
    }
  }

  private void pad() {
    for (int i = 0; i < wordsPerLine; i++) {
      walls[i] = walls[walls.length - 1 - i] = -1L;
    }
    for (int line = 0; line < count; line++) {
      walls[word(line, length)] |= -1L << length;
    }
  }
}
