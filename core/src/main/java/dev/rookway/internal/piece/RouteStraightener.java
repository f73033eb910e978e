package dev.rookway.internal.piece;

import dev.rookway.Cell;
import dev.rookway.internal.piece.PieceMoves.Delta;
import dev.rookway.internal.search.Engine.SearchDirection;
import dev.rookway.internal.search.PackedRoute;

/**
 * Redraws a route as one straight line, or as two, if those are clear and take no more moves. On
 * open ground such a route always exists, and is the one that a person would draw.
 */
final class RouteStraightener {
  private final PieceMoves piece;
  private final PackedRoute route;
  private final Cell start;

  private RouteStraightener(PieceMoves piece, PackedRoute route) {
    this.piece = piece;
    this.route = route;
    start = route.stop(0);
  }

  /** Skips a piece of unlimited range, whose shortest routes turn after every move anyway. */
  static void straighten(PieceMoves piece, PackedRoute route) {
    if (route.moves() < 2 || piece.rule.range() > piece.range) {
      return;
    }
    RouteStraightener straightener = new RouteStraightener(piece, route);
    int down = route.stop(route.moves()).row() - straightener.start.row();
    int right = route.stop(route.moves()).column() - straightener.start.column();
    int diagonal = piece.deltas.length > 4 ? Math.min(Math.abs(down), Math.abs(right)) : 0;
    // The gap in two parts: along the longer side, and then what is left.
    int mainDown = Math.abs(down) > Math.abs(right) ? down - Integer.signum(down) * diagonal : 0;
    int mainRight = Math.abs(down) > Math.abs(right) ? 0 : right - Integer.signum(right) * diagonal;
    Line main = new Line(mainDown, mainRight);
    Line rest = new Line(down - mainDown, right - mainRight);
    if (main.moves(piece) + rest.moves(piece) == route.moves()
        && !straightener.redraw(main, rest)) {
      straightener.redraw(rest, main);
    }
  }

  /** So far down and right, along a row, a column or a diagonal. It may have no length. */
  private record Line(int down, int right) {
    int length() {
      return Math.max(Math.abs(down), Math.abs(right));
    }

    int moves(PieceMoves piece) {
      return (length() + piece.range - 1) / piece.range;
    }

    Cell after(Cell from, int steps) {
      return new Cell(
          from.row() + steps * Integer.signum(down), from.column() + steps * Integer.signum(right));
    }
  }

  private boolean redraw(Line first, Line second) {
    Cell corner = first.after(start, first.length());
    if (!isClear(start, first) || !isClear(corner, second)) {
      return false;
    }
    draw(start, first, 0);
    draw(corner, second, first.moves(piece));
    return true;
  }

  private boolean isClear(Cell from, Line line) {
    for (Delta delta : piece.deltas) {
      if (delta.rowStep() == Integer.signum(line.down)
          && delta.columnStep() == Integer.signum(line.right)) {
        Ray ray = new Ray(piece, SearchDirection.FORWARD);
        ray.start(from.row(), from.column(), delta);
        for (int steps = line.length(); steps > 0; steps--) {
          if (!ray.advance(line.length())) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private void draw(Cell from, Line line, int movesBefore) {
    for (int move = 1; move <= line.moves(piece); move++) {
      Cell stop = line.after(from, Math.min(move * piece.range, line.length()));
      route.setStop(movesBefore + move, stop);
    }
  }
}
