package dev.rookway.internal.analysis;

import dev.rookway.Leg;
import dev.rookway.Rule;
import dev.rookway.internal.grid.CellSet;
import dev.rookway.internal.grid.Grid;
import dev.rookway.internal.grid.Slide;
import dev.rookway.internal.grid.SlideGraph;
import dev.rookway.internal.search.IntList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Where each move of a level ends. Slides that meet stay together, so every state remembers its
 * end, and all the moves of a board together take time linear in its cells.
 */
public final class SlideEnds {
  /** The end of a move into a hole or an endless loop. */
  static final int NOWHERE = -1;

  /** What {@link #ends} adds to an end, so that a new array's zero means "not known yet". */
  private static final int BIAS = 2;

  private static final int GOES_ON = -BIAS;

  private final Grid grid;
  private final Rule rule;
  private final Slide slide;
  private final BitSet goals;

  /** The goals that end a slide which passes them. */
  private final IntPredicate goalsInPassing;

  /** By heading, then cell: the end of a slide that leaves the cell, plus {@link #BIAS}. */
  private final int[][] ends;

  /** A heading and a cell for each state of the slide being followed. */
  private final IntList path = new IntList();

  /** The goals are cell numbers. Portals must be paired. */
  public SlideEnds(Grid grid, BitSet goals, Rule rule) {
    this.grid = grid;
    this.rule = rule;
    this.goals = goals;
    slide = new Slide(new SlideGraph(grid));
    goalsInPassing = rule.reachesInPassing() ? goals::get : CellSet.EMPTY;
    ends = new int[SlideGraph.HEADINGS][grid.cells()];
  }

  Grid grid() {
    return grid;
  }

  boolean isGoal(int cell) {
    return goals.get(cell);
  }

  boolean canStandOn(int cell) {
    return rule.canStandOn(grid.tile(grid.toCell(cell)));
  }

  /** The cell where a move rests or wins, or {@link #NOWHERE}. A blocked move ends at its start. */
  int end(int from, int heading) {
    int end = remembered(slide.start(from, heading).state());
    while (end == GOES_ON) {
      path.add(SlideGraph.heading(slide.state()));
      path.add(SlideGraph.cell(slide.state()));
      remember(slide.state(), NOWHERE); // stays right if this slide loops back here
      if (slide.step() && !slide.stopsAtAny(goalsInPassing) && slide.isMoving()) {
        end = remembered(slide.state());
      } else {
        end = slide.rests() ? slide.cell() : NOWHERE;
      }
    }
    while (!path.isEmpty()) {
      remember(SlideGraph.state(path.removeLast(), path.removeLast()), end);
    }
    return end;
  }

  /** The legs of a move that goes somewhere and comes to rest. */
  List<Leg> legs(int from, int heading) {
    slide.start(from, heading).runTo(goalsInPassing);
    return slide.legs();
  }

  private int remembered(long state) {
    return ends[SlideGraph.heading(state)][SlideGraph.cell(state)] - BIAS;
  }

  private void remember(long state, int end) {
    ends[SlideGraph.heading(state)][SlideGraph.cell(state)] = end + BIAS;
  }
}
