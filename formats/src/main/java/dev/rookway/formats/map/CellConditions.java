package dev.rookway.formats.map;

import dev.rookway.internal.map.Claims;
import dev.rookway.internal.map.Line;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the conditions of a search say of 0 and 1. In {@code if (maze[r][c] == 1) queue.add(cell)},
 * and in {@code if (!maze[r][c]) continue}, 1 is open.
 */
final class CellConditions {
  /** A function's parameter may have another name than the grid. */
  private static final Pattern USUAL_NAME = Pattern.compile(Literals.GRID_NAME + "$");

  /** Its groups are a denial, the name, the sign of a comparison and the value. */
  private static final Pattern CONDITION =
      Pattern.compile(
          "(?:\\(|\\b(?:if|elif|return|and|or)\\b|&&|\\|\\|)\\s*+(!|not )?(?:\\w++\\.)?(\\w++)"
              + "\\[[^\\[\\],\n]++(?:]\\[|,)[^\\[\\]\n]++]"
              + "(?: *+([=!])==? *+['\"]?([01]|(?i:true|false))['\"]?)?(?= *+(?:[):;{\n]|&&|\\|\\||and\\b|or\\b))");

  /** The rest of a condition, up to the statement that it guards. */
  private static final String THEN = "[^;:{\n]*?[):{]\\s*+\\{?\\s*+";

  private static final Pattern GIVES_UP =
      Pattern.compile(THEN + "(?:continue|break|return *+(?:[;\n-]|(?i:0|false|none|null)\\b))");

  private static final Pattern AGREES = Pattern.compile(THEN + "return (?i:true|1)\\b");

  /** A search marks the cell or puts it in its queue. */
  private static final Pattern GOES_ON =
      Pattern.compile(
          "(?i)(?:[^;:{\n]*?|"
              + THEN
              + ")\\b(?:visited|vis|seen|dist|q|queue|stack|frontier|heapq)\\b");

  /** The head of {@code is_safe(r, c)}, or with a group of {@code isWall(r, c)}. */
  private static final Pattern IN_TEST =
      Pattern.compile(
          "(?is)\\b(?:def|bool(?:ean)?|int|function|func?|fn) (?:is|can)?_?"
              + "(?:safe|valid|open|free|walkable|passable|(?<=can|can_)move|(wall|blocked|obstacle))"
              + "\\w*+ *+\\((?!.*\n(?:\\S|\n))");

  private static final Pattern OF_RETURN = Pattern.compile("\\breturn\\b[^;\n]*+$");
  private static final Pattern DENIED = Pattern.compile("(?:!|\\bnot )\\([^;\n]*+$");
  private static final int REACH = 200;

  private CellConditions() {}

  /** Adds a legend for each condition that lets a search on or stops it. */
  static void claim(Source source, String gridName, Claims claims) {
    String code = source.uncommented();
    for (Matcher test = CONDITION.matcher(code); test.find(); ) {
      int from = test.start(test.group(1) == null ? 2 : 1);
      String name = test.group(2);
      if (name.equals(gridName) || (USUAL_NAME.matcher(name).find() && !name.startsWith("vis"))) {
        boolean isEqual = (test.group(1) == null) != "!".equals(test.group(3));
        String symbol = test.group(4) == null ? "1" : test.group(4);
        Line line = new Line(source.line(from), code.substring(from, test.end()));
        findsWall(
                code.substring(Math.max(0, from - REACH), from),
                code.substring(test.end(), Math.min(code.length(), test.end() + REACH)))
            .ifPresent(wall -> claims.addLegend(symbol, isEqual == wall ? "wall" : "open", line));
      }
    }
  }

  /** Whether a test is true of a wall or of an open cell, if the code round it tells. */
  private static Optional<Boolean> findsWall(String before, String after) {
    if (DENIED.matcher(before).find()) {
      return Optional.empty();
    }
    Matcher function = IN_TEST.matcher(before);
    boolean isInTest = function.find();
    boolean asksForWall = isInTest && function.group(1) != null;
    if (OF_RETURN.matcher(before).find() || AGREES.matcher(after).lookingAt()) {
      return isInTest ? Optional.of(asksForWall) : Optional.empty();
    }
    if (GIVES_UP.matcher(after).lookingAt()) {
      return Optional.of(!asksForWall);
    }
    return GOES_ON.matcher(after).lookingAt() ? Optional.of(false) : Optional.empty();
  }
}
