package dev.rookway.internal.map;

import dev.rookway.Direction;
import dev.rookway.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The names of what a cell can be, as a list of symbols and a Tiled class spell them. Each has a
 * code: its standard symbol or, for a tile that has none, its kind and number in one {@code char}.
 */
public final class CellNames {
  public static final char START = 'S';
  public static final char GOAL = 'T';
  public static final char HELPER = '&';

  /** The codes from here on are those of tiles without a standard symbol. */
  static final int FIRST_WITHOUT_SYMBOL = 1 << Byte.SIZE;

  private static final List<Tile.Kind> KINDS = List.of(Tile.Kind.values());

  private CellNames() {}

  /** The code for a name, in which case, blanks, '-' and '_' do not count. */
  public static Optional<Character> symbolOf(String name) {
    String key = key(name);
    return switch (key) {
      case "start" -> Optional.of(START);
      case "goal" -> Optional.of(GOAL);
      case "ice" -> Optional.of('.');
      case "mirror/", "mirror\\" -> Optional.of(key.charAt(key.length() - 1));
      default ->
          KINDS.stream()
              .filter(kind -> key.startsWith(kind.label()))
              .flatMap(kind -> kind.tiles().stream())
              .filter(tile -> key(nameOf(tile)).equals(key))
              .findFirst()
              .map(CellNames::codeOf);
    };
  }

  /** The same for a list of symbols. In Tiled a "piece" stays a wall, as it is for a cannon. */
  public static Optional<Character> listedSymbolOf(String name) {
    return key(name).equals("piece") ? Optional.of(HELPER) : symbolOf(name);
  }

  public static char codeOf(Tile tile) {
    return tile.hasStandardSymbol()
        ? tile.symbol()
        : (char) (KINDS.indexOf(tile.kind()) << Byte.SIZE | tile.number());
  }

  /** The tile that has a code. A start, a goal and a helper are none. Constant time. */
  public static Optional<Tile> tileOf(char code) {
    if (code < FIRST_WITHOUT_SYMBOL) {
      return Tile.ofSymbol(code);
    }
    int number = code & 0xFF;
    return switch (KINDS.get(code >> Byte.SIZE)) {
      case PORTAL -> Optional.of(Tile.portal(number));
      case KEY -> Optional.of(Tile.key(number));
      case DOOR -> Optional.of(Tile.door(number));
      case WEIGHT -> Optional.of(Tile.weight(number));
      case COIN -> Optional.of(Tile.COIN);
      case FIRE -> Optional.of(Tile.FIRE);
      case OPEN, WALL, FLOOR, HOLE, ARROW, MIRROR -> Optional.empty();
    };
  }

  /** A tile's name, such as "arrow-up" or "key-1". */
  public static String nameOf(Tile tile) {
    String label = tile.kind().label();
    return switch (tile.kind()) {
      case OPEN, WALL, FLOOR, HOLE, COIN, FIRE -> label;
      case ARROW -> label + "-" + tile.redirect(Direction.UP);
      case MIRROR -> label + (tile.equals(Tile.risingMirror()) ? "-rising" : "-falling");
      case PORTAL, KEY, DOOR, WEIGHT -> label + "-" + tile.number();
    };
  }

  static String nameOf(char code) {
    return switch (code) {
      case START -> "start";
      case GOAL -> "goal";
      case HELPER -> "piece";
      default -> nameOf(tileOf(code).orElseThrow());
    };
  }

  /** The names as a refusal lists them, with a range for each numbered kind. */
  public static List<String> list() {
    List<String> names = new ArrayList<>(List.of("start", "goal", "piece"));
    for (Tile.Kind kind : KINDS) {
      List<Tile> tiles = kind.tiles();
      if (tiles.size() > 4) {
        names.add(nameOf(tiles.get(0)) + ".." + tiles.get(tiles.size() - 1).number());
      } else {
        tiles.forEach(tile -> names.add(nameOf(tile)));
      }
    }
    return names;
  }

  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
  }
}
