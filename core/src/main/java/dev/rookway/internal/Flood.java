package dev.rookway.internal;

import dev.rookway.Cell;
import java.util.List;

/** The finished search behind {@code Distances}. It shares nothing that changes with its engine. */
public interface Flood {
  /** The fewest moves, or {@link Engine#NO_ROUTE}. */
  int moves(Cell cell);

  /** A best route in playing order, for a cell that has one. */
  List<Leg> route(Cell cell);

  long count();

  int maxMoves();
}
