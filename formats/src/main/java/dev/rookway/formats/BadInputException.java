package dev.rookway.formats;

import dev.rookway.internal.text.Message;
import dev.rookway.internal.text.MessageException;
import java.util.function.Function;
import java.util.function.Supplier;

/** Input or usage that is refused. The message is the text of its {@link Remark}. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Remark remark;

  public BadInputException(Remark remark) {
    super(remark.text());
    this.remark = remark;
  }

  public BadInputException(Message problem) {
    this(Remark.of(problem));
  }

  public BadInputException(Cause cause, Message problem) {
    this(Remark.of(cause, problem));
  }

  /** A refusal in English alone, which the web page cannot come to show. */
  public BadInputException(String problem) {
    this(Remark.of(problem));
  }

  /** The same, with a cause. */
  public BadInputException(Cause cause, String problem) {
    this(Remark.of(cause, problem));
  }

  /** Lines count from 1. */
  public static BadInputException at(long line, Message problem) {
    return new BadInputException(Remark.of(problem).at(line));
  }

  /** Lines and columns count from 1, columns in characters. */
  public static BadInputException at(long line, long column, Message problem) {
    return new BadInputException(Remark.of(problem).at(line, column));
  }

  /** In English alone. */
  public static BadInputException at(long line, String problem) {
    return at(line, Message.verbatim(problem));
  }

  /** In English alone. */
  public static BadInputException at(long line, long column, String problem) {
    return at(line, column, Message.verbatim(problem));
  }

  /**
   * Makes a call that checks users' input, such as {@code Rule.parse}. If it refuses, {@code
   * refusal} gives its message a place.
   */
  public static <T> T checking(Supplier<T> call, Function<Message, BadInputException> refusal) {
    try {
      return call.get();
    } catch (IllegalArgumentException e) {
      throw refusal.apply(MessageException.reasonOf(e));
    } catch (BadInputException e) {
      throw refusal.apply(e.remark.message());
    }
  }

  /** The same refusal with a place in front, such as the name of a file. */
  public BadInputException in(String place) {
    return new BadInputException(remark.in(place));
  }

  public Remark remark() {
    return remark;
  }
}
