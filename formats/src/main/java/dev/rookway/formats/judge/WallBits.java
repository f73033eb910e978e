package dev.rookway.formats.judge;

import java.util.Arrays;
import java.util.BitSet;

/** One row's walls as they arrive. Nearly every byte of a large input passes through here. */
final class WallBits {
  // What a byte means. The low bit is the wall bit.
  private static final byte OTHER = 0;
  private static final byte OPEN = 2;
  private static final byte WALL = 3;

  private final byte[] meanings = new byte[256];
  private final long[] words;
  private final int columns;
  private int length;

  WallBits(int columns, char open, char wall) {
    this.columns = columns;
    this.words = new long[(columns + 63) >>> 6];
    meanings[open] = OPEN;
    meanings[wall] = WALL;
  }

  /** The cells so far. */
  int length() {
    return length;
  }

  /**
   * Adds cells up to the first byte that is neither open nor wall, the end of the row, or {@code
   * to}, and returns the index of the first byte left over.
   */
  int addRun(byte[] bytes, int from, int to) {
    int end = Math.min(to, from + columns - length);
    int at = from;
    while (at < end) {
      int wordEnd = Math.min(end, at + 64 - (length & 63));
      at = addToWord(bytes, at, wordEnd);
      if (at < wordEnd) {
        break;
      }
    }
    return at;
  }

  /** Small and called often, so that a cold JVM compiles it within the first rows. */
  private int addToWord(byte[] bytes, int from, int to) {
    byte[] table = meanings;
    long bits = 0;
    int at = from;
    for (int meaning; at < to && (meaning = table[bytes[at] & 0xFF]) != OTHER; at++) {
      bits |= (meaning & 1L) << (at - from);
    }
    words[length >>> 6] |= bits << length;
    length += at - from;
    return at;
  }

  void add(boolean wall) {
    words[length >>> 6] |= (wall ? 1L : 0L) << length;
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
