package dev.rookway.formats.map;

import dev.rookway.Board;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.internal.text.Message;

/** How much a map may hold. Each limit is low enough to be reached, and refused, in 64 MB. */
public final class MapLimits {
  /** A goal is an object here and in the solver, where any other cell is a bit or a byte. */
  public static final int GOALS = 1 << 18;

  /** Room for the widest board with every cell quoted and set apart. */
  static final int LINE_LENGTH = 1 << 22;

  public static final Message TOO_MANY_GOALS = ReaderMessage.TOO_MANY_GOALS.with(GOALS);
  static final Message TOO_MANY_HELPERS = ReaderMessage.TOO_MANY_HELPERS.with(Board.MAX_HELPERS);

  private MapLimits() {}

  static BadInputException tooLong(long line) {
    return BadInputException.at(line, ReaderMessage.LINE_TOO_LONG.with(LINE_LENGTH));
  }

  static void requireSize(int rows, int columns, long line) {
    BadInputException.checking(
        () -> Board.builder(rows, columns), problem -> BadInputException.at(line, problem));
  }
}
