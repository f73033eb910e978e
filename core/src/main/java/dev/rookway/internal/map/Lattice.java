package dev.rookway.internal.map;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.internal.text.CoreMessage;
import java.util.BitSet;
import java.util.List;

/**
 * Reads and prints a map that has thin walls, in which lines of corners alternate with lines of
 * cells.
 *
 * <pre>
 * +-+-+-+
 * |S .|&amp;|
 * + +-+ +
 * |. . T|
 * +-+-+-+
 * </pre>
 */
final class Lattice {
  private static final char CORNER = '+';
  private static final char BELOW = '-';
  private static final char BESIDE = '|';

  private final MapRows rows;
  private final int columns;

  // By cell in reading order.
  private final BitSet wallsRight = new BitSet();
  private final BitSet wallsBelow = new BitSet();

  private Line last;
  private int lines;

  Lattice(Line top, MapRows rows) {
    this.rows = rows;
    this.columns = top.content().length() / 2;
    this.last = top;
  }

  static boolean beginsWith(Line line) {
    String text = line.content();
    return text.length() > 2 && text.charAt(0) == CORNER && text.charAt(2) == CORNER;
  }

  void add(Line line) {
    String text = line.content();
    if (text.length() != 2 * columns + 1) {
      throw line.refusal(MapMessage.LATTICE_WIDTH.with(text.length(), 2 * columns + 1, columns));
    }
    boolean isOfCells = lines++ % 2 == 1;
    int first = (lines / 2 - 1) * columns;
    int indent = line.text().indexOf(text);
    for (int at = 0; at < text.length(); at++) {
      if (isOfCells && at % 2 == 1) {
        rows.addCell(text.substring(at, at + 1), line.number(), indent + at + 1L);
        continue;
      }
      boolean isInner = isOfCells ? at > 0 && at < 2 * columns : at % 2 == 1;
      char sign = isOfCells ? BESIDE : isInner ? BELOW : CORNER;
      if (text.charAt(at) != sign && !(isInner && text.charAt(at) == ' ')) {
        String quoted = "'" + sign + "'";
        Object expected = isInner ? CoreMessage.OR.with(quoted, MapMessage.A_BLANK) : quoted;
        throw line.refusal(MapMessage.LATTICE_SIGN.with(text.charAt(at), at + 1, expected));
      }
      if (isInner && text.charAt(at) == sign && lines > 1) {
        (isOfCells ? wallsRight : wallsBelow).set(first + (at - 1) / 2);
      }
    }
    if (isOfCells) {
      rows.endRow(line, Separator.NONE);
    }
    last = line;
  }

  /**
   * Refuses a lattice that stops short. A last line with a gap may not be the edge, and gets a
   * note.
   */
  ParsedMap finish(MapBuilder map) {
    if (lines % 2 == 0 || lines == 1) {
      throw last.refusal(MapMessage.LATTICE_CUT_SHORT);
    }
    if (last.content().contains(" ")) {
      map.note(MapRemark.Kind.OTHER.says(MapMessage.LINE_AS_EDGE).at(last.number()));
    }
    ParsedMap drawn = map.build();
    Board.Builder walled = drawn.board().toBuilder();
    List<Cell> cells = drawn.board().cells();
    wallsRight.stream().forEach(at -> walled.setThinWall(cells.get(at), Direction.RIGHT, true));
    wallsBelow.stream().forEach(at -> walled.setThinWall(cells.get(at), Direction.DOWN, true));
    return drawn.withBoard(walled.build());
  }

  /** Draws a board's thin walls round its cells' symbols, which are given in reading order. */
  static String print(Board board, CharSequence symbols) {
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
}
