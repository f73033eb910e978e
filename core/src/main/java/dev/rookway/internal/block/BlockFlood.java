package dev.rookway.internal.block;

import dev.rookway.Cell;
import dev.rookway.internal.Flood;
import dev.rookway.internal.Leg;
import java.util.List;

/** A wave that has run to its end. */
record BlockFlood(BlockLevels levels, long count, int maxMoves) implements Flood {
  @Override
  public int moves(Cell cell) {
    return levels.moves(cell);
  }

  @Override
  public List<Leg> route(Cell cell) {
    return levels.route(cell);
  }
}
