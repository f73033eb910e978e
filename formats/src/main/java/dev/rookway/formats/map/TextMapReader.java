package dev.rookway.formats.map;

import dev.rookway.Rule;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.Remark;
import dev.rookway.formats.text.TextCursor;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a text map, a grid in code or a Moving AI map, in one pass that holds little of it. */
public final class TextMapReader {
  // The form of the rows is told from the first lines, as many as reach one of these bounds.
  private static final int HEAD_ROWS = 12;
  private static final int HEAD_LINES = 250;
  private static final int HEAD_CHARACTERS = 1 << 16;

  private final Symbols symbols;
  private final Optional<Rule> givenRule;
  private final Consumer<Remark> notes;
  private final SettingLines settings = new SettingLines();

  private TextMapReader(Symbols symbols, Optional<Rule> givenRule, Consumer<Remark> notes) {
    this.symbols = symbols;
    this.givenRule = givenRule;
    this.notes = notes;
  }

  /**
   * Reads to the end of the stream, and leaves it open.
   *
   * @param notes told of whatever was skipped, or read in one of two likely ways
   * @throws BadInputException if the text is no map, or has no sure meaning
   */
  public static Puzzle read(InputStream in, Symbols symbols, Consumer<Remark> notes)
      throws IOException {
    return read(new SniffedInput(in), symbols, Optional.empty(), notes);
  }

  /**
   * Reads in the same way.
   *
   * @param rule which, in place of the map's own, tells whether digits may be portals
   */
  public static Puzzle read(
      SniffedInput input, Symbols symbols, Optional<Rule> rule, Consumer<Remark> notes)
      throws IOException {
    if (input.unsupported().isPresent()) {
      throw new BadInputException(input.unsupported().get());
    }
    TextMapReader reader = new TextMapReader(symbols, rule, notes);
    TextCursor cursor = new TextCursor(input.bytes());
    GridLiteral literal = GridLiteral.opening(input.head(), symbols);
    return reader.settings.applyTo(
        literal == null
            ? reader.readLines(new LineReader(cursor))
            : reader.readCode(literal, cursor));
  }

  private Puzzle readCode(GridLiteral literal, TextCursor cursor) throws IOException {
    MapRows rows = new MapRows(symbols, notes);
    SurroundingCode code = new SurroundingCode(cursor, settings, notes);
    code.skipTo(literal);
    new LiteralReader(cursor, rows, symbols, notes).read(literal.form());
    code.skipRest();
    return rows.finish(rule(), true);
  }

  private Puzzle readLines(LineReader lines) throws IOException {
    List<Line> head = new ArrayList<>();
    int rows = 0;
    int characters = 0;
    while (rows < HEAD_ROWS && head.size() < HEAD_LINES && characters < HEAD_CHARACTERS) {
      Line line = next(lines);
      if (line == null) {
        break;
      }
      if (rows == 0 && MovingAiReader.startsAt(line)) {
        return MovingAiReader.read(line, lines, symbols, notes);
      }
      // Of several empty lines above the map, one is enough to keep.
      if (head.size() == 1 && head.get(0).text().isEmpty() && line.text().isEmpty()) {
        head.clear();
      }
      head.add(line);
      rows +=
          line.text().isBlank() || line.isFence() || TitleDetector.readsAsWords(line, symbols)
              ? 0
              : 1;
      characters += line.text().length();
    }
    LayoutReader map =
        LatticeReader.fits(head, symbols, rule())
            ? new LatticeReader(head, symbols, notes)
            : new LineMapReader(head, symbols, notes);
    for (Line line = next(lines); line != null; line = next(lines)) {
      map.accept(line);
    }
    return map.finish(rule());
  }

  /** The next line that is no setting. */
  private @Nullable Line next(LineReader lines) throws IOException {
    Line line = lines.next();
    while (line != null && settings.accept(line)) {
      line = lines.next();
    }
    return line;
  }

  private Optional<Rule> rule() {
    return givenRule.or(settings::rule);
  }

  /** Makes a puzzle of the lines of a text map that are no settings. */
  interface LayoutReader {
    void accept(Line line);

    /**
     * Returns the puzzle, without the rule.
     *
     * @param rule under which the map will be played, if that is known
     */
    Puzzle finish(Optional<Rule> rule);
  }
}
