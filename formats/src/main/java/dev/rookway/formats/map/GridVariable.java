package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.ReaderMessage;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Refuses code under which a grid may not stay as it is written. Nothing is worked out, so only
 * calls that are known to keep or to read a grid may touch it.
 */
final class GridVariable {
  private static final String KEEPER =
      "(?:array|asarray|matrix|tensor|DataFrame|list|tuple|of|asList|freeze|dedent|join|strip|trim"
          + "|split|splitlines|lines|stripIndent|trimIndent|toCharArray|tolist|astype|copy)\\b";

  /** How the names of calls begin that only look at a grid. */
  private static final String READER =
      "(?i:p?print|log|table|(?:im)?show|disp|draw|image|plot|render|write|assert|solve|bfs|dfs"
          + "|a_?star|dijkstra|search|find|shortest|count|len|size|min|get|char|index|includes|contains)"
          + "|(?:if|while|for|return|at|map|empty|begin|end)\\b";

  private static final String OTHER_CALL = "\\b(?!" + KEEPER + "|" + READER + ")\\w++(?=\\()";

  private static final Pattern OPERATOR_BEFORE =
      Pattern.compile(OTHER_CALL + "|[-+*/%~^|]|\\b(?:in|not|else)\\b|^\\s*+[,\\[]\\s*+$");

  /** JavaScript's {@code .map(row => row.split(""))}, or the same with a spread. */
  private static final String SPLIT_ROWS =
      "\\.map\\(\\(?(\\w+)\\)? ?=> ?(?:\\1\\.split\\(['\"]{2}\\)|\\[\\.{3}\\1])\\)";

  /** Closing brackets, further arguments and calls that keep the grid. */
  private static final Pattern HARMLESS_AFTER =
      Pattern.compile(
          "(?:\\s*+(?:\\)|,[^()\n]*+(?=\\))|\\."
              + KEEPER
              + "(?:\\([^()]*+\\))?|"
              + SPLIT_ROWS
              + "))*+");

  private static final Pattern OPERATOR_AFTER =
      Pattern.compile(
          "\\s*+(?:\\.(?=\\w)|(?=\\+))(\\w++|\\+)|[ \t]*+([^\\w\\s;,}`.?]|for\\b|if\\b)");

  /** The last word of a declaration, or the one before a ':' and a type. */
  private static final Pattern NAME =
      Pattern.compile("\\b(\\w++)(?:\\[[^\\]]*+])*+\\s*+(?::[^=]*+=|:?=|:|$)[^=]*+$");

  private static final String STATEMENT = "(?:^|[;{]|[:)] )[ \t]*+";
  private static final String INDEXES = "(?:\\[[^=\n]{0,100}])?";

  /** What may change a grid, whose name stands for NAME. */
  private static final List<String> CHANGES =
      List.of(
          // grid[0][1] = 1, but not row = grid[0]
          STATEMENT
              + "NAME"
              + INDEXES
              + " *+(?:[-+*^|&]?=(?![=>]| *+NAME(?:\\[\\w++])? *+(?:;|$))|\\+\\+|--|\\()",
          "\\bdel NAME",
          // grid.reverse()
          "NAME" + INDEXES + "\\." + OTHER_CALL,
          // flip(grid), which as a statement is made for its effect
          STATEMENT + "[\\w.]{0,40}?" + OTHER_CALL + "\\((?:[^()\n]{0,100}, *+)?NAME[,)]",
          // other = block(grid, 0, 1)
          OTHER_CALL + "\\(NAME, *+\\d++, *+\\d",
          "= *+NAME *+[*+]");

  private GridVariable() {}

  /**
   * @param declaration the code of the grid's statement, up to the grid
   * @param line on which the grid begins
   */
  static void check(String declaration, long line, Source after) {
    int value =
        declaration.replaceAll("(?<=[-+*^|])=", " ").replaceAll("[:;{]", "=").lastIndexOf('=') + 1;
    Matcher operator = OPERATOR_BEFORE.matcher(declaration.substring(value));
    if (operator.find()) {
      throw computed(line, operator.group().strip());
    }
    Matcher harmless = HARMLESS_AFTER.matcher(after.code());
    int end = harmless.lookingAt() ? harmless.end() : 0;
    operator = OPERATOR_AFTER.matcher(after.code().substring(end));
    if (operator.lookingAt()) {
      throw computed(
          after.line(end + operator.end()), operator.group(operator.group(1) == null ? 2 : 1));
    }
    Matcher name = NAME.matcher(declaration.substring(declaration.lastIndexOf(';') + 1));
    if (name.find()) {
      checkUses(after, name.group(1));
    }
  }

  /** Refuses a change by the grid's name, or by one that later code gives to it or to a row. */
  private static void checkUses(Source after, String grid) {
    StringBuilder names = new StringBuilder(grid);
    Pattern alias =
        Pattern.compile("\\b(\\w++) *+(?:in|of|=|:) *+" + grid + "\\b(?:\\[\\w++])?(?![\\[.])");
    for (Matcher found = alias.matcher(after.code()); found.find(); ) {
      names.append('|').append(found.group(1));
    }
    for (String form : after.code().contains(grid) ? CHANGES : List.<String>of()) {
      Matcher change =
          Pattern.compile(form.replace("NAME", "\\b(" + names + ")\\b"), Pattern.MULTILINE)
              .matcher(after.code());
      if (change.find()) {
        throw BadInputException.at(
            after.line(change.start(1)),
            ReaderMessage.GRID_CHANGED.with(Quote.of(change.group(1))));
      }
    }
  }

  private static BadInputException computed(long line, String operator) {
    return BadInputException.at(line, Quote.found(operator, ReaderMessage.A_PLAIN_GRID));
  }
}
