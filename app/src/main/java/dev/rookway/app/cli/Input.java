package dev.rookway.app.cli;

import dev.rookway.formats.BadInputException;
import dev.rookway.judge.command.InputFile;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A {@code MAP} or {@code FILE} argument: a path, or {@code -} for standard input. */
public final class Input {
  private Input() {}

  /** Whether the argument is this file, by whatever name or link, or redirected from it. */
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
    return new ProgressStream(argument, terminal);
  }

  /** The same for a path, with no progress bar. */
  public static InputStream openFile(String path) {
    File file = new File(path);
    try {
      return new FileInputStream(file);
    } catch (FileNotFoundException e) {
      throw InputFile.cannotOpen(file.exists(), file.isDirectory());
    }
  }

  /** Shows a progress bar once more has been read than anybody would type or paste. */
  private static final class ProgressStream extends FilterInputStream {
    private static final long SHOWN_FROM_BYTES = 16 << 20;

    private final String argument;
    private final Terminal terminal;
    private @Nullable Progress progress;
    private long bytesRead;

    ProgressStream(String argument, Terminal terminal) {
      super(argument.equals(InputFile.STANDARD) ? terminal.in() : openFile(argument));
      this.argument = argument;
      this.terminal = terminal;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int count = in.read(bytes, offset, length);
      bytesRead += Math.max(0, count);
      if (progress != null) {
        progress.update(bytesRead >> 20, "MB");
      } else if (bytesRead >= SHOWN_FROM_BYTES && terminal.errIsTerminal()) {
        long total = argument.equals(InputFile.STANDARD) ? 0 : new File(argument).length() >> 20;
        progress = Progress.start(terminal, "Reading", total > 0 ? total : Progress.UNKNOWN);
      }
      return count;
    }

    @Override
    public void close() throws IOException {
      if (progress != null) {
        progress.close();
      }
      in.close();
    }
  }
}
