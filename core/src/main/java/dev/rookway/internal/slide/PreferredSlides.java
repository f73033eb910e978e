package dev.rookway.internal.slide;

import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.Preference;
import dev.rookway.Rule;
import dev.rookway.internal.grid.CellSet;
import dev.rookway.internal.grid.Slide;
import dev.rookway.internal.grid.SlideGraph;
import dev.rookway.internal.search.MoveTable;
import dev.rookway.internal.search.PackedRoute;
import dev.rookway.internal.search.RouteSuffixes;
import dev.rookway.internal.search.RouteSuffixes.Suffix;
import java.util.List;

/**
 * Finds the best of the shortest slide routes under a {@link Preference}, by filling {@link
 * RouteSuffixes}. Each slide has one end, so the trees that are walked backwards from different
 * cells never overlap, and the whole is linear.
 */
final class PreferredSlides {
  private static final List<Direction> BY_HEADING = Rule.slide().directions();

  private PreferredSlides() {}

  /** Takes the ends' number of moves, and the fewest moves to rest on each cell. */
  static PackedRoute to(
      List<Cell> ends,
      int moves,
      SlideGraph graph,
      boolean inPassing,
      MoveTable resting,
      Preference preference) {
    CellSet passed = inPassing ? CellSet.of(graph.grid(), ends) : CellSet.EMPTY;
    ReverseSlides reverse = new ReverseSlides(graph);
    RouteSuffixes later = RouteSuffixes.endingAt(ends, graph.grid(), preference);
    for (int depth = moves - 1; depth >= 0; depth--) {
      RouteSuffixes earlier = later.earlier();
      boolean passing = inPassing && depth == moves - 1;
      for (int index = 0; index < later.size(); index++) {
        reverse.startFrom(later.cell(index), passing);
        for (long state = reverse.next(); state != ReverseSlides.DONE; state = reverse.next()) {
          int cell = SlideGraph.cell(state);
          if (resting.at(cell) == depth) {
            Direction direction = BY_HEADING.get(SlideGraph.heading(state));
            earlier.add(cell, direction, reverse.length(), later.after(direction, index));
          }
          // A slide that comes through another goal ends there.
          if (!passing || !passed.test(cell)) {
            reverse.addBefore(state);
          }
        }
      }
      later = earlier.sorted();
    }
    return play(later.best(), moves, graph, passed);
  }

  private static PackedRoute play(Suffix whole, int moves, SlideGraph graph, CellSet goals) {
    PackedRoute route = new PackedRoute(moves);
    route.setStop(0, graph.grid().toCell(whole.cell()));
    Slide slide = new Slide(graph);
    int move = 0;
    for (Suffix suffix = whole;
        suffix != null && suffix.direction() != null;
        suffix = suffix.rest()) {
      slide.start(suffix.cell(), BY_HEADING.indexOf(suffix.direction())).runTo(goals);
      route.setMove(move++, slide.legs());
    }
    return route;
  }
}
