package dev.rookway.judge.generator;

import dev.rookway.judge.Problem;
import dev.rookway.judge.testcase.TestCase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * A problem's example, a few tests from each tiny generator, the {@link Counterexamples} to known
 * mistakes, and one test from each of the other generators.
 */
public final class TestSet {
  /** The first tiny boards are too small to show most bugs, so later rounds are taken. */
  private static final List<Integer> TINY_ROUNDS = List.of(4, 10, 20);

  /** No mistake is known for a rule that is not Rookway's, so it gets more random tests. */
  private static final List<Integer> TINY_ROUNDS_WITH_NO_RULE = List.of(2, 3, 4, 6, 8, 10, 15, 20);

  /** How often a generator may try again when it repeats an earlier test. */
  private static final int RETRIES = 3;

  /** Makes a test for a seed; each retry gives another, where the source has more than one. */
  private interface Source {
    TestCase test(long seed, int retry);
  }

  private record Slot(String name, Stage stage, Source source) {}

  private final List<Slot> slots = new ArrayList<>();

  public TestSet(Problem problem) {
    List<Integer> tinyRounds = problem.hasAnswer() ? TINY_ROUNDS : TINY_ROUNDS_WITH_NO_RULE;
    for (Stage stage : Stage.values()) {
      List<String> generators = stage.generators(problem);
      int count = generators.size();
      for (int round : stage == Stage.TINY ? tinyRounds : List.of(0)) {
        for (int index = 0; index < count; index++) {
          int number = round * count + index;
          Source source = (seed, retry) -> stage.test(problem, seed, number + retry * count);
          add(stage, generators.get(index), source);
        }
      }
      for (TestCase test :
          stage == Stage.TINY ? Counterexamples.of(problem) : List.<TestCase>of()) {
        add(stage, test.generator(), (seed, retry) -> test);
      }
    }
  }

  private void add(Stage stage, String generator, Source source) {
    String name = (slots.size() < 9 ? "0" : "") + (slots.size() + 1) + "-" + stage;
    slots.add(new Slot(stage == Stage.EXAMPLE ? name : name + "-" + generator, stage, source));
  }

  /** Such as {@code 02-tiny-any-slip}, in order. They do not depend on the seed. */
  public List<String> names() {
    return slots.stream().map(Slot::name).toList();
  }

  /** Makes the tests one at a time, since they may be large, and hands over each with its name. */
  public void forEach(long seed, BiConsumer<String, TestCase> action) {
    forEach(seed, Stage.FULL, action);
  }

  /** The same for the stages up to this one. */
  public void forEach(long seed, Stage last, BiConsumer<String, TestCase> action) {
    Set<Integer> seen = new HashSet<>();
    for (Slot slot : slots) {
      if (slot.stage.compareTo(last) <= 0) {
        action.accept(slot.name, firstUnseen(slot.source, seed, seen));
      }
    }
  }

  /** Inputs are compared by hash code: a collision costs only a needless retry. */
  private static TestCase firstUnseen(Source source, long seed, Set<Integer> seen) {
    for (int retry = 0; ; retry++) {
      TestCase test = source.test(seed, retry);
      if (seen.add(test.input().hashCode()) || retry == RETRIES) {
        return test;
      }
    }
  }
}
