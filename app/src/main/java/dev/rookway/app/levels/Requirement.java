package dev.rookway.app.levels;

import dev.rookway.Analysis;
import dev.rookway.formats.BadInputException;
import java.math.BigInteger;
import java.util.Locale;

/** A check that {@code analyze --require} can make. A level with no solution fails them all. */
enum Requirement {
  SOLVABLE,
  NO_TRAPS,
  UNIQUE;

  static Requirement parse(String text) {
    for (Requirement requirement : values()) {
      if (requirement.toString().equalsIgnoreCase(text.strip())) {
        return requirement;
      }
    }
    throw new BadInputException(
        "--require: found '" + text + "', expected solvable, no-traps or unique");
  }

  boolean isMetBy(Analysis analysis) {
    return switch (this) {
      case SOLVABLE -> analysis.route().isPresent();
      case NO_TRAPS -> analysis.traps().isEmpty();
      case UNIQUE -> analysis.optimalRoutes().equals(BigInteger.ONE);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
