package dev.rookway;

import java.util.Locale;

/** The eight directions of a move. Up is towards row 0, and left is towards column 0. */
public enum Direction {
  UP(-1, 0),
  DOWN(1, 0),
  LEFT(0, -1),
  RIGHT(0, 1),
  UP_LEFT(-1, -1),
  UP_RIGHT(-1, 1),
  DOWN_LEFT(1, -1),
  DOWN_RIGHT(1, 1);

  private final int rowStep;
  private final int columnStep;

  Direction(int rowStep, int columnStep) {
    this.rowStep = rowStep;
    this.columnStep = columnStep;
  }

  /** Returns what one step adds to the row: -1, 0 or 1. */
  public int rowStep() {
    return rowStep;
  }

  /** Returns what one step adds to the column: -1, 0 or 1. */
  public int columnStep() {
    return columnStep;
  }

  /** Returns the direction that points the other way. */
  public Direction opposite() {
    return switch (this) {
      case UP -> DOWN;
      case DOWN -> UP;
      case LEFT -> RIGHT;
      case RIGHT -> LEFT;
      case UP_LEFT -> DOWN_RIGHT;
      case UP_RIGHT -> DOWN_LEFT;
      case DOWN_LEFT -> UP_RIGHT;
      case DOWN_RIGHT -> UP_LEFT;
    };
  }

  /** Returns the name as it is printed: {@code up}, {@code down-left} and so on. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
