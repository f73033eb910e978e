package dev.rookway.internal.map;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What sets the cells of a row apart. With {@link #NONE} they stand side by side. */
public enum Separator {
  /** Of a Markdown table, which is told by its line of dashes. */
  BAR("|"),
  COMMA(","),
  SEMICOLON(";"),
  TAB("\t"),
  BLANKS(" "),
  NONE("");

  /** So many characters of a row tell what it looks like. */
  static final int SAMPLE = 400;

  private static final Pattern ONE_CELL = Pattern.compile(".?|[\\p{L}\\w]++|-?\\d[\\d.eE+-]*+");

  private final String mark;

  /** Gets each cell, and the index where it is written. */
  interface Cells {
    void accept(String cell, int index);

    /** May take cells as {@link CellStore#addRun} does. */
    default int acceptRun(String text, int from, String form, int offset) {
      return from;
    }
  }

  Separator(String mark) {
    this.mark = mark;
  }

  boolean allowsEmptyCells() {
    return this != BLANKS && this != NONE;
  }

  /** The first under which rows are of known cells or, failing that, of characters and words. */
  public static Separator of(List<Line> rows, Symbols symbols) {
    Predicate<String> isOneCell = cell -> symbols.knows(cell) || ONE_CELL.matcher(cell).matches();
    for (Predicate<String> test : List.of(symbols::knows, isOneCell)) {
      for (Separator separator : List.of(COMMA, SEMICOLON, TAB, BLANKS, NONE)) {
        if (!symbols.names(separator.mark) && separator.suits(rows, symbols, test)) {
          return separator;
        }
      }
    }
    return NONE;
  }

  /** Half of the rows are enough, but not for blanks, which many maps have as cells. */
  private boolean suits(List<Line> rows, Symbols symbols, Predicate<String> test) {
    long suited =
        rows.stream()
            .filter(row -> row.text().contains(mark))
            .map(row -> firstCells(row, symbols))
            .filter(cells -> (this == NONE || cells.size() > 1) && cells.stream().allMatch(test))
            .count();
    return (this == BLANKS ? 1 : 2) * suited >= Math.max(1, rows.size());
  }

  /** The {@linkplain Symbols#plain plain} cells of a line, or of a sample of a long one. */
  List<String> firstCells(Line line, Symbols symbols) {
    String body = body(line.text(), symbols);
    List<String> cells = new ArrayList<>();
    split(
        body.substring(0, Math.min(body.length(), SAMPLE)),
        symbols,
        (cell, index) -> cells.add(Symbols.plain(cell)));
    return body.length() > SAMPLE && !cells.isEmpty() ? cells.subList(0, cells.size() - 1) : cells;
  }

  /** A row without the indent, quotes or bars round its cells. */
  String body(String row, Symbols symbols) {
    String text = row.strip();
    return switch (this) {
      case NONE -> {
        // Rows pasted from source code are in quotes, with a comma after them.
        String quoted = text.endsWith(",") ? text.substring(0, text.length() - 1) : text;
        if (isQuoted(quoted, symbols)) {
          yield quoted.substring(1, quoted.length() - 1);
        }
        yield !symbols.names(" ")
            ? text
            : row.startsWith("\t") ? row.replaceFirst("\t++", "") : row;
      }
      case BLANKS -> text.replace('\t', ' ');
      case BAR -> {
        String open = text.startsWith(mark) ? text.substring(1) : text;
        yield open.endsWith(mark) ? open.substring(0, open.length() - 1) : open;
      }
      case COMMA, SEMICOLON, TAB -> row;
    };
  }

  /** Gives each cell of a {@link #body}, without the blanks and quotes round it. */
  void split(String body, Symbols symbols, Cells cells) {
    // The next cells are likely to be written as the last one is.
    String form = "." + mark;
    int offset = 0;
    for (int at = 0, end; at <= body.length(); at = end + mark.length()) {
      at = cells.acceptRun(body, at, form, offset);
      if (this == NONE && at == body.length()) {
        return;
      }
      end = this == NONE ? body.offsetByCodePoints(at, 1) : body.indexOf(mark.charAt(0), at);
      end = end < 0 ? body.length() : end;
      String written = body.substring(at, end);
      String cell = this == NONE ? written : written.trim();
      if (isQuoted(cell, symbols)) {
        cell = cell.substring(1, cell.length() - 1).trim();
      }
      int indent = cell.length() == written.length() ? 0 : written.indexOf(cell);
      if (this != BLANKS || !cell.isEmpty()) {
        cells.accept(cell, at + indent);
      }
      if (cell.length() == 1
          && written.length() + mark.length() != form.length()
          && written.length() < CellStore.LONGEST_FORM
          && written.lastIndexOf(cell) == indent) {
        form = written + mark;
        offset = indent;
      }
    }
  }

  private static boolean isQuoted(String text, Symbols symbols) {
    char quote = text.length() >= 2 ? text.charAt(0) : ' ';
    return (quote == '"' || ((quote == '\'' || quote == '`') && text.length() > 2))
        && text.charAt(text.length() - 1) == quote
        && !symbols.names(String.valueOf(quote));
  }
}
