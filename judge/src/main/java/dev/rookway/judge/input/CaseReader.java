package dev.rookway.judge.input;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Rule;
import dev.rookway.TeamSolver;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.TextCursor;
import dev.rookway.internal.text.Message;
import dev.rookway.internal.text.MessageException;
import dev.rookway.judge.input.InputFormat.Endpoint;
import dev.rookway.judge.input.InputFormat.Field;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one case, field by field. Like a judge's programs, it takes numbers on any line. */
final class CaseReader {
  private static final Interval ANY_SIDE = new Interval(1, Bounds.MAX_SIDE);
  private static final Interval POSITIVE = new Interval(1, Interval.UNBOUNDED);

  private final InputFormat format;
  private final TextCursor cursor;
  private final InputScanner scanner;
  private final long[] numbers;
  private final Position start = new Position();
  private final Position goal = new Position();

  // A side is 0 until it is known.
  private int rows;
  private int columns;
  private long sizeLine;
  private long pieces;
  private @Nullable GridReader grid;
  private @Nullable Board board;

  /** Whether the grid was the last thing read, so that a stray token may be one row too many. */
  private boolean afterGrid;

  /** An endpoint's coordinates as they are read, and the line that a refusal of it names. */
  private static final class Position {
    int row;
    int column;
    long line;
  }

  CaseReader(InputFormat format, TextCursor cursor, InputScanner scanner) {
    this.format = format;
    this.cursor = cursor;
    this.scanner = scanner;
    this.numbers = new long[format.bounds().numbers().size()];
    if (!format.isSquare()) {
      rows = format.has(Field.Kind.ROWS) ? 0 : (int) format.bounds().rows().min();
      columns = format.has(Field.Kind.COLUMNS) ? 0 : (int) format.bounds().columns().min();
    }
  }

  Instance read() throws IOException {
    scanner.skipSpace();
    sizeLine = start.line = goal.line = cursor.line();
    for (List<Field> line : format.lines()) {
      for (Field field : line) {
        read(field);
      }
    }
    if (grid == null) {
      builder();
    }
    if (board != null && format.symbols().hasHelpers()) {
      checkPieces(board.helpers().size() + 1);
    }
    Rule rule = format.rule(numbers);
    List<Cell> starts = grid != null && format.start().isMarked() ? grid.starts : start(rule);
    List<Cell> goals =
        grid != null && format.goal().isMarked() ? grid.goals : cells(format.goal(), goal);
    List<Long> values = new ArrayList<>();
    for (long number : numbers) {
      values.add(number);
    }
    List<Instance.Mark> marks = grid == null ? List.of() : grid.marks;
    return new Instance(rows, columns, board, marks, values, rule, starts, goals);
  }

  /** Adds where the grid ended, if the refused token may be one row too many. */
  Message withRowHint(Message expected) {
    boolean sizeIsGiven = format.isSquare() || format.has(Field.Kind.ROWS);
    return afterGrid && sizeIsGiven
        ? JudgeMessage.AFTER_LAST_ROW.with(expected, sizeLine, rows)
        : expected;
  }

  private void read(Field field) throws IOException {
    switch (field.kind()) {
      case ROWS -> rows = side(field);
      case COLUMNS -> columns = side(field);
      case SIDE -> rows = columns = side(field);
      case RANGE -> numbers[field.index()] = number(field, POSITIVE);
      case PIECES -> pieces = number(field, POSITIVE);
      case NUMBER -> numbers[field.index()] = otherNumber(field);
      case GRID -> {
        grid = new GridReader(format, cursor, rows, columns);
        board = grid.readInto(builder());
        afterGrid = true;
      }
      case START_ROW -> start.row = coordinate(field, start, rows);
      case START_COLUMN -> start.column = coordinate(field, start, columns);
      case GOAL_ROW -> goal.row = coordinate(field, goal, rows);
      case GOAL_COLUMN -> goal.column = coordinate(field, goal, columns);
    }
  }

