package dev.rookway.app.levels;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Level;
import dev.rookway.Rule;
import dev.rookway.Tile;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Positions;
import dev.rookway.formats.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that complete a map to a slide level. */
final class LevelOptions {
  @Option(names = "--from", paramLabel = "R,C", description = "The start, in place of the map's S.")
  private @Nullable String from;

  @Option(
      names = "--to",
      paramLabel = "R,C",
      description = "A goal, in place of the map's T. May be repeated.")
  private List<String> to = new ArrayList<>();

  /** Returns the level, or throws a {@link BadInputException} that does not name the file. */
  Level complete(Puzzle map) {
    Board board = map.board();
    Rule rule = map.rule().orElse(Rule.slide());
    if (!rule.isSlide()) {
      throw new BadInputException("found the rule " + rule + ", expected slide or slide:stop");
    }
    Optional<Cell> start = from == null ? map.start() : Optional.of(cell("--from", from, board));
    if (start.isEmpty()) {
      throw new BadInputException("a level needs a start: an S in the map, or --from ROW,COLUMN");
    }
    Tile under = board.tile(start.get());
    if (under.equals(Tile.WALL) || under.equals(Tile.HOLE)) {
      String tile = under.equals(Tile.WALL) ? "a wall" : "a hole";
      throw new BadInputException("the start, " + Positions.format(start.get()) + ", is " + tile);
    }
    List<Cell> goals = new ArrayList<>(to.isEmpty() ? map.goals() : List.of());
    for (String position : to) {
      goals.add(cell("--to", position, board));
    }
    if (goals.isEmpty()) {
      throw new BadInputException("a level needs a goal: a T in the map, or --to ROW,COLUMN");
    }
    return Level.of(board, rule, start.get(), goals);
  }

  private static Cell cell(String option, String position, Board board) {
    try {
      Cell cell = Positions.parse(position);
      if (!board.contains(cell)) {
        String size = board.rows() + "x" + board.columns();
        throw new BadInputException(position + " is off the " + size + " board");
      }
      return cell;
    } catch (BadInputException e) {
      throw e.in(option);
    }
  }
}
