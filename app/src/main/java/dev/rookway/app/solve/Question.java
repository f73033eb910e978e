package dev.rookway.app.solve;

import dev.rookway.BadTileException;
import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Rule;
import dev.rookway.Solver;
import dev.rookway.Tile;
import dev.rookway.app.cli.Input;
import dev.rookway.app.cli.Terminal;
import dev.rookway.app.map.MapOptions;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Positions;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.judge.Problem;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What {@code solve} and {@code distances} are asked: a map, with the options laid over it.
 *
 * @param source the map's argument
 */
record Question(String source, Board board, Rule rule, Optional<Cell> start, List<Cell> goals) {
  private static final String RULES =
      "step, dash:K, rook, bishop, queen, king, cannon, slide, slide:stop";

  static Question read(
      String source,
      MapOptions options,
      @Nullable String problem,
      @Nullable String from,
      List<String> to,
      Terminal terminal) {
    // Positions first, so that a slip in one is reported before a long file is read.
    Optional<Cell> start = from == null ? Optional.empty() : Optional.of(parse("--from", from));
    List<Cell> goals = new ArrayList<>();
    for (String position : to) {
      goals.add(parse("--to", position));
    }
    Puzzle map =
        problem == null
            ? options.load(source, terminal)
            : options.load(source, Problem.named(problem), terminal);
    if (map.rule().isEmpty()) {
      throw new BadInputException(
              "no rule is given; add --rule RULE, or a line 'rule: RULE' above the map. The rules"
                  + (" are " + RULES))
          .in(Input.name(source));
    }
    if (start.isPresent()) {
      requireOnBoard("--from", start.get(), map.board());
    }
    for (Cell goal : goals) {
      requireOnBoard("--to", goal, map.board());
    }
    return new Question(
        source,
        map.board(),
        map.rule().get(),
        start.isPresent() ? start : map.start(),
        goals.isEmpty() ? map.goals() : goals);
  }

  private static Cell parse(String option, String position) {
    try {
      return Positions.parse(position);
    } catch (BadInputException e) {
      throw e.in(option);
    }
  }

  private static void requireOnBoard(String option, Cell cell, Board board) {
    if (!board.contains(cell)) {
      throw new BadInputException(
          (option + ": " + Positions.format(cell) + " is off the board, which has ")
              + (board.rows() + " rows and " + board.columns() + " columns"));
    }
  }

  Solver solver() {
    try {
      return Solver.of(board, rule);
    } catch (BadTileException e) {
      Tile tile = board.tile(e.cell());
      String hint =
          tile.kind() == Tile.Kind.PORTAL
              ? "; if " + tile + " is no portal, name it, as in --symbols wall=" + tile
              : "";
      throw refusal("cell " + Positions.format(e.cell()) + ": " + e.reason() + hint);
    }
  }

  Cell requireStart() {
    if (start.isEmpty()) {
      throw refusal("the map has no start; mark one with S, or add --from ROW,COLUMN");
    }
    if (!canStandOn(start.get())) {
      throw refusal(
          "the start, " + Positions.format(start.get()) + ", is " + obstacle(start.get()));
    }
    return start.get();
  }

  List<Cell> requireGoals() {
    if (goals.isEmpty()) {
      throw refusal("the map has no goal; mark one with T, or add --to ROW,COLUMN");
    }
    return goals;
  }

  boolean canStandOn(Cell cell) {
    Tile tile = board.tile(cell);
    return rule.equals(Rule.cannon()) || !(tile.equals(Tile.WALL) || tile.equals(Tile.HOLE));
  }

  /** What is on a cell on which the piece cannot stand. */
  String obstacle(Cell cell) {
    return board.tile(cell).equals(Tile.HOLE) ? "a hole" : "a wall";
  }

  Puzzle puzzle(Optional<Cell> shownStart, List<Cell> shownGoals) {
    return new Puzzle(board, Optional.of(rule), shownStart, shownGoals);
  }

  /** A picture's title: the file's name without its folder, unless the map is standard input. */
  String title(String unnamed) {
    return source.equals(Input.STANDARD) ? unnamed : new File(source).getName();
  }

  private BadInputException refusal(String problem) {
    return new BadInputException(problem).in(Input.name(source));
  }
}
