package dev.rookway;

import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.MessageException;

/** Cells as maps and people write them: {@code ROW,COLUMN}, counted from 1. */
public final class Positions {
  private Positions() {}

  /** Returns, say, {@code 1,1} for the top left cell. */
  public static String format(Cell cell) {
    return (cell.row() + 1) + "," + (cell.column() + 1);
  }

  /**
   * Reads what {@link #format} prints, with any blanks around the numbers.
   *
   * @throws IllegalArgumentException unless the text is two whole numbers of 1 or more
   */
  public static Cell parse(String text) {
    int comma = text.indexOf(',');
    try {
      int row = Integer.parseInt(text.substring(0, Math.max(0, comma)).strip());
      int column = Integer.parseInt(text.substring(comma + 1).strip());
      if (row >= 1 && column >= 1) {
        return new Cell(row - 1, column - 1);
      }
    } catch (NumberFormatException e) {
      // Refused below, like a number that is too low.
    }
    throw new MessageException(CoreMessage.NOT_A_POSITION.with(text));
  }
}
