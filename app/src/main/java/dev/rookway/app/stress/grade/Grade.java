package dev.rookway.app.stress.grade;

import dev.rookway.app.stress.compile.CompileFailure;
import dev.rookway.app.stress.report.ErrorReport;
import dev.rookway.app.stress.report.FaultReport;
import dev.rookway.app.stress.report.UsageReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * How one program did.
 *
 * @param usageReport the most that it used on any test, if it ran
 * @param notes sentences on how it was built and run
 */
public record Grade(
    Path file,
    int passed,
    int total,
    Optional<UsageReport> usageReport,
    Optional<FirstFailure> failure,
    Optional<CompileFailure> notCompiled,
    List<String> notes) {

  /** The first test that it failed, by name, and that fault at its smallest. */
  record FirstFailure(String test, FaultReport report) {}

  static Grade notCompiled(Path file, int total, CompileFailure cause) {
    return new Grade(
        file, 0, total, Optional.empty(), Optional.empty(), Optional.of(cause), List.of());
  }

  String verdict() {
    return notCompiled.isPresent()
        ? ErrorReport.COMPILE_ERROR
        : failure.map(first -> first.report.counterexample().fault().verdict().key).orElse("ok");
  }

  /** Empty if it passed every test. */
  String reason() {
    return notCompiled
        .map(CompileFailure::reason)
        .or(() -> failure.map(first -> first.report.counterexample().fault().reason()))
        .orElse("");
  }

  /** The name of the first test that it failed; empty if there is none. */
  String failedTest() {
    return failure.map(FirstFailure::test).orElse("");
  }
}
