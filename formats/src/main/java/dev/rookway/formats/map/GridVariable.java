package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.internal.map.Line;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Refuses code under which a grid may not stay as it is written. Nothing is worked out, so only
 * calls that are known to keep or to read a grid may touch it.
 */
final class GridVariable {
  /** Calls whose result is the same grid, or a level that is made of it. */
  private static final String KEEPER =
      "(?:array|asarray|matrix|tensor|list|tuple|of|asList|freeze|dedent|join|strip|trim|split|splitlines|lines"
          + "|stripIndent|trimIndent|toCharArray|tolist|astype|copy|useState|DataFrame|Maze|Grid|Board|Level"
          + "|(?i:parse|load|from|addLevel)\\w*+)\\b";

  /** The names of calls that search a grid. */
  private static final String SEARCH =
      "(?i:solve|bfs|dfs|a_?star|dijkstra|search|find|shortest|count|min|get|is|can|has|\\w{0,20}path)";

  /** How the names of all calls begin that only look at a grid. */
  private static final String READER =
      SEARCH
          + "|(?i:p?print|put[sc]|log|table|(?:im)?show|disp|visuali[sz]e|draw|image|plot|render|write|save|assert|len|size"
          + "|char|index|includes|contains|forEach)|(?:if|while|for|return|at|map|empty|begin|end|main|run)\\b";

  /** The same for calls whose result is another grid, or that change it and have a result. */
  private static final String CHANGER =
      "\\b(?i:flip|invert|transpose|rot|reverse|mirror|zip|tile\\b|pad|[lr]just|repeat|repmat|kron|[hv]stack|concat|reshape|roll"
          + "|insert|delete|remove|replace|splice|pop|shift|fill|block|(?:add|put|set|draw)_?wall\\b)\\w*+(?=\\()";

  private static final String OTHER_CALL = "\\b(?!" + KEEPER + "|" + READER + ")\\w++(?=\\()";

  private static final Pattern OPERATOR_BEFORE =
      Pattern.compile(OTHER_CALL + "(?!\\(\\))|[-+*/%~^|]|\\b(?:in|not|else)\\b");

  /** JavaScript's {@code .map(row => row.split(""))}, or the same with a spread. */
  private static final String SPLIT_ROWS =
      "\\.map\\(\\(?(\\w+)\\)? ?=> ?(?:\\1(?:\\.trim\\(\\))?\\.split\\(\"{2}\\)|\\[\\.{3}\\1])\\)";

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
      Pattern.compile("\\b(\\w++)(?:\\[[^\\]]*+])*+\\s*+(?::(?!:)[^=]*+=|:?=|:(?!:)|$)[^=]*+$");

  private static final String STATEMENT = "(?:^|[;{]|[:)] |else )[ \t]*+";
  private static final String INDEXES = "(?:\\[(?:[^\\[\\]\n]|\\[[^\\[\\]\n]*+]){0,100}+]){1,3}+";
  private static final String ASSIGN = " *+(?:[-+*^|&]?=(?![=>])|\\+\\+|--)";
  private static final String NO_CELL = "(?!\\[[^\\],]*+(?:,|]\\[)|\\.length|\\.size)";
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
          // grid.sort() and shuffle(grid[0]), which as statements are made for their effect
          STATEMENT + "(?:\\w++\\.)?NAME(?:" + INDEXES + ")?\\." + OTHER_CALL,
          STATEMENT + "[\\w.:]{0,40}?" + OTHER_CALL + "\\((?:[^()\n]{0,100}, *+)?NAME" + NO_CELL,
          // last = grid.pop() and other = flip(grid)
          "NAME(?:" + INDEXES + ")?\\." + CHANGER,
          CHANGER + "\\([*(\\[]?NAME" + NO_CELL,
          // other = grid * 2, grid[::-1] or 1 - np.array(grid)
          "= *+(?:\\w++\\.array\\()?NAME\\)?(?: *+[*+]|\\[[^\\]\n]{0,40}?:[^\\]]|\\.T\\b)",
          "= *+1 *+- *+(?:\\w++\\.array\\()?NAME(?!\\[)");

  private GridVariable() {}

  /**
   * Returns the grid's name, or "".
   *
   * @param statement the code of the grid's statement, up to the grid
   */
  static String check(Line statement, Source after) {
    String declaration = statement.text();
    int value =
        declaration.replaceAll("(?<=[-+*^|])=", " ").replaceAll("[:;{]", "=").lastIndexOf('=') + 1;
    Matcher operator = OPERATOR_BEFORE.matcher(declaration.substring(value));
    if (operator.find()) {
      throw computed(statement.number(), operator.group().strip());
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
    if (!name.find()) {
      return "";
    }
    checkUses(after, name.group(1));
    return name.group(1);
  }

  /** Refuses a change by the grid's name, or by one that later code gives to it or to a row. */
  private static void checkUses(Source after, String grid) {
    StringBuilder names = new StringBuilder(grid);
    Pattern alias =
        Pattern.compile(
            ("\\b(\\w++) *+(?:in|of|=|:) *+(?:\\w++\\.array\\(|enumerate\\()?GRID(?:\\[\\w++])?(?![\\[.\\w])"
                    + "|\\bGRID\\.(?:forEach|map)\\(\\(?(\\w++)")
                .replace("GRID", grid));
    for (Matcher found = alias.matcher(after.code()); found.find(); ) {
      names.append(
          names.length() < MAX_NAMES ? "|" + found.group(found.group(1) == null ? 2 : 1) : "");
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
