package dev.rookway.internal.generate;

import java.util.Arrays;

/**
 * Finds the highest par of any cell of a candidate that has only walls, several times faster than a
 * {@link ParSearch}.
 *
 * <p>A <em>run</em> is the ice between two walls in a row or a column. One move takes the piece
 * from anywhere in a run to either end of it, and from there only the crossing run is new. So the
 * search is over runs, each found with two bit counts. A <em>line</em> is a row, numbered from 1,
 * or a column, numbered from 65; a line's bits count from 1 too, which leaves room for the edges.
 */
final class RunParSearch {
  static final int LONGEST_SIDE = Long.SIZE - 2;

  private static final int COLUMNS = Long.SIZE;

  private final MutableLevel candidate;
  private final boolean winsInPassing;

  // By line: its two edges, its edges and walls, and the cells of the runs found so far.
  private final long[] edges = new long[2 * COLUMNS];
  private final long[] walls = new long[2 * COLUMNS];
  private final long[] swept = new long[2 * COLUMNS];

  // The runs found, nearest first: the line, the cells, and the moves up to and along it.
  private final int[] lines;
  private final long[] runs;
  private final int[] depths;

  private long work;

  /** Neither side of the candidate may be more than {@link #LONGEST_SIDE}. */
  RunParSearch(MutableLevel candidate, boolean winsInPassing) {
    this.candidate = candidate;
    this.winsInPassing = winsInPassing;
    Arrays.fill(edges, 0, COLUMNS, 1 | 2L << candidate.columns);
    Arrays.fill(edges, COLUMNS, 2 * COLUMNS, 1 | 2L << candidate.rows);
    lines = new int[2 * candidate.size()];
    runs = new long[lines.length];
    depths = new int[lines.length];
  }

  /** The most moves, up to a limit, that any cell is from the start. */
  int highestPar(int maxMoves) {
    readWalls();
    int row = 1 + candidate.row(candidate.start());
    int column = 1 + candidate.column(candidate.start());
    int found = visit(COLUMNS + column, row, 1, visit(row, column, 1, 0));
    if (Long.bitCount(runs[0]) + Long.bitCount(runs[1]) == 2) {
      return 0;
    }
    for (int i = 0; i < found && depths[i] < maxMoves; i++) {
      int line = lines[i];
      int depth = depths[i] + 1;
      long run = runs[i];
      found = visit(crossing(line, Long.numberOfTrailingZeros(run)), line, depth, found);
      found = visit(crossing(line, 63 - Long.numberOfLeadingZeros(run)), line, depth, found);
    }
    work += 4L * found + candidate.itemCount();
    // The farthest runs may hold nothing that a nearer, crossing run has not reached.
    int last = found - 1;
    while (depths[last] > 1 && !reachesNewCell(last)) {
      swept[lines[last]] &= ~runs[last];
      last--;
    }
    return depths[last];
  }

  /** Comparable to {@link ParSearch#work}. */
  long work() {
    return work;
  }

  private void readWalls() {
    System.arraycopy(edges, 0, walls, 0, edges.length);
    Arrays.fill(swept, 0);
    for (int i = 0; i < candidate.itemCount(); i++) {
      int cell = candidate.item(i);
      int row = 1 + candidate.row(cell);
      int column = 1 + candidate.column(cell);
      long wall = candidate.at(cell) == MutableLevel.WALL ? 1 : 0;
      walls[row] |= wall << column;
      walls[COLUMNS + column] |= wall << row;
    }
  }

  /**
   * Appends the run through a bit of a line if it is new, and returns how many runs there are then.
   * Shifts take their count modulo 64, so the number of a crossing line serves as the bit.
   */
  private int visit(int line, int bit, int depth, int found) {
    long before = (1L << bit) - 1;
    long wallsAfter = walls[line] & ~before;
    long run =
        (wallsAfter - 1) & ~wallsAfter & ~(-1L >>> Long.numberOfLeadingZeros(walls[line] & before));
    lines[found] = line;
    runs[found] = run;
    depths[found] = depth;
    long known = swept[line];
    swept[line] = known | run;
    return found + (int) (~known >>> bit & 1); // no branch, since none could be predicted
  }

  private boolean reachesNewCell(int index) {
    int line = lines[index];
    for (long cells = reachable(runs[index]); cells != 0; cells &= cells - 1) {
      long reachedAcross = reachable(swept[crossing(line, Long.numberOfTrailingZeros(cells))]);
      if ((reachedAcross >>> line & 1) == 0) {
        return true;
      }
    }
    return false;
  }

  /** Of the cells of some runs, those that count as reached: all, or just the ends. */
  private long reachable(long cells) {
    return winsInPassing ? cells : cells & ~(cells << 1 & cells >>> 1);
  }

  private static int crossing(int line, int bit) {
    return (~line & COLUMNS) | bit;
  }
}
