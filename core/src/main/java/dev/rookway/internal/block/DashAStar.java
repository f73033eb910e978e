package dev.rookway.internal.block;

import dev.rookway.Cell;
import dev.rookway.internal.piece.AStar;
import dev.rookway.internal.piece.PieceMoves.Delta;
import dev.rookway.internal.search.IntList;
import org.jspecify.annotations.Nullable;

/**
 * A* for {@code dash:K}. Estimates are equal within a <em>zone</em>: K rows by K columns, counted
 * from the goal. An expansion takes the cells of one block and zone, which have one depth.
 *
 * <p>That costs more for each cell than BFS, so it pays only on fairly open boards, where it
 * touches little more than the route. It gives up when it expands too much for its progress.
 */
final class DashAStar extends AStar {
  private static final int UNSEEN = Bitboards.UNSEEN_FORWARD;

  /** A move adds 0, 1 or 2 to the total, so a ring of this many stacks holds the open list. */
  private static final int BUCKETS = 4;

  /**
   * The expansions allowed at first. The allowance grows with the progress towards the goal, both
   * linearly and quadratically.
   */
  private static final int FIRST_EXPANSIONS = 8;

  private static final int SQUARE_DIVISOR = 256;

  private final Bitboards bitboards;
  private final BlockLayout layout;
  private final BlockBfs forward;
  private final DashKernel kernel;
  private final int range;
  private @Nullable DepthMarks marks;

  /** Four numbers an entry: a block's address, an estimate, and the two halves of the cells. */
  private final IntList[] open = {new IntList(), new IntList(), new IntList(), new IntList()};

  private Cell goal = new Cell(0, 0);

  private int firstEstimate;
  private int leastEstimate;

  DashAStar(Bitboards bitboards, BlockLayout layout, BlockBfs forward, int range) {
    this.bitboards = bitboards;
    this.layout = layout;
    this.forward = forward;
    this.range = range;
    kernel = new DashKernel(bitboards, range);
  }

  @Override
  protected State begin(Cell from, Cell to, boolean routeWanted) {
    goal = to;
    total = firstEstimate = leastEstimate = estimate(from.row(), from.column());
    if (total < FIRST_EXPANSIONS) {
      return State.GAVE_UP;
    }
    marks = routeWanted ? forward.marks() : null;
    expansions = 0;
    for (IntList stack : open) {
      stack.clear();
    }
    forward.addSource(from);
    pushByZone(0);
    return expandLayer();
  }

  @Override
  protected State advance() {
    total++;
    return expandLayer();
  }

  @Override
  public int stepsTo(int depth, int row, int column, Delta delta, int limit) {
    return forward.marks().stepsTo(depth, row, column, delta, limit);
  }

  private State expandLayer() {
    IntList stack = open[total % BUCKETS];
    while (!stack.isEmpty()) {
      long cells = (long) stack.removeLast() << 32 | (stack.removeLast() & 0xFFFFFFFFL);
      int estimate = stack.removeLast();
      int at = stack.removeLast();
      cells &= bitboards.bits[at + UNSEEN];
      if (cells != 0) {
        bitboards.markSeen(at, UNSEEN, cells);
        if (marks != null) {
          marks.add(at, cells, total - estimate);
        }
        if (estimate == 0) {
          return State.FOUND;
        }
        leastEstimate = Math.min(leastEstimate, estimate);
        if (++expansions > allowedExpansions()) {
          return State.GAVE_UP;
        }
        // A seen cell may be deeper than these, so unlike in a BFS the rays must pass over it.
        kernel.expand(Bitboards.STANDABLE, at, cells);
        pushByZone(total - estimate + 1);
      }
    }
    boolean isOver = open[(total + 1) % BUCKETS].isEmpty() && open[(total + 2) % BUCKETS].isEmpty();
    return isOver ? State.NO_ROUTE : State.RUNNING;
  }

  private long allowedExpansions() {
    long progress = (long) firstEstimate - leastEstimate;
    return FIRST_EXPANSIONS + 2 * progress + progress * progress * range / SQUARE_DIVISOR;
  }

  /** Splits the newly reached cells by zone, and pushes each part on the stack of its layer. */
  private void pushByZone(int depth) {
    for (int i = 0; i < bitboards.nextBlockCount; i++) {
      int at = bitboards.nextBlocks[i];
      int goalRow = goal.row() - layout.top(Bitboards.block(at));
      int goalColumn = goal.column() - layout.left(Bitboards.block(at));
      for (long cells = bitboards.takeNext(at) & bitboards.bits[at + UNSEEN]; cells != 0; ) {
        int bit = Long.numberOfTrailingZeros(cells);
        int down = zonesTo(goalRow - (bit >>> 3));
        int right = zonesTo(goalColumn - (bit & 7));
        long zone =
            cells
                & BlockLayout.rowsBefore(goalRow + zoneEnd(down))
                & BlockLayout.columnsBefore(goalColumn + zoneEnd(right))
                & ~BlockLayout.columnsBefore(goalColumn + zoneEnd(right + 1));
        cells ^= zone;
        push(at, zone, depth, Math.abs(down) + Math.abs(right));
      }
    }
    bitboards.nextBlockCount = 0;
  }

  private void push(int at, long cells, int depth, int estimate) {
    IntList stack = open[(depth + estimate) % BUCKETS];
    stack.add(at);
    stack.add(estimate);
    stack.add((int) cells);
    stack.add((int) (cells >>> 32));
  }

  private int estimate(int row, int column) {
    return Math.abs(zonesTo(goal.row() - row)) + Math.abs(zonesTo(goal.column() - column));
  }

  /** The moves that close a gap along one axis, with the gap's sign. */
  private int zonesTo(int gap) {
    return (gap + Integer.signum(gap) * (range - 1)) / range;
  }

  /** The row or column after a zone's last, counted from the goal's. */
  private int zoneEnd(int zones) {
    return zones > 0 ? (1 - zones) * range : 1 - zones * range;
  }
}
