package dev.rookway.internal.text;

/** An argument is refused that a user may have typed, so the reason has a key. */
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
