package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.formats.text.TextCursor;
import dev.rookway.internal.map.Line;
import dev.rookway.internal.map.MapBuilder;
import dev.rookway.internal.map.MapMessage;
import dev.rookway.internal.map.MapRemark;
import dev.rookway.internal.map.ParsedMap;
import dev.rookway.internal.map.RowFormat;
import dev.rookway.internal.map.Setting;
import dev.rookway.internal.map.SurroundingCode;
import dev.rookway.internal.map.Symbols;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Parses a {@link GridLiteral} with the code or prose round it. That is skipped only if it leaves
 * the grid as it is written, and gives no setting that goes unread.
 */
final class CodeParser {
  private static final int MAX_CODE = 1 << 16;

  private static final Pattern CODE =
      Pattern.compile(
          "[={}\\[\\]]|;\\s*+$|\\w\\(|</\\w++>|^\\s*+(?:$|[)@#]|\"\\w++\":|(?:import|from|using|package|export|class|def|if|elif|else"
              + "|for|while|with|try|except|return|yield|assert|and|or|break|continue|pass|end|global|public|private)\\b)");

  private static final Pattern SETTING =
      Pattern.compile("\\b(rule|also|symbols)[\"']?\\s*+[=:]\\s*+([\"'])(.*?)\\2");

  /** C fills what {@code int maze[4][5]} leaves out with zeros, which among text are no cells. */
  private static final Pattern DIMENSIONS =
      Pattern.compile("(char\\s++\\w++)?(\\[(\\w*+)]\\[(\\w++)])\\s*+(?:=\\s*+|\\w++)$");

  /** The name of a grid in which true is no wall. */
  private static final Pattern OPEN_CELLS =
      Pattern.compile(
          "(?i)(?:(?<!un|im|non_?)(?:walk|pass)able|open|free|can_?(?:walk|move|pass)|is_?path)");

