package dev.rookway.judge.command;

import dev.rookway.formats.BadInputException;
import java.io.IOException;
import java.io.InputStream;

/** A {@code FILE} argument, which is a path or {@code -} for standard input, and its errors. */
public final class InputFile {
  public static final String STANDARD = "-";

  /** File access, which the JVM and the native judge each implement. */
  public interface Opener {
    boolean exists(String path);

    /** Opens a path, or standard input for {@link #STANDARD}. */
    InputStream open(String path);
  }

  private InputFile() {}

  public static String name(String argument) {
    return argument.equals(STANDARD) ? "standard input" : argument;
  }

  /** The refusal of a path that did not open. It does not repeat the name. */
  public static BadInputException cannotOpen(boolean exists, boolean isFolder) {
    if (isFolder) {
      return new BadInputException("this is a folder, not a file");
    }
    return new BadInputException(exists ? "no permission to read it" : "no such file");
  }

  static BadInputException cannotRead(IOException cause) {
    return new BadInputException("cannot read it: " + cause.getMessage());
  }
}
