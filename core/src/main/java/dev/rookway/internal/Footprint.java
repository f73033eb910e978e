package dev.rookway.internal;

/**
 * The words of a plane that a search has written, so that the next search can restore just those.
 * It has room for a share of the plane. A search that overruns that has done enough work to pay for
 * restoring all of it.
 */
public final class Footprint {
  private static final int SHARE = 8;

  private final int[] words;
  private long size;

  public Footprint(int planeWords) {
    words = new int[Integer.highestOneBit(planeWords / SHARE + 1) * 2];
  }

  public void add(int word) {
    words[(int) size++ & (words.length - 1)] = word;
  }

  /** Whether {@link #size} and {@link #get} tell of every word written. */
  public boolean isComplete() {
    return size <= words.length;
  }

  public int size() {
    return (int) size;
  }

  public int get(int index) {
    return words[index];
  }

  public void clear() {
    size = 0;
  }
}
