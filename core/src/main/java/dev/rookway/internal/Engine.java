package dev.rookway.internal;

import dev.rookway.Cell;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A reusable search behind {@code Solver}. Every cell that it is given is on the board. */
public interface Engine {
  int NO_ROUTE = -1;

  int moves(Cell from, Cell to);

  /** A best route in playing order, or null if there is none. */
  @Nullable List<Leg> route(Cell from, List<Cell> goals);

  Flood flood(List<Cell> sources, Sense sense);

  long reachableCount(Cell from);

  List<Leg> legalMoves(Cell from, Set<Cell> goals);

  /** How many steps, each of constant cost, all searches so far have taken. */
  long work();
}
