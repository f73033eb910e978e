package dev.rookway.app.stress.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites C and C++ that an old judge, or one that runs Windows, accepts and that fails on a
 * current Linux. Every line keeps its number.
 */
final class LegacyFixes {
  private static final Pattern VOID_MAIN = Pattern.compile("\\bvoid(\\s+)main(\\s*\\([^)]*\\))");
  private static final Pattern WINDOWS_FORMAT = Pattern.compile("(%[-\\d]*)I64(?=[diux])");

  /** Functions that only Unix declares, under names that suit a grid's coordinates. */
  private static final Pattern CLASH =
      Pattern.compile("\\b([yj][01n]|index|link)\\b(?=.*different kind of)");

  private static final Pattern NO_RETURN =
      Pattern.compile("solution\\.cpp:(\\d{1,9}):\\d+: warning: no return statement");

  private final List<String> notes = new ArrayList<>();
  private String text;

  LegacyFixes(Source source) {
    text = WINDOWS_FORMAT.matcher(source.text()).replaceAll("$1ll");
    if (!text.equals(source.text())) {
      notes.add("%I64d was read as %lld. It works only on a judge that runs Windows.");
    }
    if (!text.contains("define __int64") && !text.matches("(?s).*typedef[^;]*__int64\\s*;.*")) {
      text = text.replaceAll("\\b__int64\\b", "long long");
    }
    Matcher main = VOID_MAIN.matcher(source.code());
    if (main.find()) {
      wrapVoidMain(main.group(2).contains(","));
    }
  }

  /** A main that returns nothing exits with whatever a register held. */
  private void wrapVoidMain(boolean takesArguments) {
    String call = "void_main(" + (takesArguments ? "count, words" : "") + ")";
    text =
        VOID_MAIN.matcher(text).replaceAll("void$1void_main$2")
            + ("\nint main(int count, char **words) { " + call + "; return 0; }\n");
    notes.add("void main was taken to return 0. Many judges want int main.");
  }

  /**
   * Renames each variable that the compiler's messages blame, and returns whether there was one.
   */
  boolean avoidClashes(String messages) {
    List<String> names =
        CLASH.matcher(messages).results().map(MatchResult::group).distinct().toList();
    for (String name : names) {
      text = text.replaceAll("\\b" + name + "\\b", name + "__");
      notes.add(
          "The global '" + name + "' was renamed. On a Linux judge it clashes with the C library.");
    }
    return !names.isEmpty();
  }

  /**
   * Gives a return to each function that the compiler says has none, and returns whether there was
   * one. Optimised by GCC 8 or later, such a function runs on into whatever follows it.
   */
  boolean addReturns(String messages) {
    String[] lines = text.split("\n", -1);
    for (MatchResult warning : NO_RETURN.matcher(messages).results().toList()) {
      int number = Integer.parseInt(warning.group(1));
      if (number >= 1
          && number <= lines.length
          && lines[number - 1].matches("[^}]*}\\s*(//[^}]*)?")) {
        lines[number - 1] = lines[number - 1].replace("}", "return {}; }");
        notes.add(
            ("The function that ends on line " + number + " has no return, and was given one.")
                + " Make it void: on a judge with a new compiler it may crash.");
      }
    }
    String before = text;
    text = String.join("\n", lines);
    return !text.equals(before);
  }

  String fixedText() {
    return text;
  }

  List<String> notes() {
    return notes;
  }
}
