package dev.rookway.formats.map;

import dev.rookway.Tile;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Remark;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.internal.text.Message;
import java.util.Optional;

/**
 * What 0 and 1 stand for in one map. The standard symbols beside them tell. Of what the user has
 * named, only the other of the two digits counts.
 */
record DigitMeaning(Tile zero, Tile one) {
  private static final Tile PORTAL = Tile.portal(1);

  /**
   * @param hasTiles whether the map has a special tile under its standard symbol
   * @param isSlideLevel whether its cells stand side by side, under a rule that has portals
   */
  static DigitMeaning of(CellStore cells, Symbols symbols, boolean hasTiles, boolean isSlideLevel) {
    boolean mayBePortal = isSlideLevel && cells.countOnes() == 2;
    return new DigitMeaning(
        zero(cells, symbols.code('1'), hasTiles),
        one(cells, symbols.code('0'), hasTiles, mayBePortal));
  }

  private static Tile zero(CellStore cells, byte one, boolean hasTiles) {
    if (cells.has(CellCode.OPEN) || one == CellCode.NAMED_OPEN) {
      return Tile.WALL;
    }
    boolean hasHash = cells.has(CellCode.WALL);
    if (cells.has(CellCode.ZERO) && one != CellCode.NAMED_WALL && (hasHash || hasTiles)) {
      throw new BadInputException(
          Cause.UNSURE_ZERO,
          hasHash ? ReaderMessage.ZERO_BESIDE_WALLS : ReaderMessage.ZERO_BESIDE_TILES);
    }
    return Tile.OPEN;
  }

  private static Tile one(CellStore cells, byte zero, boolean hasTiles, boolean mayBePortal) {
    boolean hasDot = cells.has(CellCode.OPEN);
    boolean hasHash = cells.has(CellCode.WALL);
    if (zero == CellCode.NAMED_WALL && !hasDot) {
      return Tile.OPEN;
    }
    boolean zeroIsOpen = zero == CellCode.NAMED_OPEN || (cells.has(CellCode.ZERO) && !hasDot);
    if (zeroIsOpen && !hasHash && !(hasDot && mayBePortal)) {
      return Tile.WALL;
    }
    return hasDot || hasHash || hasTiles || mayBePortal ? PORTAL : Tile.WALL;
  }

  boolean makesOpen(CellStore cells) {
    return (cells.has(CellCode.ZERO) && zero.equals(Tile.OPEN))
        || (cells.has(CellCode.ONE) && one.equals(Tile.OPEN));
  }

  /** How the digits were read. Nothing need be said of a portal among '.' and '#'. */
  Optional<Remark> note(CellStore cells, boolean hasTiles) {
    boolean hasOne = cells.has(CellCode.ONE) && !one.equals(PORTAL);
    if (cells.has(CellCode.ZERO)) {
      return note(
          hasOne
              ? ReaderMessage.READ_DIGITS.with(says('0', zero), says('1', one))
              : ReaderMessage.READ_DIGIT.with(says('0', zero)),
          other('0', zero));
    }
    if (hasOne) {
      return one.equals(Tile.WALL) && cells.countOnes() == 2 && !cells.has(CellCode.NAMED_OPEN)
          ? note(ReaderMessage.ONES_AS_WALLS, "portal-1=1")
          : note(ReaderMessage.READ_DIGIT.with(says('1', one)), other('1', one));
    }
    boolean isLevel = cells.has(CellCode.OPEN) || cells.has(CellCode.WALL) || hasTiles;
    return cells.has(CellCode.ONE) && !isLevel
        ? note(ReaderMessage.ONES_AS_PORTAL, "wall=1")
        : Optional.empty();
  }

  private static Optional<Remark> note(Message reading, String otherwise) {
    return Optional.of(Remark.of(Cause.DIGITS_ASSUMED, reading).about(otherwise));
  }

  private static Message says(char digit, Tile tile) {
    return (tile.equals(Tile.WALL) ? ReaderMessage.AS_WALL : ReaderMessage.AS_OPEN).with(digit);
  }

  private static String other(char digit, Tile tile) {
    return (tile.equals(Tile.WALL) ? "open=" : "wall=") + digit;
  }
}
