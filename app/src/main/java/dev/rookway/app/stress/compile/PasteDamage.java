package dev.rookway.app.stress.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Damage that web pages, word processors and input methods do to pasted code. Compilers report it
 * in confusing words.
 */
enum PasteDamage {
  LINE_NUMBERS(
      "(?m)^\\h*0?1(?!\\d).*\\R+\\h*0?2(?!\\d).*\\R+\\h*0?3(?!\\d)",
      "line numbers were copied with the code; remove them"),
  CURLY_QUOTES("[‘’“”]", "curly quotes stand in the code; retype them as ' and \""),
  ODD_SPACES(
      "[\\u00A0\\u2000-\\u200F\\u202F\\u2060\\u3000]",
      "no-break or invisible spaces stand in the code; replace them by plain ones"),
  HTML_ENTITIES(
      "&(lt|gt|amp|quot|nbsp|#\\d+);",
      "HTML entities such as &lt; stand in the code; replace them by the signs that they mean"),
  FULL_WIDTH(
      "[\\uFF01-\\uFF5E。、【】《》]",
      "full-width punctuation such as ； stands in the code; retype it in ASCII"),
  DASHES("[–—−]", "a typographic dash stands in the code; retype it as -"),
  LOST_HEADER(
      "(?m)^\\h*#\\h*include ?$",
      "an #include has no header, which a web page took for a tag; put it back"),
  FENCE("(?m)^```", "a Markdown fence was copied with the code; remove it");

  private final Pattern sign;
  private final String advice;

  PasteDamage(String sign, String advice) {
    this.sign = Pattern.compile(sign);
    this.advice = advice;
  }

  /** A sentence for each kind that is found outside comments and strings, with its first line. */
  static List<String> find(Source source) {
    String code = source.code();
    List<String> sentences = new ArrayList<>();
    for (PasteDamage damage : values()) {
      Matcher found = damage.sign.matcher(code);
      if (found.find()) {
        long line = 1 + code.chars().limit(found.start()).filter(c -> c == '\n').count();
        sentences.add("From line " + line + ", " + damage.advice + ".");
      }
    }
    return sentences;
  }
}
