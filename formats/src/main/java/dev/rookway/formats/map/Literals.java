package dev.rookway.formats.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what in some code begins as a grid does. A program's directions and queues do so too. */
final class Literals {
  /** In the order of {@link #STARTS}. */
  enum Form {
    /** A string of several lines, or a sum of such. */
    STRING,
    /** Rows in brackets, with none round them all. */
    ROWS,
    /** Rows in one pair of brackets, or numbers with a line for each row. */
    LIST
  }

  /** The index in a text at which a literal begins. */
  record Start(int offset, Form form) {}

  /** What some languages put in front of each row. */
  static final String ROW_MAKER = "new|vec!|list|List\\.of|\\w+Of";

  /** How the usual names of a grid end. */
  static final String GRID_NAME = "(?i:grid|maze|map|board|level|\\bmat|matrix)\\d*+";

  private static final String ROW = "\\s*+(?:new ?\\w*+ ?\\[] ?|" + ROW_MAKER + ")?";
  private static final String STRING = "\\s*+[\"`]\\s*+[\"`](?!\\s*+:)";

  /**
   * No empty row, object's key, type or attribute, as in {@code [[u8; 3]; 2]} and {@code [[Int]]}.
   */
  private static final String CELL = "(?!\\s*+(?:[\\[\\]{}()]|[\\w\" ]++:|[a-zA-Z]\\w++[;\\]]))";

  /** TeaVM's look-behind is slow, and so comes after a sign. */
  private static final List<String> STARTS =
      List.of(
          // m = """ or return dedent("""
          "(?:=|return )\\s*+(?:[\\w.]*+\\(\\s*+)*+((?:r#?|R|@)?`)",
          // [0, 1] with a row under it
          "(?m:^)[ \t]*+([\\[{])[^\\[\\]{}:\n]++[\\]}][ \t]*+[,\n]\\s*+[\\[{]",
          "("
              // ["..#", [[0 or [0 1; 1, but no index as in g[0]
              + ("(?:\\[(?<![\\w\\])].)|\\{)(?:" + STRING + "|" + ROW + "[\\[{(]" + CELL)
              + "|\\s*+-?\\d[\\d., \t-]*+[;\n]\\s*+-?\\d)"
              // ((0 or m = ("..#", but no call as in f((0, 1))
              + ("|\\((?:(?<!\\w.)|(?<=[oO]f.))" + ROW + "\\(\\s*+[-\\d\"]")
              + ("|\\((?=" + STRING + ")(?<=(?:=|= |of|Of).)")
              + ")");

  private static final Pattern START = Pattern.compile(String.join("|", STARTS));

  /** A variable is in lower case, and a constant that may be a cell is not. */
  private static final Pattern COMPUTED =
      Pattern.compile("[*+]|\\b(?!true|false|null)[a-z]\\w*+ *+[-,)\\]}]");

  private static final Pattern TWO_ROWS =
      Pattern.compile("[\\]})][\\s,]*+" + ROW + "[\\[{(]|\"  ++\"|\\d[ ,]*+[;\n]\\s*+\\d");
  private static final Pattern WORDS =
      Pattern.compile("[\\[{(](?:[\\s,]*+[\"'](?:[A-Z]?[a-z ]++|\\\\\\w)[\"'])++\\W*+");

  /** What a list of one row stands after, if it only holds a search's first cell. */
  private static final Pattern QUEUE = Pattern.compile("[=(] *+$");

  private static final Pattern NAMED =
      Pattern.compile(GRID_NAME + "(?:\\[\\w*+])*+ *+:?= *+(?:vec!)?$");
  private static final Pattern NUMBER = Pattern.compile("-?\\d++");

  /** So much of a literal tells what it is. */
  private static final int SAMPLE = 400;

  private static final int LEAD = 40;

  private Literals() {}

  /** The first that is no list of directions, or a later one that is plainly the grid. */
  static Optional<Start> first(Source source) {
    List<Start> all = all(source);
    return all.stream()
        .filter(start -> hasGridName(source, start) || mayBeMap(source, start))
        .findFirst()
        .filter(start -> hasGridName(source, start))
        .or(() -> all.stream().filter(start -> !areDirections(sample(source, start))).findFirst())
        .or(() -> all.stream().findFirst());
  }

  /** The first that is written out as a map is. */
  static Optional<Start> firstMap(Source source) {
    return all(source).stream().filter(start -> mayBeMap(source, start)).findFirst();
  }

  private static boolean mayBeMap(Source source, Start start) {
    String code = sample(source, start);
    boolean isQueue =
        !TWO_ROWS.matcher(code).find()
            && QUEUE.matcher(lead(source, start)).find()
            && !hasGridName(source, start);
    return start.form != Form.LIST
        || !(isQueue
            || areDirections(code)
            || COMPUTED.matcher(code).find()
            || WORDS
                .matcher(source.text().substring(start.offset, start.offset + code.length()))
                .matches());
  }

  private static boolean hasGridName(Source source, Start start) {
    return NAMED.matcher(lead(source, start)).find();
  }

  /** The code just before a literal. */
  private static String lead(Source source, Start start) {
    return source.code().substring(Math.max(0, start.offset - LEAD), start.offset);
  }

  private static List<Start> all(Source source) {
    List<Start> all = new ArrayList<>();
    Matcher found = START.matcher(source.code());
    for (int from = 0; found.find(from); ) {
      int group = found.group(1) != null ? 1 : found.group(2) != null ? 2 : 3;
      Start start = new Start(found.start(group), Form.values()[group - 1]);
      all.add(start);
      from = start.offset + sample(source, start).length();
    }
    return all;
  }

  /** The code from a literal's start to its closing bracket, or a part of that. */
  private static String sample(Source source, Start start) {
    String code = source.code();
    int end = start.offset;
    int depth = 0;
    do {
      char c = code.charAt(end++);
      depth += CodeCursor.isOpening(c) ? 1 : CodeCursor.isClosing(c) ? -1 : 0;
    } while (depth > 0 && end < Math.min(code.length(), start.offset + SAMPLE));
    return code.substring(start.offset, end);
  }

  /** The steps of a piece are small, and cancel out. */
  private static boolean areDirections(String literal) {
    int sum = 0;
    for (Matcher number = NUMBER.matcher(literal); number.find(); ) {
      sum += number.group().matches("-?[012]") ? Integer.parseInt(number.group()) : SAMPLE;
    }
    return sum == 0 && literal.contains("-");
  }
}