  private static Message describe(Field field) {
    return switch (field.kind()) {
      case ROWS -> JudgeMessage.ROW_COUNT;
      case COLUMNS -> JudgeMessage.COLUMN_COUNT;
      case SIDE -> JudgeMessage.BOARD_SIDE;
      case RANGE -> JudgeMessage.LONGEST_MOVE;
      case PIECES -> JudgeMessage.PIECE_COUNT;
      case NUMBER, GRID -> Message.verbatim(field.name());
      case START_ROW -> JudgeMessage.START_ROW;
      case START_COLUMN -> JudgeMessage.START_COLUMN;
      case GOAL_ROW -> JudgeMessage.GOAL_ROW;
      case GOAL_COLUMN -> JudgeMessage.GOAL_COLUMN;
    };
  }

  /** Also refuses a size that is past the engine's limits. */
  private Board.Builder builder() {
    try {
      return Board.builder(rows, columns);
    } catch (IllegalArgumentException e) {
      throw BadInputException.at(sizeLine, MessageException.reasonOf(e));
    }
  }

  private void checkPieces(int found) {
    if (pieces != 0 && pieces != found) {
      throw BadInputException.at(sizeLine, JudgeMessage.WRONG_PIECE_COUNT.with(pieces, found));
    }
    if (Math.max(rows, columns) > TeamSolver.MAX_SIDE) {
      throw BadInputException.at(
          sizeLine, JudgeMessage.TOO_LARGE_FOR_HELPERS.with(TeamSolver.MAX_SIDE));
    }
  }

  private List<Cell> start(Rule rule) {
    List<Cell> cells = cells(format.start(), start);
    for (Cell cell : cells) {
      if (board != null && !rule.canStandOn(board.tile(cell))) {
        int origin = format.origin();
        throw BadInputException.at(
            start.line,
            JudgeMessage.START_ON_WALL.with(cell.row() + origin, cell.column() + origin));
      }
    }
    return cells;
  }

  /** The cell of an endpoint that no symbol marks, or none if the problem has no such endpoint. */
  private List<Cell> cells(Endpoint endpoint, Position given) {
    if (!endpoint.exists()) {
      return List.of();
    }
    Cell cell = endpoint.isFixed() ? endpoint.on(rows, columns) : new Cell(given.row, given.column);
    if (cell.row() >= rows || cell.column() >= columns) {
      Message role = given == start ? JudgeMessage.START : JudgeMessage.GOAL;
      int origin = format.origin();
      throw BadInputException.at(
          given.line,
          JudgeMessage.ENDPOINT_OFF_BOARD.with(role, cell.row() + origin, cell.column() + origin));
    }
    return List.of(cell);
  }

  private int side(Field field) throws IOException {
    boolean isFirst = rows == 0 && columns == 0;
    int side = (int) number(field, ANY_SIDE);
    sizeLine = isFirst ? cursor.line() : sizeLine;
    return side;
  }

  private int coordinate(Field field, Position position, int side) throws IOException {
    int origin = format.origin();
    Interval values = new Interval(origin, (side == 0 ? Bounds.MAX_SIDE : side) - 1L + origin);
    int value = (int) number(field, values) - origin;
    position.line = cursor.line();
    return value;
  }

  /**
   * The judge's bounds are not enforced, except that it may be negative only if they allow that.
   */
  private long otherNumber(Field field) throws IOException {
    boolean signed = format.bounds().numbers().get(field.index()).values().min() < 0;
    return number(field, new Interval(signed ? -Bounds.MAX_NUMBER : 0, Bounds.MAX_NUMBER));
  }

  private long number(Field field, Interval values) throws IOException {
    String token = scanner.token();
    long value = InputScanner.parseNumber(token);
    if (!values.contains(value)) {
      Message expected = values.expected(describe(field));
      boolean isNumeric = token.isEmpty() || InputScanner.isDigit(token.charAt(0));
      throw scanner.refusal(token, isNumeric ? expected : withRowHint(expected));
    }
    afterGrid = false;
    return value;
  }
}
