package dev.rookway.app.text;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.app.cli.Terminal;
import dev.rookway.formats.Positions;

/** A rectangle of a board as it is laid out on a terminal, with numbered rows and columns. */
record Frame(int top, int left, int rows, int columns, int cellWidth) {
  private static final int MAX_ROWS = 100;
  private static final int EXCERPT_ROWS = 24;
  private static final int RULER_STEP = 5;

  static Frame whole(Board board, int cellWidth) {
    return new Frame(0, 0, board.rows(), board.columns(), cellWidth);
  }

  /** The most of a board that fits the terminal, as nearly centred on a cell as may be. */
  static Frame around(Cell centre, Board board, int cellWidth, Terminal terminal) {
    int rows = Math.min(board.rows(), EXCERPT_ROWS);
    int room = (terminal.width() - 1 - digits(board.rows())) / cellWidth;
    int columns = Math.max(1, Math.min(board.columns(), room));
    return new Frame(
        Math.max(0, Math.min(centre.row() - rows / 2, board.rows() - rows)),
        Math.max(0, Math.min(centre.column() - columns / 2, board.columns() - columns)),
        rows,
        columns,
        cellWidth);
  }

  boolean fits(Terminal terminal) {
    return rows <= MAX_ROWS && margin() + (long) columns * cellWidth <= terminal.width();
  }

  boolean contains(Cell cell) {
    return cell.row() >= top
        && cell.row() < top + rows
        && cell.column() >= left
        && cell.column() < left + columns;
  }

  /** The corners in words. */
  String extent() {
    return Positions.format(new Cell(top, left))
        + " to "
        + Positions.format(new Cell(top + rows - 1, left + columns - 1));
  }

  /** The line of column numbers: all of them where they fit, and otherwise some. */
  String ruler(boolean colour) {
    int step = digits(left + columns) < cellWidth ? 1 : RULER_STEP;
    StringBuilder line = new StringBuilder();
    for (int column = left + 1; column <= left + columns; column++) {
      int room = margin() + (column - left) * cellWidth - line.length();
      if ((column % step == 0 || column == 1) && room > digits(column)) {
        line.append(padded(String.valueOf(column), room));
      }
    }
    return Style.FAINT.paint(line.toString(), colour) + "\n";
  }

  String rowLabel(int row, boolean colour) {
    return Style.FAINT.paint(padded(String.valueOf(row + 1), margin()), colour);
  }

  private int margin() {
    return digits(top + rows) + 1;
  }

  static String padded(String text, int width) {
    return " ".repeat(Math.max(0, width - text.length())) + text;
  }

  static int digits(int number) {
    return String.valueOf(number).length();
  }
}
