package dev.rookway.judge.input;

import dev.rookway.formats.text.TextCursor;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Packs one row's cells into wall bits as they are read. Nearly every byte of a large input passes
 * through here.
 */
final class WallBits implements TextCursor.Sink {
  private static final long EACH_BYTE = 0x0101010101010101L;

  /** Multiplying by this gathers the low bit of each byte in the top byte. */
  private static final long GATHER = 0x0102040810204080L;

  private final char open;

  /** The bits in which a wall's byte differs from an open cell's, and the lowest of them. */
  private final int difference;

  private final int wallBit;
  private final long[] words;
  private final int columns;
  private int length;

  WallBits(int columns, char open, char wall) {
    this.columns = columns;
    this.words = new long[(columns + 63) >>> 6];
    this.open = open;
    this.difference = open ^ wall;
    this.wallBit = Integer.numberOfTrailingZeros(difference);
  }

  /** The cells so far. */
  int length() {
    return length;
  }

  /** Adds cells up to the end of the row, or the first byte that is not open, wall or blank. */
  @Override
  public int take(ByteBuffer bytes, int from, int to) {
    int end = Math.min(to, from + columns - length);
    int at = from;
    while (at < end) {
      int wordEnd = Math.min(end, at + 64 - (length & 63));
      for (at = addEightAtATime(bytes, at, wordEnd); at < wordEnd; at++) {
        if (!accept(bytes.get(at))) {
          return at;
        }
      }
    }
    return at;
  }

  @Override
  public int take(char[] text, int from, int to) {
    int at = from;
    while (at < to && length < columns && accept(text[at])) {
      at++;
    }
    return at;
  }

  /**
   * Adds cells within one word, eight at a time, while all eight are open or wall. One bit of each
   * byte says which of the two it would be, and multiplying that back must give the byte again.
   */
  private int addEightAtATime(ByteBuffer bytes, int from, int to) {
    long eightOpen = open * EACH_BYTE;
    long bits = 0;
    int at = from;
    for (; at <= to - 8; at += 8) {
      long changed = bytes.getLong(at) ^ eightOpen;
      long walls = changed >>> wallBit & EACH_BYTE;
      if (changed != walls * difference) {
        break;
      }
      bits |= (walls * GATHER) >>> 56 << (at - from);
    }
    words[length >>> 6] |= bits << (length & 63);
    length += at - from;
    return at;
  }

  /** The same test on one character, with no branch on open or wall. A blank is passed over. */
  private boolean accept(int c) {
    int changed = c ^ open;
    int wall = changed >>> wallBit & 1;
    if (changed != wall * difference) {
      return c == ' ';
    }
    add(wall);
    return true;
  }

  /** Adds one cell: 1 for a wall, or 0. */
  void add(int wall) {
    words[length >>> 6] |= (long) wall << (length & 63);
    length++;
  }

  /** Returns the row, and begins the next. */
  BitSet finish() {
    BitSet walls = BitSet.valueOf(words);
    Arrays.fill(words, 0);
    length = 0;
    return walls;
  }
}
