package dev.rookway.judge.command;

import dev.rookway.formats.BadInputException;
import dev.rookway.judge.Problem;
import dev.rookway.judge.answer.Answer;
import dev.rookway.judge.input.Instance;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** The arguments of {@code judge PROBLEM [FILE]}, on the JVM and in the native judge alike. */
public record JudgeCall(String problem, String file) {
  /** An input that has been read, and is still to be answered. */
  public record Input(Answer answer, List<Instance> cases) {
    public void writeAnswer(OutputStream out) throws IOException {
      answer.write(cases, out);
    }
  }

  /** Parses the arguments after {@code judge}. Empty if they need the option parser. */
  public static Optional<JudgeCall> parse(List<String> words) {
    if (words.isEmpty() || words.size() > 2) {
      return Optional.empty();
    }
    String file = words.size() == 2 ? words.get(1) : InputFile.STANDARD;
    boolean hasOption =
        words.get(0).startsWith("-") || (file.startsWith("-") && !file.equals(InputFile.STANDARD));
    return hasOption ? Optional.empty() : Optional.of(new JudgeCall(words.get(0), file));
  }

  /** Finds the problem and reads the input. A refusal names the file. */
  public Input read(InputFile.Opener opener) {
    Problem found = ProblemLookup.find(problem, opener);
    Answer answer = found.answer();
    try (InputStream in = opener.open(file)) {
      return new Input(answer, found.readCases(in));
    } catch (BadInputException e) {
      throw e.in(InputFile.name(file));
    } catch (IOException e) {
      throw InputFile.cannotRead(e).in(InputFile.name(file));
    }
  }
}
