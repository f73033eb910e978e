package dev.rookway.internal.slide;

import dev.rookway.internal.grid.Grid;
import dev.rookway.internal.grid.SlideGraph;
import dev.rookway.internal.grid.TileRules;
import dev.rookway.internal.search.IntList;

/**
 * Walks slides backwards, nearest first: the states from which one move leads to a given cell.
 * Arrows merge slides, so these form a tree and not a line. Loops are cut at that cell.
 */
public final class ReverseSlides {
  public static final long DONE = -1;

  private final SlideGraph graph;

  /**
   * A cell, a heading and a length for each state. Those before {@code head} have been returned.
   */
  private final IntList queue = new IntList();

  private int head;
  private int length;

  /** The cell, if any, all of whose entries are in the tree from the start. */
  private int root = -1;

  public ReverseSlides(SlideGraph graph) {
    this.graph = graph;
  }

  /**
   * Begins with the last steps of the slides that pass a cell, or else of those that rest on it.
   */
  public void startFrom(int cell, boolean passing) {
    queue.clear();
    head = length = 0;
    root = passing || graph.stopsOn(cell) ? cell : -1;
    for (int heading = 0; heading < SlideGraph.HEADINGS; heading++) {
      if (root == cell) {
        addBehind(cell, heading, 1);
        if (graph.twin(cell) != cell) {
          addBehind(graph.twin(cell), heading, 2);
        }
      } else if (graph.isBlockedAhead(cell, heading)) {
        addBefore(SlideGraph.state(cell, heading));
      }
    }
  }

  /**
   * Adds the states from which a piece slides on into this one, the last that {@link #next}
   * returned.
   */
  public void addBefore(long state) {
    int cell = SlideGraph.cell(state);
    byte tile = graph.grid().special(cell);
    if (cell == root) {
      return;
    }
    if (tile == Grid.NO_TILE) {
      addBehind(cell, SlideGraph.heading(state), length + 1);
      return;
    }
    int entrance = graph.twin(cell);
    if (TileRules.stops(tile) || entrance == root) {
      return;
    }
    for (int heading = 0; heading < SlideGraph.HEADINGS; heading++) {
      if (TileRules.turn(tile, heading) == SlideGraph.heading(state)) {
        addBehind(entrance, heading, length + (entrance == cell ? 1 : 2));
      }
    }
  }

  /** The next state in breadth-first order, or {@link #DONE}. */
  public long next() {
    if (queue.isEmpty()) {
      return DONE;
    }
    long state = SlideGraph.state(queue.get(head), queue.get(head + 1));
    length = queue.get(head + 2);
    head += 3;
    if (head == queue.size()) {
      queue.clear();
      head = 0;
    }
    return state;
  }

  /** How many cells a slide enters from the last state that {@link #next} returned. */
  int length() {
    return length;
  }

  private void addBehind(int cell, int heading, int cells) {
    int behind = graph.neighbour(cell, heading ^ 1);
    if (behind >= 0
        && TileRules.isStandable(graph.grid().special(behind))
        && !graph.isBlocked(cell)) {
      queue.add(behind);
      queue.add(heading);
      queue.add(cells);
    }
  }
}
