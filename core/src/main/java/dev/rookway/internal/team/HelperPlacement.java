package dev.rookway.internal.team;

import java.util.Arrays;

/**
 * The helpers' cells of the entry being expanded, which are also set in the {@link SlideStops}, and
 * the hash keys of entries. A key packs a group of the lead's cells and then the helpers' cells
 * into a few longs: one, for Ricochet Robots. Helpers are interchangeable, so their cells are
 * sorted.
 */
final class HelperPlacement {
  final int count;

  /** The longs of one key. */
  final int keyWords;

  /** Sorted, and then the sentinel that {@link #packMoved} needs. */
  final int[] helpers;

  /** The entry's group of the {@link LeadCells}. */
  int group;

  private final SlideStops stops;

  /** The bits of one field of a key. */
  private final int bits;

  /** Begins with the level's own helpers. */
  HelperPlacement(SlideStops stops) {
    this.stops = stops;
    count = stops.helpers.length;
    bits = Integer.SIZE - Integer.numberOfLeadingZeros((stops.grid.cells() - 1) | 1);
    keyWords = count / (Long.SIZE / bits) + 1;
    helpers = Arrays.copyOf(stops.helpers, count + 1);
    helpers[count] = Integer.MAX_VALUE;
    flipAll();
  }

  /** Unpacks an entry's key, and moves the helpers there. */
  void load(int entry, EntryTable entries) {
    flipAll();
    unpack(entries.page(entry), entries.keyOffset(entry));
    flipAll();
  }

  /** Writes the key of this placement with a group. */
  void pack(int leadGroup, long[] key) {
    packMoved(count, Integer.MAX_VALUE, leadGroup, key, 0); // "moves" only the sentinel
  }

  /** Writes the key of the placement that differs from this one in where one helper stands. */
  void packMoved(int helper, int to, int leadGroup, long[] key, int at) {
    long word = leadGroup;
    int before = 0;
    for (int i = 0, shift = bits; i != count; i++, shift += bits) {
      if (shift + bits > Long.SIZE) {
        key[at++] = word;
        word = 0;
        shift = 0;
      }
      // A merge with no branch: between two helpers that stay, take the median with the new cell.
      int after = helpers[i + ((helper - i - 1) >>> 31)];
      word |= (long) Math.min(Math.max(before, to), after) << shift;
      before = after;
    }
    key[at] = word;
  }

  private void unpack(long[] key, int at) {
    long mask = (1L << bits) - 1;
    group = (int) (key[at] & mask);
    for (int i = 0, shift = bits; i != count; i++, shift += bits) {
      if (shift + bits > Long.SIZE) {
        at++;
        shift = 0;
      }
      helpers[i] = (int) (key[at] >>> shift & mask);
    }
  }

  private void flipAll() {
    for (int helper = 0; helper != count; helper++) {
      stops.flip(helpers[helper]);
    }
  }
}
