package dev.rookway;

import dev.rookway.internal.grid.TileRules;
import java.util.List;
import java.util.Locale;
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
    OPEN("."),
    WALL("#"),
    FLOOR("_"),
    HOLE("!"),
    ARROW("^v<>"),
    MIRROR("/\\"),
    PORTAL("123456789");

    private final String symbols;

    Kind(String symbols) {
      this.symbols = symbols;
    }

    /** Returns every tile of this family. */
    public List<Tile> tiles() {
      Tile[] tiles = new Tile[symbols.length()];
      for (int i = 0; i < tiles.length; i++) {
        tiles[i] = known(symbols.charAt(i));
      }
      return List.of(tiles);
    }

    /** Returns whether this is neither {@link #OPEN} nor {@link #WALL}. */
    public boolean isSpecial() {
      return this != OPEN && this != WALL;
    }

    /** Returns the name in lower case, as messages and options have it. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private static final List<Direction> DIRECTIONS = List.of(Direction.values());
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
  private final Kind kind;

  private Tile(char symbol, Kind kind) {
    this.symbol = symbol;
    this.kind = kind;
  }

  /**
   * Returns the arrow {@code ^}, {@code v}, {@code <} or {@code >}, which gives a sliding piece its
   * direction.
   *
   * @throws IllegalArgumentException if the direction is diagonal
   */
  public static Tile arrow(Direction direction) {
    if (direction.isDiagonal()) {
      throw new IllegalArgumentException("an arrow cannot point " + direction);
    }
    return known(Kind.ARROW.symbols.charAt(DIRECTIONS.indexOf(direction)));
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
    return kind;
  }

  /** Returns the direction of a sliding piece after it has entered this tile in the given one. */
  public Direction redirect(Direction heading) {
    return TileRules.redirect(this, heading);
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
    for (Kind kind : Kind.values()) {
      for (char symbol : kind.symbols.toCharArray()) {
        tiles[symbol] = new Tile(symbol, kind);
      }
    }
    return tiles;
  }
}
