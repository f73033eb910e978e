package dev.rookway.judge.generator;

import dev.rookway.judge.Problem;
import dev.rookway.judge.testcase.MutableCase;
import dev.rookway.judge.testcase.TestCase;
import dev.rookway.judge.validator.Validator;
import dev.rookway.judge.wrong.MoveGraph;
import dev.rookway.judge.wrong.WrongBfs;
import dev.rookway.judge.wrong.WrongSolution;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A few tiny tests that between them fail every {@link WrongBfs} and every {@link WrongSolution}.
 * They depend on the problem alone, so that no seed can make a test set weak.
 */
final class Counterexamples {
  private static final long SEED = 0;
  private static final int BOARDS_PER_ROUND = 250;

  /** The most cells of each round's boards. Larger ones are only for what smaller cannot fail. */
  private static final int[] AREAS = {12, 20, 20, 30, 30, 42};

  private static final int TESTS_PER_WRONG_SOLUTION = 400;

  /** A board with its goal, and the indexes of the searches that fail on it. */
  private record Candidate(MutableCase grid, int goal, BitSet failing) {}

  private final Problem problem;
  private final SplittableRandom rng = new SplittableRandom(SEED);
  private final List<TestCase> tests = new ArrayList<>();

  private Counterexamples(Problem problem) {
    this.problem = problem;
  }

  static List<TestCase> of(Problem problem) {
    Counterexamples found = new Counterexamples(problem);
    if (MoveGraph.supports(problem)) {
      List<WrongBfs> stopping = new ArrayList<>(WrongBfs.stoppingAtVisited(problem.rule()));
      stopping.addAll(WrongBfs.partlyStoppingAtVisited(problem.rule()));
      found.cover(stopping, "stops-at-visited");
      found.cover(WrongBfs.missingMoves(problem), "loses-a-move");
    }
    WrongSolution.of(problem).forEach(found::cover);
    return found.tests;
  }

  /** Greedy set cover: each step takes the board that fails most of the remaining searches. */
  private void cover(List<WrongBfs> searches, String name) {
    BitSet remaining = new BitSet();
    remaining.set(0, searches.size());
    for (int round = 0; round < AREAS.length && !remaining.isEmpty(); round++) {
      List<Candidate> candidates = new ArrayList<>();
      for (int board = 0; board < BOARDS_PER_ROUND; board++) {
        int area = AREAS[round] - rng.nextInt(AREAS[round] / 2);
        MutableCase grid = new RandomCases(problem, rng, area, true).scattered();
        candidates.addAll(candidates(grid, searches, remaining));
      }
      Comparator<Candidate> byGain =
          Comparator.<Candidate>comparingInt(candidate -> candidate.failing.cardinality())
              .thenComparingInt(candidate -> -candidate.grid.cells.length);
      while (!candidates.isEmpty()) {
        Candidate best = Collections.max(candidates, byGain);
        candidates.remove(best);
        if (addIfValid(best, name)) {
          remaining.andNot(best.failing);
          candidates.forEach(candidate -> candidate.failing.and(remaining));
          candidates.removeIf(candidate -> candidate.failing.isEmpty());
        }
      }
    }
  }

  private void cover(WrongSolution wrong) {
    if (tests.stream().noneMatch(wrong::fails)) {
      IntStream.range(0, TESTS_PER_WRONG_SOLUTION)
          .mapToObj(number -> Stage.TINY.test(problem, SEED, number))
          .filter(wrong::fails)
          .findFirst()
          .ifPresent(test -> tests.add(new TestCase(test.cases(), "misreads-the-statement")));
    }
  }

  private static Collection<Candidate> candidates(
      MutableCase grid, List<WrongBfs> searches, BitSet remaining) {
    MoveGraph graph = new MoveGraph(grid);
    Map<Integer, Candidate> byGoal = new HashMap<>();
    for (int i = remaining.nextSetBit(0); i >= 0; i = remaining.nextSetBit(i + 1)) {
      for (int goal : graph.failingGoals(searches.get(i))) {
        byGoal.computeIfAbsent(goal, any -> new Candidate(grid, goal, new BitSet())).failing.set(i);
      }
    }
    return byGoal.values();
  }

  /** The board is not fitted to the guarantees, since any edit could hide the bug again. */
  private boolean addIfValid(Candidate candidate, String name) {
    MutableCase inner = candidate.grid.copy();
    inner.goal = candidate.goal;
    MutableCase grid = inner.withOuterWall();
    if (!Validator.isValid(grid)) {
      return false;
    }
    RandomCases random = new RandomCases(problem, rng, grid.cells.length, true);
    tests.add(Generator.of(name, any -> grid).addFillers(grid, random));
    return true;
  }
}
