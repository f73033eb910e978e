package dev.rookway.internal.slide;

import dev.rookway.internal.IntList;
import dev.rookway.internal.Journal;
import org.jspecify.annotations.Nullable;

/** What a search on plain ice knows about the rows, or about the columns. */
final class Axis {
  final Lines lines;

  /** The cells whose run along this axis has been swept, laid out like the walls. */
  private final long[] swept;

  private final IntList sweptWords = new IntList();

  /** Pairs of line and place: the cells to sweep from at this level, and at the next. */
  private IntList sources = new IntList();

  private IntList waiting = new IntList();
  private @Nullable Journal journal;
  long work;

  Axis(Lines lines) {
    this.lines = lines;
    swept = new long[lines.walls.length];
  }

  void reset(@Nullable Journal journal) {
    while (!sweptWords.isEmpty()) {
      swept[sweptWords.removeLast()] = 0;
    }
    sources.clear();
    waiting.clear();
    this.journal = journal;
  }

  void enqueue(int line, int place) {
    waiting.add(line);
    waiting.add(place);
  }

  /** Moves on to the next level, and tells whether it has anything to sweep. */
  boolean nextLevel() {
    IntList done = sources;
    sources = waiting;
    waiting = done;
    waiting.clear();
    return !sources.isEmpty();
  }

  boolean isSwept(int line, int place) {
    return (swept[lines.word(line, place)] >>> place & 1) != 0;
  }

  boolean isSweptEnd(int line, int place) {
    return isSwept(line, place) && (lines.runEnds(lines.word(line, place)) >>> place & 1) != 0;
  }

  /**
   * Sweeps the new runs through this level's cells; their turning points wait on the other axis.
   */
  void sweep(int level, boolean forward, Axis across) {
    for (int i = 0; i < sources.size(); i += 2) {
      int line = sources.get(i);
      int place = sources.get(i + 1);
      work++;
      if (!isSwept(line, place)) {
        sweepRun(line, place, level, forward, across);
      }
    }
  }

  private void sweepRun(int line, int place, int level, boolean forward, Axis across) {
    long[] walls = lines.walls;
    int lineStart = lines.word(line, 0);
    int firstWord = lineStart + (place >>> 6);
    int lastWord = firstWord;
    long before = walls[firstWord] & ~(-1L << place);
    while (before == 0) {
      before = walls[--firstWord];
    }
    long after = walls[lastWord] & (-1L << place);
    while (after == 0) {
      after = walls[++lastWord];
    }
    int first = (firstWord - lineStart) * 64 + 64 - Long.numberOfLeadingZeros(before);
    int last = (lastWord - lineStart) * 64 + Long.numberOfTrailingZeros(after) - 1;

    long run = -1L << first;
    for (int index = first >>> 6; index <= last >>> 6; index++, run = -1L) {
      if (index == last >>> 6) {
        run &= -1L >>> ~last;
      }
      int word = lineStart + index;
      work++;
      sweptWords.addIfZero(word, swept[word]);
      swept[word] |= run;
      if (journal != null) {
        journal.note(word, run, level);
      }
      for (long turns = forward ? 0 : run & lines.besideWalls(word);
          turns != 0;
          turns &= turns - 1) {
        across.enqueue(index * 64 + Long.numberOfTrailingZeros(turns), line);
      }
    }
    if (forward) {
      across.enqueue(first, line);
      across.enqueue(last, line);
    }
  }
}
