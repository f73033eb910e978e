package dev.rookway.app.text;

import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.Leg;
import dev.rookway.Move;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The box-drawing characters that show moves as lines, within a viewport. */
final class RouteGlyphs {
  private static final int RISING = 16;
  private static final int FALLING = 32;

  /** Indexed by the union of the cell's {@link #armBit}s. */
  private static final String STRAIGHT_LINES = " │││─┘┐┤─└┌├─┴┬┼";

  /** A move with its number, and how its line and its number look. */
  record StyledMove(int number, Move move, Style line, Style stop) {}

  private final Viewport viewport;

  /** The step whose line leaves each cell in each direction; of several, the last. */
  private final Map<Cell, Map<Direction, StyledMove>> links = new HashMap<>();

  private final Map<Cell, StyledMove> stops = new HashMap<>();

  RouteGlyphs(Viewport viewport) {
    this.viewport = viewport;
  }

  void add(StyledMove step) {
    for (Leg leg : step.move.legs()) {
      if (leg.kind() == Leg.Kind.RUN || leg.kind() == Leg.Kind.CAPTURE) {
        draw(leg, step);
      }
    }
    stops.put(step.move.to(), step);
  }

  private void draw(Leg leg, StyledMove step) {
    Direction ahead = leg.direction();
    Cell at = leg.from();
    while (!at.equals(leg.to())) {
      link(at, ahead, step);
      at = new Cell(at.row() + ahead.rowStep(), at.column() + ahead.columnStep());
      link(at, ahead.opposite(), step);
    }
  }

  private void link(Cell cell, Direction direction, StyledMove step) {
    if (viewport.contains(cell)) {
      links.computeIfAbsent(cell, first -> new EnumMap<>(Direction.class)).put(direction, step);
    }
  }

  /** The step that ends on the cell. */
  Optional<StyledMove> stop(Cell cell) {
    return Optional.ofNullable(stops.get(cell));
  }

  /** A step whose line touches the cell. */
  Optional<StyledMove> crossing(Cell cell) {
    return links.containsKey(cell)
        ? Optional.of(links.get(cell).values().iterator().next())
        : Optional.empty();
  }

  /** The step whose line leaves the cell on one side. */
  Optional<StyledMove> leaving(Cell cell, Direction side) {
    return Optional.ofNullable(linksOf(cell).get(side));
  }

  /** What fills a gap on the left of a cell: the line, if it passes there, or blanks. */
  String gapBefore(Cell cell, int width, boolean colour) {
    return leaving(cell, Direction.LEFT)
        .map(step -> step.line.paint("─".repeat(width), colour))
        .orElse(" ".repeat(width));
  }

  /** The piece of line on a cell that is crossed. */
  char line(Cell cell) {
    int arms = 0;
    for (Direction direction : linksOf(cell).keySet()) {
      arms |= armBit(direction);
    }
    if (arms < RISING) {
      return STRAIGHT_LINES.charAt(arms);
    }
    return arms == RISING ? '╱' : arms == FALLING ? '╲' : '╳';
  }

  private Map<Direction, StyledMove> linksOf(Cell cell) {
    return links.getOrDefault(cell, Map.of());
  }

  private static int armBit(Direction direction) {
    return switch (direction) {
      case UP -> 1;
      case DOWN -> 2;
      case LEFT -> 4;
      case RIGHT -> 8;
      case UP_RIGHT, DOWN_LEFT -> RISING;
      case UP_LEFT, DOWN_RIGHT -> FALLING;
    };
  }
}
