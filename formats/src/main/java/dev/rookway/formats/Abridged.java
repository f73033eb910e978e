package dev.rookway.formats;

import dev.rookway.internal.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A message with any huge value cut short. A message begins with the place and ends with what was
 * expected, so it is always a middle that goes. Readers quote only the beginning of a bad word
 * anyway; this also bounds the messages of parsers and compilers that know no such limit.
 */
record Abridged(Message whole) implements Message {
  private static final String GAP = "...";

  // Each limit has room for the longest honest case: a path, a list of choices, a compiler's
  // errors.
  private static final int MAX_WORD = 200;
  private static final int MAX_LINE = 600;
  private static final int MAX_LINES = 60;

  // What is kept at each end, once a limit is passed.
  private static final int WORD_END = 30;
  private static final int LINE_END = 200;
  private static final int LINES_AT_END = 3;

  @Override
  public String text(Locale locale) {
    List<String> lines = split(whole.text(locale), '\n');
    if (lines.size() > MAX_LINES) {
      lines.subList(LINES_AT_END, lines.size() - LINES_AT_END).clear();
      lines.add(LINES_AT_END, GAP);
    }
    lines.replaceAll(Abridged::abridgeLine);
    return String.join("\n", lines);
  }

  private static String abridgeLine(String line) {
    List<String> words = split(line, ' ');
    words.replaceAll(word -> cut(word, MAX_WORD, WORD_END));
    return cut(String.join(" ", words), MAX_LINE, LINE_END);
  }

  private static String cut(String text, int limit, int kept) {
    if (text.length() <= limit) {
      return text;
    }
    // The ends are counted in code points, so that no pair of surrogates is torn apart.
    int head = text.offsetByCodePoints(0, kept);
    int tail = text.offsetByCodePoints(text.length(), -kept);
    return head < tail ? text.substring(0, head) + GAP + text.substring(tail) : text;
  }

  /** Under TeaVM, {@code String.split} brings in an engine for regular expressions. */
  private static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    int from = 0;
    for (int to = text.indexOf(separator); to >= 0; to = text.indexOf(separator, from)) {
      parts.add(text.substring(from, to));
      from = to + 1;
    }
    parts.add(text.substring(from));
    return parts;
  }
}
