package dev.rookway.app.cli;

import dev.rookway.formats.BadInputException;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.InputStream;

/** A {@code MAP} or {@code FILE} argument: a path, or {@code -} for standard input. */
public final class Input {
  public static final String STANDARD = "-";

  private Input() {}

  /** What messages call it. */
  public static String name(String argument) {
    return argument.equals(STANDARD) ? "standard input" : argument;
  }

  /** Opens it, unbuffered, or throws a {@link BadInputException} that does not repeat the name. */
  public static InputStream open(String argument, Terminal terminal) {
    if (argument.equals(STANDARD)) {
      return terminal.in();
    }
    File file = new File(argument);
    try {
      return new FileInputStream(file);
    } catch (FileNotFoundException e) {
      if (file.isDirectory()) {
        throw new BadInputException("this is a folder, not a file");
      }
      throw new BadInputException(file.exists() ? "no permission to read it" : "no such file");
    }
  }
}
