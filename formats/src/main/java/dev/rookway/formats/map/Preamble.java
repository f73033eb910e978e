package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Remark;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.ReaderMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What stands above the first row of a text map: titles, a size and other numbers. */
final class Preamble {
  private final RowFormat form;
  private final Consumer<Remark> notes;
  private final List<NumberLine> numbers = new ArrayList<>();
  private final List<Line> rest;
  private boolean endsInSheetTitle;

  Preamble(List<Line> head, RowFormat form, Consumer<Remark> notes) {
    this.form = form;
    this.notes = notes;
    int first = 0;
    while (first < head.size() && take(head.subList(first, head.size()))) {
      first++;
    }
    rest = head.subList(first, head.size());
    // A size that is past the limits is refused before a long file is read.
    if (hasOnlySize() && numbers.get(0).numbers().size() == 2) {
      NumberLine size = numbers.get(0);
      MapLimits.requireSize(size.numbers().get(0), size.numbers().get(1), size.line().number());
    }
  }

  /** Takes the first of these lines, unless it is a row. */
  private boolean take(List<Line> lines) {
    Line line = lines.get(0);
    boolean isLast = lines.stream().skip(1).allMatch(form::isEmpty);
    NumberLine number = NumberLine.parse(line);
    if (form.isEmpty(line) || line.isFence()) {
      return true;
    }
    if (line.content().isEmpty()) {
      return form.separator().allowsEmptyCells() && form.count(line).cells() != form.width();
    }
    if (number != null) {
      return !isLast && !form.isFirstRow(number) && numbers.add(number);
    }
    if (!isLast && form.isRemark(line, isSetOff(line, lines.get(1)))) {
      notes.accept(
          line.note(Cause.OTHER, ReaderMessage.SKIPPED_TITLE.with(Quote.of(line.content()))));
      endsInSheetTitle = form.count(line).cells() == form.width();
      return true;
    }
    if (!form.isOfWords() && !form.count(line).allKnown() && form.isRemark(line, true)) {
      notes.accept(line.note(Cause.OTHER, ReaderMessage.TITLE_AS_ROW));
    }
    return false;
  }

  private boolean isSetOff(Line line, Line next) {
    NumberLine number = NumberLine.parse(next);
    return next.number() > line.number() + 1
        || form.isEmpty(next)
        || next.isFence()
        || TitleDetector.isUnderline(next)
        || (number != null && !form.isFirstRow(number));
  }

  /** The lines from the first row on. */
  List<Line> rest() {
    return rest;
  }

  /** Whether the first row is all empty cells, and may only set off a spreadsheet's title. */
  boolean mayEndInSpacer() {
    return endsInSheetTitle && numbers.isEmpty() && rest.get(0).content().isEmpty();
  }

  /** Whether the numbers give this size, on one line or as a line for each side. */
  boolean givesSize(int rows, int columns) {
    List<Integer> all = new ArrayList<>();
    numbers.forEach(line -> all.addAll(line.numbers()));
    return numbers.stream().anyMatch(line -> line.gives(rows, columns))
        || (all.size() > 1 && new NumberLine(numbers.get(0).line(), all).gives(rows, columns));
  }

  /** Holds a lone size against the map. Any more numbers may mean anything, and are skipped. */
  void checkNumbers(int rows, int columns, long lastLine) {
    boolean hasSize = givesSize(rows, columns);
    for (NumberLine number : numbers) {
      Line line = number.line();
      if (!hasSize && (hasOnlySize() || form.mayBeDamagedRow(number))) {
        throw BadInputException.at(
            line.number(),
            ReaderMessage.WRONG_SIZE.with(Quote.of(line.content()), rows, columns, lastLine));
      }
      if (!number.mayBeSize() || !number.gives(rows, columns)) {
        notes.accept(
            line.note(Cause.NUMBERS_SKIPPED, ReaderMessage.SKIPPED.with(Quote.of(line.content()))));
      }
    }
  }

  private boolean hasOnlySize() {
    return numbers.size() == 1 && numbers.get(0).mayBeSize();
  }
}
