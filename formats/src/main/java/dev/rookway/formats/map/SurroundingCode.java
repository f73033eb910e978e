package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Remark;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.formats.text.TextCursor;
import dev.rookway.internal.text.Message;
import java.io.IOException;
import java.util.function.Consumer;

/** Skips the code round a grid. It takes the settings, and notes the first line on each side. */
final class SurroundingCode {
  /** How much of the code after a grid is searched for another. */
  private static final int SEARCHED = 1 << 16;

  private final TextCursor cursor;
  private final SettingLines settings;
  private final Consumer<Remark> notes;
  private boolean hasNoted;

  SurroundingCode(TextCursor cursor, SettingLines settings, Consumer<Remark> notes) {
    this.cursor = cursor;
    this.settings = settings;
    this.notes = notes;
  }

  /** A row of a text map may begin with walls or mirrors too, but has no word after them. */
  static boolean isComment(Line line) {
    String text = line.text().stripLeading();
    return text.startsWith("// ")
        || text.startsWith("/*")
        || (text.startsWith("# ") && TitleDetector.hasWord(text, 2));
  }

  /** What shares a line with the opening bracket is the grid's own name and type. */
  void skipTo(GridLiteral literal) throws IOException {
    String before = literal.before();
    for (int left = before.codePointCount(0, before.length()); left > 0; left--) {
      cursor.next();
    }
    String[] lines = before.stripTrailing().split("\n", -1);
    for (int i = 0; i < lines.length; i++) {
      Line line = new Line(i + 1, lines[i]);
      if (!settings.accept(line)
          && line.number() < cursor.line()
          && !line.content().endsWith("=")) {
        skip(line, Cause.OTHER, ReaderMessage.SKIPPED_BEFORE_GRID);
      }
    }
    hasNoted = false;
  }

  void skipRest() throws IOException {
    long firstLine = cursor.line();
    StringBuilder rest = new StringBuilder();
    boolean isAnswer = false;
    LineReader lines = new LineReader(cursor);
    for (Line line = lines.next(); line != null; line = lines.next()) {
      if (!settings.accept(line)) {
        String text = line.text().replaceFirst("^[\\s,;)]++", "");
        boolean hasNumber = text.chars().anyMatch(Numbers::isDigit);
        skip(
            new Line(line.number(), text),
            hasNumber ? Cause.NUMBERS_SKIPPED : Cause.OTHER,
            ReaderMessage.SKIPPED_AFTER_GRID);
      }
      // The answer in a LeetCode example may well be a grid.
      isAnswer |= line.text().startsWith("Output");
      if (!isAnswer && rest.length() < SEARCHED) {
        rest.append(line.text(), 0, Math.min(line.text().length(), SEARCHED)).append('\n');
      }
    }
    GridLiteral second = GridLiteral.first(rest.toString());
    if (second != null) {
      throw BadInputException.at(
          firstLine + second.before().chars().filter(c -> c == '\n').count(),
          ReaderMessage.SECOND_GRID);
    }
  }

  private void skip(Line line, Cause cause, Message.Key skipped) {
    boolean saysSomething = line.text().chars().anyMatch(c -> "(){}; \t,".indexOf(c) < 0);
    if (saysSomething && !hasNoted && !line.isFence() && !isComment(line)) {
      hasNoted = true;
      notes.accept(line.note(cause, skipped.with(Quote.of(line.text().strip()))));
    }
  }
}
