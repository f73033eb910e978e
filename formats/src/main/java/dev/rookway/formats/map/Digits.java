package dev.rookway.formats.map;

import dev.rookway.Tile;
import dev.rookway.formats.BadInputException;
import java.util.function.Consumer;

/** What 0 and 1 stand for in one map, which only its other symbols can tell. */
record Digits(Tile zero, Tile one) {
  /**
   * @param hasTiles whether the map has a special tile under its standard symbol
   * @param isLevel whether the map has the form in which a level is printed, where 1 is a portal
   */
  static Digits of(
      CellStore cells, Symbols symbols, boolean hasTiles, boolean isLevel, Consumer<String> notes) {
    boolean open = cells.has(Code.OPEN);
    boolean wall = cells.has(Code.WALL);
    if (cells.has(Code.ZERO)) {
      return open ? new Digits(Tile.WALL, Tile.portal(1)) : matrix(cells, symbols, hasTiles);
    }
    if (symbols.code('0') == Code.OPEN && !wall) {
      return new Digits(Tile.OPEN, Tile.WALL);
    }
    if (symbols.code('0') == Code.WALL && !open) {
      return new Digits(Tile.WALL, Tile.OPEN);
    }
    if (open || wall || hasTiles || isLevel) {
      return new Digits(Tile.WALL, Tile.portal(1));
    }
    if (cells.countOnes() == 2) {
      notes.accept("read the two 1s as walls; if they are a portal, add --symbols portal-1=1");
    }
    return new Digits(Tile.OPEN, Tile.WALL);
  }

  /** A map with zeros, and no other way to write an open cell. */
  private static Digits matrix(CellStore cells, Symbols symbols, boolean hasTiles) {
    boolean otherWalls = cells.has(Code.WALL);
    if (otherWalls && !symbols.namesAny(Code.WALL)) {
      throw new BadInputException(
          "the map has '#' and '0' but no '.', so 0 may be an open cell or a wall; add --symbols"
              + " open=0 or --symbols wall=0");
    }
    if (hasTiles || (otherWalls && cells.has(Code.ONE))) {
      throw new BadInputException(
          "the map has no '.', and more kinds of cell than 0 and 1, so its digits have no sure"
              + " meaning; name them, as in --symbols open=0,wall=1,start=2,goal=3");
    }
    return new Digits(Tile.OPEN, Tile.WALL);
  }
}
