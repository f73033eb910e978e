package dev.rookway.app.stress.report;

import dev.rookway.app.cli.Terminal;
import dev.rookway.app.stress.compile.Sanitiser;
import dev.rookway.app.stress.compile.Terms;
import dev.rookway.app.stress.hunt.Fault;
import dev.rookway.app.stress.hunt.Finding;
import dev.rookway.app.stress.hunt.Question;
import dev.rookway.app.stress.hunt.Verdict;
import dev.rookway.app.text.Json;
import dev.rookway.formats.Puzzle;
import dev.rookway.judge.testcase.TestCase;
import dev.rookway.judge.wrong.Hints;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * One fault, told so that it leads to the bug.
 *
 * @param caught what the sanitisers said of the same input
 */
public record FaultReport(Finding finding, Terms terms, Optional<Sanitiser.Catch> caught) {
  private static final int MAX_DRAWN_CASES = 3;

  /** Such as "Wrong answer: it printed nothing." */
  public String headline() {
    return finding.fault().verdict().title + ": " + finding.fault().reason() + ".";
  }

  /** How it was shrunk, as the end of a sentence that says where it was found. */
  public String shrinking() {
    return (finding.wasShrunk() ? ", then shrunk." : ".")
        + (finding.cutShort() ? " A larger --budget may shrink it further." : "");
  }

  /** Prints all that follows the headline. {@code whereabouts} stands in for a large input. */
  public void printDetails(String whereabouts, Terminal terminal) {
    Printer printer = new Printer(terminal.out());
    Fault fault = finding.fault();
    Question question = fault.question();
    printer.line(
        ("It used " + fault.outcome().usage() + "; ")
            + ("the limits for " + terms.language() + " are " + terms + "."));
    if (LargeInputs.isLarge(question.input())) {
      String size = question.test().map(test -> "a " + test.size() + ", ").orElse("");
      printer.paragraph("Input: " + size + whereabouts);
    } else {
      printer.paragraph("Input:\n" + question.input().stripTrailing());
    }
    if (!fault.brokeALimit()) {
      printOutputs(printer);
    }
    if (!fault.brokeALimit() && finding.dissent().isEmpty()) {
      question.test().ifPresent(test -> printRoutes(test, terminal));
    }
    if (!fault.outcome().errors().isBlank()) {
      printer.block("\nError output", fault.outcome().errors());
    }
    caught.ifPresent(each -> printer.paragraph(sanitiserLead() + describe(each)));
    doubt().ifPresent(sentence -> printer.paragraph("Warning: " + sentence));
    finding.hints().forEach(hint -> printer.paragraph("Hint: " + hint));
  }

  private void printOutputs(Printer printer) {
    Question question = finding.fault().question();
    printer.block("\nExpected", question.expected());
    boolean tall = question.expected().strip().contains("\n");
    printer.block(tall ? "\nActual" : "Actual", finding.fault().outcome().output());
    finding
        .dissent()
        .ifPresentOrElse(
            own -> printer.block(tall ? "\nRookway's own" : "Rookway's own", own),
            () -> question.test().flatMap(Hints::explainAnswer).ifPresent(printer::line));
  }

  private static void printRoutes(TestCase test, Terminal terminal) {
    if (Math.max(test.rows(), test.columns()) > LargeInputs.MAX_SHOWN_SIDE) {
      return;
    }
    List<Puzzle> puzzles = test.puzzles();
    for (int i = 0; i < puzzles.size() && puzzles.size() <= MAX_DRAWN_CASES; i++) {
      String lead = puzzles.size() == 1 ? "" : "Case " + (i + 1) + ". ";
      new RouteReport(test.problem(), puzzles.get(i)).print(lead, terminal);
    }
  }

  private String sanitiserLead() {
    return finding.fault().verdict() == Verdict.CRASH
        ? "The sanitisers stop it at "
        : "Warning: on this input the sanitisers object to ";
  }

  /** The complaint, and under it the line of code. */
  static String describe(Sanitiser.Catch caught) {
    return Printer.clipped(caught.toString()) + "\n    " + Printer.clipped(caught.code());
  }

  /** A sentence for when Rookway does not believe the expected answer. */
  public Optional<String> doubt() {
    Question question = finding.fault().question();
    String output = finding.fault().outcome().output();
    return finding
        .dissent()
        .map(own -> new Question(question.problem(), question.input(), own, question.test()))
        .map(
            own ->
                own.check(output).isEmpty()
                    ? "Rookway's own answer is the same as this program's. If the problem is"
                        + (" really "
                            + question.problem()
                            + ", the expected answer is the wrong one.")
                    : "Rookway's own answer is not the expected one either. Is the problem"
                        + (" really " + question.problem() + "?"));
  }

  /** Adds the keys that tell of a fault. */
  public void addTo(Json json) throws IOException {
    Fault fault = finding.fault();
    json.put("input", fault.question().input()).put("expected", fault.question().expected());
    json.put("actual", fault.outcome().output()).put("errorOutput", fault.outcome().errors());
    json.put("reason", fault.reason());
    if (fault.question().test().isPresent()) {
      json.put("generator", fault.test().generator());
    }
    json.put("hints", finding.hints());
    if (finding.dissent().isPresent()) {
      json.put("ownAnswer", finding.dissent().get());
    }
    if (caught.isPresent()) {
      json.put("sanitiser", caught.get());
    }
  }
}
