package dev.rookway.app.text;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Distances;
import dev.rookway.Tile;
import dev.rookway.app.cli.Terminal;
import java.util.OptionalInt;

/** Distances for a terminal: an aligned table, in which the search's layers go light to dark. */
public final class DistanceTable {
  private static final int MIN_CELL = 3;

  private DistanceTable() {}

  /** Prints the table or, if that is too large, the part round the given cell. */
  public static void print(Board board, Distances distances, Cell centre, Terminal terminal) {
    int tightCell = Frame.digits(distances.maxMoves()) + 1;
    Frame frame = Frame.whole(board, Math.max(tightCell, MIN_CELL));
    if (!frame.fits(terminal)) {
      frame = Frame.whole(board, tightCell);
    }
    StringBuilder text = new StringBuilder();
    if (!frame.fits(terminal)) {
      frame = Frame.around(centre, board, Math.max(tightCell, MIN_CELL), terminal);
      text.append("The table of " + board.rows() + "x" + board.columns() + " cells is too large;")
          .append(" a pipe or file gets all. This is " + frame.extent() + ":\n");
    }
    text.append(frame.ruler(terminal.colour()));
    for (int row = frame.top(); row < frame.top() + frame.rows(); row++) {
      text.append(frame.rowLabel(row, terminal.colour()));
      for (int column = frame.left(); column < frame.left() + frame.columns(); column++) {
        text.append(entry(board, distances, new Cell(row, column), frame, terminal.colour()));
      }
      text.append('\n');
    }
    terminal.out().print(text);
  }

  private static String entry(
      Board board, Distances distances, Cell cell, Frame frame, boolean colour) {
    OptionalInt moves = distances.moves(cell);
    if (moves.isPresent()) {
      String number = Frame.padded(String.valueOf(moves.getAsInt()), frame.cellWidth());
      return Style.heat(moves.getAsInt(), distances.maxMoves()).paint(number, colour);
    }
    Tile tile = board.tile(cell);
    // A portal's digit would pass for a distance.
    String symbol = tile.kind() == Tile.Kind.PORTAL ? "@" : tile.toString();
    Style style = tile.equals(Tile.WALL) ? Style.PLAIN : Style.FAINT;
    return style.paint(Frame.padded(symbol, frame.cellWidth()), colour);
  }
}
