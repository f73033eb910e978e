package dev.rookway.formats.map;

import dev.rookway.internal.map.Line;
import java.util.ArrayList;
import java.util.List;

/**
 * A piece of source code in any common language. Its three texts have the same length.
 *
 * @param uncommented with blanks for the comments
 * @param code with blanks for the contents of strings too, but for their line ends
 */
record Source(String text, long firstLine, String uncommented, String code, List<Line> comments) {
  private static final int LONGEST_STATEMENT = 200;

  /** It scans by hand: TeaVM's regular expressions would recurse for each character of a string. */
  static Source of(String text, long firstLine) {
    char[] uncommented = text.toCharArray();
    char[] code = text.toCharArray();
    List<Line> comments = new ArrayList<>();
    long line = firstLine;
    char lastSign = ' ';
    for (int at = 0, end; at < text.length(); at = end) {
      int quotes = text.startsWith("\"\"\"", at) || text.startsWith("'''", at) ? 3 : 1;
      int comment = endOfComment(text, at);
      end = comment > at ? comment : endOfString(text, at, quotes);
      // A long string that is given to no name describes the code.
      boolean isComment = comment > at || (quotes == 3 && "=(r".indexOf(lastSign) < 0);
      comments.addAll(isComment ? Line.split(text.substring(at, end), line) : List.of());
      for (int i = at; i < end; i++) {
        boolean isKept =
            text.startsWith("\\n", i)
                || text.startsWith("\\n", i - 1)
                || i < at + quotes
                || i >= end - quotes;
        if (text.charAt(i) == '\n') {
          line++;
        } else if (isComment || !isKept) {
          code[i] = ' ';
          uncommented[i] = isComment ? ' ' : uncommented[i];
        }
      }
      lastSign = code[end - 1] > ' ' ? code[end - 1] : lastSign;
    }
    return new Source(text, firstLine, new String(uncommented), new String(code), comments);
  }

  /** Where a comment that begins here ends, or else here. */
  private static int endOfComment(String text, int at) {
    // A '#' that touches a bracket or a comma is a wall.
    boolean isHash =
        text.charAt(at) == '#'
            && (at == 0 || "[{(".indexOf(text.charAt(at - 1)) < 0)
            && (at + 1 == text.length() || ",]}".indexOf(text.charAt(at + 1)) < 0)
            && !text.startsWith("#define", at);
    if (isHash || text.startsWith("//", at)) {
      return after("\n", text, at);
    }
    return text.startsWith("/*", at) ? after("*/", text, at + 2) : at;
  }

  /** Where a string that begins here ends, or else the character. */
  private static int endOfString(String text, int at, int quotes) {
    char quote = text.charAt(at);
    if (quotes == 3) {
      return after(text.substring(at, at + quotes), text, at + quotes);
    }
    int end = at + 1;
    if (quote == '"' || (quote == '\'' && (at == 0 || !Character.isLetter(text.charAt(at - 1))))) {
      while (end < text.length() && text.charAt(end) != quote && text.charAt(end) != '\n') {
        end += text.charAt(end) == '\\' ? 2 : 1;
      }
      end++;
    }
    return Math.min(end, text.length());
  }

  private static int after(String mark, String text, int from) {
    int at = text.indexOf(mark, from);
    return at < 0 ? text.length() : at + mark.length();
  }

  /**
   * The code of the last line, or of the last before it if that goes on. A long one loses its
   * start.
   */
  String lastStatement() {
    String trimmed = code.stripTrailing();
    boolean goesOn =
        !trimmed.isEmpty() && "=([,+-*".indexOf(trimmed.charAt(trimmed.length() - 1)) >= 0;
    String lines = goesOn ? trimmed : code;
    return lines.substring(
        Math.max(lines.lastIndexOf('\n') + 1, lines.length() - LONGEST_STATEMENT));
  }

  long line(int index) {
    return firstLine + text.substring(0, index).chars().filter(c -> c == '\n').count();
  }
}
