package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.Remark;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Message;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a Moving AI benchmark map: lines for type, height, width and {@code map}, then rows. */
final class MovingAiReader {
  private static final int ABSENT = -1;
  private static final Pattern SIDE = Pattern.compile("(height|width) ++(\\d++)");

  private final LineReader lines;
  private int height = ABSENT;
  private int width = ABSENT;

  private MovingAiReader(LineReader lines) {
    this.lines = lines;
  }

  /** One line is enough: with a damaged header, a text map's reader would take trees for goals. */
  static boolean startsAt(Line line) {
    return words(line).equals("type octile") || SIDE.matcher(words(line)).matches();
  }

  static Puzzle read(Line first, LineReader lines, Symbols symbols, Consumer<Remark> notes)
      throws IOException {
    MovingAiReader reader = new MovingAiReader(lines);
    reader.readHeader(first);
    return reader.readRows(symbols.forMovingAi(), notes);
  }

  private void readHeader(Line first) throws IOException {
    Line line = first;
    while (height == ABSENT || width == ABSENT) {
      Matcher side = SIDE.matcher(words(line));
      String key = side.matches() ? side.group(1) : "";
      if (height == ABSENT && key.equals("height")) {
        height = Numbers.clamped(side.group(2));
      } else if (width == ABSENT && key.equals("width")) {
        width = Numbers.clamped(side.group(2));
      } else if (!words(line).startsWith("type ")) {
        throw line.expected(
            ReaderMessage.MOVING_AI_SIDE.with(height == ABSENT ? "height" : "width"));
      }
      if (height != ABSENT && width != ABSENT) {
        MapLimits.requireSize(height, width, line.number());
      }
      line = next(ReaderMessage.MOVING_AI_HEADER);
    }
    if (!words(line).equals("map")) {
      throw line.expected(ReaderMessage.MOVING_AI_MAP_LINE);
    }
  }

  private Puzzle readRows(Symbols symbols, Consumer<Remark> notes) throws IOException {
    MapRows rows = new MapRows(symbols, notes);
    for (int row = 1; row <= height; row++) {
      Line line = next(ReaderMessage.ROW_OF.with(row, height));
      String text = line.text().strip();
      int cells = text.codePointCount(0, text.length());
      if (cells != width) {
        throw BadInputException.at(
            line.number(), ReaderMessage.WRONG_MOVING_AI_WIDTH.with(cells, width));
      }
      rows.addRow(line, Separator.NONE, 1);
    }
    for (Line line = lines.next(); line != null; line = lines.next()) {
      if (!line.text().isBlank() && !line.isFence()) {
        throw line.expected(ReaderMessage.END_AFTER_HEIGHT.with(height));
      }
    }
    return rows.finish(Optional.empty(), false);
  }

  private Line next(Message expected) throws IOException {
    for (Line line = lines.next(); line != null; line = lines.next()) {
      if (!line.text().isBlank()) {
        return line;
      }
    }
    throw BadInputException.at(
        lines.number() + 1, CoreMessage.FOUND_EXPECTED.with(ReaderMessage.THE_END, expected));
  }

  private static String words(Line line) {
    return line.text().strip().replace('\t', ' ').toLowerCase(Locale.ROOT);
  }
}
