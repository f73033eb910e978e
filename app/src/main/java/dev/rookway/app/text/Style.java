package dev.rookway.app.text;

/** How a piece of text looks on a terminal that allows colour. */
public final class Style {
  public static final Style PLAIN = new Style("");
  public static final Style BOLD = new Style("1");

  static final Style FAINT = new Style("2");
  static final Style PATH = new Style("36");
  static final Style STOP = new Style("1;36");
  static final Style START = new Style("1;32");
  static final Style GOAL = new Style("1;33");
  static final Style ALERT = new Style("1;31");
  static final Style TILE = new Style("35");

  /** Light to dark along the viridis scale, in the 256 colours that every terminal has. */
  private static final int[] HEAT = {226, 184, 149, 113, 78, 72, 36, 30, 31, 25, 61, 54};

  private static final int LIGHT_SHADES = 7;

  private final String codes;

  private Style(String codes) {
    this.codes = codes;
  }

  /** A background for a value from 0 to the given largest one. */
  static Style heat(int value, int largest) {
    int shade = (int) ((long) value * (HEAT.length - 1) / Math.max(1, largest));
    return new Style((shade < LIGHT_SHADES ? "38;5;16" : "38;5;231") + ";48;5;" + HEAT[shade]);
  }

  public String paint(String text, boolean colour) {
    return colour && !codes.isEmpty() ? "\033[" + codes + "m" + text + "\033[0m" : text;
  }
}
