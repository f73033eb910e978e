package dev.rookway.internal.team;

import dev.rookway.internal.grid.Grid;
import dev.rookway.internal.grid.SlideGraph;
import dev.rookway.internal.search.IntList;
import dev.rookway.internal.slide.ReverseSlides;
import java.util.Arrays;

/**
 * The cells from which the lead might win, split into <em>groups</em> of up to 256, one bit each.
 * The cells on which it rests most often come first, so that one group holds most positions.
 */
final class LeadCells {
  static final int UNREACHABLE = -1;

  private static final int GROUP = 256;

  /** By cell: the lead's moves to a goal if it could stop anywhere, or {@link #UNREACHABLE}. */
  final int[] estimates;

  /** The longs of a set of one group's cells. */
  final int width;

  /** By cell, its index in that order; and by index, the cell. */
  private final int[] indexes;

  private final int[] cells;

  private final SlideStops stops;

  /**
   * By group and state, the set of cells on which the lead might stop that slide. Made when needed.
   */
  private final long[][] inTheWay;

  LeadCells(SlideStops stops) {
    this.stops = stops;
    estimates = estimates(stops);
    cells = sortedByLikelyUse();
    indexes = new int[estimates.length];
    for (int index = 0; index < cells.length; index++) {
      indexes[cells[index]] = index;
    }
    width = Grid.wordsFor(Math.min(GROUP, cells.length));
    inTheWay = new long[cells.length / GROUP + 1][];
  }

  int group(int cell) {
    return indexes[cell] / GROUP;
  }

  int bit(int cell) {
    return indexes[cell] & (GROUP - 1);
  }

  /** The cell of the lowest bit in one word of a set. */
  int cell(int group, int word, long bits) {
    return cells[GROUP * group + Long.SIZE * word + Long.numberOfTrailingZeros(bits)];
  }

  long[] inTheWay(int group) {
    if (inTheWay[group] == null) {
      inTheWay[group] = new long[SlideGraph.HEADINGS * estimates.length * width];
      for (int state = 0; state < SlideGraph.HEADINGS * estimates.length; state++) {
        markWay(state, group, inTheWay[group]);
      }
    }
    return inTheWay[group];
  }

  private void markWay(int state, int group, long[] sets) {
    if (stops.bends(state)) {
      Arrays.fill(sets, state * width, (state + 1) * width, -1L);
      return;
    }
    for (int steps = stops.length(state); steps > 0; steps--) {
      int cell = stops.cellAhead(state, steps);
      if (estimates[cell] != UNREACHABLE && group(cell) == group) {
        sets[state * width + bit(cell) / Long.SIZE] |= 1L << bit(cell);
      }
    }
  }

  /** Breadth-first from the goals, and each state is walked once. */
  private static int[] estimates(SlideStops stops) {
    int[] estimates = new int[stops.grid.cells()];
    IntList queue = new IntList();
    for (int cell = 0; cell < estimates.length; cell++) {
      boolean wins = stops.isGoal(cell);
      estimates[cell] = wins ? 0 : UNREACHABLE;
      if (wins) {
        queue.add(cell);
      }
    }
    boolean[] walked = new boolean[SlideGraph.HEADINGS * estimates.length];
    ReverseSlides reverse = new ReverseSlides(stops.graph);
    for (int head = 0; head < queue.size(); head++) {
      reverse.startFrom(queue.get(head), true);
      for (long state = reverse.next(); state != ReverseSlides.DONE; state = reverse.next()) {
        if (!walked[(int) state]) {
          walked[(int) state] = true;
          reverse.addBefore(state);
          if (estimates[SlideGraph.cell(state)] == UNREACHABLE) {
            estimates[SlideGraph.cell(state)] = estimates[queue.get(head)] + 1;
            queue.add(SlideGraph.cell(state));
          }
        }
      }
    }
    return estimates;
  }

  /**
   * First the cells where the lead can rest with no helper, then those where any slide can, then
   * the rest.
   */
  private int[] sortedByLikelyUse() {
    long[] ranks = new long[estimates.length];
    Arrays.fill(ranks, 2);
    for (int state = 0; state < SlideGraph.HEADINGS * ranks.length; state++) {
      int end = stops.emptyBoardEnd(state, false);
      if (end >= 0 && end != state >>> 2) {
        ranks[end] = 1;
      }
    }
    IntList queue = new IntList();
    queue.add(stops.lead);
    ranks[stops.lead] = 0;
    for (int head = 0; head < queue.size(); head++) {
      for (int heading = 0; heading < SlideGraph.HEADINGS; heading++) {
        int end = stops.end(SlideStops.state(queue.get(head), heading), false);
        if (end != SlideStops.NOWHERE && ranks[end] != 0) {
          ranks[end] = 0;
          queue.add(end);
        }
      }
    }
    int count = 0;
    for (int cell = 0; cell < ranks.length; cell++) {
      if (estimates[cell] != UNREACHABLE) {
        ranks[count++] = ranks[cell] << 48 | (long) estimates[cell] << 32 | cell;
      }
    }
    Arrays.sort(ranks, 0, count);
    int[] sorted = new int[count];
    for (int index = 0; index < count; index++) {
      sorted[index] = (int) ranks[index];
    }
    return sorted;
  }
}
