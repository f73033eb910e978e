package dev.rookway.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;

/**
 * The process's own streams. Java 17 cannot ask whether one stream is a terminal, so the shell
 * launcher says so in system properties.
 */
public final class SystemTerminal {
  private static final int DEFAULT_WIDTH = 100;

  private SystemTerminal() {}

  public static Terminal open() {
    boolean outIsTerminal = Boolean.getBoolean("rookway.terminal.out");
    int width = Integer.getInteger("rookway.terminal.width", 0);
    return new Terminal(
        new FileInputStream(FileDescriptor.in),
        new PrintStream(new BufferedOutputStream(new StandardOutput(), 1 << 16), false, UTF_8),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        outIsTerminal,
        Boolean.getBoolean("rookway.terminal.err"),
        outIsTerminal && allowsColour(),
        width > 0 ? width : DEFAULT_WIDTH);
  }

  private static boolean allowsColour() {
    String noColor = System.getenv("NO_COLOR");
    return (noColor == null || noColor.isEmpty()) && !"dumb".equals(System.getenv("TERM"));
  }

  /** Throws when a write fails, which a {@code PrintStream} would ignore. */
  private static final class StandardOutput extends OutputStream {
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);

    @Override
    public void write(int b) {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      try {
        out.write(bytes, offset, length);
      } catch (IOException e) {
        throw new OutputFailure(e);
      }
    }
  }

  /**
   * Standard output cannot be written. Unchecked, so that it gets through a {@code PrintStream}.
   */
  public static final class OutputFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutputFailure(IOException cause) {
      super(cause.getMessage(), cause);
    }

    /**
     * Whether the reader went away, as {@code head} does. The JDK tells only by a message in the
     * user's language, so this breaks a pipe of its own and compares the two.
     */
    public boolean isClosedPipe() {
      String reason = String.valueOf(getMessage());
      try {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (Pipe.SinkChannel sink = pipe.sink()) {
          sink.write(ByteBuffer.allocate(1));
        }
      } catch (IOException broken) {
        if (reason.equals(broken.getMessage())) {
          return true;
        }
      }
      // On Windows the JDK's pipes are sockets, which fail in other words.
      return reason.contains("pipe") || reason.contains("Pipe");
    }
  }
}
