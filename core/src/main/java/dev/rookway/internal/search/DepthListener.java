package dev.rookway.internal.search;

/**
 * Receives the cells that a BFS reaches, a word of 64 at a time. Depths never decrease from one
 * call to the next, no cell is reported twice, and no word is empty.
 */
public interface DepthListener {
  /** The first so many words and their bits, all of one depth. */
  default void addAll(int[] words, long[] bits, int count, int depth) {
    for (int i = 0; i < count; i++) {
      add(words[i], bits[i], depth, 0);
    }
  }

  /** Cells whose depth is given for the lowest bit, and changes by -1, 0 or 1 to each next one. */
  void add(int word, long bits, int depth, int depthStep);
}
