package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.formats.text.TextCursor;
import dev.rookway.internal.map.Line;
import dev.rookway.internal.map.MapLimits;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.LookAlikes;
import dev.rookway.internal.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The words, strings and comments that JSON, Python and the languages of C's family share.
 *
 * @param comments gets the beginning of each comment that is skipped
 */
record CodeCursor(TextCursor text, Consumer<Line> comments) {
  private static final int KEPT_OF_VALUE = 1 << 12;

  /** Most words are a cell of one character, and need no new string. */
  private static final List<String> CHARACTERS =
      IntStream.range(0, 128).mapToObj(c -> String.valueOf((char) c)).toList();

  static boolean isOpening(int c) {
    return c == '[' || c == '{' || c == '(';
  }

  static boolean isClosing(int c) {
    return c == ']' || c == '}' || c == ')';
  }

  static boolean isQuote(int c) {
    return c == '"' || c == '\'' || c == '`';
  }

  /** Skips comments, white space and these characters, and returns what comes next. */
  int skip(String also) throws IOException {
    while (true) {
      int c = text.peek();
      if (c == '/' || (c == '#' && also.indexOf(c) >= 0)) {
        skipComment();
      } else if (c != TextCursor.END && (c <= ' ' || also.indexOf(c) >= 0)) {
        text.next();
      } else {
        return c;
      }
    }
  }

  private void skipComment() throws IOException {
    long line = text.line();
    boolean isSlash = text.next() == '/';
    boolean isBlock = isSlash && take('*');
    if (isSlash && !isBlock && !take('/')) {
      throw text.refusal(CoreMessage.FOUND_EXPECTED.with("'/'", ReaderMessage.A_CELL_OR_COMMENT));
    }
    StringBuilder comment = new StringBuilder();
    while (text.peek() != TextCursor.END && (isBlock || text.peek() != '\n')) {
      int c = text.next();
      if (isBlock && c == '*' && take('/')) {
        break;
      }
      if (comment.length() < KEPT_OF_VALUE) {
        comment.appendCodePoint(c < ' ' ? ' ' : c);
      }
    }
    comments.accept(new Line(line, comment.toString()));
  }

  boolean take(int c) throws IOException {
    return text.peek() == c && text.next() == c;
  }

  void expect(char mark) throws IOException {
    if (!take(mark)) {
      throw unexpected(Message.verbatim("'" + mark + "'"));
    }
  }

  /**
   * Reads a value of JSON. Returns a string's text, a word, or the beginning of an array or object
   * without its quotes.
   */
  String value() throws IOException {
    StringBuilder value = new StringBuilder();
    int depth = 0;
    do {
      int c = skip("");
      String part = isQuote(c) ? string(false).replace('\n', ' ') : word("/");
      if (part.isEmpty() && !isQuote(c)) {
        if (c == TextCursor.END || (depth == 0 && !isOpening(c))) {
          throw unexpected(ReaderMessage.A_VALUE);
        }
        depth += isOpening(c) ? 1 : isClosing(c) ? -1 : 0;
        part = String.valueOf((char) text.next());
      }
      value.append(value.length() <= KEPT_OF_VALUE ? part : "");
    } while (depth > 0);
    return value.toString();
  }

  /** The characters up to the next blank, mark or one of these. They may be none. */
  String word(String moreMarks) throws IOException {
    if (endsWord(text.peek(), moreMarks)) {
      return "";
    }
    int first = text.next();
    if (first < CHARACTERS.size() && endsWord(text.peek(), moreMarks)) {
      return CHARACTERS.get(first);
    }
    StringBuilder word = new StringBuilder().appendCodePoint(first);
    while (!endsWord(text.peek(), moreMarks)) {
      append(word, text.next());
    }
    return word.toString();
  }

  private static boolean endsWord(int c, String moreMarks) {
    return c <= ' '
        || c == ','
        || c == ';'
        || isOpening(c)
        || isClosing(c)
        || isQuote(c)
        || moreMarks.indexOf(c) >= 0;
  }

  /** Reads a word that must match a regular expression. */
  String word(String form, Message expected) throws IOException {
    long column = text.column();
    String word = word("");
    if (!word.matches(form)) {
      throw BadInputException.at(text.line(), column, Quote.found(word, expected));
    }
    return word;
  }

  /** Reads the string whose quote comes next. A raw one has no escapes. */
  String string(boolean isRaw) throws IOException {
    long firstLine = text.line();
    int quote = text.next();
    boolean isEmpty = take(quote);
    int closing = isEmpty ? take(quote) ? 3 : 0 : 1;
    StringBuilder value = new StringBuilder();
    for (int quotes = 0; quotes < closing; ) {
      int c = text.next();
      if (c == TextCursor.END || (c == '\n' && closing == 1 && quote != '`')) {
        throw BadInputException.at(firstLine, ReaderMessage.UNCLOSED_STRING);
      }
      quotes = c == quote ? quotes + 1 : 0;
      if (c != '\\' || isRaw) {
        append(value, c);
      } else if (!take('r') && !(value.length() == 0 && take('\n'))) {
        append(value, escaped());
      }
    }
    return LookAlikes.plain(value.substring(0, value.length() - closing));
  }

  /** As in Python, a backslash before anything else is itself: it may be a mirror. */
  private int escaped() throws IOException {
    if (take('u')) {
      int unit = 0;
      for (int i = 0; i < 4; i++) {
        int digit = Character.digit(text.peek(), 16);
        if (digit < 0) {
          throw unexpected(ReaderMessage.HEX_DIGITS);
        }
        text.next();
        unit = 16 * unit + digit;
      }
      return unit;
    }
    return take('n')
        ? '\n'
        : take('t') ? '\t' : "\\/\"'`".indexOf(text.peek()) >= 0 ? text.next() : '\\';
  }

  private void append(StringBuilder to, int c) {
    if (to.appendCodePoint(c).length() > MapLimits.LINE_LENGTH) {
      throw BadInputException.at(
          text.line(), ReaderMessage.LINE_TOO_LONG.with(MapLimits.LINE_LENGTH));
    }
  }

  /** A refusal of whatever comes next. */
  BadInputException unexpected(Message expected) throws IOException {
    long line = text.line();
    long column = text.column();
    if (text.peek() == TextCursor.END) {
      return text.refusal(ReaderMessage.GRID_CUT_SHORT.with(expected));
    }
    String word = word("");
    String found =
        word.isEmpty() ? new StringBuilder().appendCodePoint(text.peek()).toString() : word;
    return BadInputException.at(line, column, Quote.found(found, expected));
  }
}
