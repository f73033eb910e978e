package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.formats.text.TextCursor;
import dev.rookway.internal.map.Line;
import dev.rookway.internal.map.MapBuilder;
import dev.rookway.internal.map.MapRemark;
import dev.rookway.internal.map.MapRows;
import dev.rookway.internal.map.RowFormat;
import dev.rookway.internal.map.Separator;
import dev.rookway.internal.text.CoreMessage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a grid as source code or JSON writes it. A row is a string, or cells in brackets with or
 * without commas. It works nothing out: {@code [0] * 3} is refused.
 */
final class GridLiteral {
  /** Rows in quotes are held up to here, as the symbols that tell how to split them may follow. */
  private static final int HELD_CHARACTERS = 1 << 22;

  /** An inner line of a long string is a gap if it is blank, unless blanks are cells. */
  private record QuotedRow(Line line, long column, boolean mayBeIndented, boolean isInner) {}

  private final TextCursor text;
  private final CodeCursor code;
  private final MapBuilder map;
  private final MapRows rows;
  private final List<QuotedRow> held = new ArrayList<>();
  private int heldCharacters;
  private @Nullable Separator separator;

  GridLiteral(CodeCursor code, MapBuilder map) {
    this.text = code.text();
    this.code = code;
    this.map = map;
    this.rows = map.rows();
  }

  /** Reads the grid at the cursor, and returns the line on which it ends. Then {@link #flush}. */
  long read(Literals.Form form) throws IOException {
    return switch (form) {
      case STRING -> readSumOfStrings();
      case ROWS -> readBareRows();
      case LIST -> readList();
    };
  }

  /** Adds the rows that are held. */
  void flush() {
    if (!held.isEmpty()) {
      Separator apart =
          separator != null
              ? separator
              : Separator.of(
                  held.stream()
                      .map(QuotedRow::line)
                      .filter(line -> !line.text().isBlank())
                      .limit(RowFormat.SAMPLE)
                      .toList(),
                  map.symbols());
      separator = apart;
      for (QuotedRow row : held) {
        if (row.isInner && row.line.text().isBlank() && !map.symbols().names(" ")) {
          rows.addGap(0, row.line);
        } else {
          rows.addRow(row.line, apart, row.column, row.mayBeIndented);
        }
      }
      held.clear();
    }
  }

  private long readList() throws IOException {
    text.next();
    int first = code.skip("#");
    if (Character.isDigit(first) || first == '-') {
      readFlatList();
    }
    while (!CodeCursor.isClosing(code.skip(",#"))) {
      readRow();
    }
    text.next();
    return text.line();
  }

  private long readBareRows() throws IOException {
    while (true) {
      readCells();
      long end = text.line();
      // A bracket that closes none of these rows was opened before one that is not read.
      if (CodeCursor.isClosing(code.skip(","))) {
        throw code.unexpected(ReaderMessage.A_ROW_IN_CODE);
      }
      if (!CodeCursor.isOpening(text.peek())) {
        return end;
      }
      if (text.line() > end + 1) {
        rows.addGap(0, new Line(text.line(), ""));
      }
    }
  }

  private long readSumOfStrings() throws IOException {
    while (true) {
      boolean endsLine = readString(true);
      long end = text.line();
      boolean isSum = code.skip("") == '+' && code.take('+');
      boolean hasMore = code.skip("") == '"' || text.peek() == '\'';
      if (!isSum && !hasMore) {
        return end;
      }
      // A string that does not end its line would go on in the next.
      if (!hasMore || !endsLine) {
        throw BadInputException.at(end, Quote.found("+", ReaderMessage.A_PLAIN_GRID));
      }
    }
  }

