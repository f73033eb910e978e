package dev.rookway.formats.map;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a grid begins in source code or JSON.
 *
 * @param before the text in front of it
 */
record GridLiteral(String before, Form form) {
  enum Form {
    /** Rows in one pair of brackets, or numbers with a line for each row. */
    LIST,
    /** Rows in brackets, with none round them all. */
    ROWS,
    /** A string of several lines, or a sum of such. */
    STRING
  }

  /** What some languages put in front of each row. */
  static final String ROW_MAKER = "new(?: \\w++)? ?|vec!|list|List\\.of|[a-zA-Z]{1,20}Of";

  private static final String GAP = "(?:\\s++|(?://|#)[^\n]*+|/\\*[^*]*+\\*/)*+";
  private static final String MAKER = "(?:(?:" + ROW_MAKER + ")(?:\\[\\] ?)?)?";
  private static final String STRING = "(?:\"[^\"\n]*+\"|'[^'\n]*+')(?!\\s*+:)";
  private static final String CELL = "\\s*+(?:" + STRING + "|[^\\s\\[\\]{}()\"'])";

  private static final String BARE_ROWS = "^ *+[\\[{][^\\[\\]{}\n]++[\\]}] *+[,\n]\\s*+[\\[{]";
  private static final String LONG_STRING = "=\\s*+(?:\\(\\s*+)?(?=\"\"\"|'''|`|\"[^\"\n]*\\\\n)";
  private static final String NESTED = "[\\[{]" + GAP + MAKER + "[\\[{(]" + CELL;
  private static final String TUPLES = "\\(" + GAP + MAKER + "\\(\\s*+[-\\d\"']";
  private static final String STRINGS =
      "(?:(?<![\\w\\])])\\[|\\{|(?<== |Of|\\.of)\\()" + GAP + STRING;
  private static final String FLAT =
      "[\\[{]" + GAP + "-?\\d[-\\d., \t]*+(?:;|(?://[^\n]*+)?\n)\\s*+-?\\d";

  private static final Pattern START =
      Pattern.compile(
          "("
              + BARE_ROWS
              + ")|("
              + LONG_STRING
              + ")|"
              + String.join("|", NESTED, TUPLES, STRINGS, FLAT),
          Pattern.MULTILINE);

  /** Whatever follows such a bracket is meant as an array, and is best refused as one. */
  private static final Pattern ARRAY = Pattern.compile("\\s*+(?=\\[\\s*+[^a-zA-Z\\s])");

  /** The grid that a map's first lines lead up to, or null if a row of text comes first. */
  static @Nullable GridLiteral opening(String head, Symbols symbols) {
    if (symbols.names('[') || symbols.names('{') || symbols.names('(')) {
      return null;
    }
    GridLiteral first = first(head);
    Matcher array = ARRAY.matcher(head);
    if (array.lookingAt() && (first == null || first.form != Form.ROWS)) {
      return new GridLiteral(array.group(), Form.LIST);
    }
    return first != null && first.followsCode(symbols) ? first : null;
  }

  static @Nullable GridLiteral first(String text) {
    Matcher start = START.matcher(text);
    if (!start.find()) {
      return null;
    }
    if (start.group(2) != null) {
      return new GridLiteral(text.substring(0, start.end()), Form.STRING);
    }
    return new GridLiteral(
        text.substring(0, start.start()), start.group(1) != null ? Form.ROWS : Form.LIST);
  }

  private boolean followsCode(Symbols symbols) {
    for (String text : before.split("\n", -1)) {
      Line line = new Line(0, text.strip());
      boolean isCode =
          text.isBlank()
              || line.isFence()
              || SurroundingCode.isComment(line)
              || TitleDetector.readsAsWords(line, symbols)
              || NumberLine.parse(line) != null
              || text.chars().anyMatch(c -> "=:;{}()\"".indexOf(c) >= 0);
      if (!isCode) {
        return false;
      }
    }
    return true;
  }
}
