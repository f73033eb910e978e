package dev.rookway.judge.command;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.Decoding;
import dev.rookway.judge.BuiltIns;
import dev.rookway.judge.Problem;
import dev.rookway.judge.validator.ExampleValidator;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** What a {@code PROBLEM} argument means: any name of a built-in problem, or a problem file. */
public final class ProblemLookup {
  private static final int MAX_FILE_BYTES = 1 << 20;

  private ProblemLookup() {}

  /**
   * A bare word is tried as a name first, so that a program called {@code dash} in the folder does
   * not hide the problem. Throws a {@link BadInputException} that says why there is no problem.
   */
  public static Problem find(String argument, InputFile.Opener opener) {
    boolean looksLikePath =
        argument.contains("/") || argument.contains("\\") || argument.contains(".");
    if (!looksLikePath || !opener.exists(argument)) {
      Optional<Problem> builtIn = BuiltIns.find(argument);
      if (builtIn.isPresent()) {
        return builtIn.get();
      }
      if (!looksLikePath && (argument.equals(InputFile.STANDARD) || !opener.exists(argument))) {
        throw BuiltIns.unknown(argument);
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

  /** Reads a problem file in UTF-8 or UTF-16, and validates its example. */
  public static Problem read(InputStream in, String defaultName) throws IOException {
    byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
    if (bytes.length > MAX_FILE_BYTES) {
      throw new BadInputException("this is no problem file: it has more than 1 MB");
    }
    Problem problem = Problem.parse(Decoding.text(bytes), defaultName);
    ExampleValidator.validate(problem);
    return problem;
  }

  private static String stem(String path) {
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }
}