  private void readRow() throws IOException {
    String maker =
        Character.isLetter(text.peek())
            ? code.word(Literals.ROW_MAKER, ReaderMessage.A_ROW_IN_CODE)
            : "";
    if (maker.equals("new")) {
      code.skip("");
      code.word("");
      code.skip("[]");
    }
    boolean isCall = maker.equals("list") && code.take('(');
    if (CodeCursor.isOpening(text.peek())) {
      readCells();
    } else if (CodeCursor.isQuote(text.peek())) {
      readString(false);
    } else {
      throw code.unexpected(ReaderMessage.A_ROW_IN_CODE);
    }
    if (text.peek() == '.') {
      code.word("\\.(?:[tT]oCharArray|split)", ReaderMessage.A_COMMA);
      code.skip("('\"");
      isCall = true;
    }
    if (isCall) {
      code.expect(')');
    }
  }

  private void readCells() throws IOException {
    flush();
    Line row = new Line(text.line(), "");
    text.next();
    boolean awaitsCell = true;
    while (!CodeCursor.isClosing(code.skip(""))) {
      if (text.peek() == ',' && awaitsCell) {
        rows.addCell("", text.line(), text.column());
      }
      awaitsCell = code.take(',');
      if (!awaitsCell) {
        readCell();
      }
    }
    text.next();
    rows.endRow(row, Separator.COMMA);
  }

  private void readCell() throws IOException {
    long line = text.line();
    long column = text.column();
    boolean isQuoted = CodeCursor.isQuote(text.peek());
    String cell = isQuoted ? code.string("") : code.word("");
    if (!isQuoted && cell.isEmpty()) {
      throw code.unexpected(ReaderMessage.A_CELL);
    }
    if (!isQuoted && cell.equals("...")) {
      throw BadInputException.at(line, column, Quote.found(cell, ReaderMessage.A_FULL_GRID));
    }
    rows.addCell(!isQuoted && cell.equals("null") ? "" : cell, line, column);
  }

  /** A row ends with its line or, as in MATLAB, with a semicolon. */
  private void readFlatList() throws IOException {
    long firstLine = text.line();
    long firstColumn = text.column();
    while (!CodeCursor.isClosing(code.skip(",;#"))) {
      long line = text.line();
      do {
        readCell();
      } while (!CodeCursor.isClosing(code.skip(",#")) && text.peek() != ';' && text.line() == line);
      if (rows.count() == 0 && CodeCursor.isClosing(text.peek())) {
        throw BadInputException.at(
            firstLine,
            firstColumn,
            CoreMessage.FOUND_EXPECTED.with(ReaderMessage.A_NUMBER, ReaderMessage.A_ROW_IN_CODE));
      }
      rows.endRow(new Line(line, ""), Separator.COMMA);
    }
    map.note(MapRemark.Kind.OTHER.says(ReaderMessage.FLAT_LIST_AS_ROWS).at(firstLine));
  }

  /**
   * Says whether the string ends with a line end. The quotes of a long one stand on lines of their
   * own, which are no rows.
   */
  private boolean readString(boolean mayBeIndented) throws IOException {
    long firstLine = text.line();
    long column = text.column() + 1;
    String[] lines = code.string(code.word("")).split("\n", -1);
    int last = lines.length - 1;
    for (int i = 0; i <= last; i++) {
      // Line ends are written as such or as \n, and the string tells which only by where it ends.
      long number = Math.max(firstLine, text.line() - (last - i));
      boolean isInner = i > 0 && i < last;
      if (!lines[i].isBlank() || last == 0 || isInner) {
        hold(
            new QuotedRow(
                new Line(number, lines[i]),
                number > firstLine ? 1 : column,
                mayBeIndented && text.line() > firstLine,
                isInner));
      }
      column += lines[i].length() + "\\n".length();
    }
    return lines[last].isBlank();
  }

  private void hold(QuotedRow row) {
    held.add(row);
    // A row takes as much room as some dozens of characters.
    heldCharacters += separator == null ? row.line.text().length() + 64 : 0;
    if (separator != null || heldCharacters > HELD_CHARACTERS) {
      flush();
    }
  }
}
