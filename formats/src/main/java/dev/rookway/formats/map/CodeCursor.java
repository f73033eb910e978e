package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.LookAlikes;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.formats.text.TextCursor;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Message;
import java.io.IOException;

/** The words, strings and comments that JSON, Python and the languages of C's family share. */
record CodeCursor(TextCursor text) {
  /** Gets each line of a string, and the column where that begins. */
  interface StringLines {
    void accept(Line line, long column, boolean isLast);
  }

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
    boolean isSlash = text.next() == '/';
    if (isSlash && text.peek() == '*') {
      text.next();
      int c = text.next();
      while (c != TextCursor.END && !(c == '*' && take('/'))) {
        c = text.next();
      }
    } else if (!isSlash || text.peek() == '/') {
      while (text.peek() != '\n' && text.peek() != TextCursor.END) {
        text.next();
      }
    } else {
      throw text.refusal(CoreMessage.FOUND_EXPECTED.with("'/'", ReaderMessage.A_CELL_OR_COMMENT));
    }
  }

  boolean take(int c) throws IOException {
    return text.peek() == c && text.next() == c;
  }

  /** The characters up to the next blank or mark, which may be none. */
  String word() throws IOException {
    StringBuilder word = new StringBuilder();
    for (int c = text.peek(); c > ' ' && ",;[]{}()\"'`".indexOf(c) < 0; c = text.peek()) {
      append(word, text.next());
    }
    return word.toString();
  }

  /** Reads the string whose quote comes next. */
  void string(StringLines lines) throws IOException {
    int quote = text.next();
    boolean isEmpty = take(quote);
    boolean isTriple = isEmpty && take(quote);
    StringBuilder line = new StringBuilder();
    long number = text.line();
    long column = text.column();
    while (!isEmpty || isTriple) {
      int c = text.next();
      int quotes = c == quote ? 1 : 0;
      while (isTriple && quotes > 0 && quotes < 3 && take(quote)) {
        quotes++;
      }
      if (quotes == (isTriple ? 3 : 1)) {
        break;
      }
      if (quotes == 2) {
        append(line, quote);
      }
      if (c == TextCursor.END || (c == '\n' && !isTriple && quote != '`')) {
        throw BadInputException.at(number, ReaderMessage.UNCLOSED_STRING);
      }
      if (c == '\n' || (c == '\\' && take('n'))) {
        lines.accept(new Line(number, LookAlikes.plain(line.toString())), column, false);
        line.setLength(0);
        number = text.line();
        column = text.column();
      } else if (c != '\\' || !(take('r') || (line.length() == 0 && take('\n')))) {
        append(line, c == '\\' ? escaped() : c);
      }
    }
    lines.accept(new Line(number, LookAlikes.plain(line.toString())), column, true);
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
    if (take('t')) {
      return '\t';
    }
    return "\\/\"'`".indexOf(text.peek()) >= 0 ? text.next() : '\\';
  }

  private void append(StringBuilder to, int c) {
    if (to.appendCodePoint(c).length() > MapLimits.LINE_LENGTH) {
      throw MapLimits.tooLong(text.line());
    }
  }

  /** A refusal of whatever comes next. */
  BadInputException unexpected(Message expected) throws IOException {
    long line = text.line();
    long column = text.column();
    if (text.peek() == TextCursor.END) {
      return text.refusal(ReaderMessage.GRID_CUT_SHORT.with(expected));
    }
    String word = word();
    String found =
        word.isEmpty() ? new StringBuilder().appendCodePoint(text.peek()).toString() : word;
    return BadInputException.at(line, column, Quote.found(found, expected));
  }
}
