package dev.rookway.internal.piece;

import dev.rookway.Cell;
import dev.rookway.internal.piece.Backtrack.Depths;

/**
 * A* towards one goal, on bitboards. A cell's <em>estimate</em> (h) is its number of moves to the
 * goal on an open board, its <em>total</em> (f) is its depth plus that, and a <em>layer</em> is the
 * cells of one total. Layers are searched in order, so the goal's total is the fewest moves.
 *
 * <p>It uses the bitboards of the forward BFS. Between layers the backward BFS may advance.
 */
public abstract class AStar implements Depths {
  /** The outcome of a layer. */
  public enum State {
    RUNNING,
    FOUND,
    NO_ROUTE,
    GAVE_UP
  }

  /** The total of the last layer. */
  protected int total;

  /** How many times this search has expanded a block. */
  protected long expansions;

  /** Searches the first layer. {@link #stepsTo} works only if a route is wanted. */
  protected abstract State begin(Cell from, Cell to, boolean routeWanted);

  /**
   * Searches the next layer. {@link State#GAVE_UP} means that a bidirectional BFS would be quicker.
   */
  protected abstract State advance();
}
