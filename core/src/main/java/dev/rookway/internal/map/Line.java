package dev.rookway.internal.map;

import dev.rookway.internal.map.MapRemark.Kind;
import dev.rookway.internal.text.Message;
import dev.rookway.internal.text.MessageException;
import dev.rookway.internal.text.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A line of a map, without its line end. Lines count from 1. */
public record Line(long number, String text) {
  /** The lines of a text, with any line end. */
  public static List<Line> split(String source, long firstNumber) {
    List<Line> lines = new ArrayList<>();
    for (String text : source.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1)) {
      lines.add(new Line(firstNumber + lines.size(), text));
    }
    return lines;
  }

  /** The text without the quotes and empty cells that a spreadsheet puts round a lone cell. */
  public String content() {
    int from = skip(" \t\"");
    int to = text.length();
    while (to > from && " \t,;\"".indexOf(text.charAt(to - 1)) >= 0) {
      to--;
    }
    return text.substring(from, to);
  }

  /** The number of leading characters that are among these. */
  int skip(String characters) {
    int end = 0;
    while (end < text.length() && characters.indexOf(text.charAt(end)) >= 0) {
      end++;
    }
    return end;
  }

  List<Integer> numbers() {
    return numbersIn(text);
  }

  /** The runs of digits. One that is too large for an int gives the largest. */
  static List<Integer> numbersIn(String text) {
    return Stream.of(text.split("\\D++", -1))
        .filter(digits -> !digits.isEmpty())
        .map(digits -> (int) Double.parseDouble(digits))
        .toList();
  }

  /** The same line, cut short. */
  Line upTo(int length) {
    return text.length() > length ? new Line(number, text.substring(0, length)) : this;
  }

  public boolean isFence() {
    return text.startsWith("```", skip(" \t")) || text.startsWith("~~~", skip(" \t"));
  }

  boolean isComment() {
    return text.startsWith("// ", skip(" \t\""));
  }

  /** Something said of this line, which is the message's first value. */
  public MapRemark remark(Kind kind, Message.Key key) {
    return kind.says(key.with(Quoting.of(content()))).at(number);
  }

  public MessageException refusal(Message problem) {
    return Kind.OTHER.says(problem).at(number).refusal();
  }

  public MessageException expected(Message what) {
    return refusal(Quoting.found(text.strip(), what));
  }

  /** Makes a call that checks users' input, and gives any refusal this line as its place. */
  public <T> T checking(Supplier<T> call) {
    try {
      return call.get();
    } catch (IllegalArgumentException e) {
      throw refusal(MessageException.reasonOf(e));
    }
  }
}