  /** {@code start_row = -1} says nothing if the program then finds it: {@code start_row = r}. */
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\s*+(?:\\w++ )?(\\w++)(?:, *+\\w++)*+ *+= *+\\(?(?:-1|0)\\b");

  private static final Pattern COMPUTED =
      Pattern.compile("\\b(\\w++)(?:, *+\\w++)? *+= *+\\(?[a-z]");

  /** The answer in a LeetCode example may be a grid, and prose explains it. */
  private static final Pattern ANSWER = Pattern.compile("(?m)^(?:Output|输出)\\s*?(?::|$)");

  private CodeParser() {}

  /** Whether a grid comes before any line that could be a row of a text map. */
  static boolean fits(SniffedInput input, Source before, Symbols symbols) {
    if (Stream.of("[", "{", "(").anyMatch(symbols::names)
        || input.above().stream().anyMatch(line -> line.text().matches("symbols:.*[\\[{(].*"))) {
      return false;
    }
    List<Line> code = Line.split(before.code(), 1);
    return Line.split(before.text(), 1).stream()
        .limit(code.size() - 1L)
        .allMatch(line -> isNoRow(line, code.get((int) line.number() - 1), symbols));
  }

  /** A row that begins with a wall looks like a comment, so that is tested as it is written. */
  private static boolean isNoRow(Line line, Line code, Symbols symbols) {
    return line.text().matches("[#/*=\\s-]*+|.*[=:;{}\\[\\]()\"].*")
        || (!line.text().strip().startsWith("#") && CODE.matcher(code.text()).find())
        || line.isFence()
        || RowFormat.isNumbers(line)
        || RowFormat.isWords(line, symbols);
  }

  static ParsedMap parse(SniffedInput input, Source before, Literals.Start start, MapBuilder map)
      throws IOException {
    long firstLine = before.line(start.offset());
    skip(before, firstLine, Long.MAX_VALUE, map);

    TextCursor cursor = new TextCursor(input.bytes());
    for (int left = before.text().codePointCount(0, start.offset()); left > 0; left--) {
      cursor.next();
    }
    GridLiteral grid =
        new GridLiteral(new CodeCursor(cursor, map.surroundings()::takeComment), map);
    long lastLine = grid.read(start.form());
    grid.flush();

    Source after = readRest(cursor, lastLine);
    Matcher answer = ANSWER.matcher(after.text());
    int answerAt = answer.find() ? answer.start() : after.text().length();
    Literals.Start second = Literals.firstMap(after).orElse(null);
    if (second != null && second.offset() < answerAt) {
      throw BadInputException.at(after.line(second.offset()), ReaderMessage.SECOND_GRID);
    }
    Line declaration = new Line(firstLine, before.lastStatement());
    String name = GridVariable.check(declaration, after);
    skip(after, lastLine, after.line(answerAt), map);
    CellConditions.claim(before, name, map.claims());
    CellConditions.claim(after, name, map.claims());
    if (OPEN_CELLS.matcher(name).find()) {
      map.claims().addLegend("1", "open", declaration);
    }
    Matcher size = DIMENSIONS.matcher(declaration.text());
    if (size.find()
        && !(size.group(1) != null
            && input.head().substring(start.offset()).matches("(?s)[{\\s]*+[\"'].*"))) {
      Line declared = new Line(firstLine, size.group(2));
      valueOf(size.group(3), before)
          .ifPresent(rows -> map.claims().addSize(declared, List.of(rows), true, false));
      valueOf(size.group(4), before)
          .ifPresent(columns -> map.claims().addSize(declared, List.of(columns), false, true));
    }
    return map.build();
  }

  /** A number, or the one that a constant is given. A maximum is no size. */
  private static Optional<Integer> valueOf(String size, Source before) {
    Matcher constant = Pattern.compile("\\b" + size + "[ =]++(\\d++)").matcher(before.code());
    return Optional.of(
            !size.matches("(?i)\\d*+|.*max.*") && constant.find() ? constant.group(1) : size)
        .filter(value -> value.matches("\\d{1,9}"))
        .map(Integer::valueOf);
  }

  private static Source readRest(TextCursor cursor, long gridLine) throws IOException {
    StringBuilder rest =
        new StringBuilder("\n".repeat((int) Math.min(cursor.line() - gridLine, MAX_CODE)));
    for (LineReader lines = new LineReader(cursor); lines.hasNext(); ) {
      Line line = lines.next();
      if (rest.append(line.text()).append('\n').length() > MAX_CODE) {
        throw line.refusal(ReaderMessage.TOO_MUCH_CODE.with(MAX_CODE));
      }
    }
    return Source.of(rest.toString(), gridLine);
  }

  /**
   * Takes the lines on one side of the grid, and notes the first that says something.
   *
   * @param answerLine from which on prose is only checked as code is
   */
  private static void skip(Source source, long gridLine, long answerLine, MapBuilder map) {
    source.comments().forEach(map.surroundings()::takeComment);
    List<Line> written = Line.split(source.text(), source.firstLine());
    List<Line> uncommented = Line.split(source.uncommented(), source.firstLine());
    boolean isAbove = map.rows().count() == 0;
    SurroundingCode code = new SurroundingCode(map.claims(), MapMessage.UNREAD_CODE);
    Set<String> computed = computedNames(source);
    boolean hasNoted = false;
    boolean continues = false;
    for (int i = 0; i < written.size(); i++) {
      Line line = uncommented.get(i);
      boolean isWhole = line.number() != gridLine;
      // After an '=', code counts positions from 0.
      boolean maySet =
          isWhole && line.text().matches("\\W*+(?:rule|symbols|also).*|\\W*+\\w[^=]*+");
      if (line.isFence() || (maySet && map.takeSetting(written.get(i)))) {
        continue;
      }
      boolean isText = isWhole && line.number() < answerLine && !continues;
      if (isText && !isNoRow(written.get(i), line, map.symbols())) {
        throw line.expected(MapMessage.END_OF_ROWS.with(gridLine));
      } else if (isText && !CODE.matcher(line.text()).find()) {
        map.skip(line);
        continue;
      }
      for (Matcher setting = SETTING.matcher(line.text()); setting.find(); ) {
        map.set(Setting.named(setting.group(1)).orElseThrow(), setting.group(3), line);
      }
      continues = awaitsValue(line) || line.text().matches(".*(?:[(\\[]|\\),)\\s*+");
      Matcher placeholder = PLACEHOLDER.matcher(line.text());
      if (!(placeholder.lookingAt() && computed.contains(placeholder.group(1)))) {
        code.take(line);
      }
      boolean isDeclaration = isAbove && (!isWhole || awaitsValue(line));
      if (!hasNoted && !isDeclaration && !line.text().matches("[\\s(){}\\[\\];,]*+")) {
        hasNoted = true;
        Line said = new Line(line.number(), line.text().replaceFirst("^[\\s,;)]++", ""));
        map.note(
            said.remark(
                MapRemark.Kind.OTHER,
                isAbove ? ReaderMessage.SKIPPED_BEFORE_GRID : ReaderMessage.SKIPPED_AFTER_GRID));
      }
    }
  }

  private static Set<String> computedNames(Source source) {
    Set<String> names = new HashSet<>();
    for (Matcher found = COMPUTED.matcher(source.code()); found.find(); ) {
      names.add(found.group(1));
    }
    return names;
  }

  private static boolean awaitsValue(Line line) {
    return line.content().matches(".*[^=]=");
  }
}
