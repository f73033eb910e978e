package dev.rookway.judge.file;

import dev.rookway.Cell;
import dev.rookway.TeamSolver;
import dev.rookway.formats.BadInputException;
import dev.rookway.judge.input.Bounds;
import dev.rookway.judge.input.Bounds.Guarantee;
import dev.rookway.judge.input.InputFormat;
import dev.rookway.judge.input.InputFormat.Endpoint;
import dev.rookway.judge.input.InputFormat.Field;
import dev.rookway.judge.input.Interval;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Refuses keys that make sense one by one, but not together. */
final class Contradictions {
  /** Of helpers on the largest board. A test is searched several times while it is being made. */
  private static final double MAX_PLACINGS = 3e6;

  private final InputFormat format;
  private final Bounds bounds;
  private final Entries entries;
  private final List<Field> fields = new ArrayList<>();

  private Contradictions(InputFormat format, Entries entries) {
    this.format = format;
    this.bounds = format.bounds();
    this.entries = entries;
    for (List<Field> line : format.lines()) {
      fields.addAll(line);
    }
  }

  static void refuse(InputFormat format, Entries entries) {
    Contradictions check = new Contradictions(format, entries);
    check.sizeBeforeGrid();
    check.sentinel();
    check.helpers();
    check.fixedEnd(format.start(), "start");
    check.fixedEnd(format.goal(), "goal");
    for (Guarantee guarantee : format.bounds().guarantees()) {
      String lack = check.lack(guarantee);
      if (!lack.isEmpty()) {
        throw check.at("guarantees", "'" + guarantee.notation() + "' needs " + lack);
      }
    }
  }

  private void sizeBeforeGrid() {
    boolean afterGrid = false;
    for (Field field : fields) {
      Field.Kind kind = field.kind();
      boolean isSide =
          kind == Field.Kind.ROWS || kind == Field.Kind.COLUMNS || kind == Field.Kind.SIDE;
      if (isSide && afterGrid) {
        throw at("input", "'" + field.name() + "' is a side, so it must come before the grid");
      }
      afterGrid |= kind == Field.Kind.GRID;
    }
  }

  /** It stands where a case would begin, and must not be such a beginning. */
  private void sentinel() {
    List<String> sentinel = format.repetition().sentinel();
    boolean couldBeCase = !sentinel.isEmpty();
    for (int at = 0; at < sentinel.size(); at++) {
      if (at == fields.size() || fields.get(at).kind() == Field.Kind.GRID) {
        throw at("cases", "a case begins with " + at + " numbers, so the closing line has no more");
      }
      couldBeCase &= span(fields.get(at)).contains(Long.parseLong(sentinel.get(at)));
    }
    if (couldBeCase) {
      throw at("cases", "within the bounds, a case could begin with these numbers too");
    }
  }

  private Interval span(Field field) {
    return switch (field.kind()) {
      case ROWS, SIDE -> bounds.rows();
      case COLUMNS -> bounds.columns();
      case RANGE, NUMBER -> bounds.numbers().get(field.index()).values();
      case PIECES -> new Interval(1, format.symbols().helpers().size() + 1);
      case GRID, START_ROW, START_COLUMN, GOAL_ROW, GOAL_COLUMN ->
          new Interval(format.origin(), Interval.UNBOUNDED);
    };
  }

  private void helpers() {
    if (!format.symbols().hasHelpers()) {
      return;
    }
    if (!format.baseRule().isSlide()
        || !format.hasEndpoints()
        || format.symbols().mayHaveSeveralStarts()) {
      throw at("symbols", "helpers need one start, a goal, and the rule slide or slide:stop");
    }
    double placings = 1;
    for (int helper = 0; helper < format.symbols().helpers().size(); helper++) {
      placings *= Math.max(1, (bounds.maxCells() - helper) / (helper + 1.0));
    }
    if (placings > MAX_PLACINGS
        || Math.max(bounds.rows().max(), bounds.columns().max()) > TeamSolver.MAX_SIDE) {
      throw at(
          "symbols",
          "these bounds are too large to search with so many helpers; 3 on 16x16 are not");
    }
  }

  private void fixedEnd(Endpoint end, String key) {
    if (end.isFixed()) {
      int rows = (int) bounds.rows().min();
      int columns = (int) bounds.columns().min();
      Cell cell = end.on(rows, columns);
      int inset =
          Math.min(
              Math.min(cell.row(), rows - 1 - cell.row()),
              Math.min(cell.column(), columns - 1 - cell.column()));
      if (inset < bounds.margin()) {
        String place = inset < 0 ? " is off" : " is in the wall round";
        throw at(key, "the " + key + place + " the smallest board, " + rows + "x" + columns);
      }
    }
  }

  /** What a guarantee needs and does not have, or nothing. */
  private String lack(Guarantee guarantee) {
    boolean hasEndpoints = format.hasEndpoints();
    boolean hasWall = format.symbols().hasWall();
    return switch (guarantee) {
      case START_MAY_BE_GOAL ->
          hasEndpoints && !(format.start().isMarked() && format.goal().isMarked())
              ? ""
              : "a start and a goal that are not both marked by symbols";
      case GOAL_MAY_BE_WALL ->
          hasWall && format.goal().exists() && !format.goal().isMarked()
              ? ""
              : "a wall symbol, and a goal that is not marked by a symbol";
      case WALLED_ALL_ROUND -> hasWall ? "" : "a wall symbol";
      case ALWAYS_A_ROUTE -> hasEndpoints ? "" : "a start and a goal";
      case ALL_CONNECTED -> "";
    };
  }

  private BadInputException at(String key, String cause) {
    return Objects.requireNonNull(entries.get(key)).refusal(cause);
  }
}
