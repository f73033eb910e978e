package dev.rookway.formats.text;

import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Message;
import java.util.Locale;

/** Users' text as a message shows it. */
public final class Quote {
  /** The most characters that are shown. */
  public static final int LONGEST = 40;

  private Quote() {}

  /** The text in quotes, cut short if it is long, with what cannot be seen as {@code <U+00AD>}. */
  public static String of(String text) {
    StringBuilder quote = new StringBuilder("'");
    int at = 0;
    for (int shown = 0; shown < LONGEST && at < text.length(); shown++) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      if (c != '\t' && (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT)) {
        String hex = Integer.toHexString(c).toUpperCase(Locale.ROOT);
        quote.append("<U+" + "0".repeat(Math.max(0, 4 - hex.length())) + hex + ">");
      } else {
        quote.appendCodePoint(c);
      }
    }
    return quote.append(at < text.length() ? "...'" : "'").toString();
  }

  /** Why a text is refused: it is not what was expected, or it could not be decoded. */
  public static Message found(String text, Message expected) {
    return text.indexOf(Decoding.UNDECODABLE) >= 0
        ? ReaderMessage.NOT_UTF8
        : CoreMessage.FOUND_EXPECTED.with(of(text), expected);
  }

  /** The same in English alone. */
  public static String found(String text, String expected) {
    return found(text, Message.verbatim(expected)).english();
  }

  /** Users' text with its control characters made harmless, so that it cannot steer a terminal. */
  public static String printable(String text) {
    StringBuilder shown = new StringBuilder(text);
    for (int i = 0; i < shown.length(); i++) {
      char c = shown.charAt(i);
      if (Character.isISOControl(c) && c != '\n' && c != '\t') {
        shown.setCharAt(i, '?');
      }
    }
    return shown.toString();
  }
}
