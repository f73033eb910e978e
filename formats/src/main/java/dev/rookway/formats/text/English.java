package dev.rookway.formats.text;

/** Small pieces of grammar. */
public final class English {
  private English() {}

  /** "1 move", "2 moves". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
