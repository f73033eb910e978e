package dev.rookway.internal.slide;

import dev.rookway.internal.search.DirtyWords;
import dev.rookway.internal.search.DirtyWords.Restorable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The state of a {@link RunSearch} along one axis: the rows, or the columns. */
final class RunAxis implements Restorable {
  final WallLines lines;

  /** The walls, and the runs that have been swept. A run is swept whole or not at all. */
  private final long[] closed;

  private final DirtyWords dirty;

  /** The cells to sweep from at this depth, and at the next, as {@code line << 32 | position}. */
  private long[] sources = new long[64];

  private long[] waiting = new long[64];
  private int sourceCount;
  private int waitingCount;
  private final boolean isRows;
  private @Nullable SweptRuns runs;

  RunAxis(WallLines lines, boolean isRows) {
    this.isRows = isRows;
    this.lines = lines;
    closed = lines.walls.clone();
    dirty = new DirtyWords(closed.length);
  }

  void reset(@Nullable SweptRuns runs) {
    dirty.restoreAll(this);
    waitingCount = 0;
    this.runs = runs;
  }

  /** Turns an open cell into a wall or back. It must have been reset. */
  void flip(int line, int position) {
    int word = lines.word(line, position);
    lines.walls[word] ^= 1L << position;
    closed[word] = lines.walls[word];
  }

  @Override
  public void restore(int from, int to) {
    System.arraycopy(lines.walls, from, closed, from, to - from);
  }

  /** Queues an open cell's run for the next depth, if it is new. Branchless, for speed. */
  void enqueue(int line, int position) {
    if (waitingCount >= waiting.length) {
      waiting = Arrays.copyOf(waiting, 2 * waitingCount);
    }
    waiting[waitingCount] = (long) line << 32 | position;
    waitingCount += (int) (~closed[lines.word(line, position)] >>> position) & 1;
  }

  /** Moves on to the next depth, and tells whether it has anything to sweep. */
  boolean nextDepth() {
    long[] done = sources;
    sources = waiting;
    sourceCount = waitingCount;
    waiting = done;
    waitingCount = 0;
    return sourceCount > 0;
  }

  /** Whether an open cell has been swept; with {@code endsOnly}, it must also end its run. */
  boolean hasSwept(int line, int position, boolean endsOnly) {
    return (swept(lines.word(line, position), endsOnly) >>> position & 1) != 0;
  }

  long[] sweptBitboard(boolean endsOnly) {
    long[] bitboard = new long[closed.length];
    for (int word = lines.word(0, 0); word < lines.word(lines.count, 0); word++) {
      bitboard[word] = swept(word, endsOnly);
    }
    return bitboard;
  }

  /**
   * Sweeps the new runs through this depth's cells, and queues their turning points on the other
   * axis.
   */
  void sweep(int depth, boolean forward, RunAxis across) {
    for (int i = 0; i < sourceCount; i++) {
      sweepRun((int) (sources[i] >>> 32), (int) sources[i], depth, forward, across);
    }
  }

  private void sweepRun(int line, int position, int depth, boolean forward, RunAxis across) {
    int word = lines.word(line, position);
    long ahead = closed[word] >>> position;
    long behind = closed[word] << ~position;
    if ((ahead & 1) != 0) {
      return;
    }
    int first =
        behind != 0 ? position - Long.numberOfLeadingZeros(behind) + 1 : runStart(word, position);
    int last =
        ahead != 0 ? position + Long.numberOfTrailingZeros(ahead) - 1 : runEnd(word, position);
    if (first >>> 6 == last >>> 6) {
      close(word, -1L << first & -1L >>> ~last);
    } else {
      closeLongRun(line, first, last);
    }
    if (runs != null) {
      runs.add(isRows, line, first, last, depth);
    }
    if (forward) {
      across.enqueue(first, line);
      across.enqueue(last, line);
    } else {
      enqueueBesideWalls(line, first, last, across);
    }
  }

  /** Where a run begins that has no wall before this position in this word. */
  private int runStart(int word, int position) {
    int start = position & ~63;
    while (closed[--word] == 0) {
      start -= 64;
    }
    return start - Long.numberOfLeadingZeros(closed[word]);
  }

  /** Where a run ends that has no wall after this position in this word. */
  private int runEnd(int word, int position) {
    int end = position | 63;
    while (closed[++word] == 0) {
      end += 64;
    }
    return end + Long.numberOfTrailingZeros(closed[word]);
  }

  private void closeLongRun(int line, int first, int last) {
    int word = lines.word(line, first);
    int lastWord = lines.word(line, last);
    close(word, -1L << first);
    while (++word < lastWord) {
      close(word, -1L);
    }
    close(word, -1L >>> ~last);
  }

  private void close(int word, long cells) {
    closed[word] |= cells;
    dirty.add(word);
  }

  /** A slide across this run can have stopped in it only against a wall, with room behind. */
  private void enqueueBesideWalls(int line, int first, int last, RunAxis across) {
    for (int start = first; start <= last; start = (start | 63) + 1) {
      long inRun = -1L << start & -1L >>> ~Math.min(last, start | 63);
      long stops = inRun & lines.besideWalls(lines.word(line, start));
      for (; stops != 0; stops &= stops - 1) {
        across.enqueue((start & ~63) + Long.numberOfTrailingZeros(stops), line);
      }
    }
  }

  private long swept(int word, boolean endsOnly) {
    return closed[word] & (endsOnly ? lines.runEnds(word) : ~lines.walls[word]);
  }
}
