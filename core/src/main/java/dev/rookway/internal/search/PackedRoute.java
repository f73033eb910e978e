package dev.rookway.internal.search;

import dev.rookway.Cell;
import dev.rookway.Leg;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The storage of a {@code Route}. Most moves are one run, which its two stops imply, so a route of
 * a million moves is one array. Filled in any order by one search, and never changed after.
 */
public final class PackedRoute {
  /** A row and a column for each stop. */
  private final int[] stops;

  /** By number, the moves that are more than one run. */
  private final Map<Integer, List<Leg>> shapes = new HashMap<>();

  public PackedRoute(int moves) {
    stops = new int[2 * (moves + 1)];
  }

  /** Move {@code n} leads from stop {@code n} to the next. */
  public void setStop(int stop, int row, int column) {
    stops[2 * stop] = row;
    stops[2 * stop + 1] = column;
  }

  public void setStop(int stop, Cell cell) {
    setStop(stop, cell.row(), cell.column());
  }

  /** Sets a move, and the stops before and after it. */
  public void setMove(int move, List<Leg> legs) {
    Leg last = legs.get(legs.size() - 1);
    setStop(move, legs.get(0).from());
    setStop(move + 1, last.to());
    if (legs.size() > 1 || last.kind() != Leg.Kind.RUN) {
      shapes.put(move, List.copyOf(legs));
    }
  }

  public int moves() {
    return stops.length / 2 - 1;
  }

  public Cell stop(int stop) {
    return new Cell(stops[2 * stop], stops[2 * stop + 1]);
  }

  public List<Leg> legs(int move) {
    List<Leg> shape = shapes.isEmpty() ? null : shapes.get(move);
    return shape != null ? shape : List.of(Leg.run(stop(move), stop(move + 1)));
  }
}
