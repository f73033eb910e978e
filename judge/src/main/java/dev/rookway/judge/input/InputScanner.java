package dev.rookway.judge.input;

import static dev.rookway.formats.text.TextCursor.END;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.TextCursor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds the words of an input, among its space and what comes along when a sample is copied. */
final class InputScanner {
  /** What judges' pages put above a sample, without blanks, numbers and punctuation. */
  private static final List<String> HEADINGS =
      List.of(
          "input",
          "copy",
          "inputcopy",
          "example",
          "examples",
          "exampleinput",
          "sampleinput",
          "sampleinputcopy",
          "输入",
          "复制",
          "输入复制",
          "样例输入",
          "输入样例",
          "入力例",
          "入力例copy",
          "예제입력",
          "예제입력복사");

  /** The largest number that is read as it is written. */
  static final long LARGEST = 1_000_000_000_000_000_000L;

  private static final long NO_NUMBER = Long.MIN_VALUE;

  private final TextCursor cursor;

  /** Words that were read in search of a sentinel, and are still to be used. */
  private final List<Word> unread = new ArrayList<>();

  // Where the latest word began.
  private long line;
  private long column;

  private record Word(String text, long line, long column) {}

  InputScanner(TextCursor cursor) {
    this.cursor = cursor;
  }

  /** Moves past blanks, and peeks. */
  int skipBlanks() throws IOException {
    int c = cursor.peek();
    for (; c == ' ' || c == '\t'; c = cursor.peek()) {
      cursor.next();
    }
    return c;
  }

  /** Moves past blanks and line ends, and peeks. */
  int skipSpace() throws IOException {
    while (skipBlanks() == '\n') {
      cursor.next();
    }
    return cursor.peek();
  }

  /** Moves past space and Markdown's fences, with any language name, and peeks. */
  int skipFences() throws IOException {
    while (skipSpace() == '`' || cursor.peek() == '~') {
      while (cursor.peek() == '`' || cursor.peek() == '~') {
        cursor.next();
      }
      while (cursor.peek() >= 'a' && cursor.peek() <= 'z') {
        cursor.next();
      }
    }
    return cursor.peek();
  }

  /** Moves past fences and headings to the first number, or refuses what is there instead. */
  void skipHeadings() throws IOException {
    for (int c = skipFences(); c != END && c != '-' && c != '+' && !isDigit(c); c = skipFences()) {
      String text = take("\n");
      if (text.length() > Quote.LONGEST || !HEADINGS.contains(letters(text))) {
        throw refusal(text, "the size of the board");
      }
    }
  }

  /** The next word, which is empty at the end of the input. A closing fence may touch it. */
  String word() throws IOException {
    if (unread.isEmpty()) {
      return take(skipSpace() == '`' ? " \t\n" : " \t\n`");
    }
    Word word = unread.remove(0);
    line = word.line;
    column = word.column;
    return word.text;
  }

  /** Moves past these words if they come next, and says whether they did. */
  boolean skipWords(List<String> words) throws IOException {
    List<Word> read = new ArrayList<>();
    for (String wanted : words) {
      String text = word();
      read.add(new Word(text, line, column));
      if (!text.equals(wanted)) {
        unread.addAll(read);
        return false;
      }
    }
    return true;
  }

  /** Whether {@link #skipWords} has just met the end of the input, and nothing before it. */
  boolean isSpent() {
    return !unread.isEmpty() && unread.get(0).text.isEmpty();
  }

  /**
   * Reads a number of the span.
   *
   * @param remark what to add to the refusal of a word that does not even begin as a number does
   */
  long number(String what, Interval span, String remark) throws IOException {
    String word = word();
    long value = valueOf(word);
    if (!span.contains(value)) {
      String values =
          span.max() == Interval.UNBOUNDED
              ? span.toString()
              : "from " + span.min() + " to " + span.max();
      boolean isNumeric = word.isEmpty() || isDigit(word.charAt(0));
      throw refusal(word, what + ": a whole number " + values + (isNumeric ? "" : remark));
    }
    return value;
  }

  /** Numbers past the largest are all one more than it, so that any K may be given. */
  private static long valueOf(String word) {
    boolean negative = word.startsWith("-");
    int first = negative || word.startsWith("+") ? 1 : 0;
    long value = 0;
    for (int at = first; at < word.length(); at++) {
      if (!isDigit(word.charAt(at)) || at == Quote.LONGEST) {
        return NO_NUMBER;
      }
      value = value > LARGEST / 10 ? LARGEST + 1 : value * 10 + word.charAt(at) - '0';
    }
    return first == word.length() ? NO_NUMBER : negative ? -value : value;
  }

  /** Refuses the latest word. */
  BadInputException refusal(String word, String expected) {
    return word.isEmpty()
        ? BadInputException.at(cursor.line(), "found the end of the input, expected " + expected)
        : BadInputException.at(line, column, Quote.found(word, expected));
  }

  /** The text up to one of the stops, or until it is longer than a message can show. */
  private String take(String stops) throws IOException {
    line = cursor.line();
    column = cursor.column();
    StringBuilder text = new StringBuilder();
    for (int c = cursor.peek(); c != END && stops.indexOf(c) < 0; c = cursor.peek()) {
      text.appendCodePoint(cursor.next());
      if (cursor.column() - column > Quote.LONGEST) {
        break;
      }
    }
    return text.toString();
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static String letters(String text) {
    StringBuilder letters = new StringBuilder();
    for (char c : text.toLowerCase(Locale.ROOT).toCharArray()) {
      if (Character.isLetter(c)) {
        letters.append(c);
      }
    }
    return letters.toString();
  }
}
