package dev.rookway.formats;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Rule;
import java.util.List;
import java.util.Optional;

/** What a reader found: a board, and whatever the input says of the rule, start and goals. */
public record Puzzle(Board board, Optional<Rule> rule, Optional<Cell> start, List<Cell> goals) {}
