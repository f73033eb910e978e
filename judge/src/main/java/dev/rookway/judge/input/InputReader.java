package dev.rookway.judge.input;

import dev.rookway.formats.text.TextCursor;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Reads one input, case by case. */
public final class InputReader {
  private static final Interval ANY_COUNT = new Interval(0, Interval.UNBOUNDED);

  private final InputFormat format;
  private final TextCursor cursor;
  private final InputScanner scanner;
  private final List<Instance> cases = new ArrayList<>();

  /** What the latest case has to say of a stray word after it. */
  private String remark = "";

  private InputReader(InputFormat format, InputStream in) throws IOException {
    this.format = format;
    this.cursor = new TextCursor(in);
    this.scanner = new InputScanner(cursor);
  }

  /**
   * Reads to the end of the stream, through a small buffer.
   *
   * @throws dev.rookway.formats.BadInputException naming the place and the cause
   */
  public static List<Instance> read(InputFormat format, InputStream in) throws IOException {
    return new InputReader(format, in).read();
  }

  private List<Instance> read() throws IOException {
    if (!format.beginsWithGrid()) {
      scanner.skipHeadings();
    }
    switch (format.repetition().kind()) {
      case SINGLE -> readCase();
      case COUNTED -> {
        long count = scanner.number("the number of cases", ANY_COUNT, "");
        while (cases.size() < count) {
          readCase();
        }
      }
      case UNTIL_SENTINEL -> readToSentinel();
      case UNTIL_END -> {
        do {
          readCase();
        } while (!isAtEnd());
      }
    }
    if (!isAtEnd()) {
      throw scanner.refusal(scanner.word(), "the end of the input" + remark);
    }
    return cases;
  }

  private void readToSentinel() throws IOException {
    List<String> sentinel = format.repetition().sentinel();
    while (!scanner.skipWords(sentinel)) {
      if (scanner.isSpent()) {
        throw scanner.refusal("", "another case, or '" + String.join(" ", sentinel) + "'");
      }
      readCase();
    }
  }

  private void readCase() throws IOException {
    CaseReader reader = new CaseReader(format, cursor, scanner);
    cases.add(reader.read());
    remark = reader.rowsRemark();
  }

  /** What looks like a fence may be the next case's first row. */
  private boolean isAtEnd() throws IOException {
    boolean atRow = format.beginsWithGrid() && format.symbols().match(scanner.skipSpace()) != null;
    return !atRow && scanner.skipFences() == TextCursor.END;
  }
}
