package dev.rookway;

import dev.rookway.internal.Leg;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Moves in playing order, each beginning where the one before it ends. Immutable. */
public final class Route {
  private final Cell start;
  private final List<Move> moves;

  Route(Cell start, List<Leg> legs) {
    this.start = start;
    this.moves = Move.listOf(legs);
  }

  /** Returns the moves: none if the start is the goal. Constant time. */
  public List<Move> moves() {
    return moves;
  }

  /** Returns the number of moves. Constant time. */
  public int moveCount() {
    return moves.size();
  }

  /**
   * Returns how often the chosen direction changes from one move to the next. A route has the
   * fewest moves, which need not mean the fewest turns. Linear in the moves.
   */
  public int turnCount() {
    int turns = 0;
    for (int i = 1; i < moves.size(); i++) {
      if (moves.get(i).direction() != moves.get(i - 1).direction()) {
        turns++;
      }
    }
    return turns;
  }

  /** Returns the start, then where each move ends. Linear in the moves. */
  public List<Cell> stops() {
    List<Cell> stops = new ArrayList<>(moves.size() + 1);
    stops.add(start);
    for (Move move : moves) {
      stops.add(move.to());
    }
    return Collections.unmodifiableList(stops);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Route route && start.equals(route.start) && moves.equals(route.moves);
  }

  @Override
  public int hashCode() {
    return start.hashCode() * 31 + moves.hashCode();
  }

  /** Returns a description for debugging, whose form may change. */
  @Override
  public String toString() {
    return "Route" + stops();
  }
}
