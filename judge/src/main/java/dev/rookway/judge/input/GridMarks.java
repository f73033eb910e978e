package dev.rookway.judge.input;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Positions;
import dev.rookway.formats.BadInputException;
import dev.rookway.judge.input.GridSymbols.Role;
import dev.rookway.judge.input.GridSymbols.Symbol;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the cells of a grid that are not plain, and refuses too many ends or too few. */
final class GridMarks {
  final List<Instance.Mark> all = new ArrayList<>();
  final List<Cell> starts = new ArrayList<>();
  final List<Cell> goals = new ArrayList<>();

  final List<Cell> helpers = new ArrayList<>();
  private final GridSymbols symbols;

  GridMarks(GridSymbols symbols) {
    this.symbols = symbols;
  }

  /** The line and the column are the symbol's in the text. */
  void add(Cell cell, Symbol symbol, long line, long column) {
    all.add(new Instance.Mark(cell, symbol));
    Role role = symbol.role();
    if (role == Role.HELPER) {
      if (helpers.size() == Board.MAX_HELPERS) {
        throw BadInputException.at(
            line, column, "a board may have at most " + Board.MAX_HELPERS + " helpers");
      }
      helpers.add(cell);
    }
    if (!role.marksStart() && !role.marksGoal()) {
      return;
    }
    boolean isStart = role == Role.START || (role == Role.START_AND_GOAL && starts.isEmpty());
    List<Cell> ends = isStart ? starts : goals;
    if (!ends.isEmpty() && role == Role.START_AND_GOAL) {
      throw BadInputException.at(
          line, column, "found a third '" + symbol.text() + "', expected two");
    }
    if (!ends.isEmpty() && symbol.group().count().max() == 1) {
      throw BadInputException.at(
          line,
          column,
          ("found a second " + (isStart ? "start '" : "goal '") + symbol.text())
              + ("', expected one; the first is in cell " + Positions.format(ends.get(0))));
    }
    ends.add(cell);
  }

  /** The lines are those of the grid's first row and its last. */
  void requireEnds(long firstLine, long lastLine) {
    require(symbols.start(), starts, "start", firstLine, lastLine);
    require(symbols.goal(), goals, "goal", firstLine, lastLine);
  }

  private static void require(
      @Nullable Symbol symbol, List<Cell> found, String role, long firstLine, long lastLine) {
    if (symbol != null && found.isEmpty()) {
      String some = symbol.group().count().max() > 1 ? "at least one '" : "one '";
      String expected = (symbol.role() == Role.START_AND_GOAL ? "two '" : some) + symbol.text();
      String where = firstLine == lastLine ? "" : " from line " + firstLine + " to here";
      throw BadInputException.at(
          lastLine, "found no " + role + " in the grid" + where + ", expected " + expected + "'");
    }
  }
}
