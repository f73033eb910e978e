package dev.rookway.internal.map;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a map may say in a line of the form {@code key: value}. */
public enum Setting {
  RULE("rule"),
  START("start"),
  GOAL("goal goals end finish target"),
  PIECE("piece pieces helper helpers"),
  SYMBOLS("symbols"),
  ALSO("also");

  /** An '=', a blank or a spreadsheet's next cell may stand for the colon. */
  private static final Pattern KEY = Pattern.compile("[\\s\"',;]*+([a-zA-Z]{3,7})([\\s\"',;:=]++)");

  /** What writes brackets or other forms mostly counts from 0, so those are only text. */
  private static final Pattern POSITION =
      Pattern.compile(
          "([-+]?[\\d.]++) *+[,;\t\"]++ *+([-+]?[\\d.]++)( *+(?:\\(|--? )(?:1-)?\\D*+)?");

  /** Words after a position that say how it counts anyway. */
  private static final Pattern AS_IT_COUNTS =
      Pattern.compile("(?i)\\W*+(?:row\\W++col(?:umn)?|1-based|1-indexed)\\W*+");

  private static final Map<String, Setting> BY_KEY = new HashMap<>();

  static {
    for (Setting setting : values()) {
      List.of(setting.keys.split(" ", -1)).forEach(key -> BY_KEY.put(key, setting));
    }
  }

  private final String keys;

  /**
   * A setting in a line of text.
   *
   * @param words that follow a position in brackets or after a dash, or ""
   */
  record Written(Setting setting, String value, String words) {}

  Setting(String keys) {
    this.keys = keys;
  }

  /** The setting that has this key, in either case. */
  public static Optional<Setting> named(String key) {
    return Optional.ofNullable(BY_KEY.get(key.toLowerCase(Locale.ROOT)));
  }

  static Optional<Written> in(Line line, Symbols symbols) {
    Matcher key = KEY.matcher(line.text());
    Setting setting = key.lookingAt() ? named(key.group(1)).orElse(null) : null;
    if (setting == null || (symbols.names(key.group(1)) && !key.group(2).matches(".*[:=].*"))) {
      return Optional.empty();
    }
    String value = withoutRemark(line.text().substring(key.end()));
    if (!setting.isPosition()) {
      return Optional.of(new Written(setting, value, ""));
    }
    Matcher position = POSITION.matcher(value);
    return position.matches()
        ? Optional.of(
            new Written(
                setting,
                position.group(1) + "," + position.group(2),
                AS_IT_COUNTS.matcher(value.substring(position.end(2))).replaceFirst("").strip()))
        : Optional.empty();
  }

  /** Cuts off a remark, quotes and empty cells. Any of their marks is a symbol after an '='. */
  private static String withoutRemark(String text) {
    int end = 0;
    char last = '=';
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (last != '=' && (c == '#' || text.startsWith("//", i))) {
        break;
      }
      if (c > ' ') {
        end = last == '=' || ",;\"'".indexOf(c) < 0 ? i + 1 : end;
        // The second '=' of "wall==" is the symbol.
        last = last == '=' && c == '=' ? ' ' : c;
      }
    }
    return text.substring(0, end);
  }

  public boolean isPosition() {
    return this == START || this == GOAL || this == PIECE;
  }

  public String line(String value) {
    return name().toLowerCase(Locale.ROOT) + ": " + value + "\n";
  }
}
