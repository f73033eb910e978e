package dev.rookway.app.cli;

import dev.rookway.formats.BadInputException;
import dev.rookway.judge.command.InputFile;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** A {@code MAP} or {@code FILE} argument: a path, or {@code -} for standard input. */
public final class Input {
  private Input() {}

  /** Whether it is this file, by whatever name or link, or redirected from it. */
  public static boolean isFile(String argument, Path file) {
    try {
      Path input = Path.of(argument.equals(InputFile.STANDARD) ? "/dev/stdin" : argument);
      return Files.isRegularFile(file) && Files.isSameFile(input, file);
    } catch (IOException | InvalidPathException noSuchInput) {
      return false;
    }
  }

  /** Opens it, unbuffered, or throws a {@link BadInputException} that does not repeat the name. */
  public static InputStream open(String argument, Terminal terminal) {
    return argument.equals(InputFile.STANDARD) ? terminal.in() : openFile(argument);
  }

  /** The same for what can only be a path. */
  public static InputStream openFile(String path) {
    File file = new File(path);
    try {
      return new FileInputStream(file);
    } catch (FileNotFoundException e) {
      throw InputFile.cannotOpen(file.exists(), file.isDirectory());
    }
  }
}
