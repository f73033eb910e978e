package dev.rookway.internal.text;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Direction;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * Reads and prints the text of a map that has thin walls, in which lines of corners alternate with
 * lines of cells. A line that does not fit is an {@link IllegalArgumentException}, to which the
 * caller adds the line.
 *
 * <pre>
 * +-+-+-+
 * |S .|&amp;|
 * + +-+ +
 * |. . T|
 * +-+-+-+
 * </pre>
 */
public record Lattice(int columns) {
  private static final char CORNER = '+';
  private static final char BELOW = '-';
  private static final char BESIDE = '|';

  /** Whether a line, without blanks around it, could be a lattice's first. */
  public static boolean beginsWith(String line) {
    return line.length() > 2 && line.charAt(0) == CORNER && line.charAt(2) == CORNER;
  }

  /** The lattice whose first line this is. */
  public static Lattice under(String topLine) {
    Lattice lattice = new Lattice(topLine.length() / 2);
    lattice.readCorners(topLine);
    return lattice;
  }

  /** Returns the columns that have a wall on a line of corners. */
  public BitSet readCorners(String line) {
    requireWidth(line);
    BitSet walled = new BitSet();
    for (int column = 0; column <= columns; column++) {
      require(line, 2 * column, CORNER, false);
      if (column < columns && require(line, 2 * column + 1, BELOW, true)) {
        walled.set(column);
      }
    }
    return walled;
  }

  /** Returns a line's cells, and tells each column that has a wall between it and the next. */
  public String readCells(String line, IntConsumer walled) {
    requireWidth(line);
    require(line, 0, BESIDE, false);
    require(line, 2 * columns, BESIDE, false);
    StringBuilder cells = new StringBuilder();
    for (int column = 0; column < columns; column++) {
      cells.append(line.charAt(2 * column + 1));
      if (column + 1 < columns && require(line, 2 * column + 2, BESIDE, true)) {
        walled.accept(column);
      }
    }
    return cells.toString();
  }

  /** Draws a board's thin walls round its cells' symbols, which are given in reading order. */
  public static String print(Board board, CharSequence symbols) {
    String edge = ("" + CORNER + BELOW).repeat(board.columns()) + CORNER;
    StringBuilder text = new StringBuilder(edge);
    for (int row = 0; row < board.rows(); row++) {
      StringBuilder corners = new StringBuilder().append(CORNER);
      text.append('\n').append(BESIDE);
      for (int column = 0; column < board.columns(); column++) {
        Cell cell = new Cell(row, column);
        boolean isLast = column + 1 == board.columns();
        text.append(symbols.charAt(row * board.columns() + column))
            .append(isLast || board.hasThinWall(cell, Direction.RIGHT) ? BESIDE : ' ');
        corners.append(board.hasThinWall(cell, Direction.DOWN) ? BELOW : ' ').append(CORNER);
      }
      text.append('\n').append(row + 1 == board.rows() ? edge : corners);
    }
    return text.toString();
  }

  private void requireWidth(String line) {
    if (line.length() != 2 * columns + 1) {
      throw new MessageException(
          CoreMessage.LATTICE_WIDTH.with(line.length(), 2 * columns + 1, columns));
    }
  }

  /** Returns whether the sign is there, and not a blank in its place. */
  private static boolean require(String line, int at, char sign, boolean orBlank) {
    char found = line.charAt(at);
    if (found != sign && !(orBlank && found == ' ')) {
      String quoted = "'" + sign + "'";
      Object expected = orBlank ? CoreMessage.OR.with(quoted, CoreMessage.A_BLANK) : quoted;
      throw new MessageException(CoreMessage.LATTICE_SIGN.with(found, at + 1, expected));
    }
    return found == sign;
  }
}
