package dev.rookway.internal;

import java.util.Arrays;

/**
 * The level at which a search reached each cell, noted 64 cells at a time. Each word of a bit plane
 * has a chain of notes "these bits, at this level". A search thus pays by the word and not by the
 * cell, and a look-up still takes constant time, since a word has no more notes than bits.
 */
public final class Journal {
  /** Above every level, so that the lower of two look-ups is the better one. */
  public static final int NEVER = Integer.MAX_VALUE;

  private static final int PAGE_BITS = 10;
  private static final int PAGE_NOTES = 1 << PAGE_BITS;

  /** The newest note on each word. Notes count from 1, and 0 ends a chain. */
  private final int[] newest;

  private final Footprint footprint;

  /** Two longs a note: its bits, then a label of level, slope and the note before it. */
  private long[][] pages = new long[1][2 * PAGE_NOTES];

  private long[] openPage = pages[0];
  private int notes;

  public Journal(int wordCount) {
    newest = new int[wordCount];
    footprint = new Footprint(wordCount);
  }

  /** Notes bits at one level. Levels must never go down from one note to the next. */
  public void note(int word, long bits, int level) {
    append(word, bits, level, 0);
  }

  /** Notes bits whose levels rise or fall by one, from the lowest bit to the highest. */
  public void noteRamp(int word, long bits, int levelOfLowestBit, boolean rising) {
    append(word, bits, levelOfLowestBit, rising ? 1 : -1);
  }

  /** The lowest level noted for a bit, or {@link #NEVER}. */
  public int level(int word, int bit) {
    int level = NEVER;
    long mask = 1L << bit;
    for (int note = newest[word]; note != 0; ) {
      long[] page = pages[note >>> PAGE_BITS];
      long bits = page[offset(note)];
      long label = page[offset(note) + 1];
      if ((bits & mask) != 0) {
        level = levelOf(label) + slopeOf(label) * Long.bitCount(bits & (mask - 1));
      }
      note = (int) label;
    }
    return level;
  }

  /** The bits of a word that were noted at any level below this one. Not for ramps. */
  public long bitsBelow(int word, int level) {
    long bits = 0;
    for (int note = newest[word]; note != 0; ) {
      long[] page = pages[note >>> PAGE_BITS];
      long label = page[offset(note) + 1];
      if (levelOf(label) < level) {
        bits |= page[offset(note)];
      }
      note = (int) label;
    }
    return bits;
  }

  /** The level of the newest note, or 0 if there is none. Not for ramps. */
  public int lastLevel() {
    return notes == 0 ? 0 : levelOf(openPage[offset(notes) + 1]);
  }

  /** Forgets everything, at the cost of the words that have notes. */
  public void clear() {
    if (footprint.isComplete()) {
      for (int i = 0; i < footprint.size(); i++) {
        newest[footprint.get(i)] = 0;
      }
    } else {
      Arrays.fill(newest, 0);
    }
    footprint.clear();
    openPage = pages[0];
    notes = 0;
  }

  private void append(int word, long bits, int level, int slope) {
    int note = ++notes;
    if (offset(note) == 0) {
      turnToPage(note >>> PAGE_BITS);
    }
    int previous = newest[word];
    newest[word] = note;
    footprint.add(word);
    openPage[offset(note)] = bits;
    openPage[offset(note) + 1] = (long) level << 34 | (slope + 1L) << 32 | previous;
  }

  private static int levelOf(long label) {
    return (int) (label >>> 34);
  }

  private static int slopeOf(long label) {
    return (int) (label >>> 32 & 3) - 1;
  }

  private static int offset(int note) {
    return 2 * (note & (PAGE_NOTES - 1));
  }

  private void turnToPage(int page) {
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
    }
    if (pages[page] == null) {
      pages[page] = new long[2 * PAGE_NOTES];
    }
    openPage = pages[page];
  }
}
