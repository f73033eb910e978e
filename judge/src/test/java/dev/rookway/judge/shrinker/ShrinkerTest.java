package dev.rookway.judge.shrinker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rookway.judge.Problem;
import dev.rookway.judge.TestAssertions;
import dev.rookway.judge.generator.Stage;
import dev.rookway.judge.input.GridSymbols.Role;
import dev.rookway.judge.testcase.TestCase;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShrinkerTest {
  private static final Problem DASH = Problem.named("dash");

  /** With no time for fresh boards, only the reductions can help. */
  private static TestCase shrink(TestCase test, boolean freshBoards, Predicate<TestCase> fails) {
    assertThat(test).matches(fails);
    return Shrinker.shrink(
        test,
        1,
        batch ->
            freshBoards || batch.timeShare() == 1
                ? IntStream.range(batch.first(), batch.end())
                    .filter(number -> batch.candidates().apply(number).filter(fails).isPresent())
                    .findFirst()
                : OptionalInt.empty());
  }

  private static long walls(TestCase test) {
    return test.cases().stream()
        .flatMapToInt(
            grid ->
                IntStream.range(0, grid.cells.length)
                    .filter(n -> !grid.isInOuterWall(n) && grid.role(n) == Role.WALL))
        .count();
  }

  @ParameterizedTest
  @MethodSource("dev.rookway.judge.Inputs#problems")
  void endsWhereNoSingleStepHelps(Problem problem) {
    int walls = problem.symbols().hasWall() ? 3 : 0;
    Predicate<TestCase> fails = test -> walls(test) >= walls && test.rows() >= 4;
    TestCase first =
        IntStream.range(0, 9)
            .mapToObj(number -> Stage.MIDDLING.test(problem, 1, number))
            .filter(fails)
            .findFirst()
            .orElseThrow();
    TestCase smallest = shrink(first, false, fails);
    assertThat(smallest).matches(fails);
    assertThat(walls(smallest)).isEqualTo(walls);
    for (Reduction step : Reduction.ofEachCase(smallest)) {
      for (int item = 0; item < step.items(smallest); item++) {
        assertThat(step.apply(smallest, item, 1).filter(fails)).isEmpty();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("dev.rookway.judge.Inputs#problems")
  void everyReductionGivesAValidAndDifferentTest(Problem problem) {
    for (int number = 0; number < 60; number += 3) {
      TestCase test = Stage.TINY.test(problem, 2, number);
      for (Reduction reduction : Reduction.ofEachCase(test)) {
        for (int item = 0; item < reduction.items(test); item++) {
          reduction
              .apply(test, item, 1)
              .ifPresent(
                  simpler -> {
                    TestAssertions.assertValid(simpler);
                    assertThat(simpler.input()).isNotEqualTo(test.input());
                  });
        }
      }
    }
  }

  @Test
  void keepsOnlyTheCasesThatFail() {
    Problem problem = Problem.named("hdu-1728");
    int number = Stage.FULL.generators(problem).indexOf("slow-reset");
    TestCase many = Stage.FULL.test(problem, 1, number);
    assertThat(many.cases()).hasSize(100);
    assertThat(shrink(many, false, test -> test.answer().contains("yes\nyes")).input())
        .matches("2\n(\\d \\d\n(\\.+\n)+1( \\d){4}\n){2}");
    assertThat(shrink(many, false, test -> true).area()).isEqualTo(2);
  }

  @Test
  void removesBothSymbolsOfAPairOrNeither() {
    Problem problem = Problem.named("luogu-p1825");
    int number = Stage.MIDDLING.generators(problem).indexOf("mixes-up-symbols");
    TestCase smallest =
        shrink(Stage.MIDDLING.test(problem, 1, number), false, t -> t.input().contains("Q"));
    assertThat(smallest.input().replaceAll("[^A-Z]", "")).isEqualTo("QQ");
    assertThat(smallest.area()).isLessThan(16);
  }

  @Test
  void takesAFreshBoardWhereNoReductionHelps() {
    TestCase large = Stage.MIDDLING.test(DASH, 1, 0);
    Predicate<TestCase> fails =
        test -> test.equals(large) || test.generator().equals("k-off-by-one");
    assertThat(shrink(large, false, fails)).isSameAs(large);
    assertThat(shrink(large, true, fails).input()).isEqualTo("1 1 1\n.\n1 1 1 1\n");
  }
}
