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
import java.util.stream.Stream;

/**
 * The words, strings and comments that JSON, Python and the languages of C's family share.
 *
 * @param comments gets each line of a comment that is skipped, cut short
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

  /** What turns off the escapes of the string that begins here, in Python, C++, Rust or C#. */
  static String rawPrefixBefore(String text, int quote) {
    return Stream.of("r", "R", "r#", "@")
        .filter(prefix -> text.startsWith(prefix, quote - prefix.length()))
        .findFirst()
        .orElse("");
  }

  static boolean isQuote(int c) {
    return c == '"' || c == '\'' || c == '`';
  }

  /** Skips comments, white space and these characters, and returns what comes next. */
  int skip(String also) throws IOException {
    while (true) {
      int c = text.peek();
      if (c == '/' || (c == '#' && also.indexOf(c) >= 0)) {
        if (!skipComment(text.next())) {
          throw text.refusal(
              CoreMessage.FOUND_EXPECTED.with("'/'", ReaderMessage.A_CELL_OR_COMMENT));
        }
      } else if (c != TextCursor.END && (c <= ' ' || also.indexOf(c) >= 0)) {
        text.next();
      } else {
        return c;
      }
    }
  }

  /** Skips the comment that the character before the cursor begins, and says whether it does. */
  boolean skipComment(int first) throws IOException {
    boolean isBlock = first == '/' && take('*');
    if (!isBlock && first != '#' && !(first == '/' && take('/'))) {
      return false;
    }
    boolean goesOn = true;
    while (goesOn) {
      StringBuilder comment = new StringBuilder();
      while (goesOn && text.peek() != TextCursor.END && text.peek() != '\n') {
        int c = text.next();
        goesOn = !(isBlock && c == '*' && take('/'));
        if (goesOn && comment.length() < KEPT_OF_VALUE) {
          comment.appendCodePoint(c);
        }
      }
      comments.accept(new Line(text.line(), comment.toString()));
      goesOn = goesOn && isBlock && take('\n');
    }
    return true;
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
      String part = isQuote(c) ? string("").replace('\n', ' ') : word("/");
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
      requireShort(word.appendCodePoint(text.next()));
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

  /**
   * A string's value.
   *
   * @param isLong whether its quotes allow several lines
   */
  record Quoted(String value, boolean isLong, boolean isClosed) {}

  /** Reads the string whose quote comes next, and refuses it if it is not closed. */
  String string(String prefix) throws IOException {
    long firstLine = text.line();
    Quoted quoted = quoted(prefix);
    if (!quoted.isClosed) {
      throw BadInputException.at(firstLine, ReaderMessage.UNCLOSED_STRING);
    }
    return quoted.value;
  }

  /**
   * Reads the string whose quote comes next.
   *
   * @param prefix as {@link #rawPrefixBefore} gives it
   */
  Quoted quoted(String prefix) throws IOException {
    char quote = (char) text.next();
    String closing = String.valueOf(quote);
    if (take(quote)) {
      if (!take(quote)) {
        return new Quoted("", false, true);
      }
      closing = closing.repeat(3);
    } else if (prefix.equals("r#") || (prefix.equals("R") && take('('))) {
      closing = prefix.equals("R") ? ")" + quote : quote + "#";
    }
    boolean isLong = closing.length() > 1 || quote == '`' || prefix.equals("@");
    StringBuilder value = new StringBuilder();
    while (text.peek() != TextCursor.END
        && (isLong || value.length() == 0 || text.peek() != '\n')) {
      // Any string may go on, as in Rust, if its first line is empty.
      isLong |= value.length() == 0 && text.peek() == '\n';
      int c = text.next();
      if (c == '\\' && prefix.isEmpty()) {
        boolean beginsBelow = value.length() == 0 && take('\n');
        isLong |= beginsBelow;
        requireShort(value.append(beginsBelow ? "" : escaped()));
        continue;
      }
      requireShort(value.appendCodePoint(c));
      int end = value.length() - closing.length();
      if (c == closing.charAt(closing.length() - 1)
          && end >= 0
          && value.indexOf(closing, end) >= 0) {
        return new Quoted(LookAlikes.plain(value.substring(0, end)), isLong, true);
      }
    }
    return new Quoted(value.toString(), isLong, false);
  }

  /** As in Python, a backslash before anything else is itself: it may be a mirror. */
  private String escaped() throws IOException {
    if (take('u')) {
      StringBuilder digits = new StringBuilder();
      while (digits.length() < 4 && Character.digit(text.peek(), 16) >= 0) {
        digits.appendCodePoint(text.next());
      }
      return digits.length() < 4
          ? "\\u" + digits
          : String.valueOf((char) Integer.parseInt(digits.toString(), 16));
    }
    int known = "nt\\/\"'`".indexOf(text.peek());
    return known >= 0 && take(text.peek())
        ? CHARACTERS.get("\n\t\\/\"'`".charAt(known))
        : take('r') ? "" : "\\";
  }

  private void requireShort(StringBuilder value) {
    if (value.length() > MapLimits.LINE_LENGTH) {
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
