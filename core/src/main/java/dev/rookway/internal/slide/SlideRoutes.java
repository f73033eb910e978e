package dev.rookway.internal.slide;

import dev.rookway.Cell;
import dev.rookway.internal.Ice;
import dev.rookway.internal.Leg;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Recovers routes from the levels of a search. Immutable. */
record SlideRoutes(Ice ice, boolean inPassing) {

  /** From a start to a cell that a forward search reached. */
  List<Leg> to(Cell cell, SlideLevels levels) {
    return toFirstOf(cell, Set.of(cell), levels);
  }

  /** The same, but the last move ends early if it passes another of the goals. */
  List<Leg> toFirstOf(Cell cell, Set<Cell> goals, SlideLevels levels) {
    List<Leg> legs = new ArrayList<>();
    Upstream upstream = new Upstream(ice);
    for (int level = levels.reach(cell.row(), cell.column()) - 1; level >= 0; level--) {
      boolean passing = inPassing && legs.isEmpty();
      int number = ice.grid().cell(cell.row(), cell.column());
      upstream.clear();
      if (passing) {
        upstream.addEntering(number);
      } else {
        upstream.addRestingOn(number);
      }
      Glide glide = nearestRestingAt(level, upstream, levels);
      glide.runTo(passing ? goals : Set.of());
      Leg leg = glide.leg();
      legs.add(leg);
      cell = leg.from();
    }
    Collections.reverse(legs);
    return legs;
  }

  /** From a cell that a backward search reached to a goal. */
  List<Leg> from(Cell cell, SlideLevels levels) {
    List<Leg> legs = new ArrayList<>();
    for (int level = levels.reach(cell.row(), cell.column()) - 1; level >= 0; level--) {
      Leg leg = shortestMoveTo(level, cell, levels);
      legs.add(leg);
      cell = leg.to();
    }
    return legs;
  }

  /** Each slide has one end, so the trees walked for the stops of one route never overlap. */
  private Glide nearestRestingAt(int level, Upstream upstream, SlideLevels levels) {
    int columns = ice.grid().columns();
    for (long state = upstream.next(); state != Upstream.DONE; state = upstream.next()) {
      int row = Ice.cell(state) / columns;
      int column = Ice.cell(state) % columns;
      if (levels.rest(row, column) == level) {
        return new Glide(ice, new Cell(row, column), Ice.heading(state));
      }
      upstream.addBefore(state);
    }
    throw new IllegalStateException("no slide comes from level " + level);
  }

  /** The four slides go out side by side, so a long useless one costs no more than the winner. */
  private Leg shortestMoveTo(int level, Cell from, SlideLevels levels) {
    List<Glide> going = new ArrayList<>();
    for (int heading = 0; heading < Ice.HEADINGS; heading++) {
      going.add(new Glide(ice, from, heading));
    }
    boolean passing = inPassing && level == 0;
    while (!going.isEmpty()) {
      for (int i = 0; i < going.size(); i++) {
        Glide glide = going.get(i);
        boolean moved = glide.advance();
        if ((passing ? moved : glide.rests())
            && levels.reach(glide.here().row(), glide.here().column()) == level) {
          return glide.leg();
        }
        if (!moved) {
          going.remove(i--);
        }
      }
    }
    throw new IllegalStateException("no slide leads from " + from + " to level " + level);
  }
}
