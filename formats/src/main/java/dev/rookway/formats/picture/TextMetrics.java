package dev.rookway.formats.picture;

/** Measures, shortens and sanitises text. With no font at hand, widths are generous estimates. */
final class TextMetrics {
  private static final String NARROW = " .,:;'!|iljI";
  private static final String SLIM = "ftr-()[]/\\";
  private static final String BROAD = "mwMW@%";
  private static final String ELLIPSIS = "…";
  private static final int REPLACEMENT = 0xFFFD;

  private TextMetrics() {}

  static double width(String text, double size) {
    double ems = 0;
    for (int i = 0; i < text.length(); i++) {
      ems += ems(text.charAt(i));
    }
    return ems * size;
  }

  private static double ems(char c) {
    if (c >= 0x2000 || BROAD.indexOf(c) >= 0) {
      return Character.isSurrogate(c) ? 0.65 : 1;
    }
    if (NARROW.indexOf(c) >= 0) {
      return 0.31;
    }
    if (SLIM.indexOf(c) >= 0) {
      return 0.4;
    }
    return c > 0x7F || (c >= 'A' && c <= 'Z') ? 0.74 : 0.61;
  }

  /** Cuts out the middle of a text that is too wide: a file path's two ends matter most. */
  static String shorten(String text, double size, double room) {
    if (width(text, size) <= room) {
      return text;
    }
    int head = 0;
    int tail = text.length();
    double left = room / size - width(ELLIPSIS, 1);
    for (boolean front = true; left >= 1; front = !front) {
      left -= ems(text.charAt(front ? head++ : --tail));
    }
    head -= head > 0 && Character.isHighSurrogate(text.charAt(head - 1)) ? 1 : 0;
    tail += tail < text.length() && Character.isLowSurrogate(text.charAt(tail)) ? 1 : 0;
    return text.substring(0, head) + ELLIPSIS + text.substring(tail);
  }

  /** Users' text on one line, without what XML forbids or what would reorder the text round it. */
  static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      boolean blank = c == '\n' || c == '\r' || c == '\t' || c == 0x2028 || c == 0x2029;
      shown.appendCodePoint(blank ? ' ' : isPrintable(c) ? c : REPLACEMENT);
    }
    return shown.toString().strip();
  }

  private static boolean isPrintable(int c) {
    boolean loneSurrogate = c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE;
    boolean reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return !Character.isISOControl(c) && !loneSurrogate && !reorders && c != 0xFFFE && c != 0xFFFF;
  }
}
