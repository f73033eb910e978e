package dev.rookway.internal;

import dev.rookway.Cell;
import dev.rookway.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The facts behind a {@code Move}.
 *
 * @param screen the piece that a capture jumps
 * @param detour the cells entered, unchangeable; empty for a straight run, whose ends imply them
 */
public record Leg(
    Cell from, Cell to, Direction direction, @Nullable Cell screen, List<Cell> detour) {

  public static Leg straight(Cell from, Cell to, Direction direction) {
    return new Leg(from, to, direction, null, List.of());
  }

  /** A slide that may bend or jump, and enters these cells, of which there is at least one. */
  public static Leg through(Cell from, Direction direction, List<Cell> cells) {
    Cell to = cells.get(cells.size() - 1);
    for (int i = 0; i < cells.size(); i++) {
      if (!cells.get(i).equals(ahead(from, direction, i + 1))) {
        return new Leg(from, to, direction, null, List.copyOf(cells));
      }
    }
    return straight(from, to, direction);
  }

  private static Cell ahead(Cell from, Direction direction, int steps) {
    return new Cell(
        from.row() + steps * direction.rowStep(), from.column() + steps * direction.columnStep());
  }

  public List<Cell> cells() {
    if (!detour.isEmpty()) {
      return detour;
    }
    int length = Math.max(Math.abs(to.row() - from.row()), Math.abs(to.column() - from.column()));
    List<Cell> cells = new ArrayList<>(length);
    for (int steps = 1; steps <= length; steps++) {
      cells.add(ahead(from, direction, steps));
    }
    return Collections.unmodifiableList(cells);
  }
}
