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
          + "|split|splitlines|lines|stripIndent|trimIndent|toCharArray|tolist|astype|copy|Maze|Grid|Board)\\b";

  /** How the names of calls begin that search a grid, and so may be given cells of it. */
  private static final String SEARCH =
      "(?i:solve|bfs|dfs|a_?star|dijkstra|search|find|shortest|count|min|get|is|can|has)";

  /** The same for all calls that only look at a grid. */
  private static final String READER =
      SEARCH
          + "|(?i:p?print|put[sc]|log|table|(?:im)?show|disp|draw|image|plot|render|write|save|assert|len|size"
          + "|char|index|includes|contains)|(?:if|while|for|return|at|map|empty|begin|end|main|run)\\b";

  private static final String OTHER_CALL = "\\b(?!" + KEEPER + "|" + READER + ")\\w++(?=\\()";

  private static final Pattern OPERATOR_BEFORE =
      Pattern.compile(OTHER_CALL + "|[-+*/%~^|]|\\b(?:in|not|else)\\b");

  /** JavaScript's {@code .map(row => row.split(""))}, or the same with a spread. */
  private static final String SPLIT_ROWS =
      "\\.map\\(\\(?(\\w+)\\)? ?=> ?(?:\\1(?:\\.trim\\(\\))?\\.split\\(['\"]{2}\\)|\\[\\.{3}\\1])\\)";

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

  private static final String STATEMENT = "(?:^|[;{]|[:)] |else )[ \t]*+";
  private static final String INDEXES = "(?:\\[(?:[^\\[\\]\n]|\\[[^\\[\\]\n]*+]){0,100}+]){1,3}+";
  private static final String ASSIGN = " *+(?:[-+*^|&]?=(?![=>])|\\+\\+|--)";
  private static final int MAX_NAMES = 200;

  /** What may change a grid. GRID stands for its name, and NAME also for others of it or a row. */
  private static final List<String> CHANGES =
      List.of(
          // grid[0][1] = 1
          "NAME" + INDEXES + ASSIGN,
          // grid[0][1], x = 1, 2
          STATEMENT + "NAME" + INDEXES + ",[^=\n]{0,100}+=(?!=)",
          // grid = other or grid(1, 1) = 0, but not grid = np.array(grid)
          STATEMENT
              + "(?:\\w++\\.)?GRID(?:\\(|"
              + ASSIGN
              + "(?! *+(?:\\w++\\.)?"
              + KEEPER
              + "\\(GRID\\) *+;?$))",
          "\\bdel NAME",
          // grid.reverse()
          "NAME(?:" + INDEXES + ")?\\." + OTHER_CALL,
          // flip(grid[0]), which as a statement is made for its effect
          STATEMENT
              + "[\\w.:]{0,40}?"
              + OTHER_CALL
              + "\\((?:[^()\n]{0,100}, *+)?NAME(?!\\[[^\\]]*+]\\[|\\.length|\\.size)",
          // other = block(grid, 0, 1)
          "\\b(?!" + SEARCH + "|print)\\w++\\(NAME, *+\\d++, *+\\d",
          "\\b(?:flip|invert|transpose|rot|reverse|mirror|zip)\\w*+\\(\\*?NAME[,)]",
          // other = grid * 2, grid[::-1] or 1 - np.array(grid)
          "= *+(?:\\w++\\.array\\()?NAME\\)?(?: *+[*+]|\\[[^\\]\n]*?:[^\\]]|\\.T\\b)",
          "= *+1 *+- *+(?:\\w++\\.array\\()?NAME(?!\\[)");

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
    // What a search returns is no grid, and may be compared.
    boolean isSearched = declaration.substring(value).matches(".*\\b" + SEARCH + "\\w*+\\(.*");
    if (operator.lookingAt() && !(isSearched && after.code().substring(0, end).contains(")"))) {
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
        Pattern.compile(
            "\\b(\\w++) *+(?:in|of|=|:) *+(?:\\w++\\.array\\()?"
                + grid
                + "\\b(?:\\[\\w++])?(?![\\[.])");
    for (Matcher found = alias.matcher(after.code()); found.find(); ) {
      names.append(names.length() < MAX_NAMES ? "|" + found.group(1) : "");
    }
    for (String form : after.code().contains(grid) ? CHANGES : List.<String>of()) {
      Matcher change =
          Pattern.compile(
                  form.replace("NAME", "\\b(" + names + ")\\b")
                      .replace("GRID", "\\b(" + grid + ")\\b"),
                  Pattern.MULTILINE)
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
