package dev.rookway.formats.map;

import dev.rookway.Rule;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.Remark;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.ReaderMessage;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads a map that has a row on each line, with whatever stands above and under the rows. */
final class LineMapReader implements TextMapReader.LayoutReader {
  private final RowFormat form;
  private final Preamble preamble;
  private final MapRows rows;
  private final Consumer<Remark> notes;

  /** Whether an empty line between two rows is a row of blanks that an editor has trimmed. */
  private final boolean keepsEmptyLines;

  private long lastRowLine;
  private int emptyLines;
  private long firstGapLine;
  private int gaps;

  /** The fence or remark that ended the rows, or 0. */
  private long endLine;

  /** Reads the first lines, from which the form of the rows is told. */
  LineMapReader(List<Line> head, Symbols symbols, Consumer<Remark> notes) {
    this.form = RowFormat.of(head, symbols);
    this.preamble = new Preamble(head, form, notes);
    this.rows = new MapRows(symbols, notes);
    this.notes = notes;
    this.keepsEmptyLines = form.hasBlankCells() && !isDoubleSpaced(preamble.rest());
    int first = head.size() - preamble.rest().size();
    if (first > 0 && head.get(first - 1).text().isEmpty()) {
      noteEmptyEdge(head.get(first - 1).number());
    }
    preamble.rest().forEach(this::accept);
  }

  /** Whether three rows or more, and all that have been seen, have an empty line between them. */
  private boolean isDoubleSpaced(List<Line> lines) {
    List<Long> rowLines =
        lines.stream()
            .filter(line -> !form.isEmpty(line) && form.count(line).allKnown())
            .map(Line::number)
            .toList();
    for (int i = 1; i < rowLines.size(); i++) {
      if (rowLines.get(i) - rowLines.get(i - 1) != 2) {
        return false;
      }
    }
    return rowLines.size() >= 3;
  }

  @Override
  public void accept(Line line) {
    if (form.isEmpty(line)) {
      emptyLines += endLine == 0 ? 1 : 0;
    } else if (line.isFence()) {
      end(line);
    } else if (endLine == 0 && (lastRowLine == 0 || isRow(line))) {
      addRow(line);
    } else if (!line.content().isEmpty()) {
      skip(line);
    }
  }

  private boolean isRow(Line line) {
    boolean isSetOff = line.number() > lastRowLine + 1 && gaps == 0;
    NumberLine numbers = NumberLine.parse(line);
    return numbers == null
        ? !form.isRemark(line, isSetOff)
        : form.isLastRow(numbers, hasGivenSize(), isSetOff);
  }

  private void addRow(Line line) {
    if (keepsEmptyLines) {
      for (; emptyLines > 0; emptyLines--) {
        rows.addRow(new Line(line.number() - emptyLines, ""), Separator.NONE, 1);
      }
    } else if (lastRowLine > 0 && line.number() > lastRowLine + 1 && gaps++ == 0) {
      firstGapLine = lastRowLine + 1;
    }
    emptyLines = 0;
    lastRowLine = line.number();
    rows.addRow(line, form.separator(), 1);
  }

  /** Skips words and numbers under the map, but not a second map. */
  private void skip(Line line) {
    end(line);
    NumberLine numbers = NumberLine.parse(line);
    if (numbers == null ? !form.isRemark(line, true) : form.isLastRow(numbers, true, true)) {
      throw line.expected(ReaderMessage.END_OF_ROWS.with(endLine));
    }
    Cause cause = numbers == null ? Cause.OTHER : Cause.NUMBERS_SKIPPED;
    notes.accept(line.note(cause, ReaderMessage.SKIPPED_UNDER_MAP.with(Quote.of(line.content()))));
  }

  private void end(Line line) {
    endLine = endLine == 0 ? line.number() : endLine;
  }

  private boolean hasGivenSize() {
    return preamble.givesSize(rows.lengths().rows(), rows.lengths().width());
  }

  @Override
  public Puzzle finish(Optional<Rule> rule) {
    Puzzle puzzle = rows.finish(rule, !hasGivenSize());
    int written = rows.lengths().rows();
    preamble.checkNumbers(puzzle.board().rows(), puzzle.board().columns(), lastRowLine);
    if (preamble.mayEndInSpacer()
        && puzzle.board().rows() == written
        && !form.symbols().names("")) {
      throw new BadInputException(
          preamble
              .rest()
              .get(0)
              .note(Cause.EMPTY_MAY_BE_OPEN, ReaderMessage.EMPTY_ROW_UNDER_TITLE));
    }
    // An empty line under every row is a way of spacing, unless a row could be empty.
    if (gaps > 0 && (gaps < written - 1 || rows.hasEmptyCells() || form.hasBlankCells())) {
      notes.accept(Remark.of(ReaderMessage.JOINED_OVER_GAP).at(firstGapLine));
    }
    if (emptyLines > 0 && endLine == 0) {
      noteEmptyEdge(lastRowLine + 1);
    }
    return puzzle;
  }

  private void noteEmptyEdge(long line) {
    if (keepsEmptyLines && form.symbols().code(' ') != CellCode.NAMED_WALL) {
      notes.accept(Remark.of(ReaderMessage.SKIPPED_EMPTY_LINE).at(line));
    }
  }
}
