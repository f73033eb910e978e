package dev.rookway.app.stress;

import dev.rookway.app.stress.compile.Source;
import dev.rookway.app.stress.run.Runner;
import dev.rookway.app.stress.tester.AcceptedProgram;
import dev.rookway.app.stress.tester.AnswerSource;
import dev.rookway.formats.BadInputException;
import dev.rookway.judge.Problem;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --against} option. */
final class AgainstOption {
  @Option(
      names = "--against",
      paramLabel = "SOURCE",
      description = "Take the right answers from this accepted solution.")
  private @Nullable Path file;

  Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /** Refuses a problem that nothing would give the answers to. */
  void requireAnswers(Problem problem) {
    if (file == null && !problem.hasAnswer()) {
      throw new BadInputException(
          ("Rookway knows the input of " + problem + ", but not its rule; add --against SOURCE,")
              + " with a solution that the judge has accepted, to take the answers from");
    }
  }

  /** Compiles the accepted program, if there is one. */
  Optional<AcceptedProgram> build(Problem problem, Runner runner) {
    return file().map(path -> new AcceptedProgram(Source.read(path), problem, runner));
  }

  /** The accepted program, or else Rookway's own search. */
  AnswerSource answers(Problem problem, Runner runner) {
    return build(problem, runner).map(AnswerSource.class::cast).orElse(AnswerSource.OWN);
  }
}
