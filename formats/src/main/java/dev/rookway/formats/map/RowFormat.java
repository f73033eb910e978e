package dev.rookway.formats.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the rows of one text map look like, and so which lines are something else. An ambiguous line
 * counts as a row, since a row that is refused costs a minute and one that is skipped gives a wrong
 * answer.
 *
 * @param isOfWords whether the rows themselves read as words
 */
record RowFormat(Separator separator, int width, boolean isOfWords, Symbols symbols) {

  /** Goes by those of a map's first lines that can least be anything but rows. */
  static RowFormat of(List<Line> head, Symbols symbols) {
    List<Line> sure = new ArrayList<>();
    List<Line> numbers = new ArrayList<>();
    List<Line> words = new ArrayList<>();
    for (Line line : head) {
      if (!line.text().isBlank() && !line.isFence()) {
        (NumberLine.parse(line) != null
                ? numbers
                : TitleDetector.readsAsWords(line, symbols) ? words : sure)
            .add(line);
      }
    }
    numbers.removeIf(line -> line.text().chars().anyMatch(c -> "(xX×*".indexOf(c) >= 0));
    List<Line> sample = head;
    if (!sure.isEmpty()) {
      sample = sure;
    } else if (numbers.size() > 1 || (!numbers.isEmpty() && words.size() < 2)) {
      int width = commonest(numbers, line -> ownWidth(line, symbols));
      sample = numbers.stream().filter(line -> ownWidth(line, symbols) == width).toList();
    } else if (!words.isEmpty()) {
      // The first is the likeliest to be a title.
      sample = words.subList(Math.min(1, words.size() - 1), words.size());
    }
    Separator separator = Separator.of(sample, symbols);
    int width = commonest(sample, row -> separator.count(row, symbols).cells());
    return new RowFormat(separator, width, words.containsAll(sample), symbols);
  }

  private static int ownWidth(Line line, Symbols symbols) {
    return Separator.of(List.of(line), symbols).count(line, symbols).cells();
  }

  /** The width that the most cells are in. Sizes and positions may be many, but they are short. */
  private static int commonest(List<Line> lines, Function<Line, Integer> width) {
    List<Integer> widths = lines.stream().map(width).toList();
    return widths.stream()
        .max(Comparator.comparingInt(each -> each * Collections.frequency(widths, each)))
        .orElse(0);
  }

  CellCursor.Count count(Line line) {
    return separator.count(line, symbols);
  }

  /** A line of tabs may be a row of empty cells, and so may one of blanks that are named. */
  boolean isEmpty(Line line) {
    String text = line.text();
    boolean mayHoldCells = separator == Separator.TAB ? text.contains("\t") : hasBlankCells();
    return text.isEmpty() || (!mayHoldCells && text.isBlank());
  }

  boolean hasBlankCells() {
    return separator == Separator.NONE && symbols.blanksAreCells();
  }

  /**
   * Whether a line is a title or a remark.
   *
   * @param isSetOff whether something that is no row stands between it and the rows
   */
  boolean isRemark(Line line, boolean isSetOff) {
    if (!TitleDetector.readsAsWords(line, symbols)) {
      return false;
    }
    CellCursor.Count count = count(line);
    if (count.allKnown()) {
      return count.cells() != width && TitleDetector.isLabel(line);
    }
    return !holdsRow(line, count)
        && (isSetOff || TitleDetector.isLabel(line) || !couldBeRow(line, count));
  }

  /** Whether it is a row with a comment beside it. */
  private boolean holdsRow(Line line, CellCursor.Count count) {
    if (separator != Separator.NONE) {
      return count.known() >= width && count.written() > 1 && !TitleDetector.isLabel(line);
    }
    // Any text has a short word that would do as a narrow row.
    return width > 2
        && Stream.of(line.content().split(" ", -1))
            .filter(word -> word.length() == width && !word.chars().allMatch(Character::isLetter))
            .anyMatch(word -> count(new Line(line.number(), word)).allSure());
  }

  private boolean couldBeRow(Line line, CellCursor.Count count) {
    boolean hasMarks = TitleDetector.marks(line, symbols) > 0;
    boolean hasWidth = count.cells() == width;
    return switch (separator) {
      case NONE -> {
        boolean hasBlank = line.content().contains(" ");
        boolean isPhrase = hasBlank && TitleDetector.hasWord(line.text(), 3);
        boolean isNear = Math.abs(count.cells() - width) <= 1 && !hasBlank;
        yield hasMarks
            ? hasWidth || isNear || hasBlankCells()
            : hasWidth && (!isPhrase || hasBlankCells());
      }
      case BLANKS ->
          hasWidth && (isOfWords || (hasMarks && count.known() > 0) || 2 * count.known() >= width);
      // A spreadsheet's title is alone in its row.
      case COMMA, SEMICOLON, TAB -> hasWidth && count.written() > 1;
    };
  }

  /** Whether numbers above the rows are the first row. Two that are no sure cells are a size. */
  boolean isFirstRow(NumberLine line) {
    CellCursor.Count count = count(line.line());
    boolean isSize = line.mayBeSize() && line.numbers().size() == 2 && !count.allSure();
    return count.cells() == width && isWrittenAsRow(line) && !isSize;
  }

  /**
   * Whether numbers under the rows are one more row, perhaps a damaged one.
   *
   * @param isComplete whether the rows so far have the size that is given above them
   */
  boolean isLastRow(NumberLine line, boolean isComplete, boolean isSetOff) {
    CellCursor.Count count = ownSeparator(line).count(line.line(), symbols);
    if (count.cells() == width) {
      return count.allSure() || (isWrittenAsRow(line) && !isComplete);
    }
    return mayBeDamagedRow(line) && !isComplete && !isSetOff;
  }

  /** Whether it is sure cells of the wrong number, or the right number with a stray blank. */
  boolean mayBeDamagedRow(NumberLine line) {
    CellCursor.Count count = count(line.line());
    return count.allSure() || (count.cells() == width && count.portals() == 0);
  }

  private boolean isWrittenAsRow(NumberLine line) {
    return count(line.line()).allKnown() || ownSeparator(line) == separator;
  }

  private Separator ownSeparator(NumberLine line) {
    return Separator.of(List.of(line.line()), symbols);
  }
}
