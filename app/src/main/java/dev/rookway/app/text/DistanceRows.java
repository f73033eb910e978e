package dev.rookway.app.text;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Distances;
import dev.rookway.app.cli.Progress;
import dev.rookway.app.cli.Terminal;

/** Distances for programs: one line a row, blanks between the numbers, -1 for no route. */
public final class DistanceRows {
  private DistanceRows() {}

  /** Writes digits straight into bytes, since a board may have a billion numbers. */
  public static void print(Board board, Distances distances, Terminal terminal) {
    int widest = Math.max("-1".length(), Frame.digits(distances.maxMoves()));
    byte[] line = new byte[board.columns() * (widest + 1)];
    try (Progress progress = Progress.start(terminal, "Writing", board.rows())) {
      for (int row = 0; row < board.rows(); row++) {
        int start = fill(line, row, board.columns(), distances);
        terminal.out().write(line, start, line.length - start);
        progress.update(row + 1, "rows");
      }
    }
  }

  /** Fills the line from its end, as digits come lowest first, and returns where it starts. */
  private static int fill(byte[] line, int row, int columns, Distances distances) {
    int at = line.length;
    for (int column = columns - 1; column >= 0; column--) {
      int moves = distances.moves(new Cell(row, column)).orElse(-1);
      line[--at] = ' ';
      int rest = Math.abs(moves);
      while (rest >= 10) {
        line[--at] = (byte) ('0' + rest % 10);
        rest /= 10;
      }
      line[--at] = (byte) ('0' + rest);
      if (moves < 0) {
        line[--at] = '-';
      }
    }
    line[line.length - 1] = '\n';
    return at;
  }
}
