package dev.rookway.formats;

import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Message;
import java.io.Serializable;

/**
 * What is said of an input, in a note or in a refusal. Its text is for people: the place, then the
 * cause. However long a value it quotes, the text is of a length that can be read.
 */
public final class Remark implements Serializable {
  private static final long serialVersionUID = 1;

  private final Cause cause;
  private final Message message;
  private final String symbol;

  private Remark(Cause cause, Message message, String symbol) {
    this.cause = cause;
    this.message = message;
    this.symbol = symbol;
  }

  public static Remark of(Message message) {
    return of(Cause.OTHER, message);
  }

  public static Remark of(Cause cause, Message message) {
    return new Remark(cause, new Abridged(message), "");
  }

  /** A remark in English alone, which the web page cannot come to show. */
  public static Remark of(String text) {
    return of(Cause.OTHER, text);
  }

  /** The same, with a cause. */
  public static Remark of(Cause cause, String text) {
    return of(cause, Message.verbatim(text));
  }

  /** The same remark, about a symbol of a map or a list of them, as its cause has it. */
  public Remark about(String symbols) {
    return new Remark(cause, message, symbols);
  }

  /** The same remark with a place in front, such as the name of a file. */
  public Remark in(String place) {
    return in(new Abridged(Message.verbatim(place)));
  }

  private Remark in(Message place) {
    return new Remark(cause, CoreMessage.AT_PLACE.with(place, message), symbol);
  }

  /** Lines count from 1. */
  public Remark at(long line) {
    return in(CoreMessage.LINE.with(line));
  }

  /** Lines and columns count from 1, columns in characters. */
  public Remark at(long line, long column) {
    return in(CoreMessage.LINE_AND_COLUMN.with(line, column));
  }

  public Cause cause() {
    return cause;
  }

  public Message message() {
    return message;
  }

  /** The message in English. */
  public String text() {
    return message.english();
  }

  /** The symbol or list of symbols that a remedy should name, or "" if the cause has none. */
  public String symbol() {
    return symbol;
  }

  @Override
  public String toString() {
    return text();
  }
}
