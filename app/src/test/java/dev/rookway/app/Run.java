package dev.rookway.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rookway.app.cli.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** The outcome of one command line, run in this JVM. */
public record Run(int exit, String out, String err) {
  /** Runs with every stream a pipe. */
  public static Run piped(String stdin, String... args) {
    return piped(stdin.getBytes(UTF_8), args);
  }

  public static Run piped(byte[] stdin, String... args) {
    return run(stdin, false, false, args);
  }

  /** Runs with standard output on a terminal of 100 columns. */
  public static Run onTerminal(boolean colour, String stdin, String... args) {
    return run(stdin.getBytes(UTF_8), true, colour, args);
  }

  private static Run run(byte[] stdin, boolean watched, boolean colour, String... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var terminal =
        new Terminal(
            new ByteArrayInputStream(stdin),
            new PrintStream(out, false, UTF_8),
            new PrintStream(err, true, UTF_8),
            watched,
            false,
            colour,
            100);
    int exit = Main.run(args, terminal);
    return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
  }
}
