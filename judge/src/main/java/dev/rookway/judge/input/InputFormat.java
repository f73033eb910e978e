package dev.rookway.judge.input;

import dev.rookway.Cell;
import dev.rookway.Rule;
import dev.rookway.judge.input.Bounds.Guarantee;
import java.util.ArrayList;
import java.util.List;

/**
 * The layout and the meaning of a judge's input.
 *
 * @param lines the fields of each line of one case as the judge writes them; the reader needs only
 *     their order
 * @param spaced whether the judge writes blanks between the cells of a row
 * @param origin the number of the first row and the first column: 1, or 0
 * @param baseRule {@code rook}, if the input has a K that limits it to {@code dash:K}
 * @param rangeIndex the index of that K among the {@linkplain Bounds#numbers() numbers}, or -1
 */
public record InputFormat(
    List<List<Field>> lines,
    Repetition repetition,
    boolean spaced,
    int origin,
    GridSymbols symbols,
    Endpoint start,
    Endpoint goal,
    Rule baseRule,
    int rangeIndex,
    Bounds bounds) {

  /**
   * One part of a judge's input.
   *
   * @param name what the problem file calls it
   * @param index for a {@link Kind#RANGE} or a {@link Kind#NUMBER}, its index among the {@linkplain
   *     Bounds#numbers() numbers}
   */
  public record Field(String name, Kind kind, int index) {
    public enum Kind {
      ROWS,
      COLUMNS,
      /** The rows and the columns of a square board. */
      SIDE,
      /** The K that limits the rook's move to {@code dash:K}. */
      RANGE,
      /** The number of pieces, the lead included. */
      PIECES,
      /** Any other number. */
      NUMBER,
      /** The rows of cells. They follow the size. */
      GRID,
      START_ROW,
      START_COLUMN,
      GOAL_ROW,
      GOAL_COLUMN;

      public boolean isSide() {
        return this == ROWS || this == COLUMNS || this == SIDE;
      }
    }
  }

  /**
   * How an input gives the number of its cases.
   *
   * @param sentinel the tokens that follow the last case, or none
   */
  public record Repetition(Mode mode, List<String> sentinel) {
    public enum Mode {
      SINGLE,
      /** The number comes first. */
      COUNTED,
      UNTIL_SENTINEL,
      UNTIL_END
    }

    public boolean isSingle() {
      return mode == Mode.SINGLE;
    }
  }

  /**
   * Where a problem's start, or its goal, comes from.
   *
   * @param row of a {@link Source#FIXED} endpoint: from 0, or {@link #LAST}; the column likewise
   */
  public record Endpoint(Source source, int row, int column) {
    public static final int LAST = -1;

    public enum Source {
      NONE,
      /** Two numbers of the input. */
      GIVEN,
      /** A symbol in the grid. */
      MARKED,
      /** The same in every input, such as a corner. */
      FIXED
    }

    public static Endpoint of(Source source) {
      return new Endpoint(source, 0, 0);
    }

    public boolean exists() {
      return source != Source.NONE;
    }

    public boolean isFixed() {
      return source == Source.FIXED;
    }

    public boolean isMarked() {
      return source == Source.MARKED;
    }

    /** Where a fixed endpoint is on a board of this size. */
    public Cell on(int rows, int columns) {
      return new Cell(row == LAST ? rows - 1 : row, column == LAST ? columns - 1 : column);
    }
  }

  /** Whether the input gives the K of {@code dash:K}. */
  public boolean hasRange() {
    return rangeIndex >= 0;
  }

  /** The kind of its rule, whatever the K. */
  public Rule.Kind ruleKind() {
    return hasRange() ? Rule.Kind.DASH : baseRule.kind();
  }

  /** The rule of a case that has these numbers. */
  public Rule rule(long[] numbers) {
    return hasRange() ? Rule.dash((int) Math.min(numbers[rangeIndex], Rule.UNLIMITED)) : baseRule;
  }

  /** The name of one of the {@linkplain Bounds#numbers() numbers}. The range is always "K". */
  public String numberName(int index) {
    return index == rangeIndex ? "K" : bounds.numbers().get(index).name();
  }

  /** The fields of one case, in order. */
  public List<Field> fields() {
    List<Field> fields = new ArrayList<>();
    for (List<Field> line : lines) {
      fields.addAll(line);
    }
    return fields;
  }

  public boolean has(Field.Kind kind) {
    return indexOf(kind) >= 0;
  }

  public boolean hasEndpoints() {
    return start.exists() && goal.exists();
  }

  /** Whether there are a start and a goal, which must be two cells. */
  public boolean hasDistinctEndpoints() {
    return hasEndpoints() && !bounds.has(Guarantee.START_MAY_BE_GOAL);
  }

  public boolean isSquare() {
    return has(Field.Kind.SIDE);
  }

  /** Whether the size gives the columns before the rows. */
  public boolean hasColumnsFirst() {
    return precedes(Field.Kind.COLUMNS, Field.Kind.ROWS);
  }

  /** Whether a position gives its column before its row. */
  public boolean hasColumnFirstInPositions() {
    return precedes(Field.Kind.START_COLUMN, Field.Kind.START_ROW)
        || precedes(Field.Kind.GOAL_COLUMN, Field.Kind.GOAL_ROW);
  }

  public boolean givesPositions() {
    return start.source() == Endpoint.Source.GIVEN || goal.source() == Endpoint.Source.GIVEN;
  }

  boolean beginsWithGrid() {
    return indexOf(Field.Kind.GRID) == 0;
  }

  /** Whether a number may follow the last row. */
  boolean continuesAfterGrid() {
    return !repetition.isSingle() || lines.get(lines.size() - 1).get(0).kind() != Field.Kind.GRID;
  }

  private boolean precedes(Field.Kind first, Field.Kind second) {
    return has(first) && indexOf(first) < indexOf(second);
  }

  private int indexOf(Field.Kind kind) {
    int index = 0;
    for (List<Field> line : lines) {
      for (Field field : line) {
        if (field.kind() == kind) {
          return index;
        }
        index++;
      }
    }
    return -1;
  }
}
