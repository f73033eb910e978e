package dev.rookway.formats;

import dev.rookway.Cell;

/** Cells as people write them: {@code ROW,COLUMN}, counted from 1. */
public final class Positions {
  private Positions() {}

  public static String format(Cell cell) {
    return (cell.row() + 1) + "," + (cell.column() + 1);
  }

  /** Reads what {@link #format} prints, or throws {@link BadInputException}. */
  public static Cell parse(String text) {
    int comma = text.indexOf(',');
    int row = comma < 0 ? 0 : numberOrZero(text.substring(0, comma));
    int column = numberOrZero(text.substring(comma + 1));
    if (row < 1 || column < 1) {
      throw new BadInputException(
          "found '" + text + "', expected ROW,COLUMN, counted from 1 at the top left");
    }
    return new Cell(row - 1, column - 1);
  }

  private static int numberOrZero(String text) {
    try {
      return Integer.parseInt(text.strip());
    } catch (NumberFormatException e) {
      return 0;
    }
  }
}
