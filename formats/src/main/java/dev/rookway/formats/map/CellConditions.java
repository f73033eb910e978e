package dev.rookway.formats.map;

import dev.rookway.internal.map.Claims;
import dev.rookway.internal.map.Line;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the conditions of a search say of 0 and 1. In {@code inside && maze[r][c] == 1}, and in
 * {@code if (!maze[r][c]) continue}, 1 is open.
 */
final class CellConditions {
  /** A function's parameter may have another name than the grid. */
  private static final Pattern USUAL_NAME = Pattern.compile(Literals.GRID_NAME + "$");

  private static final String AND = "&&|\\band\\b";

  /** Its groups are a denial, the name, the sign of a comparison and the value. */
  private static final Pattern CONDITION =
      Pattern.compile(
          "(?:\\(|\\b(?:if|elif|return|and|or)\\b|&&|\\|\\|)\\s*+(!|not )?(?:\\w++\\.)?(\\w++)"
              + "\\[[^\\[\\],\n]++(?:]\\[|,)[^\\[\\]\n]++]"
              + "(?: *+([=!])==? *+['\"]?([01]|(?i:true|false))['\"]?)?(?= *+(?:[):;{\n]|&&|\\|\\||and\\b|or\\b))");

  /** The rest of a condition, and a statement that gives up. */
  private static final Pattern GIVES_UP =
      Pattern.compile(
          "[^;:{\n]*?[):{]\\s*+\\{?\\s*+(?:continue|return *+(?:[;\n-]|(?i:false|none|null)))");

  /** The head of {@code is_safe(r, c)}, or with a group of {@code isWall(r, c)}. */
  private static final Pattern RETURNS =
      Pattern.compile(
          "(?i)\\b(?:is|can)_?(?:safe|valid|open|free|walk|pass|move|(wall|block|obstacle))"
              + "\\w*+ *+\\([^()]*+\\)[^;\n]*+[\\s{]*+$");

  private static final Pattern AND_BEFORE = Pattern.compile(AND);
  private static final Pattern AND_AFTER = Pattern.compile(" *+(?:" + AND + ")");
  private static final int REACH = 200;

  private CellConditions() {}

  /** Adds a legend for each condition that lets a search on or stops it. */
  static void claim(Source source, String gridName, Claims claims) {
    String code = source.uncommented();
    for (Matcher test = CONDITION.matcher(code); test.find(); ) {
      String rest = code.substring(test.end(), Math.min(code.length(), test.end() + REACH));
      boolean stops = GIVES_UP.matcher(rest).lookingAt();
      boolean isJoined =
          AND_BEFORE.matcher(test.group()).lookingAt() || AND_AFTER.matcher(rest).lookingAt();
      Matcher function =
          RETURNS.matcher(code.substring(Math.max(0, test.start() - REACH), test.start()));
      boolean isReturned = test.group().startsWith("return") && function.find();
      stops |= isReturned && function.group(1) != null;
      if ((stops || isJoined || isReturned)
          && (test.group(2).equals(gridName) || USUAL_NAME.matcher(test.group(2)).find())) {
        boolean isEqual = (test.group(1) == null) != "!".equals(test.group(3));
        int from = test.start(test.group(1) == null ? 2 : 1);
        claims.addLegend(
            test.group(4) == null ? "1" : test.group(4),
            isEqual == stops ? "wall" : "open",
            new Line(source.line(from), code.substring(from, test.end())));
      }
    }
  }
}
