package dev.rookway.formats.map;

import java.util.HashSet;
import java.util.Set;

/**
 * Tells a title from a row with a typo. In doubt a line is a row, since a row that is refused costs
 * a minute and a row that is skipped gives a wrong answer.
 */
final class Titles {
  private static final int WORD_LETTERS = 3;

  private Titles() {}

  /** Whether a line that is no proper row of a map of this layout and width is a title. */
  static boolean isTitle(Line line, Layout layout, int width, Symbols symbols) {
    String text = withoutCommentMark(line.content());
    int characters = 0;
    int marks = 0;
    int digits = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != ' ' && c != layout.separator()) {
        characters++;
        if (c >= '0' && c <= '9') {
          digits++;
        } else if (!Character.isLetter(c) && symbols.code(c) != Code.UNKNOWN) {
          marks++;
        }
      }
    }
    if (2 * marks > characters || (2 * (marks + digits) > characters && !isPhrase(text))) {
      return false;
    }
    Cells.Count count = new Cells(line.text(), layout, symbols).count();
    boolean hasRowLength =
        Math.abs(count.cells() - width) <= 1
            || (layout == Layout.SIDE_BY_SIDE && characters == width);
    if (!hasRowLength) {
      return hasWord(text, 2, "") || (marks + digits == 0 && count.known() == 0);
    }
    if (layout.allowsEmptyCells()) {
      // A spreadsheet's title is alone in the first cell.
      return text.indexOf(layout.separator()) < 0 && hasWord(text, WORD_LETTERS, "");
    }
    if (layout == Layout.BLANKS) {
      return marks == 0 && 2 * count.known() <= count.cells() && hasWord(text, WORD_LETTERS, "");
    }
    return isPhrase(text) || (marks == 0 && hasWord(text, WORD_LETTERS, "st"));
  }

  /** Whether a line of known symbols is also a capitalised word, such as "Test". */
  static boolean isSpeltLikeAWord(String text) {
    for (int i = 1; i < text.length(); i++) {
      if (!Character.isLowerCase(text.charAt(i))) {
        return false;
      }
    }
    return hasWord(text, WORD_LETTERS, "") && Character.isUpperCase(text.charAt(0));
  }

  private static boolean isPhrase(String text) {
    return text.indexOf(' ') > 0 && hasWord(text, WORD_LETTERS, "");
  }

  /** The text after a Markdown heading's or a comment's mark, where a word follows that. */
  private static String withoutCommentMark(String text) {
    int end = 0;
    while (end < text.length() && "#/".indexOf(text.charAt(end)) >= 0) {
      end++;
    }
    String rest = text.substring(end).strip();
    boolean isComment = text.startsWith(" ", end) && hasWord(rest, 2, "");
    return isComment && Character.isLetter(rest.charAt(0)) ? rest : text;
  }

  /** Whether some run of letters has so many different ones. An ideograph counts as two. */
  private static boolean hasWord(String text, int letters, String uncounted) {
    Set<Character> run = new HashSet<>();
    int weight = 0;
    for (int i = 0; i < text.length() && weight < letters; i++) {
      char c = Character.toLowerCase(text.charAt(i));
      boolean undecodable = c == 0xFFFD;
      if (!Character.isLetter(c) && !undecodable) {
        run.clear();
        weight = 0;
      } else if (uncounted.indexOf(c) < 0 && (run.add(c) || undecodable)) {
        weight += c >= '⺀' && !undecodable ? 2 : 1;
      }
    }
    return weight >= letters;
  }
}
