package dev.rookway;

import dev.rookway.internal.grid.TileRules;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.MessageException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** How the piece moves. Every move costs 1. Immutable; every method takes constant time. */
public final class Rule {
  /** The families of rules. Later versions may add more. */
  public enum Kind {
    STEP("step", 1),
    DASH("dash:K", UNLIMITED),
    ROOK("rook", UNLIMITED),
    BISHOP("bishop", UNLIMITED),
    QUEEN("queen", UNLIMITED),
    KING("king", 1),
    STRICT_KING("king:strict", 1),
    KNIGHT("knight", 1),
    CANNON("cannon", UNLIMITED),
    SLIDE("slide", UNLIMITED),
    SLIDE_TO_STOP("slide:stop", UNLIMITED);

    private final String notation;

    private final int range;

    Kind(String notation, int range) {
      this.notation = notation;
      this.range = range;
    }

    /** Returns how a rule of this kind is written, such as {@code rook} or {@code dash:K}. */
    @Override
    public String toString() {
      return notation;
    }
  }

  /** The {@link #range()} of a rule that has none. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  private static final String DASH_PREFIX = "dash:";
  private static final List<Direction> ALL_DIRECTIONS = List.of(Direction.values());
  private static final List<Direction> STRAIGHT = ALL_DIRECTIONS.subList(0, 4);
  private static final List<Direction> DIAGONAL = ALL_DIRECTIONS.subList(4, 8);

  /** The one rule of each kind. A dash has a rule for each K instead. */
  private static final Map<String, Rule> BY_NAME = new HashMap<>();

  static {
    for (Kind kind : Kind.values()) {
      BY_NAME.put(kind.notation, new Rule(kind, kind.range));
    }
  }

  private final Kind kind;
  private final int range;

  private Rule(Kind kind, int range) {
    this.kind = kind;
    this.range = range;
  }

  private static Rule of(Kind kind) {
    return Objects.requireNonNull(BY_NAME.get(kind.notation));
  }

  /** Returns {@code step}: one open cell up, down, left or right. */
  public static Rule step() {
    return of(Kind.STEP);
  }

  /**
   * Returns {@code dash:K}: 1 to {@code k} open cells up, down, left or right. {@code dash(1)} is
   * {@link #step()}.
   *
   * @throws IllegalArgumentException if {@code k} is less than 1
   */
  public static Rule dash(int k) {
    if (k < 1) {
      throw new MessageException(CoreMessage.DASH_BELOW_ONE.with(k));
    }
    return k == 1 ? step() : new Rule(Kind.DASH, k);
  }

  /** Returns {@code rook}: a dash of any length. */
  public static Rule rook() {
    return of(Kind.ROOK);
  }

  /** Returns {@code bishop}: any number of open cells along a diagonal, even between two walls. */
  public static Rule bishop() {
    return of(Kind.BISHOP);
  }

  /** Returns {@code queen}: a rook's move or a bishop's. */
  public static Rule queen() {
    return of(Kind.QUEEN);
  }

  /** Returns {@code king}: one open cell in any of the eight directions. */
  public static Rule king() {
    return of(Kind.KING);
  }

  /** Returns {@code king:strict}: a king that steps diagonally only between two open cells. */
  public static Rule strictKing() {
    return of(Kind.STRICT_KING);
  }

  /**
   * Returns {@code knight}: two cells one way and one sideways, over whatever is between. It enters
   * only the cell where it lands, and its direction is the diagonal that it leans towards.
   */
  public static Rule knight() {
    return of(Kind.KNIGHT);
  }

  /**
   * Returns {@code cannon}: a rook's move, or a capture along a row or column, over exactly one
   * wall and onto the next. The board never changes, and a cannon may stand on any cell.
   */
  public static Rule cannon() {
    return of(Kind.CANNON);
  }

  /** Returns {@code slide}: go until something stops the piece. A cell is reached in passing. */
  public static Rule slide() {
    return of(Kind.SLIDE);
  }

  /** Returns {@code slide:stop}: a slide that reaches a cell only by resting on it. */
  public static Rule slideToStop() {
    return of(Kind.SLIDE_TO_STOP);
  }

  /**
   * Reads what {@link #toString()} prints, in either case and with any blanks around it.
   *
   * @throws IllegalArgumentException if no rule has that name; the message lists the names
   */
  public static Rule parse(String text) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    if (name.startsWith(DASH_PREFIX)) {
      return parseDash(name.substring(DASH_PREFIX.length()).strip());
    }
    Rule rule = BY_NAME.get(name);
    if (rule == null) {
      throw new MessageException(CoreMessage.UNKNOWN_RULE.with(text, names()));
    }
    return rule;
  }

  /** Returns how each {@link Kind} is written, for menus and messages. */
  public static List<String> names() {
    return Stream.of(Kind.values()).map(Kind::toString).toList();
  }

  private static Rule parseDash(String k) {
    try {
      return dash(Integer.parseInt(k));
    } catch (NumberFormatException e) {
      throw new MessageException(CoreMessage.DASH_NOT_A_NUMBER.with(UNLIMITED, k));
    }
  }

  /** Returns the family of this rule. */
  public Kind kind() {
    return kind;
  }

  /** Returns the most cells that one move enters, or {@link #UNLIMITED}. */
  public int range() {
    return range;
  }

  /** Returns the directions in which a move may begin, in their declared order. */
  public List<Direction> directions() {
    return switch (kind) {
      case STEP, DASH, ROOK, CANNON, SLIDE, SLIDE_TO_STOP -> STRAIGHT;
      case BISHOP, KNIGHT -> DIAGONAL;
      case QUEEN, KING, STRICT_KING -> ALL_DIRECTIONS;
    };
  }

  /** Returns whether the board, and not the player, decides where a move ends. */
  public boolean isSlide() {
    return switch (kind) {
      case SLIDE, SLIDE_TO_STOP -> true;
      case STEP, DASH, ROOK, BISHOP, QUEEN, KING, STRICT_KING, KNIGHT, CANNON -> false;
    };
  }

  /** Returns whether a cell counts as reached when a move only passes through it. */
  public boolean reachesInPassing() {
    return kind == Kind.SLIDE;
  }

  /** Returns whether walls are other pieces, which a move may jump and capture. */
  public boolean captures() {
    return kind == Kind.CANNON;
  }

  /** Returns whether a move is a {@link Leg.Kind#LEAP}, which follows no line. */
  public boolean leaps() {
    return kind == Kind.KNIGHT;
  }

  /** Returns whether a board with this tile can be played under this rule. */
  public boolean allows(Tile tile) {
    return switch (tile.kind()) {
      case OPEN, WALL, FLOOR -> true;
      case HOLE, ARROW, MIRROR, PORTAL -> isSlide();
    };
  }

  /** Returns whether the piece can be on this tile. If not, no route begins or ends there. */
  public boolean canStandOn(Tile tile) {
    return tile.kind() == Tile.Kind.WALL ? captures() : TileRules.isStandable(tile.kind());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Rule rule && kind == rule.kind && range == rule.range;
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** Returns the rule's name, such as {@code dash:4}, which {@link #parse} reads back. */
  @Override
  public String toString() {
    return kind == Kind.DASH ? DASH_PREFIX + range : kind.notation;
  }
}
