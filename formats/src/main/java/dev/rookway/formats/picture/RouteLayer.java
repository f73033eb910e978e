package dev.rookway.formats.picture;

import dev.rookway.Board;
import dev.rookway.Move;
import dev.rookway.Route;
import java.util.ArrayList;
import java.util.List;

/** A route on the board, whole or played so far. A time is a number of moves, with a fraction. */
interface RouteLayer {
  /** With more segments than this, lines would be slow to paint and impossible to follow. */
  int MAX_SEGMENTS = 20_000;

  static RouteLayer of(Route route, Board board, Layout layout, Markers markers, int colour) {
    List<List<Segment>> moves = new ArrayList<>();
    List<Segment> all = new ArrayList<>();
    for (Move move : route.moves()) {
      List<Segment> segments = Segment.of(move, board, MAX_SEGMENTS);
      moves.add(segments);
      all.addAll(segments);
      if (all.size() > MAX_SEGMENTS) {
        return new RouteCells(route, layout, colour);
      }
    }
    Lanes.assign(all);
    List<Track> tracks = new ArrayList<>();
    for (int move = 0, first = 0; move < moves.size(); first += moves.get(move++).size()) {
      tracks.add(Track.of(moves.get(move), all.get(Math.max(0, first - 1)), layout));
    }
    return new RouteArrows(route, tracks, layout, markers, colour);
  }

  List<Shape> upTo(double time);

  /** Where the piece is, at a time before the route's end. */
  Point pieceAt(double time);

  /** Names the kinds of line that it uses. */
  void explain(Legend legend, String moveName);
}
