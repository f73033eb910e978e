package dev.rookway.formats.map;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rookway.formats.text.TextCursor;
import dev.rookway.internal.map.Line;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A piece of source code in any common language, which may hold prose or be cut short. Its three
 * texts have the same length and the same lines.
 *
 * @param uncommented with blanks for the comments
 * @param code with blanks in the strings too. Their quotes are {@code "}, or backticks if they may
 *     hold several lines.
 */
record Source(String text, long firstLine, String uncommented, String code, List<Line> comments) {
  private static final int LONGEST_STATEMENT = 200;

  /** The text is as a {@link TextCursor} shows it. */
  static Source of(String text, long firstLine) throws IOException {
    TextCursor cursor = new TextCursor(new ByteArrayInputStream(text.getBytes(UTF_8)));
    List<Line> comments = new ArrayList<>();
    CodeCursor lexer = new CodeCursor(cursor, comments::add);
    char[] uncommented = text.toCharArray();
    char[] code = text.replace('`', ' ').toCharArray();
    char lastSign = ' ';
    for (int at = 0, end; cursor.peek() != TextCursor.END; at = end) {
      long line = cursor.line();
      long column = cursor.column();
      boolean isValue = "=(".indexOf(lastSign) >= 0 || text.startsWith("return ", at - 7);
      // What stands for its quotes: a blank for a comment, and 0 for other code.
      char quote = 0;
      if (beginsString(text, at, isValue)) {
        String prefix = CodeCursor.rawPrefixBefore(text, at);
        CodeCursor.Quoted string = lexer.quoted(prefix);
        quote = string.isLong() || string.value().stripLeading().contains("\n") ? '`' : '"';
        // A long string that is no value describes the code.
        if (string.isLong() && !isValue && prefix.isEmpty()) {
          comments.addAll(Line.split(string.value(), line));
          quote = ' ';
        }
      } else {
        int first = cursor.next();
        if (mayBeginComment(text, at) && lexer.skipComment(first)) {
          quote = ' ';
        }
      }
      end = at;
      for (; line < cursor.line(); line++, column = 1) {
        end = text.indexOf('\n', end) + 1;
      }
      end = text.offsetByCodePoints(end, (int) (cursor.column() - column));
      for (int i = at; i < end && quote != 0; i++) {
        if (text.charAt(i) != '\n') {
          code[i] = i == at || i == end - 1 ? quote : ' ';
          uncommented[i] = quote == ' ' ? ' ' : uncommented[i];
        }
      }
      lastSign = code[end - 1] > ' ' ? code[end - 1] : lastSign;
    }
    comments.replaceAll(comment -> new Line(firstLine - 1 + comment.number(), comment.text()));
    return new Source(text, firstLine, new String(uncommented), new String(code), comments);
  }

  /** An apostrophe follows a word, and Markdown's backticks stand where no value does. */
  private static boolean beginsString(String text, int at, boolean isValue) {
    boolean followsWord =
        at > 1
            && Character.isLetter(text.charAt(at - 1))
            && Character.isLetter(text.charAt(at - 2));
    char c = text.charAt(at);
    return c == '"' || (c == '\'' && !followsWord) || (c == '`' && isValue);
  }

  /** A '#' that touches a bracket or a comma is a wall. */
  private static boolean mayBeginComment(String text, int at) {
    return text.charAt(at) != '#'
        || !((at > 0 && "[{(".indexOf(text.charAt(at - 1)) >= 0)
            || (at + 1 < text.length() && ",]}".indexOf(text.charAt(at + 1)) >= 0)
            || text.startsWith("#define", at)
            || text.startsWith("r#\"", at - 1));
  }

  /**
   * The code of the last line, or of the last before it if that goes on. A long one loses its
   * start.
   */
  String lastStatement() {
    String trimmed = code.stripTrailing();
    boolean goesOn =
        !trimmed.isEmpty() && "=([],+-*".indexOf(trimmed.charAt(trimmed.length() - 1)) >= 0;
    String lines = goesOn ? trimmed : code;
    return lines.substring(
        Math.max(lines.lastIndexOf('\n') + 1, lines.length() - LONGEST_STATEMENT));
  }

  long line(int index) {
    return firstLine + text.substring(0, index).chars().filter(c -> c == '\n').count();
  }
}
