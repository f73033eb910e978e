package dev.rookway.app.levels;

import dev.rookway.Level;
import dev.rookway.app.cli.Terminal;
import dev.rookway.app.text.Json;
import dev.rookway.formats.picture.Drawing;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;

/** What {@code analyze} has found of one level, with one piece or with several. */
interface LevelReport {
  Level level();

  boolean isSolvable();

  boolean meets(Requirement requirement);

  /** Says, for example, "par 5, 1 optimal route, 2 traps". */
  String summary();

  /** Prints what follows the summary. */
  void printDetails(Terminal terminal);

  /** Adds the keys that lie between {@code reachable} and {@code failed}. */
  void putDetails(Json json) throws IOException;

  Drawing drawing(String title);

  /** The first words of a summary. */
  static String par(int moves, BigInteger optimalRoutes) {
    return ("par " + moves + ", " + optimalRoutes)
        + (optimalRoutes.equals(BigInteger.ONE) ? " optimal route" : " optimal routes");
  }

  /** A check that {@code analyze --require} can make. A level with no solution fails them all. */
  enum Requirement {
    SOLVABLE,
    NO_TRAPS,
    UNIQUE;

    static Requirement parse(String text) {
      return NamedOptionValues.parse("--require", text, List.of(values()), Requirement::toString);
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
