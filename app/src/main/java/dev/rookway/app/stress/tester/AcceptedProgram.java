package dev.rookway.app.stress.tester;

import dev.rookway.app.stress.compile.CompileFailure;
import dev.rookway.app.stress.compile.RunLimits.Overrides;
import dev.rookway.app.stress.compile.Source;
import dev.rookway.app.stress.compile.Submission;
import dev.rookway.app.stress.run.Outcome;
import dev.rookway.app.stress.run.Runner;
import dev.rookway.judge.Limits;
import dev.rookway.judge.Problem;
import dev.rookway.judge.checker.Checker;
import dev.rookway.judge.generator.Stage;
import dev.rookway.judge.testcase.TestCase;
import java.util.Optional;

/** A solution that is trusted to give the right answers. */
public final class AcceptedProgram implements AnswerSource {
  /** Only its answers matter, so it may be a slow and plain one. */
  private static final int LIMITS_FACTOR = 5;

  private static final double LEAST_SECONDS = 10;
  private static final int LEAST_MEGABYTES = 2048;
  private static final int MAX_OUTPUT_BYTES = 64 << 20;

  private final String name;
  private final Submission submission;

  /** Compiles it, or throws {@link Failure}. */
  public AcceptedProgram(Source source, Problem problem, Runner runner) {
    Limits judges = problem.limits(source.language().key());
    Overrides ample =
        new Overrides(
            Optional.of(Math.max(LEAST_SECONDS, LIMITS_FACTOR * judges.seconds())),
            Optional.of(Math.max(LEAST_MEGABYTES, judges.megabytes())));
    name = source.file().toString();
    try {
      submission = Submission.of(source, problem, ample, runner);
    } catch (CompileFailure e) {
      throw new Failure(name, e.explanation(), "", "");
    }
    // Where Rookway has an answer of its own, a report shows that beside this program's.
    if (!problem.hasAnswer()) {
      problem.exampleInFile().output().ifPresent(output -> checkExample(problem, output));
    }
  }

  private void checkExample(Problem problem, String output) {
    String input = Stage.EXAMPLE.test(problem, 0, 0).input();
    Optional<String> fault = Checker.check(problem, input, output, answer(input));
    if (fault.isPresent()) {
      String reason = "on the example " + fault.get() + ", going by the problem's 'example output'";
      throw new Failure(name, reason, "", "");
    }
  }

  @Override
  public String answer(TestCase test) {
    return answer(test.input());
  }

  /** The same for any input, such as a teacher's. */
  public String answer(String input) {
    Outcome outcome;
    try {
      outcome = submission.run(input, MAX_OUTPUT_BYTES);
    } catch (CompileFailure e) {
      throw new Failure(name, e.explanation(), "", "");
    }
    if (!outcome.succeeded()) {
      throw new Failure(name, RunFailure.describe(outcome), input, outcome.errors());
    }
    if (outcome.output().isBlank()) {
      throw new Failure(name, "it printed nothing", input, outcome.errors());
    }
    // As a test set's answers must be: no blanks at a line's end, and LF after every line.
    return String.join("\n", outcome.output().strip().lines().map(String::stripTrailing).toList())
        + "\n";
  }

  /** The accepted program has failed, so no other program can be judged. */
  public static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String input;
    private final String errors;

    /** The input is empty if it never ran, or if the input is not the cause. */
    Failure(String program, String reason, String input, String errors) {
      super("the accepted program " + program + " failed: " + reason);
      this.input = input;
      this.errors = errors;
    }

    public String reason() {
      return String.valueOf(getMessage());
    }

    public String input() {
      return input;
    }

    public String errors() {
      return errors;
    }
  }
}
