package dev.rookway.internal.slide;

import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.internal.Ice;
import dev.rookway.internal.Leg;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Plays one slide, a cell at a time. It spells out moves; it never searches. */
final class Glide {
  private static final Direction[] DIRECTIONS = Direction.values();

  private final Ice ice;
  private final Cell from;
  private final int heading;

  /** The cells entered, kept only where tiles could bend the slide. */
  private final List<Cell> entered = new ArrayList<>();

  private int row;
  private int column;
  private long state;
  private boolean betweenPortals;
  private boolean over;
  private boolean rests;

  /** A state passed earlier, renewed at each power of two: meeting it again shows a loop. */
  private long landmark;

  private long steps;

  Glide(Ice ice, Cell from, int heading) {
    this.ice = ice;
    this.from = from;
    this.heading = heading;
    state = landmark = Ice.state(ice.grid().cell(from.row(), from.column()), heading);
  }

  /** Enters the next cell. False, now and from now on, once the slide is over. */
  boolean advance() {
    if (betweenPortals) {
      betweenPortals = false;
      return enter(Ice.cell(state));
    }
    long next = over ? Ice.LOST : ice.next(state);
    if (next < 0) {
      rests |= next == Ice.BLOCKED && steps > 0;
      over = true;
      return false;
    }
    state = next;
    int cell = Ice.cell(state);
    rests = ice.isFloor(cell);
    over = rests || state == landmark;
    if (Long.bitCount(++steps) == 1) {
      landmark = state;
    }
    betweenPortals = ice.twin(cell) != cell;
    return enter(ice.twin(cell));
  }

  /** Plays on until the piece enters one of these cells or rests. False if it does neither. */
  boolean runTo(Set<Cell> goals) {
    while (advance()) {
      if (goals.contains(here())) {
        return true;
      }
    }
    return rests;
  }

  /** Whether the piece has moved and come to rest. */
  boolean rests() {
    return rests;
  }

  /** The last cell entered. */
  Cell here() {
    return new Cell(row, column);
  }

  /** The move so far. */
  Leg leg() {
    Direction direction = DIRECTIONS[heading];
    return entered.isEmpty()
        ? Leg.straight(from, here(), direction)
        : Leg.through(from, direction, entered);
  }

  private boolean enter(int cell) {
    row = cell / ice.grid().columns();
    column = cell - row * ice.grid().columns();
    if (ice.grid().hasSpecials()) {
      entered.add(here());
    }
    return true;
  }
}
