package dev.rookway.internal.level;

import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.internal.Grid;
import dev.rookway.internal.Ice;
import dev.rookway.internal.IntList;
import dev.rookway.internal.Leg;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Where each move of a level ends. Slides that meet stay together, so every state remembers its
 * end, and all the moves of a board together take time linear in its cells.
 */
public final class Slides {
  /** The end of a move into a hole or an endless loop. */
  static final int NOWHERE = -1;

  /** What {@link #ends} adds to an end, so that a new array's zero means "not known yet". */
  private static final int BIAS = 2;

  private static final int GOES_ON = -BIAS;
  private static final Direction[] DIRECTIONS = Direction.values();

  private final Ice ice;
  private final BitSet goals;
  private final boolean winsInPassing;

  /** By heading, then cell: the end of a slide that leaves the cell, plus {@link #BIAS}. */
  private final int[][] ends;

  /** A heading and a cell for each state of the slide being followed. */
  private final IntList trail = new IntList();

  /** The goals are cell numbers. Portals must be paired. */
  public Slides(Grid grid, BitSet goals, boolean winsInPassing) {
    this.ice = new Ice(grid);
    this.goals = goals;
    this.winsInPassing = winsInPassing;
    ends = new int[Ice.HEADINGS][grid.cells()];
  }

  int cells() {
    return ice.grid().cells();
  }

  boolean isGoal(int cell) {
    return goals.get(cell);
  }

  boolean canStandOn(int cell) {
    Cell place = place(cell);
    return !ice.grid().isWall(place.row(), place.column()) && !ice.isHole(cell);
  }

  /** The cell where a move rests or wins, or {@link #NOWHERE}. A blocked move ends at its start. */
  int end(int from, int heading) {
    long state = Ice.state(from, heading);
    int end = remembered(state);
    while (end == GOES_ON) {
      trail.add(Ice.heading(state));
      trail.add(Ice.cell(state));
      remember(state, NOWHERE); // which is the truth if this very slide comes back here
      long next = ice.next(state);
      end = endOfStep(state, next);
      if (end == GOES_ON) {
        end = remembered(next);
      }
      state = next;
    }
    while (!trail.isEmpty()) {
      remember(Ice.state(trail.removeLast(), trail.removeLast()), end);
    }
    return end;
  }

  /** Spells out a move that goes somewhere and comes to rest without winning. */
  Leg spell(int from, int heading) {
    List<Cell> entered = new ArrayList<>();
    for (long state = ice.next(Ice.state(from, heading)); state >= 0; state = ice.next(state)) {
      int cell = Ice.cell(state);
      if (ice.twin(cell) != cell) {
        entered.add(place(ice.twin(cell)));
      }
      entered.add(place(cell));
      if (ice.isFloor(cell)) {
        break;
      }
    }
    return Leg.through(place(from), DIRECTIONS[heading], entered);
  }

  private int endOfStep(long state, long next) {
    if (next < 0) {
      return next == Ice.BLOCKED ? Ice.cell(state) : NOWHERE;
    }
    int cell = Ice.cell(next);
    if (winsInPassing && isGoal(ice.twin(cell))) {
      return ice.twin(cell);
    }
    return (winsInPassing && isGoal(cell)) || ice.isFloor(cell) ? cell : GOES_ON;
  }

  private int remembered(long state) {
    return ends[Ice.heading(state)][Ice.cell(state)] - BIAS;
  }

  private void remember(long state, int end) {
    ends[Ice.heading(state)][Ice.cell(state)] = end + BIAS;
  }

  private Cell place(int cell) {
    return new Cell(cell / ice.grid().columns(), cell % ice.grid().columns());
  }
}
