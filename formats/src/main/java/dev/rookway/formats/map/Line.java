package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Remark;
import dev.rookway.formats.text.Quote;
import dev.rookway.internal.text.Message;

/** A line of a map, without its line end. Lines count from 1. */
record Line(long number, String text) {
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

  int indent() {
    int blanks = 0;
    while (blanks < text.length() && text.charAt(blanks) <= ' ') {
      blanks++;
    }
    return blanks;
  }

  boolean isFence() {
    String start = text.stripLeading();
    return start.startsWith("```") || start.startsWith("~~~");
  }

  BadInputException expected(Message what) {
    return BadInputException.at(number, Quote.found(text.strip(), what));
  }

  Remark note(Cause cause, Message what) {
    return Remark.of(cause, what).at(number);
  }
}
