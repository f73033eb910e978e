package dev.rookway;

import dev.rookway.internal.Leg;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** One move of the piece. Immutable. */
public final class Move {
  private final Leg leg;

  private Move(Leg leg) {
    this.leg = leg;
  }

  static List<Move> listOf(List<Leg> legs) {
    List<Move> moves = new ArrayList<>(legs.size());
    for (Leg leg : legs) {
      moves.add(new Move(leg));
    }
    return Collections.unmodifiableList(moves);
  }

  /** Returns where the move begins. */
  public Cell from() {
    return leg.from();
  }

  /** Returns where the move ends. Under {@link Rule#slide()} it ends on entering its goal. */
  public Cell to() {
    return leg.to();
  }

  /** Returns the direction that the player chose. Arrows and mirrors may bend the move later. */
  public Direction direction() {
    return leg.direction();
  }

  /**
   * Returns the cells that the piece enters, in order: not {@link #from()}, and {@link #to()} last.
   * A capture's screen is among them, and a portal is followed by its twin. Linear in their number.
   */
  public List<Cell> cells() {
    return leg.cells();
  }

  /** Returns the piece that a cannon jumps over, if this move is a capture. */
  public Optional<Cell> screen() {
    return Optional.ofNullable(leg.screen());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Move move && leg.equals(move.leg);
  }

  @Override
  public int hashCode() {
    return leg.hashCode();
  }

  /** Returns a description for debugging, whose form may change. */
  @Override
  public String toString() {
    return direction() + " from " + from() + " to " + to();
  }
}
