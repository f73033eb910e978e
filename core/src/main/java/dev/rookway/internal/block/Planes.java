package dev.rookway.internal.block;

/**
 * The bits that a search keeps for each block, side by side so that they share a cache line. A
 * block's <em>address</em>, always called {@code at}, is the index of its first slot.
 */
final class Planes {
  /** The cells that the piece can stand on. Never changed. */
  static final int STANDABLE = 0;

  /** The standable cells that the wave from the start has not reached, at this level or before. */
  static final int UNSEEN_FORWARD = 1;

  /** The same for the wave from the goals. */
  static final int UNSEEN_BACKWARD = 2;

  /** The cells found so far for the next level. Empty between levels. */
  static final int NEXT = 3;

  static final int SLOTS = 4;

  final long[] bits;

  /** The blocks whose {@link #NEXT} is not empty, with a spare place at the end. */
  final int[] arrivals;

  int arrivalCount;

  /** The blocks that either wave has been in, with a spare place at the end. */
  private final int[] touched;

  private int touchedCount;
  private final int rowStride;

  /** How many times a block has been looked at. */
  long work;

  Planes(Layout layout, boolean wallsAreStandable) {
    bits = new long[layout.blocks * SLOTS];
    arrivals = new int[layout.blocks];
    touched = new int[layout.blocks];
    rowStride = layout.stride * SLOTS;
    layout.cut(wallsAreStandable, bits, SLOTS, NEXT);
  }

  /** What to add to an address to go to the neighbouring block. */
  int offset(Heading heading) {
    return heading.rowStep() * rowStride + heading.columnStep() * SLOTS;
  }

  /**
   * Adds cells, perhaps none, to the next level. It has no branch, since none would be predicted.
   */
  void arrive(int at, long cells) {
    long before = bits[at + NEXT];
    bits[at + NEXT] = before | cells;
    arrivals[arrivalCount] = at;
    arrivalCount += isZero(before) & ~isZero(cells);
    work++;
  }

  /** Takes cells, at least one, out of one wave's unseen plane. */
  void see(int at, int unseen, long cells) {
    touched[touchedCount] = at;
    touchedCount += isZero(bits[at] ^ (bits[at + UNSEEN_FORWARD] & bits[at + UNSEEN_BACKWARD]));
    bits[at + unseen] &= ~cells;
  }

  /** Makes every cell unseen, at the cost of the blocks that were touched. */
  void forget() {
    for (int i = 0; i < touchedCount; i++) {
      int at = touched[i];
      bits[at + UNSEEN_FORWARD] = bits[at + STANDABLE];
      bits[at + UNSEEN_BACKWARD] = bits[at + STANDABLE];
    }
    touchedCount = 0;
  }

  private static int isZero(long word) {
    return (int) ((~word & (word - 1)) >>> 63);
  }
}
