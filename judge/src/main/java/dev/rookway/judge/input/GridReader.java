package dev.rookway.judge.input;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Positions;
import dev.rookway.Tile;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.TextCursor;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Message;
import dev.rookway.judge.input.GridSymbols.Role;
import dev.rookway.judge.input.GridSymbols.Symbol;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of a grid. Blanks between cells are ignored and whole rows may share a line, but a
 * row never runs over a line end. Runs of plain cells go to {@link WallBits} in bulk; only what
 * interrupts a run is looked at here.
 */
final class GridReader {
  final List<Instance.Mark> marks = new ArrayList<>();
  final List<Cell> starts = new ArrayList<>();
  final List<Cell> goals = new ArrayList<>();

  private final InputFormat format;
  private final GridSymbols symbols;
  private final TextCursor cursor;
  private final InputScanner scanner;
  private final int rows;
  private final int columns;
  private final WallBits walls;
  private final BitSet floors = new BitSet();
  private final List<Cell> helpers = new ArrayList<>();
  private final StringBuilder cellText = new StringBuilder();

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
    requireEndpoint(symbols.start(), starts, true);
    requireEndpoint(symbols.goal(), goals, false);
    return builder.build().withHelpers(helpers);
  }

  private void readRow() throws IOException {
    int first = scanner.skipSpace();
    boolean isNumber =
        InputScanner.isDigit(first) && !symbols.areWords() && symbols.match(first) == null;
    if (first == TextCursor.END || isNumber) {
      Message expected = JudgeMessage.GRID_ROW.with(row + 1, rows, symbols.describe());
      throw scanner.refusal(scanner.token(), expected);
    }
    rowsOnLine = cursor.line() == line ? rowsOnLine : 0;
    line = cursor.line();
    firstLine = row == 0 ? line : firstLine;
    for (readPlainCells(); walls.length() < columns; readPlainCells()) {
      readCell();
    }
    rowsOnLine++;
  }

  private void readPlainCells() {
    if (!symbols.areWords()) {
      cursor.offerTo(walls);
    }
  }

  private void readCell() throws IOException {
    if (endsLine(scanner.skipBlanks())) {
      throw wrongLength(walls.length());
    }
    long column = cursor.column();
    Symbol symbol = symbols.match(nextCellText());
    if (symbol == null) {
      throw BadInputException.at(
          line,
          column,
          Quote.found(cellText.toString(), JudgeMessage.ONE_OF.with(symbols.describe())));
    }
    if (symbol.code() > GridSymbols.FLOOR) {
      addMark(new Cell(row, walls.length()), symbol, column);
    }
    if (symbols.hasFloor() && symbol.role() != Role.OPEN && symbol.role() != Role.WALL) {
      floors.set(walls.length());
    }
    walls.add(symbol.role() == Role.WALL ? 1 : 0);
  }

  /** Moves past one character, or one word if the symbols are words, and returns it. */
  private CharSequence nextCellText() throws IOException {
    cellText.setLength(0);
    do {
      cellText.appendCodePoint(cursor.next());
    } while (symbols.areWords() && !endsWord(cursor.peek()) && cellText.length() <= Quote.LONGEST);
    return cellText;
  }

  /** Cells left on the last row's line are refused as a long row: clearer than as a stray token. */
  private void refuseMoreCells() throws IOException {
    boolean isSeparated = endsWord(cursor.peek());
    int next = scanner.skipBlanks();
    if (isSeparated && (InputScanner.isDigit(next) || next == '-') && format.continuesAfterGrid()) {
      return;
    }
    long extra = 0;
    for (; startsCell(scanner.skipBlanks()); nextCellText()) {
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
    Message message =
        rowsOnLine > 1
            ? JudgeMessage.WRONG_ROW_LENGTHS.with(found, columns, rows)
            : CoreMessage.WRONG_ROW_LENGTH.with(found, columns);
    if (found == rows && line == firstLine) {
      JudgeMessage hint =
          format.hasColumnsFirst() ? JudgeMessage.COLUMNS_COME_FIRST : JudgeMessage.ROWS_COME_FIRST;
      message = hint.with(message);
    }
    return BadInputException.at(line, message);
  }

  /** Records a cell that is not plain. The column is the symbol's in the text. */
  private void addMark(Cell cell, Symbol symbol, long column) {
    marks.add(new Instance.Mark(cell, symbol));
    Role role = symbol.role();
    if (role == Role.HELPER) {
      if (helpers.size() == Board.MAX_HELPERS) {
        throw BadInputException.at(
            line, column, CoreMessage.TOO_MANY_HELPERS.with(Board.MAX_HELPERS));
      }
      helpers.add(cell);
    }
    if (!role.marksStart() && !role.marksGoal()) {
      return;
    }
    boolean isStart = role == Role.START || (role == Role.START_AND_GOAL && starts.isEmpty());
    List<Cell> found = isStart ? starts : goals;
    if (!found.isEmpty() && role == Role.START_AND_GOAL) {
      throw BadInputException.at(line, column, JudgeMessage.THIRD_ENDPOINT.with(symbol.text()));
    }
    if (!found.isEmpty() && symbol.group().count().max() == 1) {
      Message name = isStart ? JudgeMessage.START : JudgeMessage.GOAL;
      throw BadInputException.at(
          line,
          column,
          JudgeMessage.SECOND_ENDPOINT.with(name, symbol.text(), Positions.format(found.get(0))));
    }
    found.add(cell);
  }

  private void requireEndpoint(@Nullable Symbol symbol, List<Cell> found, boolean isStart) {
    if (symbol == null || !found.isEmpty()) {
      return;
    }
    Message name = isStart ? JudgeMessage.START : JudgeMessage.GOAL;
    JudgeMessage some =
        symbol.group().count().max() > 1 ? JudgeMessage.AT_LEAST_ONE : JudgeMessage.EXACTLY_ONE;
    Message expected =
        (symbol.role() == Role.START_AND_GOAL ? JudgeMessage.EXACTLY_TWO : some)
            .with(symbol.text());
    throw BadInputException.at(
        line,
        firstLine == line
            ? JudgeMessage.NO_ENDPOINT.with(name, expected)
            : JudgeMessage.NO_ENDPOINT_SINCE_LINE.with(name, firstLine, expected));
  }
}
