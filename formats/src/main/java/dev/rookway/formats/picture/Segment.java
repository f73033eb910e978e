package dev.rookway.formats.picture;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Move;
import dev.rookway.Tile;
import java.util.ArrayList;
import java.util.List;

/** A part of a move that is drawn in one stroke: a straight run, or a jump. */
final class Segment {
  enum Kind {
    RUN,
    CAPTURE,
    PORTAL
  }

  final Kind kind;
  final Cell from;
  final Cell to;

  /**
   * Which of the {@link #lanes} this segment takes, where segments overlap. Set by {@link Lanes}.
   */
  int lane;

  int lanes = 1;

  private Segment(Kind kind, Cell from, Cell to) {
    this.kind = kind;
    this.from = from;
    this.to = to;
  }

  /**
   * Cuts a move at its bends and portals. It stops early once it has more segments than the limit.
   */
  static List<Segment> of(Move move, Board board, int limit) {
    if (move.screen().isPresent()) {
      return List.of(new Segment(Kind.CAPTURE, move.from(), move.to()));
    }
    List<Segment> segments = new ArrayList<>();
    Cell previous = move.from();
    boolean insidePortal = false;
    for (Cell cell : move.cells()) {
      Segment step = new Segment(insidePortal ? Kind.PORTAL : Kind.RUN, previous, cell);
      int last = segments.size() - 1;
      if (last >= 0 && segments.get(last).runsOnInto(step)) {
        segments.set(last, new Segment(Kind.RUN, segments.get(last).from, cell));
      } else if (last >= limit) {
        break;
      } else {
        segments.add(step);
      }
      insidePortal = !insidePortal && board.tile(cell).kind() == Tile.Kind.PORTAL;
      previous = cell;
    }
    return segments;
  }

  private boolean runsOnInto(Segment next) {
    return kind == Kind.RUN
        && next.kind == Kind.RUN
        && rowStep() == next.rowStep()
        && columnStep() == next.columnStep();
  }

  int rowStep() {
    return Integer.signum(to.row() - from.row());
  }

  int columnStep() {
    return Integer.signum(to.column() - from.column());
  }

  /** Whether it heads right, or straight down. Of two opposite segments, exactly one does. */
  boolean isForward() {
    return columnStep() > 0 || (columnStep() == 0 && rowStep() > 0);
  }
}
