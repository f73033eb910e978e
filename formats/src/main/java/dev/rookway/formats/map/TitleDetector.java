package dev.rookway.formats.map;

import dev.rookway.formats.text.Decoding;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Detects a title or a remark: a line that reads as words, whatever the map beside it looks like.
 */
final class TitleDetector {
  private static final Pattern COMMENT_MARK = Pattern.compile("^(?:#++ |//++ ?)(?=[^#./ ]{2})");
  private static final Pattern LABEL =
      Pattern.compile(
          "(?i)(?:level|maze|map|stage|puzzle|grid|board|room|test)(?![a-z])[^\"'`]{0,80}"
              + "|第.{1,4}关|[a-z]\\w*+ *+[=:] *+[(\\[]?\\d.*");
  private static final Pattern UNDERLINE = Pattern.compile("={3,}+|-{3,}+");
  private static final char FIRST_IDEOGRAPH = '⺀';

  private TitleDetector() {}

  /** One wrong character is a typo in a row, and so it takes two to make words. */
  static boolean readsAsWords(Line line, Symbols symbols) {
    String text = text(line);
    if (isLabel(line) || (isUnderline(line) && !symbols.names(text.charAt(0)))) {
      return true;
    }
    if (!hasWord(text, 2)) {
      return false;
    }
    int characters = 0;
    int unknown = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (" \t,;".indexOf(c) < 0) {
        characters++;
        unknown += symbols.code(c) == CellCode.UNKNOWN ? 1 : 0;
      }
    }
    return unknown > 1 && 2 * marks(line, symbols) <= characters;
  }

  /** Whether it begins as "Level 3" or "n = 5" does, and no row would. */
  static boolean isLabel(Line line) {
    return LABEL.matcher(text(line)).matches() && !text(line).contains("##");
  }

  static boolean isUnderline(Line line) {
    return UNDERLINE.matcher(line.content()).matches();
  }

  /** How many of its characters are cells, and neither letters nor digits. */
  static long marks(Line line, Symbols symbols) {
    return text(line)
        .chars()
        .filter(c -> c != ' ' && !Character.isLetterOrDigit(c))
        .filter(c -> symbols.code((char) c) != CellCode.UNKNOWN)
        .count();
  }

  /** Whether some run of letters has so many different ones. An ideograph is a word in itself. */
  static boolean hasWord(String text, int letters) {
    Set<Character> run = new HashSet<>();
    for (int i = 0; i < text.length() && run.size() < letters; i++) {
      char c = text.charAt(i);
      // A title may be in another encoding.
      boolean isForeign = c == Decoding.UNDECODABLE && i > 0 && text.charAt(i - 1) == c;
      if (isForeign || (Character.isLetter(c) && c >= FIRST_IDEOGRAPH)) {
        return true;
      }
      if (Character.isLetter(c)) {
        run.add(c);
      } else {
        run.clear();
      }
    }
    return run.size() >= letters;
  }

  private static String text(Line line) {
    return COMMENT_MARK.matcher(line.content()).replaceFirst("");
  }
}
