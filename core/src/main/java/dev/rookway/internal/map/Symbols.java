package dev.rookway.internal.map;

import dev.rookway.Tile;
import dev.rookway.internal.text.LookAlikes;
import dev.rookway.internal.text.MessageException;
import dev.rookway.internal.text.Quoting;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The symbols that are named for one map and the standard ones, each with a {@link CellNames} code.
 */
public final class Symbols {
  static final char UNKNOWN = 0;

  /** Not 01, which may be two cells, or 1e1, which may be three. */
  private static final Pattern DECIMAL =
      Pattern.compile("-?\\d{1,30}(?:\\.\\d*+(?:[eE][-+]?\\d{1,3})?|[eE]\\+\\d{1,3})");

  private static final Pattern INTEGER = Pattern.compile("-?\\d{1,18}");

  /** The symbol may itself be a comma. */
  private static final Pattern PAIR = Pattern.compile("([^=]*+)=(.[^,]*+),?");

  private final Map<String, Character> given;
  private final Map<String, Character> named = new HashMap<>();
  private final Map<String, Character> namedInLowerCase = new HashMap<>();
  private final @Nullable LongPredicate isWallTile;
  private boolean isMovingAi;

  /**
   * @param list pairs such as {@code wall=D,wall=X,start=R}
   * @param isWallTile tells the walls among the numbers, of which the rest are then open
   */
  public Symbols(Optional<String> list, @Nullable LongPredicate isWallTile) {
    this.isWallTile = isWallTile;
    this.given = list.map(Symbols::parse).orElse(Map.of());
    given.forEach(this::name);
  }

  /** The code of each symbol in a list. Throws a {@link MessageException} if that is malformed. */
  public static Map<String, Character> parse(String list) {
    if (list.contains("…")) {
      throw new MessageException(MapMessage.ELLIPSIS_AS_SYMBOL);
    }
    String text = LookAlikes.plain(list);
    Map<String, Character> codes = new HashMap<>();
    Matcher pair = PAIR.matcher(text);
    for (int at = 0; at == 0 || at < text.length(); at = pair.end()) {
      if (!pair.region(at, text.length()).lookingAt()) {
        throw new MessageException(Quoting.found(text.substring(at), MapMessage.A_SYMBOL_PAIR));
      }
      String name = pair.group(1).strip();
      String written = pair.group(2).strip();
      Character code = CellNames.listedSymbolOf(name).orElse(null);
      if (code == null) {
        throw new MessageException(
            Quoting.found(name, MapMessage.A_CELL_NAME.with(CellNames.list())));
      }
      if (written.length() > 1 && written.contains("=")) {
        throw new MessageException(Quoting.found(name + "=" + written, MapMessage.ONE_SYMBOL));
      }
      String symbol =
          switch (written) {
            case "", "space" -> " ";
            case "empty" -> "";
            default -> plain(written);
          };
      if (!code.equals(codes.computeIfAbsent(symbol, first -> code))) {
        throw new MessageException(MapMessage.TWO_MEANINGS.with(written));
      }
    }
    return codes;
  }

  /** Adds the map's own list, and returns it. The given one wins, and for both digits at once. */
  Map<String, Character> declare(Map<String, Character> list) {
    boolean givesDigit = given.containsKey("0") || given.containsKey("1");
    list.forEach(
        (symbol, code) -> {
          if (!given.containsKey(symbol)
              && !(givesDigit && (symbol.equals("0") || symbol.equals("1")))) {
            name(symbol, code);
          }
        });
    return list;
  }

  private void name(String symbol, char code) {
    if (named.computeIfAbsent(symbol, first -> code) != code) {
      throw new MessageException(MapMessage.TWO_MEANINGS.with(symbol));
    }
    // A key and its door differ only in case.
    if (code < CellNames.FIRST_WITHOUT_SYMBOL) {
      namedInLowerCase.put(symbol.toLowerCase(Locale.ROOT), code);
    }
  }

  /** Puts Moving AI's terrain, in which S is a swamp and T a tree, in the standard's place. */
  public void useMovingAi() {
    isMovingAi = true;
  }

  /** "12" for 12.0 or 1.2e+01, "1" for true, and "#" for Markdown's \#. */
  static String plain(String cell) {
    if (cell.length() == 2 && cell.charAt(0) == '\\' && "#_!<>".indexOf(cell.charAt(1)) >= 0) {
      return cell.substring(1);
    }
    if (cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false")) {
      return cell.length() == 4 ? "1" : "0";
    }
    if (cell.length() > 1 && DECIMAL.matcher(cell).matches()) {
      double value = Double.parseDouble(cell);
      return value == (long) value ? String.valueOf((long) value) : cell;
    }
    return cell;
  }

  static boolean isInteger(String symbol) {
    return INTEGER.matcher(symbol).matches();
  }

  /** The code of a {@link #plain} symbol. Unless they are named, 0 and 1 are their own codes. */
  char code(String symbol) {
    Character own = named.get(symbol);
    if (own != null) {
      return own;
    }
    if (symbol.isEmpty()) {
      // Between separators a blank is trimmed away.
      return named.getOrDefault(" ", '.');
    }
    if (isWallTile != null && isInteger(symbol)) {
      return isWallTile.test(Long.parseLong(symbol)) ? '#' : '.';
    }
    char code = symbol.length() == 1 ? standardCode(symbol.charAt(0)) : UNKNOWN;
    return code != UNKNOWN
        ? code
        : namedInLowerCase.getOrDefault(symbol.toLowerCase(Locale.ROOT), UNKNOWN);
  }

  private char standardCode(char symbol) {
    if (isMovingAi) {
      return ".GSgs".indexOf(symbol) >= 0 ? '.' : "@OTWotw".indexOf(symbol) >= 0 ? '#' : UNKNOWN;
    }
    return switch (symbol) {
      case '0', CellNames.HELPER -> symbol;
      case 'V' -> 'v';
      case 'S', 's' -> CellNames.START;
      case 'T', 't', 'F', 'f', 'G', 'g', 'E', 'e' -> CellNames.GOAL;
      default -> Tile.ofSymbol(symbol).isPresent() ? symbol : UNKNOWN;
    };
  }

  boolean knows(String symbol) {
    return code(symbol) != UNKNOWN;
  }

  public boolean names(String symbol) {
    return named.containsKey(symbol);
  }

  /** Whether it is a digit that no list gives a meaning. */
  boolean isBareDigit(String symbol) {
    return code(symbol) >= '0' && code(symbol) <= '9' && !names(symbol);
  }

  boolean isMovingAi() {
    return isMovingAi;
  }

  boolean hasWallTiles() {
    return isWallTile != null;
  }
}
