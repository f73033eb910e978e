package dev.rookway.judge.wrong;

import dev.rookway.judge.Problem;
import dev.rookway.judge.answer.Answer;
import dev.rookway.judge.answer.AnswerLine;
import dev.rookway.judge.answer.Quantity;
import dev.rookway.judge.answer.QuantityCache;
import dev.rookway.judge.checker.Checker;
import dev.rookway.judge.testcase.TestCase;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Sentences that help a user to understand a wrong answer. */
public final class Hints {
  /** Up to this area a {@link MoveGraph} is cheap. */
  private static final int SMALL_AREA = 400;

  private Hints() {}

  /**
   * Returns a sentence for each known mistake that would give this output. On a tiny board many do
   * by chance, so a mistake is left out if it would have failed a test that the program passed.
   */
  public static List<String> of(TestCase failed, String actual, Collection<TestCase> passed) {
    Problem problem = failed.problem();
    List<String> hints = new ArrayList<>();
    for (WrongSolution wrong : WrongSolution.of(problem)) {
      if (Checker.check(failed, wrong.output(failed), actual).isEmpty()
          && passed.stream().noneMatch(wrong::fails)) {
        hints.add("That is what you would get if " + wrong.assumption() + ".");
      }
    }
    if (hints.isEmpty() && failsStoppingAtVisited(failed) && isTooLong(failed, actual.strip())) {
      hints.add(
          "Every best route here passes over a cell that another move reaches as early. Does a ray"
              + " stop at a visited cell?");
    }
    if (failed.cases().size() > problem.bounds().cases().min()) {
      hints.add(
          "This input has several cases. Is everything cleared between them: the marks, the queue"
              + " and the grid?");
    }
    return hints;
  }

  private static boolean failsStoppingAtVisited(TestCase test) {
    if (test.area() > SMALL_AREA
        || test.cases().size() > 1
        || !MoveGraph.supports(test.problem())) {
      return false;
    }
    MoveGraph graph = new MoveGraph(test.cases().get(0));
    return WrongBfs.stoppingAtVisited(test.problem().rule()).stream()
        .anyMatch(bfs -> graph.failingGoals(bfs).contains(graph.grid.goal));
  }

  /** Whether the output is that of a search that missed a move: a longer route, or none. */
  private static boolean isTooLong(TestCase test, String actual) {
    QuantityCache quantities = new QuantityCache(test.instances().get(0));
    try {
      return actual.equals(test.problem().answer().noRoute().orElseThrow().text(quantities))
          || actual.equals("-1")
          || Long.parseLong(actual) > Long.parseLong(test.answer().strip());
    } catch (NumberFormatException e) {
      return false;
    }
  }

  /** A sentence on what the expected output means, where that is not the plain count of moves. */
  public static Optional<String> explainAnswer(TestCase test) {
    Problem problem = test.problem();
    if (!problem.hasAnswer() || problem.answer().lines().size() != 1) {
      return Optional.empty();
    }
    Answer answer = problem.answer();
    if (test.cases().size() == 1
        && answer.noRoute().isPresent()
        && !new QuantityCache(test.instances().get(0)).hasRoute()) {
      String included = problem.rule().captures() ? "the start and captured cells" : "the start";
      return answer.countsCellsWithNoRoute()
          ? Optional.of(
              "There is no route, so the expected number is the count of cells reached, "
                  + (included + " included."))
          : Optional.empty();
    }
    AnswerLine value = answer.lines().get(0);
    if (value.is(Quantity.MOVES) || value instanceof AnswerLine.Literal) {
      return Optional.empty();
    }
    return Optional.of(
        value.is(Quantity.TURNS)
            ? "The expected number is the turns: the moves less one."
            : "The expected output is " + value.describe() + ".");
  }
}
