package dev.rookway.formats.picture;

import dev.rookway.Cell;
import dev.rookway.formats.picture.Shape.Box;
import java.util.ArrayList;
import java.util.List;

/**
 * Each move's number, on the cell where it ends. A shortest route never rests twice on one cell, so
 * numbers stay apart however its lines overlap. Where cells are small, some are left out.
 */
final class MoveNumbers {
  private static final int MAX_ON_SMALL_CELLS = 40;

  /** A longer number would hide the goal's frame. */
  private static final int MAX_INSIDE_GOAL = 99;

  private record Badge(int number, Box pill, Shape text) {}

  private final List<Badge> badges = new ArrayList<>();
  private final List<Box> taken = new ArrayList<>();

  MoveNumbers(List<PieceMove> moves, Layout layout, MarkerLayer markers) {
    if (moves.isEmpty()) {
      return;
    }
    PieceMove last = moves.get(moves.size() - 1);
    for (Cell end : List.of(moves.get(0).from(), last.to())) {
      taken.add(Box.square(layout.centre(end), 0.8 * layout.markerSize(), Shape.NONE));
    }
    if (layout.fitsMarkers() || moves.size() <= MAX_INSIDE_GOAL) {
      badges.add(badge(moves.size(), last, layout, markers));
    }
    int step =
        layout.fitsMarkers() ? 1 : Layout.roundStep((double) moves.size() / MAX_ON_SMALL_CELLS);
    for (int number = step; number < moves.size(); number += step) {
      Badge badge = badge(number, moves.get(number - 1), layout, markers);
      if (layout.fitsMarkers()
          || taken.stream().noneMatch(other -> areTooClose(badge.pill, other))) {
        badges.add(badge);
        taken.add(badge.pill);
      }
    }
  }

  private static Badge badge(int number, PieceMove move, Layout layout, MarkerLayer markers) {
    String text = String.valueOf(number);
    Point at = markers.markerCentre(move.to());
    double share = layout.fitsMarkers() ? fittingShare(text) : 0.4;
    double size = share * markers.sizeOn(move.to());
    int colour = move.screen().isPresent() ? Palette.CAPTURE : Palette.MOVE;
    Box pill = Icons.badge(text, at, size, colour);
    return new Badge(number, pill, Icons.text(text, at, size, Palette.BACKGROUND));
  }

  /** The size of a number whose badge keeps inside its cell, as a share of the cell. */
  static double fittingShare(String text) {
    return Math.min(0.35, 0.58 / TextMetrics.width(text, 1));
  }

  /** Whether two markers leave too little room to see the line between them. */
  private static boolean areTooClose(Box a, Box b) {
    return Math.abs(a.centre().x() - b.centre().x()) < (a.width() + b.width()) / 2 + 4
        && Math.abs(a.centre().y() - b.centre().y()) < (a.height() + b.height()) / 2 + 4;
  }

  /** The numbers of the moves that are over at a time. */
  List<Shape> upTo(double time) {
    List<Shape> shapes = new ArrayList<>();
    for (Badge badge : badges) {
      if (badge.number <= time) {
        shapes.add(badge.pill);
        shapes.add(badge.text);
      }
    }
    return shapes;
  }
}
