package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Remark;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.formats.text.TextCursor;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reads a {@link GridLiteral}. A row is a string, or cells in brackets with or without commas. It
 * works nothing out: {@code [0] * 3} is refused.
 */
final class LiteralReader {
  private final TextCursor text;
  private final CodeCursor code;
  private final MapRows rows;
  private final Symbols symbols;
  private final Consumer<Remark> notes;

  private int linesOfString;

  LiteralReader(TextCursor text, MapRows rows, Symbols symbols, Consumer<Remark> notes) {
    this.text = text;
    this.code = new CodeCursor(text);
    this.rows = rows;
    this.symbols = symbols;
    this.notes = notes;
  }

  void read(GridLiteral.Form form) throws IOException {
    switch (form) {
      case LIST -> readList();
      case ROWS -> {
        while (CodeCursor.isOpening(code.skip(","))) {
          readCells();
        }
      }
      case STRING -> {
        while (CodeCursor.isQuote(code.skip("+"))) {
          readString();
        }
      }
    }
  }

  private void readList() throws IOException {
    text.next();
    int first = code.skip("#");
    if (Numbers.isDigit(first) || first == '-') {
      readFlatList();
    }
    while (!CodeCursor.isClosing(code.skip(",#"))) {
      readRow();
    }
    text.next();
  }

  private void readRow() throws IOException {
    String maker = Character.isLetter(text.peek()) ? readMaker() : "";
    if (maker.equals("list") && code.take('(') && CodeCursor.isQuote(text.peek())) {
      readString();
      expect(')');
    } else if (CodeCursor.isOpening(text.peek())) {
      readCells();
    } else if (CodeCursor.isQuote(text.peek())) {
      readString();
      skipSplitting();
    } else {
      throw code.unexpected(ReaderMessage.A_ROW_IN_CODE);
    }
  }

  private String readMaker() throws IOException {
    long column = text.column();
    String maker = code.word();
    if (!maker.matches(GridLiteral.ROW_MAKER)) {
      throw BadInputException.at(
          text.line(), column, Quote.found(maker, ReaderMessage.A_ROW_IN_CODE));
    }
    if (maker.equals("new")) {
      code.skip("");
      code.word();
      expect('[');
      expect(']');
      code.skip("");
    }
    return maker;
  }

  /** Skips the call that makes a string into characters. */
  private void skipSplitting() throws IOException {
    if (text.peek() == '.') {
      long column = text.column();
      String call = code.word();
      if (!call.equalsIgnoreCase(".toCharArray") && !call.equals(".split")) {
        throw BadInputException.at(text.line(), column, Quote.found(call, ReaderMessage.A_COMMA));
      }
      code.skip("('\"");
      expect(')');
    }
  }

  private void readCells() throws IOException {
    long line = text.line();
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
    rows.endRow(line);
  }

  private void readCell() throws IOException {
    long line = text.line();
    long column = text.column();
    if (CodeCursor.isQuote(text.peek())) {
      code.string((cell, unused, isLast) -> rows.addCell(cell.text(), line, column));
      return;
    }
    String word = code.word();
    if (word.isEmpty()) {
      throw code.unexpected(ReaderMessage.A_CELL);
    }
    if (word.equals("...")) {
      throw BadInputException.at(
          line, column, CoreMessage.FOUND_EXPECTED.with("'...'", ReaderMessage.A_FULL_GRID));
    }
    rows.addCell(word.equals("null") ? "" : word, line, column);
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
      if (rows.lengths().rows() == 0 && CodeCursor.isClosing(text.peek())) {
        throw BadInputException.at(
            firstLine,
            firstColumn,
            CoreMessage.FOUND_EXPECTED.with(ReaderMessage.A_NUMBER, ReaderMessage.A_ROW_IN_CODE));
      }
      rows.endRow(line);
    }
    notes.accept(Remark.of(ReaderMessage.FLAT_LIST_AS_ROWS).at(firstLine));
  }

  private void readString() throws IOException {
    linesOfString = 0;
    code.string(this::addRow);
  }

  /** The quotes of a long string stand on lines of their own, which are no rows. */
  private void addRow(Line row, long column, boolean isLast) {
    boolean isFirst = linesOfString++ == 0;
    boolean isAtQuote = isFirst != isLast;
    if (row.text().isBlank() && !(isFirst && isLast) && (isAtQuote || !symbols.blanksAreCells())) {
      return;
    }
    rows.addRow(row, Separator.of(List.of(row), symbols), column);
  }

  private void expect(char mark) throws IOException {
    if (!code.take(mark)) {
      throw code.unexpected(Message.verbatim("'" + mark + "'"));
    }
  }
}
