package dev.rookway.judge.input;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Rule;
import dev.rookway.TeamSolver;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.TextCursor;
import dev.rookway.judge.input.InputFormat.Endpoint;
import dev.rookway.judge.input.InputFormat.Field;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one case, field by field. Like a judge's programs, it takes numbers on any line. */
final class CaseReader {
  private static final int MAX_SIDE = 1 << 20;
  private static final Interval ANY_SIDE = new Interval(1, MAX_SIDE);
  private static final Interval POSITIVE = new Interval(1, Interval.UNBOUNDED);

  private final InputFormat format;
  private final TextCursor cursor;
  private final InputScanner scanner;
  private final long[] numbers;
  private final Position start = new Position("start");
  private final Position goal = new Position("goal");

  // A side is 0 until it is known.
  private int rows;
  private int columns;
  private long sizeLine;
  private long pieces;
  private @Nullable GridReader grid;
  private @Nullable Board board;

  /** Whether the grid was the last thing read, so that a stray word may be one row too many. */
  private boolean afterGrid;

  /** An end as far as the numbers have given it, and the line to blame for it. */
  private static final class Position {
    final String role;
    int row;
    int column;
    long line;

    Position(String role) {
      this.role = role;
    }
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
    List<Cell> starts = grid != null && format.start().isMarked() ? grid.starts() : start(rule);
    List<Cell> goals = grid != null && format.goal().isMarked() ? grid.goals() : goal();
    List<Long> values = new ArrayList<>();
    for (long number : numbers) {
      values.add(number);
    }
    List<Instance.Mark> marks = grid == null ? List.of() : grid.marks();
    return new Instance(rows, columns, board, marks, values, rule, starts, goals);
  }

  /** What to add to the refusal of a word that may be one row too many. */
  String rowsRemark() {
    boolean sizeIsGiven = format.isSquare() || format.has(Field.Kind.ROWS);
    return afterGrid && sizeIsGiven
        ? " (by line " + sizeLine + ", row " + rows + " was the last)"
        : "";
  }

  private void read(Field field) throws IOException {
    switch (field.kind()) {
      case ROWS -> rows = side("the number of rows");
      case COLUMNS -> columns = side("the number of columns");
      case SIDE -> rows = columns = side("the side of the board");
      case RANGE -> numbers[field.index()] = number("K, the longest move", POSITIVE);
      case PIECES -> pieces = number("the number of pieces", POSITIVE);
      case NUMBER -> numbers[field.index()] = other(field);
      case GRID -> {
        grid = new GridReader(format, cursor, rows, columns);
        board = grid.readInto(builder());
        afterGrid = true;
      }
      case START_ROW -> start.row = coordinate(start, "row", rows);
      case START_COLUMN -> start.column = coordinate(start, "column", columns);
      case GOAL_ROW -> goal.row = coordinate(goal, "row", rows);
      case GOAL_COLUMN -> goal.column = coordinate(goal, "column", columns);
    }
  }

  /** Also refuses a size that is past the engine's limits. */
  private Board.Builder builder() {
    try {
      return Board.builder(rows, columns);
    } catch (IllegalArgumentException e) {
      throw BadInputException.at(sizeLine, String.valueOf(e.getMessage()));
    }
  }

  private void checkPieces(int found) {
    if (pieces != 0 && pieces != found) {
      throw BadInputException.at(
          sizeLine, "the number of pieces is " + pieces + ", but the grid has " + found);
    }
    if (Math.max(rows, columns) > TeamSolver.MAX_SIDE) {
      throw BadInputException.at(
          sizeLine, "with helpers a side may have " + TeamSolver.MAX_SIDE + " cells");
    }
  }

  private List<Cell> start(Rule rule) {
    List<Cell> cells = resolve(format.start(), start);
    if (!cells.isEmpty() && board != null && !rule.canStandOn(board.tile(cells.get(0)))) {
      throw misplaced(start, cells.get(0), "is a wall");
    }
    return cells;
  }

  private List<Cell> goal() {
    return resolve(format.goal(), goal);
  }

  private List<Cell> resolve(Endpoint end, Position given) {
    if (!end.exists()) {
      return List.of();
    }
    Cell cell = end.isFixed() ? end.on(rows, columns) : new Cell(given.row, given.column);
    if (cell.row() >= rows || cell.column() >= columns) {
      throw misplaced(given, cell, "is off the board");
    }
    return List.of(cell);
  }

  private BadInputException misplaced(Position end, Cell cell, String fault) {
    int origin = format.origin();
    return BadInputException.at(
        end.line,
        ("the " + end.role + ", row " + (cell.row() + origin))
            + (" column " + (cell.column() + origin) + ", " + fault + "; expected an open cell"));
  }

  private int side(String what) throws IOException {
    boolean isFirst = rows == 0 && columns == 0;
    int side = (int) number(what, ANY_SIDE);
    sizeLine = isFirst ? cursor.line() : sizeLine;
    return side;
  }

  private int coordinate(Position end, String axis, int side) throws IOException {
    int origin = format.origin();
    Interval span = new Interval(origin, (side == 0 ? MAX_SIDE : side) - 1L + origin);
    int value = (int) number("the " + end.role + "'s " + axis, span) - origin;
    end.line = cursor.line();
    return value;
  }

  /** The judge's bounds do not bind here either, but a negative number needs its leave. */
  private long other(Field field) throws IOException {
    boolean signed = format.bounds().numbers().get(field.index()).values().min() < 0;
    long largest = InputScanner.LARGEST;
    return number(field.name(), new Interval(signed ? -largest : 0, largest));
  }

  private long number(String what, Interval span) throws IOException {
    long value = scanner.number(what, span, rowsRemark());
    afterGrid = false;
    return value;
  }
}
