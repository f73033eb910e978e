package dev.rookway.internal.piece;

import dev.rookway.internal.grid.Grid;
import dev.rookway.internal.piece.PieceMoves.Delta;
import dev.rookway.internal.search.Engine.SearchDirection;

/**
 * A cursor along one direction from a cell, over the cells that are one move away: those that the
 * origin reaches, or going backward those that reach it.
 */
final class Ray {
  private final PieceMoves piece;
  private final Grid grid;
  private final SearchDirection way;
  private Delta delta;
  private boolean fromWall;
  private int walls;

  int row;
  int column;
  int steps;

  Ray(PieceMoves piece, SearchDirection way) {
    this.piece = piece;
    this.way = way;
    grid = piece.grid;
    delta = piece.deltas[0];
  }

  void start(int row, int column, Delta delta) {
    this.row = row;
    this.column = column;
    this.delta = delta;
    steps = walls = 0;
    fromWall = grid.isWall(row, column);
  }

  /** Goes on to the next cell that is a move away, if there is one within so many steps in all. */
  boolean advance(int limit) {
    while (steps < limit && walls < 2) {
      boolean isOpen = piece.canTake(delta, row, column);
      steps++;
      row += delta.rowStep();
      column += delta.columnStep();
      if (!piece.rule.captures() || !grid.contains(row, column)) {
        return isOpen;
      }
      boolean jumped = walls > 0;
      walls += isOpen ? 0 : 1;
      // A move ends on a wall if, and only if, it has jumped one.
      if (jumped == (way == SearchDirection.FORWARD ? !isOpen : fromWall)) {
        return true;
      }
    }
    return false;
  }
}
