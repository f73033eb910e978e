package dev.rookway.app.stress.compile;

import dev.rookway.app.stress.compile.RunLimits.Overrides;
import dev.rookway.app.stress.run.Outcome;
import dev.rookway.app.stress.run.Outcome.Ending;
import dev.rookway.app.stress.run.Program;
import dev.rookway.app.stress.run.Runner;
import dev.rookway.judge.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A solution, ready to run as its judge would run it.
 *
 * @param notes sentences on what it needed that not every judge allows
 * @param sanitiser compiles it anew with the sanitisers, for C and C++ where there are any
 * @param cleanErrors makes its error output fit to show
 */
public record Submission(
    Runner runner,
    Program program,
    RunLimits limits,
    List<String> notes,
    Supplier<Optional<Sanitiser>> sanitiser,
    UnaryOperator<String> cleanErrors) {

  /** Any JVM that a command starts reads this, and lets its own options win. */
  private static final String JVM_VARIABLE = "JDK_JAVA_OPTIONS";

  /** Compiles a source, or throws a {@link CompileFailure}. Each run gets an empty folder. */
  public static Submission of(Source source, Problem problem, Overrides overrides, Runner runner) {
    RunLimits limits = RunLimits.of(problem, source.language(), overrides);
    BuildFolder folder = new BuildFolder(runner, source);
    Executable executable = Executable.in(folder, limits);
    Optional<String> stem = problem.fileStem();
    return new Submission(
        runner,
        new Program(
            executable.command(),
            executable.environment(),
            limits.quota(false),
            Optional.empty(),
            stem),
        limits,
        executable.notes(),
        () ->
            executable.sanitised().get().map(binary -> new Sanitiser(runner, binary, stem, folder)),
        folder::withUsersPath);
  }

  /** A command, whose relative paths are those of the working folder. */
  public static Submission of(
      List<String> command, Problem problem, Overrides overrides, Runner runner) {
    RunLimits limits = RunLimits.of(problem, Language.ofCommand(command), overrides);
    String jvmOptions =
        String.join(" ", limits.jvmOptions())
            + " "
            + System.getenv().getOrDefault(JVM_VARIABLE, "");
    return new Submission(
        runner,
        new Program(
            command,
            Map.of(JVM_VARIABLE, jvmOptions),
            limits.quota(true),
            Optional.of(Path.of("").toAbsolutePath()),
            problem.fileStem()),
        limits,
        List.of(),
        Optional::empty,
        errors -> errors.replaceAll("NOTE: Picked up " + JVM_VARIABLE + ".*\\R", ""));
  }

  /** What the sanitisers first object to on these inputs, in C or C++ and where there are any. */
  public Optional<Sanitiser.Report> sanitise(List<String> inputs) {
    return inputs.isEmpty() ? Optional.empty() : sanitiser.get().flatMap(s -> s.firstError(inputs));
  }

  /** It may throw a {@link CompileFailure} too, since Python finds out late what it lacks. */
  public Outcome run(String input, long maxOutputBytes) {
    Outcome raw = runner.run(program, input, maxOutputBytes);
    String errors = cleanErrors.apply(raw.errors());
    boolean failed = raw.ending() == Ending.EXITED && (raw.status() != 0 || raw.output().isBlank());
    if (failed && limits.language() == Language.PYTHON) {
      PythonBuild.checkRunnable(errors);
    }
    boolean heapFull = failed && errors.contains("java.lang.OutOfMemoryError");
    Ending ending = heapFull ? Ending.OUT_OF_MEMORY : raw.ending();
    return new Outcome(ending, raw.status(), raw.output(), errors, raw.usage());
  }
}
