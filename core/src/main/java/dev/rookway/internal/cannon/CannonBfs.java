package dev.rookway.internal.cannon;

import dev.rookway.Cell;
import dev.rookway.Rule;
import dev.rookway.internal.cannon.CannonSweep.NextFrontier;
import dev.rookway.internal.grid.Grid;
import dev.rookway.internal.piece.Backtrack.CellDepths;
import dev.rookway.internal.piece.Backtrack.Depths;
import dev.rookway.internal.piece.Bfs;
import dev.rookway.internal.piece.PieceEngine;
import dev.rookway.internal.piece.PieceMoves;
import dev.rookway.internal.search.DepthLog;
import dev.rookway.internal.search.DirtyWords;
import dev.rookway.internal.search.DirtyWords.Restorable;
import dev.rookway.internal.search.Engine;
import dev.rookway.internal.search.Engine.SearchDirection;
import dev.rookway.internal.search.IntList;
import java.util.Arrays;
import java.util.List;

/**
 * BFS for the cannon. Its frontier is thick, since one move crosses many cells and walls do not
 * stop it, so it is kept as rows of 64 cells and not as small blocks.
 */
public final class CannonBfs extends Bfs implements Restorable {
  private final StripLayout strips;
  private final NextFrontier next;
  private final CannonSweep sweep;
  private final SearchDirection way;

  /** Reused between routes, to save allocation. */
  private final DepthLog log = new DepthLog();

  private final DirtyWords dirty;
  private final long[] seen;

  // The frontier: its cells by word, its rows by square, and its squares in order.
  private final long[] frontier;
  private final long[] frontierRows;
  private final IntList squares = new IntList();

  private CannonBfs other = this;

  private CannonBfs(StripLayout strips, NextFrontier next, SearchDirection way) {
    super(strips);
    this.strips = strips;
    this.next = next;
    seen = new long[strips.open.length];
    frontier = new long[strips.open.length];
    frontierRows = new long[strips.squares];
    dirty = new DirtyWords(strips.squares);
    this.way = way;
    sweep = new CannonSweep(strips, next, seen, frontier, frontierRows, way);
  }

  public static Engine engine(Grid grid, Rule rule) {
    StripLayout strips = new StripLayout(grid);
    NextFrontier next = new NextFrontier(strips);
    CannonBfs forward = new CannonBfs(strips, next, SearchDirection.FORWARD);
    CannonBfs backward = new CannonBfs(strips, next, SearchDirection.BACKWARD);
    forward.other = backward;
    backward.other = forward;
    return new PieceEngine(grid, rule, forward, backward, null);
  }

  @Override
  protected void clear() {
    dirty.restoreAll(this);
    other.dirty.restoreAll(other);
  }

  @Override
  public void restore(int from, int to) {
    Arrays.fill(seen, from * Long.SIZE, to * Long.SIZE, 0);
    Arrays.fill(frontier, from * Long.SIZE, to * Long.SIZE, 0);
    Arrays.fill(frontierRows, from, to, 0);
  }

  @Override
  protected void flip(Cell cell) {
    strips.flip(cell);
  }

  @Override
  protected void addSource(Cell cell) {
    int word = strips.word(cell.row(), cell.column());
    next.cells[word] |= 1L << cell.column();
    next.touch(word >>> 6, 1L << word);
  }

  @Override
  protected Depths startForRoute(List<Cell> sources, PieceMoves piece) {
    log.clear();
    start(sources, log, Rule.UNLIMITED);
    return new CannonDepths(piece, way, strips, seen, log);
  }

  @Override
  protected void advance() {
    sweep.expand(squares);
    nextDepth();
  }

  /**
   * The old frontier needs no clearing: the sweep has touched all its rows, so they are overwritten
   * here.
   */
  @Override
  protected void nextDepth() {
    depth++;
    size = 0;
    met = false;
    squares.clear();
    while (!next.squares.isEmpty()) {
      int square = next.squares.removeLast();
      long rows = updateFrontier(square);
      frontierRows[square] = rows;
      if (rows != 0) {
        squares.add(square);
        dirty.add(square);
        size += Long.bitCount(rows);
      }
    }
    squares.sort();
  }

  /** Returns the rows of the square that have gained a cell. */
  private long updateFrontier(int square) {
    long[] targets = next.cells;
    long[] seenByOther = other.seen;
    long columns = strips.columnsOnBoard(square);
    long gained = 0;
    long shared = 0;
    // What lands below the board is never read, and so need not be cleared.
    for (long rows = next.rows[square] & strips.rowsOnBoard(square); rows != 0; rows &= rows - 1) {
      int word = square << 6 | Long.numberOfTrailingZeros(rows);
      long cells = targets[word] & ~seen[word] & columns;
      targets[word] = 0;
      seen[word] |= cells;
      frontier[word] = cells;
      shared |= cells & seenByOther[word];
      gained |= (cells | -cells) >>> 63 << word;
    }
    next.rows[square] = 0;
    met |= shared != 0;
    for (long rows = gained; listener != null && rows != 0; rows &= rows - 1) {
      int word = square << 6 | Long.numberOfTrailingZeros(rows);
      listener.add(word, frontier[word], depth, 0);
    }
    return gained;
  }

  @Override
  protected Cell meetingCell(Cell preferred) {
    for (int i = 0; ; i++) {
      int word = squares.get(i >>> 6) << 6 | (i & 63);
      long shared = frontier[word] & other.seen[word];
      if (shared != 0) {
        return strips.cell(word, Long.numberOfTrailingZeros(shared));
      }
    }
  }

  @Override
  protected long countSeen() {
    long count = 0;
    for (long cells : seen) {
      count += Long.bitCount(cells);
    }
    return count;
  }

  /** A cannon's depths, found by undoing the log of the BFS on its seen cells, deepest first. */
  private static final class CannonDepths extends CellDepths {
    private final StripLayout strips;
    private final long[] seen;
    private final DepthLog log;

    /** How many entries, from the end, have been undone. */
    private int undone;

    CannonDepths(
        PieceMoves piece, SearchDirection way, StripLayout strips, long[] seen, DepthLog log) {
      super(piece, way);
      this.strips = strips;
      this.seen = seen;
      this.log = log;
    }

    /**
     * Undoes the deeper cells. A cell that is still seen, and one move away, then has this depth.
     */
    @Override
    protected boolean isAt(int row, int column, int depth) {
      for (int entry = log.size() - 1 - undone; log.depth(entry) > depth; entry--, undone++) {
        seen[log.word(entry)] ^= log.bits(entry);
      }
      return (seen[strips.word(row, column)] >>> column & 1) != 0;
    }
  }
}
