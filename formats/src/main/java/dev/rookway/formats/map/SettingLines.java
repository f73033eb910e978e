package dev.rookway.formats.map;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Positions;
import dev.rookway.Rule;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Message;
import dev.rookway.internal.text.Setting;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A map's {@code rule:}, {@code start:}, {@code goal:} and {@code piece:} lines. */
final class SettingLines {
  /**
   * Brackets and other forms are left alone: what writes those mostly counts from 0, or x first.
   */
  private static final Pattern POSITION = Pattern.compile("[-+]?\\d++\\s*+,\\s*+[-+]?\\d++");

  private static final Pattern GOAL_WORD = Pattern.compile("(?i)^(?:end|finish|target)");

  private final List<Place> goals = new ArrayList<>();
  private final List<Place> helpers = new ArrayList<>();
  private @Nullable Place start;
  private @Nullable Rule rule;

  private record Place(long line, Cell cell) {
    Cell on(Board board) {
      if (!board.contains(cell)) {
        throw expected(ReaderMessage.A_CELL_OF_THE_MAP.with(board.rows(), board.columns()));
      }
      return cell;
    }

    void requireToBe(Cell start) {
      if (!cell.equals(start)) {
        throw expected(ReaderMessage.THE_ONLY_START.with(Positions.format(start)));
      }
    }

    private BadInputException expected(Message what) {
      return BadInputException.at(
          line, CoreMessage.FOUND_EXPECTED.with(Positions.format(cell), what));
    }
  }

  /** Takes the line if it is a setting, and says whether it was. */
  boolean accept(Line line) {
    if (line.text().indexOf(':') < 0) {
      return false;
    }
    Optional<Setting> setting = Setting.in(GOAL_WORD.matcher(line.content()).replaceFirst("goal"));
    if (setting.isEmpty()
        || (setting.get() != Setting.RULE
            && !POSITION.matcher(Setting.valueIn(line.content())).matches())) {
      return false;
    }
    switch (setting.get()) {
      case RULE -> setRule(line);
      case START -> setStart(new Place(line.number(), parse(line, Positions::parse)));
      case GOAL -> addGoal(new Place(line.number(), parse(line, Positions::parse)));
      case PIECE -> addHelper(new Place(line.number(), parse(line, Positions::parse)));
    }
    return true;
  }

  private void setStart(Place place) {
    if (start != null) {
      place.requireToBe(start.cell);
    }
    start = place;
  }

  private void addGoal(Place place) {
    if (goals.size() == MapLimits.GOALS) {
      throw BadInputException.at(place.line, MapLimits.TOO_MANY_GOALS);
    }
    goals.add(place);
  }

  private void addHelper(Place place) {
    if (helpers.size() == Board.MAX_HELPERS) {
      throw BadInputException.at(place.line, MapLimits.TOO_MANY_HELPERS);
    }
    helpers.add(place);
  }

  private void setRule(Line line) {
    if (rule != null) {
      throw line.expected(ReaderMessage.THE_ONLY_RULE);
    }
    rule = parse(line, Rule::parse);
  }

  private static <T> T parse(Line line, Function<String, T> parser) {
    return BadInputException.checking(
        () -> parser.apply(Setting.valueIn(line.content())),
        problem -> BadInputException.at(line.number(), problem));
  }

  Optional<Rule> rule() {
    return Optional.ofNullable(rule);
  }

  Puzzle applyTo(Puzzle drawn) {
    Optional<Cell> first = drawn.start();
    if (start != null) {
      first.ifPresent(start::requireToBe);
      first = Optional.of(start.on(drawn.board()));
    }
    return new Puzzle(
        withHelpers(drawn.board()), rule().or(drawn::rule), first, withGoalsOf(drawn));
  }

  private Board withHelpers(Board board) {
    List<Cell> all = new ArrayList<>(board.helpers());
    for (Place place : helpers) {
      if (all.contains(place.on(board))) {
        throw place.expected(ReaderMessage.A_CELL_WITHOUT_HELPER);
      }
      if (all.size() == Board.MAX_HELPERS) {
        throw BadInputException.at(place.line, MapLimits.TOO_MANY_HELPERS);
      }
      all.add(place.cell);
    }
    return board.withHelpers(all);
  }

  private List<Cell> withGoalsOf(Puzzle drawn) {
    if (goals.isEmpty()) {
      return drawn.goals();
    }
    Set<Cell> all = new LinkedHashSet<>(drawn.goals());
    for (Place place : goals) {
      if (all.add(place.on(drawn.board())) && all.size() > MapLimits.GOALS) {
        throw BadInputException.at(place.line, MapLimits.TOO_MANY_GOALS);
      }
    }
    return List.copyOf(all);
  }
}
