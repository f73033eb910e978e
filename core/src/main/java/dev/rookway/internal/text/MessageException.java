package dev.rookway.internal.text;

/** An illegal argument whose reason is a {@link Message}, because a user may have typed it. */
public final class MessageException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final Message reason;

  public MessageException(Message reason) {
    super(reason.english());
    this.reason = reason;
  }

  /** The reason of any refused argument; in English alone if it has no key. */
  public static Message reasonOf(IllegalArgumentException e) {
    return e instanceof MessageException keyed
        ? keyed.reason
        : Message.verbatim(String.valueOf(e.getMessage()));
  }
}
