package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;

/** A line of a map, without its line end. Lines count from 1. */
record Line(long number, String text) {
  private static final int QUOTED_LENGTH = 40;

  /** The text without the quotes and empty cells that a spreadsheet puts round a lone cell. */
  String content() {
    int from = 0;
    int to = text.length();
    while (to > 0 && " \t,;\"".indexOf(text.charAt(to - 1)) >= 0) {
      to--;
    }
    while (from < to && " \t\"".indexOf(text.charAt(from)) >= 0) {
      from++;
    }
    return text.substring(from, to);
  }

  boolean isFence() {
    String start = text.stripLeading();
    return start.startsWith("```") || start.startsWith("~~~");
  }

  BadInputException expected(String what) {
    return BadInputException.at(number, "found " + quote(text.strip()) + ", expected " + what);
  }

  String remark(String what) {
    return "line " + number + ": " + what;
  }

  /** A user's text in quotes, cut short where it is long. */
  static String quote(String text) {
    return text.length() <= QUOTED_LENGTH
        ? "'" + text + "'"
        : "'" + text.substring(0, text.offsetByCodePoints(0, QUOTED_LENGTH / 2)) + "...'";
  }
}
