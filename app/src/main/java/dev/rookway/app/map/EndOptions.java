package dev.rookway.app.map;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Positions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a start and goals in place of a map's own. */
public final class EndOptions {
  @Option(names = "--from", paramLabel = "R,C", description = "The start, in place of the map's.")
  private @Nullable String from;

  @Option(
      names = "--to",
      paramLabel = "R,C",
      description = "The goal, in place of the map's. If repeated, any one will do.")
  private List<String> to = new ArrayList<>();

  public Optional<Cell> start() {
    return from == null ? Optional.empty() : Optional.of(parse("--from", from));
  }

  public List<Cell> goals() {
    List<Cell> goals = new ArrayList<>();
    for (String position : to) {
      goals.add(parse("--to", position));
    }
    return goals;
  }

  /** Reports a slip in a position, so that it need not wait for a long file to be read. */
  public void check() {
    start();
    goals();
  }

  void requireOn(Board board) {
    if (start().isPresent()) {
      requireOn(board, "--from", start().get());
    }
    for (Cell goal : goals()) {
      requireOn(board, "--to", goal);
    }
  }

  private static void requireOn(Board board, String option, Cell cell) {
    if (!board.contains(cell)) {
      throw new BadInputException(
          (option + ": " + Positions.format(cell) + " is off the board, which has ")
              + (board.rows() + " rows and " + board.columns() + " columns"));
    }
  }

  private static Cell parse(String option, String position) {
    try {
      return Positions.parse(position);
    } catch (BadInputException e) {
      throw e.in(option);
    }
  }
}
