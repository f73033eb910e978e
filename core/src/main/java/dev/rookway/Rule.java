package dev.rookway;

import java.util.Locale;

/** How the piece moves. Every move costs 1. Immutable; every method takes constant time. */
public final class Rule {
  private static final String NAMES =
      "step, dash:K, rook, bishop, queen, king, cannon, slide, slide:stop";
  private static final String DASH_PREFIX = "dash:";

  static final int UNLIMITED = Integer.MAX_VALUE;

  private static final Rule STEP = new Rule("step", 1);
  private static final Rule ROOK = new Rule("rook", UNLIMITED);
  private static final Rule BISHOP = new Rule("bishop", UNLIMITED);
  private static final Rule QUEEN = new Rule("queen", UNLIMITED);
  private static final Rule KING = new Rule("king", 1);
  private static final Rule CANNON = new Rule("cannon", UNLIMITED);
  private static final Rule SLIDE = new Rule("slide", UNLIMITED);
  private static final Rule SLIDE_TO_STOP = new Rule("slide:stop", UNLIMITED);

  private final String name;
  private final int range;

  private Rule(String name, int range) {
    this.name = name;
    this.range = range;
  }

  /** Returns {@code step}: one open cell up, down, left or right. */
  public static Rule step() {
    return STEP;
  }

  /**
   * Returns {@code dash:K}: 1 to {@code k} open cells up, down, left or right. {@code dash(1)} is
   * {@link #step()}.
   *
   * @throws IllegalArgumentException if {@code k} is less than 1
   */
  public static Rule dash(int k) {
    if (k < 1) {
      throw new IllegalArgumentException("a dash needs a K of 1 or more, not " + k);
    }
    return k == 1 ? STEP : new Rule(DASH_PREFIX + k, k);
  }

  /** Returns {@code rook}: a dash of any length. */
  public static Rule rook() {
    return ROOK;
  }

  /** Returns {@code bishop}: any number of open cells along a diagonal, even between two walls. */
  public static Rule bishop() {
    return BISHOP;
  }

  /** Returns {@code queen}: a rook's move or a bishop's. */
  public static Rule queen() {
    return QUEEN;
  }

  /** Returns {@code king}: one open cell in any of the eight directions. */
  public static Rule king() {
    return KING;
  }

  /**
   * Returns {@code cannon}: a rook's move, or a capture along a row or column, over exactly one
   * wall and onto the next. The board never changes, and a cannon may stand on any cell.
   */
  public static Rule cannon() {
    return CANNON;
  }

  /** Returns {@code slide}: go until something stops the piece. A cell is reached in passing. */
  public static Rule slide() {
    return SLIDE;
  }

  /** Returns {@code slide:stop}: a slide that reaches a cell only by resting on it. */
  public static Rule slideToStop() {
    return SLIDE_TO_STOP;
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
    for (Rule rule : new Rule[] {STEP, ROOK, BISHOP, QUEEN, KING, CANNON, SLIDE, SLIDE_TO_STOP}) {
      if (rule.name.equals(name)) {
        return rule;
      }
    }
    throw new IllegalArgumentException("unknown rule '" + text + "'; the rules are " + NAMES);
  }

  private static Rule parseDash(String k) {
    try {
      return dash(Integer.parseInt(k));
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(
          "the K of dash:K is a whole number from 1 to " + UNLIMITED + ", not '" + k + "'", e);
    }
  }

  /** Returns whether this is {@link #slide()} or {@link #slideToStop()}. */
  public boolean isSlide() {
    return equals(SLIDE) || equals(SLIDE_TO_STOP);
  }

  int range() {
    return range;
  }

  boolean movesStraight() {
    return !equals(BISHOP);
  }

  boolean movesDiagonally() {
    return equals(BISHOP) || equals(QUEEN) || equals(KING);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Rule rule && name.equals(rule.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** Returns the rule's name, such as {@code dash:4}, which {@link #parse} reads back. */
  @Override
  public String toString() {
    return name;
  }
}
