package dev.rookway.app.stress.report;

import dev.rookway.app.cli.Terminal;
import dev.rookway.app.stress.compile.Sanitiser;
import dev.rookway.app.stress.compile.Submission;
import dev.rookway.app.stress.compile.Terms;
import dev.rookway.app.stress.hunt.Examiner;
import dev.rookway.app.stress.hunt.Fault;
import dev.rookway.app.stress.hunt.Finding;
import dev.rookway.app.stress.hunt.Hunt;
import dev.rookway.app.stress.hunt.Verdict;
import dev.rookway.app.stress.run.Usage;
import dev.rookway.app.text.Json;
import dev.rookway.judge.Problem;
import dev.rookway.judge.generator.Stage;
import dev.rookway.judge.testcase.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Tells what a hunt found.
 *
 * @param peak the most that a passed test took
 * @param caught what the sanitisers said of the fault's input, or else of one that passed
 * @param notes sentences on how the program was built and measured
 */
public record HuntReport(
    Problem problem,
    long seed,
    Hunt.Result result,
    Terms terms,
    Usage peak,
    Optional<Sanitiser.Catch> caught,
    List<String> notes) {

  /** Each takes the sanitisers some tens of milliseconds. */
  private static final int MAX_SANITISED_CASES = 40;

  /** Gathers the facts while the program can still be run. */
  public static HuntReport of(
      Problem problem, long seed, Hunt.Result result, Submission submission, Examiner examiner) {
    List<String> suspects =
        result
            .finding()
            .map(finding -> suspects(finding.fault()))
            .orElseGet(() -> sample(examiner.passed()));
    List<String> notes = new ArrayList<>(submission.notes());
    submission.runner().shortcoming().ifPresent(notes::add);
    return new HuntReport(
        problem,
        seed,
        result,
        submission.terms(),
        examiner.peak(),
        submission.sanitise(suspects),
        notes);
  }

  /** What is too slow would be slower still. */
  private static List<String> suspects(Fault fault) {
    return fault.verdict() == Verdict.TOO_SLOW ? List.of() : List.of(fault.question().input());
  }

  /** Inputs of all the sizes, the shortest first. */
  private static List<String> sample(List<TestCase> passed) {
    List<String> inputs =
        passed.stream()
            .map(TestCase::input)
            .sorted(
                Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
            .toList();
    int count = Math.min(inputs.size(), MAX_SANITISED_CASES);
    return IntStream.range(0, count).mapToObj(i -> inputs.get(i * inputs.size() / count)).toList();
  }

  public void printJson(LargeInputs largeInputs, Terminal terminal) throws IOException {
    Optional<Finding> finding = result.finding();
    Optional<Path> file = saveIfLarge(largeInputs);
    Json json = Json.object(terminal);
    json.put("verdict", finding.map(found -> found.fault().verdict().key).orElse("ok"));
    json.put("cases", result.cases()).put("seed", seed);
    if (finding.isPresent()) {
      new FaultReport(finding.get(), terms, caught).addTo(json);
    } else {
      Coverage coverage = new Coverage(problem, result);
      json.put("thin", coverage.isThin()).put("untried", coverage.untried());
      if (caught.isPresent()) {
        json.put("sanitiser", caught.get()).put("sanitiserInput", caught.get().input());
      }
    }
    if (file.isPresent()) {
      json.put("inputFile", file.get());
    }
    new Consumption(finding.map(found -> found.fault().outcome().usage()).orElse(peak), terms)
        .addTo(json);
    json.put("notes", notes).end();
  }

  /** {@code repeat} is the command that runs the same hunt again. */
  public void printText(String repeat, LargeInputs largeInputs, Terminal terminal) {
    Printer printer = new Printer(terminal.out());
    if (result.finding().isPresent()) {
      FaultReport fault = new FaultReport(result.finding().get(), terms, caught);
      printer.line(fault.headline());
      printer.line(origin(fault.finding().first().test()) + fault.shrinking());
      fault.printDetails(
          saveIfLarge(largeInputs)
              .map(file -> "saved as " + file)
              .orElse("too large to show; --json prints it"),
          terminal);
    } else {
      printPass(printer);
    }
    notes.forEach(note -> printer.paragraph("Note: " + note));
    if (result.finding().isPresent()) {
      printer.paragraph("Repeat: " + repeat);
    }
  }

  private void printPass(Printer printer) {
    new Coverage(problem, result).print(seed, printer);
    printer.line(
        "It used at most " + peak + "; the limits for " + terms.language() + " are " + terms + ".");
    if (caught.isPresent()) {
      printer.paragraph(
          "Warning: it gives the right answer only by luck. The sanitisers object to "
              + FaultReport.describe(caught.get()));
      printer.block("on this input", caught.get().input());
    }
  }

  private String origin(TestCase first) {
    Stage stage = result.stage();
    String kind = stage == Stage.EXAMPLE ? "the example" : stage + ", " + first.generator();
    return "Found in case " + result.cases() + " (" + kind + ") on a " + first.size();
  }

  private Optional<Path> saveIfLarge(LargeInputs largeInputs) {
    return result
        .finding()
        .map(found -> found.fault().question().input())
        .filter(LargeInputs::isLarge)
        .flatMap(largeInputs::save);
  }
}
