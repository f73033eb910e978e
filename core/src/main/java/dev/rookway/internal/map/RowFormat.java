package dev.rookway.internal.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/**
 * What the rows of one text map look like, and so which lines are something else. A line that could
 * be a row is one: a row that is refused costs a minute, and one that is skipped gives a wrong
 * answer.
 *
 * @param isOfWords whether its cells are written as words
 */
public record RowFormat(Separator separator, int width, boolean isOfWords, Symbols symbols) {
  /** So many rows tell what all look like. */
  public static final int SAMPLE = 12;

  private static final String NUMBER = "(?:0|[1-9]\\d{0,18}+)";
  private static final Pattern NUMBERS =
      Pattern.compile(
          NUMBER
              + " *+[xX×*] *+"
              + NUMBER
              + "|\\(?"
              + NUMBER
              + "(?:[ \t,;()]++"
              + NUMBER
              + "){0,5}\\)?");

  /** Under the head of a Markdown table. */
  static final Pattern TABLE_RULE = Pattern.compile("(?=.*\\|)[|: \t]*+-[-|: \t]*+");

  static final Pattern UNDERLINE = Pattern.compile("={3,}+|-{3,}+");

  private static final Pattern LETTER = Pattern.compile("[^\0-@]");

  /** Two different letters, or an ideograph. A title may also be in another encoding. */
  private static final Pattern WORD = Pattern.compile("(\\p{L})(?!\\1)\\p{L}|\\p{Lo}|\uFFFD{2}");

  private static final Pattern MAY_BE_LABEL =
      Pattern.compile(
          "\\S (?:\\p{Lo}|[=:-] \\p{L})|(?:#++ )?\\p{L}(?:[\\p{L}\\d]| ?= ?\\d| ?[=:] )");

  /** Goes by those of a map's first lines that can least be anything but rows. */
  static RowFormat of(List<Line> head, Symbols symbols) {
    List<Line> sure = new ArrayList<>();
    List<Line> numbers = new ArrayList<>();
    List<Line> words = new ArrayList<>();
    boolean isTable = false;
    for (Line line : head) {
      if (Math.max(sure.size(), numbers.size()) == SAMPLE) {
        break;
      } else if (TABLE_RULE.matcher(line.text()).matches() && !symbols.names("|")) {
        isTable = true;
      } else if (!line.text().isBlank() && !isFence(line, symbols)) {
        (isNumbers(line) ? numbers : isWords(line, symbols) ? words : sure).add(line);
      }
    }
    numbers.removeIf(line -> line.text().matches(".*[(xX×*].*"));
    List<Line> sample = sure;
    if (sure.isEmpty() && numbers.size() > (words.size() < 2 ? 0 : 1)) {
      ToIntFunction<Line> ownWidth = line -> ownCells(line, symbols).size();
      int width = commonest(numbers, ownWidth);
      sample =
          withoutFirst(
              numbers.stream().filter(line -> ownWidth.applyAsInt(line) == width).toList());
    } else if (sure.isEmpty()) {
      // Rows of empty cells between tabs are blank.
      sample =
          words.isEmpty() ? head.subList(0, Math.min(head.size(), SAMPLE)) : withoutFirst(words);
    }
    Separator separator = isTable ? Separator.BAR : Separator.of(sample, symbols);
    return new RowFormat(
        separator,
        commonest(sample, row -> separator.firstCells(row, symbols).size()),
        sample.stream()
            .flatMap(row -> separator.firstCells(row, symbols).stream())
            .anyMatch(cell -> cell.length() > 1 && Character.isLetter(cell.charAt(0))),
        symbols);
  }

  /** The first of several is the likeliest to be a title or a size. */
  private static List<Line> withoutFirst(List<Line> lines) {
    return lines.subList(lines.size() > 1 ? 1 : 0, Math.min(lines.size(), SAMPLE));
  }

  private static List<String> ownCells(Line line, Symbols symbols) {
    return Separator.of(List.of(line), symbols).firstCells(line, symbols);
  }

  /** The width that the most cells are in. Sizes and positions may be many, but they are short. */
  private static int commonest(List<Line> lines, ToIntFunction<Line> width) {
    List<Integer> widths = lines.stream().map(width::applyAsInt).toList();
    return widths.stream()
        .max(Comparator.comparingInt(each -> each * Collections.frequency(widths, each)))
        .orElse(0);
  }

  static boolean isFence(Line line, Symbols symbols) {
    return line.isFence() && !symbols.names(line.content().substring(0, 1));
  }

  /** Whether it is a few whole numbers: a size, positions, or just a narrow row of digits. */
  public static boolean isNumbers(Line line) {
    return NUMBERS.matcher(line.content()).matches();
  }

