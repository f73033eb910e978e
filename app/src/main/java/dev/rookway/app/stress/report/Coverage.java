package dev.rookway.app.stress.report;

import static java.util.stream.Collectors.joining;

import dev.rookway.app.stress.tester.StressRun;
import dev.rookway.formats.text.English;
import dev.rookway.judge.Problem;
import dev.rookway.judge.generator.Stage;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The tests that a stress run passed, and whether they are enough. */
record Coverage(Problem problem, StressRun.Result result) {
  /** Tiny boards grow with their number, and common bugs can last for dozens of them. */
  private static final int ENOUGH_TINY_CASES = 50;

  boolean isThin() {
    return tried(Stage.TINY) < ENOUGH_TINY_CASES || !untried().isEmpty();
  }

  /** The generators that got no turn. */
  List<String> untried() {
    return Arrays.stream(Stage.values())
        .filter(stage -> stage != Stage.EXAMPLE)
        .flatMap(stage -> stage.generators(problem).stream().skip(tried(stage)))
        .toList();
  }

  void print(long seed, Printer printer) {
    String cases = English.count(result.cases(), "case") + " (seed " + seed + "):";
    printer.line((isThin() ? "A thin pass, on only " : "No fault in ") + cases);
    for (Stage stage : Stage.values()) {
      String used =
          stage.generators(problem).stream().limit(tried(stage)).collect(joining(", ", ": ", ""));
      String shown = stage == Stage.EXAMPLE || tried(stage) == 0 ? "" : used;
      printer.line(String.format(Locale.ROOT, "  %5d %s%s", tried(stage), stage, shown));
    }
    if (isThin()) {
      printer.line("That is too few to call it right: " + gap() + ". Try a larger --budget.");
    }
  }

  private String gap() {
    return untried().isEmpty()
        ? "common bugs can last for " + ENOUGH_TINY_CASES + " tiny cases"
        : English.count(untried().size(), "generator") + " got no turn";
  }

  private int tried(Stage stage) {
    return result.tried().getOrDefault(stage, 0);
  }
}
