package dev.rookway.app.text;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Move;
import dev.rookway.Route;
import dev.rookway.Tile;
import java.util.HashMap;
import java.util.Map;

/** The line that a route leaves on the cells of a frame. */
final class Trail {
  private static final int UP = 1;
  private static final int DOWN = 2;
  private static final int LEFT = 4;
  private static final int RIGHT = 8;
  private static final int RISING = 16;
  private static final int FALLING = 32;

  /** By the set of UP, DOWN, LEFT and RIGHT. */
  private static final String STRAIGHT_LINES = " │││─┘┐┤─└┌├─┴┬┼";

  private final Frame frame;

  /** The ways in which the line leaves each cell. */
  private final Map<Cell, Integer> links = new HashMap<>();

  /** The number of the move that ends on each cell. */
  private final Map<Cell, Integer> stops = new HashMap<>();

  Trail(Frame frame) {
    this.frame = frame;
  }

  void follow(Route route, Board board) {
    int number = 0;
    for (Move move : route.moves()) {
      Cell at = move.from();
      boolean atPortalMouth = false;
      for (Cell next : move.cells()) {
        if (!atPortalMouth) {
          link(at, next);
          link(next, at);
        }
        atPortalMouth = !atPortalMouth && board.tile(next).kind() == Tile.Kind.PORTAL;
        at = next;
      }
      stops.put(move.to(), ++number);
    }
  }

  private void link(Cell from, Cell to) {
    int down = to.row() - from.row();
    int right = to.column() - from.column();
    int way;
    if (down != 0 && right != 0) {
      way = down == right ? FALLING : RISING;
    } else if (down != 0) {
      way = down > 0 ? DOWN : UP;
    } else {
      way = right > 0 ? RIGHT : LEFT;
    }
    if (frame.contains(from)) {
      links.put(from, links.getOrDefault(from, 0) | way);
    }
  }

  /** The number of the move that ends on the cell, or 0. */
  int stop(Cell cell) {
    return stops.getOrDefault(cell, 0);
  }

  boolean crosses(Cell cell) {
    return links.containsKey(cell);
  }

  boolean joinsLeft(Cell cell) {
    return (links.getOrDefault(cell, 0) & LEFT) != 0;
  }

  /** The piece of line on a cell that the route crosses. */
  char line(Cell cell) {
    int ways = links.getOrDefault(cell, 0);
    if (ways < RISING) {
      return STRAIGHT_LINES.charAt(ways);
    }
    return ways == RISING ? '╱' : ways == FALLING ? '╲' : '╳';
  }
}