  /**
   * Whether a line reads as words, whatever the rows look like. One wrong character is a typo in a
   * row, and so it takes two.
   */
  public static boolean isWords(Line line, Symbols symbols) {
    String whole = line.content();
    String text = whole.substring(0, Math.min(whole.length(), Separator.SAMPLE));
    if (line.isComment()
        || (UNDERLINE.matcher(text).matches() && !symbols.names(text.substring(0, 1)))) {
      return true;
    }
    if (!LETTER.matcher(text).find()) {
      return false;
    }
    long unknown =
        text.chars()
            .filter(c -> " \t,;|\"".indexOf(c) < 0 && !symbols.knows(String.valueOf((char) c)))
            .limit(2)
            .count();
    return (unknown == 2 && WORD.matcher(withoutEmoji(text)).find()) || isLabel(text);
  }

  /** TeaVM's regular expressions take half of an emoji for a letter. */
  private static String withoutEmoji(String text) {
    StringBuilder rest = new StringBuilder();
    text.chars().forEach(c -> rest.append(Character.isSurrogate((char) c) ? '*' : (char) c));
    return rest.toString();
  }

  private static boolean isLabel(String text) {
    return MAY_BE_LABEL.matcher(text).lookingAt() && Phrase.of(text).isLabel();
  }

  List<String> cells(Line line) {
    return separator.firstCells(line, symbols);
  }

  boolean hasBlankCells() {
    return separator == Separator.NONE && symbols.names(" ");
  }

  /** A line of tabs may be a row of empty cells, and so may one of blanks that are named. */
  boolean isEmpty(Line line) {
    String text = line.text();
    boolean mayHoldCells = separator == Separator.TAB ? text.contains("\t") : hasBlankCells();
    return text.isEmpty() || (!mayHoldCells && text.isBlank());
  }

  /**
   * Whether a line that reads as words may be a row.
   *
   * @param isSetOff whether something that is no row stands between it and the rows
   */
  boolean mayBeRow(Line line, boolean isSetOff) {
    List<String> cells = cells(line);
    String text = line.content();
    if (cells.stream().allMatch(symbols::knows)) {
      return cells.size() == width || hasBlankCells() || !isLabel(text);
    }
    if (line.isComment() || isLabel(text)) {
      return false;
    }
    // It may be a row with a remark after it. Any text has letters that would do as a narrow row.
    List<String> row = cells.subList(0, Math.min(cells.size(), width));
    if (width > 2
        && row.size() == width
        && areSure(row)
        && !String.join("", row).matches(separator == Separator.NONE ? "[\\p{L} ]*+" : "")) {
      return true;
    }
    boolean isCapitalised = text.matches("[,;\t\"]*+(?:#++ )?(?:\\p{Lu}\\p{Ll}|\\p{Lo}{2}).*");
    boolean isSentence =
        switch (separator) {
          case NONE ->
              text.contains(" ") && text.matches(".*(\\p{L})(?!\\1)(\\p{L})(?!\\1|\\2)\\p{L}.*");
          case BLANKS ->
              isCapitalised && !isOfWords && cells.stream().distinct().count() == cells.size();
          case BAR, COMMA, SEMICOLON, TAB ->
              cells.stream().filter(cell -> !cell.isEmpty()).count() == 1
                  && (text.contains(" ") || (isCapitalised && !isOfWords));
        };
    return !isSetOff
        && !isSentence
        && (cells.size() == width || (hasBlankCells() && text.contains("#")));
  }

  /**
   * Whether numbers above the rows are the first of them. Two that are no sure cells are a size.
   */
  boolean isFirstRow(Line numbers, Line previous) {
    List<Integer> values = numbers.numbers();
    boolean isSize =
        (separator == Separator.NONE ? values.size() > 1 : values.size() == 2)
            && !values.contains(0)
            && !areSure(cells(numbers))
            && !isNumbers(previous);
    // A ruler lacks its corner, and as a row it is refused by that name.
    boolean isRuler = numbers.content().matches("0\\W++1\\W++2.*");
    return isWrittenAsRow(numbers)
        ? !isSize
        : isRuler || (values.size() > 3 && areSure(cells(numbers)));
  }

  /**
   * Whether numbers under the rows are one more, perhaps a damaged one.
   *
   * @param isComplete whether the rows so far have the size that is given above them
   */
  boolean isLastRow(Line numbers, boolean isComplete, boolean isSetOff) {
    List<String> own = ownCells(numbers, symbols);
    return (own.size() == width && areSure(own))
        || (!isComplete && (isWrittenAsRow(numbers) || (!isSetOff && areSure(cells(numbers)))));
  }

  /** Zeros and ones of the right number are a row whatever stands between them. */
  private boolean isWrittenAsRow(Line numbers) {
    return (cells(numbers).size() == width
            && cells(numbers).stream()
                .allMatch(cell -> symbols.knows(cell) || Symbols.isInteger(cell)))
        || (separator != Separator.NONE
            && numbers.numbers().size() == width
            && Collections.max(numbers.numbers()) < 2);
  }

  /** Almost any number would do as portals. */
  private boolean areSure(List<String> cells) {
    return cells.stream()
        .allMatch(
            cell -> symbols.knows(cell) && (cell.compareTo("2") < 0 || !symbols.isBareDigit(cell)));
  }
}
