package dev.rookway.formats.map;

import dev.rookway.internal.map.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A piece of source code in any common language. Its three texts have the same length.
 *
 * @param uncommented with blanks for the comments
 * @param code with blanks for the contents of strings too, but for their line ends
 */
record Source(String text, long firstLine, String uncommented, String code, List<Line> comments) {
  /** A '#' that touches a bracket or a comma is a wall. What is not closed goes on to the end. */
  private static final Pattern COMMENT_OR_STRING =
      Pattern.compile(
          "(//.*+|/\\*[\\s\\S]*?(?:\\*/|\\z)|(?<![\\[{(])#(?![,\\]}]|define).*+)|(\"{3}|'{3})[\\s\\S]*?(?:\\2|\\z)"
              + "|\"(?:[^\"\\\\\n]++|\\\\.)*+\"?|(?<!\\p{L})'(?:[^'\\\\\n]++|\\\\.)*+'?");

  static Source of(String text, long firstLine) {
    char[] uncommented = text.toCharArray();
    char[] code = text.toCharArray();
    List<Line> comments = new ArrayList<>();
    long line = firstLine;
    int counted = 0;
    for (Matcher found = COMMENT_OR_STRING.matcher(text); found.find(); ) {
      // A long string that is given to no name describes the code.
      boolean isComment =
          found.group(1) != null
              || (found.group(2) != null
                  && !text.substring(Math.max(0, found.start() - 20), found.start())
                      .matches("(?s).*[=(]\\s*r?"));
      int quote = isComment ? 0 : found.group(2) == null ? 1 : 3;
      for (int at = found.start() + quote; at < found.end() - quote; at++) {
        boolean endsLine =
            code[at] == '\n'
                || (!isComment && (text.startsWith("\\n", at) || text.startsWith("\\n", at - 1)));
        code[at] = endsLine ? code[at] : ' ';
        uncommented[at] = isComment ? code[at] : uncommented[at];
      }
      for (; counted < found.start(); counted++) {
        line += text.charAt(counted) == '\n' ? 1 : 0;
      }
      comments.addAll(isComment ? Line.split(found.group(), line) : List.of());
    }
    return new Source(text, firstLine, new String(uncommented), new String(code), comments);
  }

  /**
   * The code of the last line, or of the last before it if that goes on; its last 200 characters.
   */
  String lastStatement() {
    String trimmed = code.stripTrailing();
    boolean goesOn =
        !trimmed.isEmpty() && "=([,+-*".indexOf(trimmed.charAt(trimmed.length() - 1)) >= 0;
    String lines = goesOn ? trimmed : code;
    return lines.substring(Math.max(lines.lastIndexOf('\n') + 1, lines.length() - 200));
  }

  long line(int index) {
    return firstLine + text.substring(0, index).chars().filter(c -> c == '\n').count();
  }
}
