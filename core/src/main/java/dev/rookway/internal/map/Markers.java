package dev.rookway.internal.map;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Positions;
import dev.rookway.Rule;
import dev.rookway.internal.map.MapRemark.Kind;
import dev.rookway.internal.text.CoreMessage;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The start, the goals and the helpers of a map, whether they are drawn or set. */
final class Markers {
  private @Nullable Cell start;
  private final Set<Cell> goals = new LinkedHashSet<>();
  private final Set<Cell> helpers = new LinkedHashSet<>();

  Markers() {}

  Markers(ParsedMap map) {
    start = map.start().orElse(null);
    goals.addAll(map.goals());
    helpers.addAll(map.board().helpers());
  }

  /** Takes the {@linkplain CellNames code} of one, or refuses the line that has one too many. */
  void add(char code, Cell cell, Line line) {
    if (code == CellNames.START) {
      if (start != null && !start.equals(cell)) {
        throw line.refusal(
            MapMessage.SECOND_START.with(Positions.format(cell), Positions.format(start)));
      }
      start = cell;
    } else if (code == CellNames.GOAL) {
      if (goals.add(cell) && goals.size() > MapLimits.GOALS) {
        throw line.refusal(MapLimits.TOO_MANY_GOALS);
      }
    } else if (!helpers.add(cell)) {
      throw line.refusal(
          CoreMessage.FOUND_EXPECTED.with(
              Positions.format(cell), MapMessage.A_CELL_WITHOUT_HELPER));
    } else if (helpers.size() > Board.MAX_HELPERS) {
      throw Kind.SYMBOL_AS_HELPER
          .says(CoreMessage.TOO_MANY_HELPERS.with(Board.MAX_HELPERS))
          .at(line.number())
          .refusal();
    }
  }

  ParsedMap on(Board board, Optional<Rule> rule) {
    return new ParsedMap(
        board.withHelpers(List.copyOf(helpers)),
        rule,
        Optional.ofNullable(start),
        List.copyOf(goals));
  }
}
