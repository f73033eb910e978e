package dev.rookway.internal.block;

import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.internal.Leg;
import dev.rookway.internal.Sense;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Walks from a cell in one direction and tells which cells are one move away: those that the origin
 * reaches, or in the backward sense those that reach it. It spells out moves; it never searches.
 */
final class Ray {
  private final Piece piece;
  private final Direction direction;
  private final Sense sense;
  private Cell origin = new Cell(0, 0);
  private int steps;
  private boolean onWall;

  /** The walls strictly between the origin and here. */
  private int wallsPassed;

  private @Nullable Cell screen;

  int row;
  int column;

  Ray(Piece piece, Direction direction, Sense sense) {
    this.piece = piece;
    this.direction = direction;
    this.sense = sense;
  }

  void restart(Cell origin) {
    this.origin = origin;
    row = origin.row();
    column = origin.column();
    steps = 0;
    wallsPassed = 0;
    onWall = false;
    screen = null;
  }

  /** Steps to the next cell. False, now and from now on, once no move can go that far. */
  boolean advance() {
    if (onWall && wallsPassed++ == 0) {
      screen = new Cell(row, column);
    }
    row += direction.rowStep();
    column += direction.columnStep();
    boolean going =
        ++steps <= piece.range
            && wallsPassed <= (piece.captures ? 1 : 0)
            && piece.grid.contains(row, column);
    onWall = going && piece.grid.isWall(row, column);
    return going && (piece.captures || !onWall);
  }

  /** A move ends on a wall if, and only if, it has jumped one. */
  boolean isMove() {
    boolean endsOnWall =
        sense == Sense.FORWARD ? onWall : piece.grid.isWall(origin.row(), origin.column());
    return endsOnWall == (wallsPassed == 1);
  }

  /** The move between the origin and here, as it is played. */
  Leg leg() {
    Cell here = new Cell(row, column);
    return sense == Sense.FORWARD
        ? new Leg(origin, here, direction, screen, List.of())
        : new Leg(here, origin, direction.opposite(), screen, List.of());
  }
}
