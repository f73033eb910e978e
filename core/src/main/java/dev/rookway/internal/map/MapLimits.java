package dev.rookway.internal.map;

import dev.rookway.Board;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Message;

/** How much a map may hold. Each limit is low enough to be reached, and refused, in 64 MB. */
public final class MapLimits {
  /** A goal is an object here and in the solver, where any other cell is a bit or a byte. */
  public static final int GOALS = 1 << 18;

  /** Room for the widest board with every cell quoted and set apart. */
  public static final int LINE_LENGTH = 1 << 22;

  public static final Message TOO_MANY_GOALS = CoreMessage.TOO_MANY_GOALS.with(GOALS);

  private MapLimits() {}

  public static void requireSize(int rows, int columns, Line line) {
    line.checking(() -> Board.builder(rows, columns));
  }
}
