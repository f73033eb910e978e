package dev.rookway.internal.slide;

import dev.rookway.Cell;
import dev.rookway.internal.Engine;
import dev.rookway.internal.Flood;
import dev.rookway.internal.Journal;
import dev.rookway.internal.Leg;
import dev.rookway.internal.Sense;
import java.util.List;

/** The levels of a finished search for slides. */
record SlideFlood(SlideRoutes routes, SlideLevels levels, Sense sense, long count)
    implements Flood {

  @Override
  public int moves(Cell cell) {
    int level = levels.reach(cell.row(), cell.column());
    return level == Journal.NEVER ? Engine.NO_ROUTE : level;
  }

  @Override
  public int maxMoves() {
    return levels.deepest();
  }

  @Override
  public List<Leg> route(Cell cell) {
    return sense == Sense.FORWARD ? routes.to(cell, levels) : routes.from(cell, levels);
  }
}
