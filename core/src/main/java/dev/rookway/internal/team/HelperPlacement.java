package dev.rookway.internal.team;

/** The helpers' cells of the entry being expanded, unpacked and set in the {@link SlideStops}. */
final class HelperPlacement {
  final KeyCodec keys;
  final int count;

  /** Sorted, and then a sentinel. */
  final int[] helpers;

  int group;

  private final SlideStops stops;

  /** Begins with the level's own helpers. */
  HelperPlacement(SlideStops stops) {
    this.stops = stops;
    count = stops.helpers.length;
    keys = new KeyCodec(stops.grid.cells(), count);
    helpers = keys.newCells();
    System.arraycopy(stops.helpers, 0, helpers, 0, count);
    flipAll();
  }

  void load(int entry, EntryTable entries) {
    flipAll();
    group = keys.unpack(entries.page(entry), entries.key(entry), helpers);
    flipAll();
  }

  private void flipAll() {
    for (int helper = 0; helper != count; helper++) {
      stops.flip(helpers[helper]);
    }
  }

  /**
   * Packs the helpers' cells, in order, and a group of the lead's cells into a few longs: one, for
   * Ricochet Robots. Helpers are all alike, so sorting them makes equal placements equal.
   */
  static final class KeyCodec {
    /** The longs of one key. */
    final int words;

    private final int helpers;
    private final int bits;
    private final int fieldsPerWord;

    private KeyCodec(int cells, int helpers) {
      this.helpers = helpers;
      bits = Integer.SIZE - Integer.numberOfLeadingZeros((cells - 1) | 1);
      fieldsPerWord = Long.SIZE / bits;
      words = helpers / fieldsPerWord + 1;
    }

    /** The group is the first field, and the helpers follow. */
    void pack(int[] cells, int group, long[] key, int at) {
      long word = group;
      for (int i = 0, shift = bits; i != helpers; i++, shift += bits) {
        if (shift + bits > Long.SIZE) {
          key[at++] = word;
          word = 0;
          shift = 0;
        }
        word |= (long) cells[i] << shift;
      }
      key[at] = word;
    }

    /** Fills in the helpers' cells, and returns the group. */
    int unpack(long[] key, int at, int[] cells) {
      long mask = (1L << bits) - 1;
      int group = (int) (key[at] & mask);
      for (int i = 0, shift = bits; i != helpers; i++, shift += bits) {
        if (shift + bits > Long.SIZE) {
          at++;
          shift = 0;
        }
        cells[i] = (int) (key[at] >>> shift & mask);
      }
      return group;
    }

    /** Packs the placement that differs from the given one in where one helper stands. */
    void packMoved(int[] cells, int helper, int to, int group, long[] key, int at) {
      long word = group;
      int before = 0;
      for (int i = 0, shift = bits; i != helpers; i++, shift += bits) {
        if (shift + bits > Long.SIZE) {
          key[at++] = word;
          word = 0;
          shift = 0;
        }
        // A merge with no branch: between two helpers that stay, take the median with the new cell.
        int after = cells[i + ((helper - i - 1) >>> 31)];
        word |= (long) Math.min(Math.max(before, to), after) << shift;
        before = after;
      }
      key[at] = word;
    }

    /**
     * An array for the helpers' cells, with the sentinel at its end that {@link #packMoved} needs.
     */
    int[] newCells() {
      int[] cells = new int[helpers + 1];
      cells[helpers] = Integer.MAX_VALUE;
      return cells;
    }
  }
}
