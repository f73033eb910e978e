package dev.rookway.internal.piece;

import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.Preference;
import dev.rookway.internal.grid.Grid;
import dev.rookway.internal.piece.PieceMoves.Delta;
import dev.rookway.internal.search.Engine.SearchDirection;
import dev.rookway.internal.search.MoveTable;
import dev.rookway.internal.search.PackedRoute;
import dev.rookway.internal.search.RouteSuffixes;
import dev.rookway.internal.search.RouteSuffixes.Suffix;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Finds the best of a piece's shortest routes under a {@link Preference}, by filling {@link
 * RouteSuffixes}. All the moves of one depth along one line are compared in one sweep, with a
 * sliding-window minimum over the ends in range. The depths along a move differ by at most two, so
 * each cell is swept a bounded number of times, whatever the range.
 */
final class PreferredRoutes {
  /** Where a move may end: its position in the sweep, and the rest of the route from there. */
  private record Stop(int position, Suffix suffix) {}

  private final PieceMoves piece;
  private final Grid grid;
  private final MoveTable table;

  /**
   * A monotonic queue of the stops in range, from the best and farthest to the worst and nearest.
   */
  private final Deque<Stop> stops = new ArrayDeque<>();

  private RouteSuffixes later;
  private RouteSuffixes earlier;
  private int depth;

  private PreferredRoutes(PieceMoves piece, MoveTable table, RouteSuffixes ends) {
    this.piece = piece;
    this.table = table;
    grid = piece.grid;
    later = earlier = ends;
  }

  /** Only a piece whose moves can be undone may have searched backward. */
  static PackedRoute to(
      List<Cell> ends,
      PieceMoves piece,
      MoveTable table,
      Preference preference,
      SearchDirection way) {
    int moves = table.at(piece.grid.cell(ends.get(0)));
    PreferredRoutes search =
        new PreferredRoutes(piece, table, RouteSuffixes.endingAt(ends, piece.grid, preference));
    PackedRoute route = new PackedRoute(moves);
    int depth = 0;
    for (Suffix suffix = search.bestSuffix(moves);
        suffix != null;
        suffix = suffix.rest(), depth++) {
      Cell stop = piece.grid.toCell(suffix.cell());
      route.setStop(way == SearchDirection.FORWARD ? depth : moves - depth, stop);
    }
    return piece.addLegs(route);
  }

  private Suffix bestSuffix(int moves) {
    Ray ray = new Ray(piece, SearchDirection.BACKWARD);
    for (depth = moves - 1; depth >= 0; depth--) {
      earlier = later.earlier();
      for (Delta back : piece.deltas) {
        boolean[] swept = new boolean[later.size()];
        boolean ascends = back.rowStep() > 0 || (back.rowStep() == 0 && back.columnStep() > 0);
        for (int i = 0; i < swept.length; i++) {
          int index = ascends ? i : swept.length - 1 - i;
          Cell cell = grid.toCell(later.cell(index));
          if (grid.isWall(cell.row(), cell.column())) {
            ray.start(cell.row(), cell.column(), back);
            addCaptures(ray, back.direction().opposite(), index);
          } else if (!swept[index]) {
            sweep(cell.row(), cell.column(), back, swept);
          }
        }
      }
      later = earlier.sorted();
    }
    return later.best();
  }

  private void addCaptures(Ray ray, Direction direction, int index) {
    Suffix suffix = later.after(direction, index);
    while (ray.advance(piece.range)) {
      addIfAtDepth(ray.row, ray.column, direction, ray.steps, suffix);
    }
  }

  /** Goes back along a line from one of the later cells, for as long as any is in range. */
  private void sweep(int row, int column, Delta back, boolean[] swept) {
    Direction direction = back.direction().opposite();
    stops.clear();
    for (int position = 0; ; position++) {
      int cell = grid.cell(row, column);
      int index = table.at(cell) == depth + 1 ? later.indexOf(cell) : -1;
      if (index >= 0) {
        swept[index] = true;
        enqueue(new Stop(position, later.after(direction, index)), direction);
      }
      if (stops.getFirst().position + piece.range == position) {
        stops.removeFirst();
      }
      boolean isOpen = piece.canTake(back, row, column);
      row += back.rowStep();
      column += back.columnStep();
      // A cannon may also run from the top of a wall.
      if (!stops.isEmpty() && (isOpen || (piece.rule.captures() && grid.contains(row, column)))) {
        Stop best = stops.getFirst();
        addIfAtDepth(row, column, direction, position + 1 - best.position, best.suffix);
      }
      if (stops.isEmpty() || !isOpen) {
        return;
      }
    }
  }

  /** A stop that is farther than this one and no better will never be the best again. */
  private void enqueue(Stop stop, Direction direction) {
    long cost = later.cost(direction, 0, stop.suffix);
    while (!stops.isEmpty()
        && later.cost(direction, stop.position - stops.getLast().position, stops.getLast().suffix)
            >= cost) {
      stops.removeLast();
    }
    stops.addLast(stop);
  }

  private void addIfAtDepth(int row, int column, Direction direction, int length, Suffix suffix) {
    int cell = grid.cell(row, column);
    if (table.at(cell) == depth) {
      earlier.add(cell, direction, length, suffix);
    }
  }
}
