package dev.rookway.app.cli;

import java.io.IOException;

/** Standard output cannot be written. Unchecked, so that it gets through a {@code PrintStream}. */
public final class OutputFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  OutputFailure(IOException cause) {
    super(cause.getMessage(), cause);
  }

  /** Whether the reader went away, as {@code head} does. The JDK tells only by the message. */
  public boolean isClosedPipe() {
    String reason = String.valueOf(getMessage());
    return reason.contains("pipe") || reason.contains("Pipe") || reason.contains("closed");
  }
}
