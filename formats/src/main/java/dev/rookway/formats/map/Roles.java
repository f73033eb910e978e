package dev.rookway.formats.map;

import java.util.Locale;
import java.util.Optional;

/** The names of what a cell can be, as {@code --symbols} and a Tiled tile's class spell them. */
public final class Roles {
  public static final char START = 'S';
  public static final char GOAL = 'T';

  static final String NAMES =
      "open, wall, start, goal, floor, hole, arrow-up, arrow-down, arrow-left, arrow-right,"
          + " mirror-rising, mirror-falling, portal-1 to portal-9";

  private Roles() {}

  /** The standard symbol for a name, in which case, blanks, '-' and '_' do not count. */
  public static Optional<Character> symbolOf(String name) {
    String key = name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    if (key.startsWith("portal") && key.length() == "portal1".length()) {
      char digit = key.charAt(key.length() - 1);
      return digit >= '1' && digit <= '9' ? Optional.of(digit) : Optional.empty();
    }
    return switch (key) {
      case "open", "ice" -> Optional.of('.');
      case "wall" -> Optional.of('#');
      case "start" -> Optional.of(START);
      case "goal" -> Optional.of(GOAL);
      case "floor" -> Optional.of('_');
      case "hole" -> Optional.of('!');
      case "arrowup" -> Optional.of('^');
      case "arrowdown" -> Optional.of('v');
      case "arrowleft" -> Optional.of('<');
      case "arrowright" -> Optional.of('>');
      case "mirrorrising", "mirror/" -> Optional.of('/');
      case "mirrorfalling", "mirror\\" -> Optional.of('\\');
      default -> Optional.empty();
    };
  }
}
