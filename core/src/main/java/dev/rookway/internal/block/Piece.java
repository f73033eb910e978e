package dev.rookway.internal.block;

import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.internal.Grid;
import dev.rookway.internal.Leg;
import dev.rookway.internal.Sense;
import java.util.ArrayList;
import java.util.List;

/** A piece that may end its move where it likes: every rule but the slides. Immutable. */
public final class Piece {
  final Grid grid;
  final boolean straight;
  final boolean diagonal;

  /** The most cells in one move. */
  final int range;

  final boolean captures;
  final List<Direction> directions = new ArrayList<>();

  public Piece(Grid grid, boolean straight, boolean diagonal, int range, boolean captures) {
    this.grid = grid;
    this.straight = straight;
    this.diagonal = diagonal;
    this.range = range;
    this.captures = captures;
    for (Direction direction : Direction.values()) {
      boolean slants = direction.rowStep() != 0 && direction.columnStep() != 0;
      if (slants ? diagonal : straight) {
        directions.add(direction);
      }
    }
  }

  boolean canStandOn(Cell cell) {
    return captures || !grid.isWall(cell.row(), cell.column());
  }

  List<Leg> legalMoves(Cell from) {
    List<Leg> moves = new ArrayList<>();
    if (canStandOn(from)) {
      for (Direction direction : directions) {
        Ray ray = new Ray(this, direction, Sense.FORWARD);
        for (ray.restart(from); ray.advance(); ) {
          if (ray.isMove()) {
            moves.add(ray.leg());
          }
        }
      }
    }
    return moves;
  }
}
