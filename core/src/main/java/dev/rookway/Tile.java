package dev.rookway;

import java.util.Optional;

/**
 * What a cell holds. There is one instance of each tile, and every method takes constant time.
 *
 * <p>Holes, arrows, mirrors and portals act only on a sliding piece that enters them. The other
 * rules refuse them, and take floor as open.
 */
public final class Tile {
  /** The families of tiles. Later versions may add more. */
  public enum Kind {
    OPEN,
    WALL,
    FLOOR,
    HOLE,
    ARROW,
    MIRROR,
    PORTAL
  }

  private static final String SYMBOLS = ".#_!^v<>/\\123456789";
  private static final Tile[] BY_SYMBOL = everyTile();

  /** {@code .}: an open cell, which is ice to a sliding piece. */
  public static final Tile OPEN = known('.');

  /** {@code #}: a wall, or to a cannon another piece. */
  public static final Tile WALL = known('#');

  /** {@code _}: a sliding piece rests here. */
  public static final Tile FLOOR = known('_');

  /** {@code !}: a sliding piece is lost here. */
  public static final Tile HOLE = known('!');

  private final char symbol;

  private Tile(char symbol) {
    this.symbol = symbol;
  }

  /**
   * Returns the arrow {@code ^}, {@code v}, {@code <} or {@code >}, which gives a sliding piece its
   * direction.
   *
   * @throws IllegalArgumentException if the direction is diagonal
   */
  public static Tile arrow(Direction direction) {
    return switch (direction) {
      case UP -> known('^');
      case DOWN -> known('v');
      case LEFT -> known('<');
      case RIGHT -> known('>');
      default -> throw new IllegalArgumentException("an arrow cannot point " + direction);
    };
  }

  /** Returns the mirror {@code /}, which sends a piece heading right upwards. */
  public static Tile risingMirror() {
    return known('/');
  }

  /** Returns the mirror {@code \}, which sends a piece heading right downwards. */
  public static Tile fallingMirror() {
    return known('\\');
  }

  /**
   * Returns a portal. A board that is solved must hold each portal twice or not at all.
   *
   * @throws IllegalArgumentException unless the digit is from 1 to 9
   */
  public static Tile portal(int digit) {
    if (digit < 1 || digit > 9) {
      throw new IllegalArgumentException("portals are numbered 1 to 9, not " + digit);
    }
    return known((char) ('0' + digit));
  }

  /** Returns the tile that has this {@link #symbol()}, if one has. */
  public static Optional<Tile> ofSymbol(char symbol) {
    return Optional.ofNullable(symbol < BY_SYMBOL.length ? BY_SYMBOL[symbol] : null);
  }

  /** Returns the character that stands for this tile in a map. */
  public char symbol() {
    return symbol;
  }

  /** Returns the family of this tile. */
  public Kind kind() {
    return switch (symbol) {
      case '.' -> Kind.OPEN;
      case '#' -> Kind.WALL;
      case '_' -> Kind.FLOOR;
      case '!' -> Kind.HOLE;
      case '^', 'v', '<', '>' -> Kind.ARROW;
      case '/', '\\' -> Kind.MIRROR;
      default -> Kind.PORTAL;
    };
  }

  /** Returns the symbol. */
  @Override
  public String toString() {
    return String.valueOf(symbol);
  }

  static Tile known(char symbol) {
    return BY_SYMBOL[symbol];
  }

  private static Tile[] everyTile() {
    Tile[] tiles = new Tile[128];
    for (int i = 0; i < SYMBOLS.length(); i++) {
      tiles[SYMBOLS.charAt(i)] = new Tile(SYMBOLS.charAt(i));
    }
    return tiles;
  }
}
