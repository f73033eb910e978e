package dev.rookway.internal.cannon;

import dev.rookway.internal.search.Engine.SearchDirection;
import dev.rookway.internal.search.IntList;

/**
 * Makes the cannon's moves from a whole frontier, 64 rays at a time. A ray has a near part (n), up
 * to the screen, which is the wall that it jumps, and a far part (f), from there to the next wall.
 *
 * <pre>
 * forward, from x:         x n n # f f #    it lands on near cells, and on the last wall
 * backward, from a wall:   X n n # f f #    it lands on far cells, and on the last wall
 * backward, from open x:         x f f #    the same, with no near part
 * </pre>
 *
 * <p>The part that lands may stop at a seen cell, whose own ray does the rest. The other part
 * starts only from the end of such a run, or from a wall. So a word is passed a bounded number of
 * times for each of its cells.
 */
final class CannonSweep {
  private final StripLayout strips;
  private final NextFrontier next;
  private final long[] seen;
  private final long[] frontier;
  private final long[] frontierRows;
  private final boolean forward;

  CannonSweep(
      StripLayout strips,
      NextFrontier next,
      long[] seen,
      long[] frontier,
      long[] frontierRows,
      SearchDirection way) {
    this.strips = strips;
    this.next = next;
    this.seen = seen;
    this.frontier = frontier;
    this.frontierRows = frontierRows;
    forward = way == SearchDirection.FORWARD;
  }

  /**
   * Takes the frontier's squares in order, so that one sweep of a strip serves all that it passes.
   */
  void expand(IntList squares) {
    int swept = -1;
    for (int i = 0; i < squares.size(); i++) {
      int square = squares.get(i);
      alongRows(square, false);
      alongRows(square, true);
      if (square > swept) {
        swept = alongColumns(square, 1);
      }
    }
    swept = strips.squares;
    for (int i = squares.size() - 1; i >= 0; i--) {
      if (squares.get(i) < swept) {
        swept = alongColumns(squares.get(i), -1);
      }
    }
  }

  /** Sweeps down or up a strip for as long as any ray is alive, and returns the last square. */
  private int alongColumns(int square, int step) {
    long[] open = strips.open;
    long[] targets = next.cells;
    int edge = step > 0 ? 0 : 63;
    long near = 0;
    long far = 0;
    for (; ; square += step) {
      // Rows count from the edge at which the sweep comes in.
      long sourceRows = step > 0 ? frontierRows[square] : Long.reverse(frontierRows[square]);
      int first = (near | far) != 0 ? 0 : Long.numberOfTrailingZeros(sourceRows);
      int sourcesEnd = Long.SIZE - Long.numberOfLeadingZeros(sourceRows);
      int row = first;
      for (; row < Long.SIZE && (row < sourcesEnd || (near | far) != 0); row++) {
        int word = square << 6 | (row ^ edge);
        long empty = open[word];
        long sources = frontier[word];
        long screens = near & ~empty;
        if (forward) {
          targets[word] |= (near & empty) | (far & ~empty);
          near = (near & empty & ~seen[word]) | sources;
          far = (far & empty) | screens;
        } else {
          targets[word] |= far;
          near = (near & empty) | (sources & ~empty);
          far = (((far & ~seen[word]) | sources) & empty) | screens;
        }
      }
      long passed = -1L << first & -1L >>> -row;
      next.touch(square, step > 0 ? passed : Long.reverse(passed));
      if ((near | far) == 0 || (square + (step + 1) / 2) * Long.SIZE % strips.height == 0) {
        return square;
      }
    }
  }

  /**
   * Casts rays along each row of a square, and follows the rays that leave it. Addition carries
   * only towards high bits, so rays to the left use words with their bits reversed.
   */
  private void alongRows(int square, boolean mirrored) {
    long[] open = mirrored ? strips.mirroredOpen : strips.open;
    long[] targets = next.cells;
    int step = (mirrored ? -strips.height : strips.height) / Long.SIZE;
    long rows = frontierRows[square];
    // A bit for each row on which such a ray comes in.
    long nearIn = 0;
    long farIn = 0;
    for (boolean hasSources = true;
        rows != 0 && square >= 0 && square < strips.squares;
        hasSources = false) {
      long nearOut = 0;
      long farOut = 0;
      next.touch(square, rows);
      for (; rows != 0; rows &= rows - 1) {
        int row = Long.numberOfTrailingZeros(rows);
        int word = square << 6 | row;
        long empty = open[word];
        long nearSources = 0;
        long farSources = 0;
        long nearEntry = nearIn >>> row & 1;
        long farEntry = farIn >>> row & 1;
        if (hasSources) {
          long sources = mirrored ? Long.reverse(frontier[word]) : frontier[word];
          farSources = forward ? 0 : sources & empty;
          nearSources = sources ^ farSources;
        } else {
          long stopped = empty & (mirrored ? seen[word] >>> 63 : seen[word]);
          nearEntry &= forward ? ~stopped : -1L;
          farEntry &= forward ? -1L : ~stopped;
        }
        long near = upToWall(nearSources << 1 | nearEntry, empty);
        farSources |= near & ~empty;
        long far = upToWall(farSources << 1 | farEntry, empty);
        long ends = forward ? (near & empty) | (far & ~empty) : far;
        targets[word] |= mirrored ? Long.reverse(ends) : ends;
        nearOut |= ((near & empty) | nearSources) >>> 63 << row;
        farOut |= ((far & empty) | farSources) >>> 63 << row;
      }
      nearIn = nearOut;
      farIn = farOut;
      rows = nearIn | farIn;
      square += step;
    }
  }

  /** The cells entered, and all after them up to and with the next wall. */
  private static long upToWall(long entered, long empty) {
    return ((empty + (entered & empty)) ^ empty) | entered;
  }

  /**
   * The cells where one depth's moves end, seen or not. Empty between depths; both sides use it.
   */
  static final class NextFrontier {
    final long[] cells;

    /** By square, the rows in which there may be any. */
    final long[] rows;

    /** The squares that have such rows. */
    final IntList squares = new IntList();

    NextFrontier(StripLayout strips) {
      cells = new long[strips.open.length];
      rows = new long[strips.squares];
    }

    /** Records that these rows of a square, of which there is at least one, have been written. */
    void touch(int square, long written) {
      if (rows[square] == 0) {
        squares.add(square);
      }
      rows[square] |= written;
    }
  }
}
