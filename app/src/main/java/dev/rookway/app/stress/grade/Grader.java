package dev.rookway.app.stress.grade;

import dev.rookway.app.parallel.Budget;
import dev.rookway.app.stress.compile.CompileFailure;
import dev.rookway.app.stress.compile.RunLimits.Overrides;
import dev.rookway.app.stress.compile.Source;
import dev.rookway.app.stress.compile.Submission;
import dev.rookway.app.stress.report.FaultReport;
import dev.rookway.app.stress.report.UsageReport;
import dev.rookway.app.stress.run.Runner;
import dev.rookway.app.stress.tester.AnswerSource;
import dev.rookway.app.stress.tester.Counterexample;
import dev.rookway.app.stress.tester.Tester;
import dev.rookway.app.stress.tester.Verdict;
import dev.rookway.app.stress.testset.TestSet;
import dev.rookway.formats.BadInputException;
import dev.rookway.judge.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Grades programs on one test set.
 *
 * @param answers for the smaller tests that shrinking makes; without one, nothing is shrunk
 * @param shrinkSeconds the time for shrinking each program's first failure
 */
public record Grader(
    Problem problem,
    TestSet testSet,
    Optional<AnswerSource> answers,
    Overrides overrides,
    long seed,
    double shrinkSeconds,
    Runner runner) {

  /** Whatever is wrong with the file becomes its grade. */
  public Grade grade(Path file, Consumer<String> progress) {
    try {
      progress.accept("compiling");
      return runTests(file, Submission.of(Source.read(file), problem, overrides, runner), progress);
    } catch (CompileFailure e) {
      return Grade.notCompiled(file, testSet.items().size(), e);
    } catch (BadInputException e) {
      String cause = e.remark().text().replace(file + ": ", "");
      return Grade.notCompiled(file, testSet.items().size(), new CompileFailure(cause));
    }
  }

  private Grade runTests(Path file, Submission submission, Consumer<String> progress) {
    int threads = Runtime.getRuntime().availableProcessors();
    Tester tester =
        new Tester(submission::run, answers.orElse(AnswerSource.OWN), threads, progress);
    TestResults outcomes = TestResults.of(testSet, tester, submission.program().quota());
    UsageReport usageReport = new UsageReport(outcomes.peak(), submission.limits());
    List<String> notes = new ArrayList<>(submission.notes());
    if (outcomes.skipped() > 0) {
      notes.add("It only ever timed out, so " + outcomes.skipped() + " tests were not run.");
    }
    return new Grade(
        file,
        outcomes.passed(),
        testSet.items().size(),
        Optional.of(usageReport),
        outcomes.firstFailure().map(failed -> explain(failed, tester, submission)),
        Optional.empty(),
        notes);
  }

  private Grade.FirstFailure explain(TestResults.Failed failed, Tester tester, Submission program) {
    // Where Rookway's answer is not the teacher's, its answers to smaller tests cannot be trusted
    // either.
    boolean canShrink =
        answers
            .filter(each -> each != AnswerSource.OWN || failed.fault().data().ownAnswer().isEmpty())
            .isPresent();
    Counterexample counterexample =
        canShrink
            ? Counterexample.of(
                failed.fault(), tester, new Budget(shrinkSeconds, System::nanoTime), seed)
            : Counterexample.unshrunk(failed.fault(), tester);
    List<String> input = List.of(counterexample.fault().data().input());
    return new Grade.FirstFailure(
        failed.test(),
        new FaultReport(
            counterexample,
            program.limits(),
            counterexample.fault().verdict() == Verdict.CRASH
                ? program.sanitise(input)
                : Optional.empty()));
  }
}
