package dev.rookway.internal.block;

import dev.rookway.Cell;
import dev.rookway.internal.Engine;
import dev.rookway.internal.Journal;
import dev.rookway.internal.Leg;
import dev.rookway.internal.Sense;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The levels of one wave, and the routes that lead down through them to its sources. */
record BlockLevels(Piece piece, Layout layout, Journal journal, Sense sense) {

  int moves(Cell cell) {
    int level = level(cell.row(), cell.column());
    return level == Journal.NEVER ? Engine.NO_ROUTE : level;
  }

  /** A best route in playing order, for a cell that has a level. */
  List<Leg> route(Cell cell) {
    Ray[] rays = new Ray[piece.directions.size()];
    for (int i = 0; i < rays.length; i++) {
      rays[i] = new Ray(piece, piece.directions.get(i), sense.opposite());
    }
    int moves = moves(cell);
    List<Leg> legs = new ArrayList<>(moves);
    for (int level = moves - 1; level >= 0; level--) {
      Leg leg = nearestAt(level, cell, rays);
      legs.add(leg);
      cell = sense == Sense.FORWARD ? leg.from() : leg.to();
    }
    if (sense == Sense.FORWARD) {
      Collections.reverse(legs);
    }
    return legs;
  }

  /**
   * The shortest move that joins a cell to the given level. The rays go out side by side, so the
   * cost is in step with the move's length. The winner goes first next time, which saves turns.
   */
  private Leg nearestAt(int level, Cell cell, Ray[] rays) {
    for (Ray ray : rays) {
      ray.restart(cell);
    }
    for (int going = rays.length; going > 0; ) {
      for (int i = 0; i < going; i++) {
        Ray ray = rays[i];
        if (!ray.advance()) {
          swap(rays, i--, --going);
        } else if (ray.isMove() && level(ray.row, ray.column) == level) {
          swap(rays, i, 0);
          return ray.leg();
        }
      }
    }
    throw new IllegalStateException("no move joins " + cell + " to level " + level);
  }

  private static void swap(Ray[] rays, int i, int j) {
    Ray ray = rays[i];
    rays[i] = rays[j];
    rays[j] = ray;
  }

  private int level(int row, int column) {
    return journal.level(layout.block(row, column), Layout.bit(row, column));
  }
}
