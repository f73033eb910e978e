package dev.rookway.judge.input;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Tile;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.English;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.TextCursor;
import dev.rookway.judge.input.GridSymbols.Role;
import dev.rookway.judge.input.GridSymbols.Symbol;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;

/**
 * Reads the rows of a grid. Blanks between cells are ignored and whole rows may share a line, but a
 * row never runs over a line end. Runs of plain cells go to {@link WallBits} in bulk; only what
 * interrupts a run is looked at here.
 */
final class GridReader {
  private final InputFormat format;
  private final GridSymbols symbols;
  private final TextCursor cursor;
  private final InputScanner scanner;
  private final int rows;
  private final int columns;
  private final WallBits walls;
  private final BitSet floors = new BitSet();
  private final GridMarks marks;
  private final StringBuilder word = new StringBuilder();

  private int row;
  private long firstLine;

  /** The line of the latest row, and how many whole rows it has given. */
  private long line;

  private int rowsOnLine;

  GridReader(InputFormat format, TextCursor cursor, int rows, int columns) {
    this.format = format;
    this.symbols = format.symbols();
    this.cursor = cursor;
    this.scanner = new InputScanner(cursor);
    this.rows = rows;
    this.columns = columns;
    this.marks = new GridMarks(symbols);
    char open = symbols.of(GridSymbols.OPEN).text().charAt(0);
    char wall = symbols.hasWall() ? symbols.of(GridSymbols.WALL).text().charAt(0) : open;
    this.walls = new WallBits(columns, open, wall);
  }

  Board readInto(Board.Builder builder) throws IOException {
    for (row = 0; row < rows; row++) {
      readRow();
      builder.setWalls(row, walls.finish());
      for (int at = floors.nextSetBit(0); at >= 0; at = floors.nextSetBit(at + 1)) {
        builder.set(new Cell(row, at), Tile.FLOOR);
      }
      floors.clear();
    }
    refuseMoreCells();
    marks.requireEnds(firstLine, line);
    return builder.build().withHelpers(marks.helpers);
  }

  List<Instance.Mark> marks() {
    return marks.all;
  }

  List<Cell> starts() {
    return marks.starts;
  }

  List<Cell> goals() {
    return marks.goals;
  }

  private void readRow() throws IOException {
    int first = scanner.skipSpace();
    boolean isNumber =
        InputScanner.isDigit(first) && !symbols.areWords() && symbols.match(first) == null;
    if (first == TextCursor.END || isNumber) {
      String expected = "row " + (row + 1) + " of " + rows + ", made of " + symbols.describe();
      throw scanner.refusal(scanner.word(), expected);
    }
    rowsOnLine = cursor.line() == line ? rowsOnLine : 0;
    line = cursor.line();
    firstLine = row == 0 ? line : firstLine;
    for (takePlainCells(); walls.length() < columns; takePlainCells()) {
      readCell();
    }
    rowsOnLine++;
  }

  private void takePlainCells() {
    if (!symbols.areWords()) {
      cursor.offerTo(walls);
    }
  }

  private void readCell() throws IOException {
    if (endsLine(scanner.skipBlanks())) {
      throw wrongLength(walls.length());
    }
    long column = cursor.column();
    Symbol symbol = symbols.match(takeCell());
    if (symbol == null) {
      throw BadInputException.at(
          line, column, Quote.found(word.toString(), "one of " + symbols.describe()));
    }
    if (symbol.code() > GridSymbols.FLOOR) {
      marks.add(new Cell(row, walls.length()), symbol, line, column);
    }
    if (symbols.hasFloor() && symbol.role() != Role.OPEN && symbol.role() != Role.WALL) {
      floors.set(walls.length());
    }
    walls.add(symbol.role() == Role.WALL ? 1 : 0);
  }

  /** Moves past one character, or one word if the symbols are words, and returns it. */
  private CharSequence takeCell() throws IOException {
    word.setLength(0);
    do {
      word.appendCodePoint(cursor.next());
    } while (symbols.areWords() && !endsWord(cursor.peek()) && word.length() <= Quote.LONGEST);
    return word;
  }

  /** Cells left on the last row's line make it a long row, which says more than a stray word. */
  private void refuseMoreCells() throws IOException {
    boolean isApart = endsWord(cursor.peek());
    int next = scanner.skipBlanks();
    if (isApart && (InputScanner.isDigit(next) || next == '-') && format.goesOnAfterGrid()) {
      return;
    }
    long extra = 0;
    for (; startsCell(scanner.skipBlanks()); takeCell()) {
      extra++;
    }
    if (extra > 0) {
      throw wrongLength(extra);
    }
  }

  private boolean startsCell(int c) {
    return symbols.areWords() ? !endsLine(c) && c != '`' : symbols.match(c) != null;
  }

  private static boolean endsLine(int c) {
    return c == '\n' || c == TextCursor.END;
  }

  private static boolean endsWord(int c) {
    return c == ' ' || c == '\t' || endsLine(c);
  }

  private BadInputException wrongLength(long leftOver) {
    long found = (long) rowsOnLine * columns + leftOver;
    String text = "found " + English.count(found, "cell") + ", expected " + columns;
    if (rowsOnLine > 1) {
      text += " in each of " + rows + " rows";
    }
    if (found == rows && line == firstLine) {
      text += "; the size gives the " + (format.hasColumnsFirst() ? "columns" : "rows") + " first";
    }
    return BadInputException.at(line, text);
  }
}
