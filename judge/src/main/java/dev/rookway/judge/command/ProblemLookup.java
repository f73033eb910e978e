package dev.rookway.judge.command;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.Decoding;
import dev.rookway.judge.Problem;
import dev.rookway.judge.validator.ExampleValidator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** What a {@code PROBLEM} argument means: any name of a built-in problem, or a problem file. */
public final class ProblemLookup {
  private static final int MAX_FILE_BYTES = 1 << 20;

  private ProblemLookup() {}

  /**
   * A bare word is a name first, so that a program called {@code dash} in the folder does not hide
   * the problem. Throws a {@link BadInputException} that says why there is no problem.
   */
  public static Problem find(String argument, InputFile.Opener opener) {
    boolean looksLikePath =
        argument.contains("/") || argument.contains("\\") || argument.contains(".");
    if (!looksLikePath || !opener.exists(argument)) {
      Optional<Problem> builtIn = Problem.find(argument);
      if (builtIn.isPresent()) {
        return builtIn.get();
      }
      if (!looksLikePath && (argument.equals(InputFile.STANDARD) || !opener.exists(argument))) {
        throw Problem.unknown(argument);
      }
    }
    try (InputStream in = opener.open(argument)) {
      return read(in, stem(argument));
    } catch (BadInputException e) {
      throw e.in(argument);
    } catch (IOException e) {
      throw InputFile.cannotRead(e).in(argument);
    }
  }

  /** Reads a problem file however it was saved, and tries its example. */
  public static Problem read(InputStream in, String usualName) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] buffer = new byte[1 << 12];
    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
      bytes.write(buffer, 0, count);
      if (bytes.size() > MAX_FILE_BYTES) {
        throw new BadInputException("this is no problem file: it has more than 1 MB");
      }
    }
    Problem problem = Problem.parse(Decoding.text(bytes.toByteArray()), usualName);
    ExampleValidator.validate(problem);
    return problem;
  }

  private static String stem(String path) {
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }
}
