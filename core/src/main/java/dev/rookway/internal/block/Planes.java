package dev.rookway.internal.block;

import dev.rookway.internal.IntList;

/** The bits that a search keeps for each block, side by side so that they share a cache line. */
final class Planes {
  static final int STANDABLE = 0;
  static final int UNSEEN_FORWARD = 1;
  static final int UNSEEN_BACKWARD = 2;
  static final int NEXT = 3;
  static final int SLOTS = 4;

  final long[] bits;
  final IntList arrivals = new IntList();
  long work;

  Planes(Layout layout, boolean wallsToo) {
    bits = new long[layout.blocks * SLOTS];
    layout.cut(wallsToo, bits, SLOTS);
    for (int at = 0; at < bits.length; at += SLOTS) {
      bits[at + UNSEEN_FORWARD] = bits[at];
      bits[at + UNSEEN_BACKWARD] = bits[at];
    }
  }

  void arrive(int at, long cells) {
    work++;
    if (cells != 0) {
      arrivals.addIfZero(at, bits[at + NEXT]);
      bits[at + NEXT] |= cells;
    }
  }
}
