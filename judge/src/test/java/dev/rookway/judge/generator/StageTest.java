package dev.rookway.judge.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.rookway.judge.Problem;
import dev.rookway.judge.TestAssertions;
import dev.rookway.judge.input.Instance;
import dev.rookway.judge.testcase.TestCase;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StageTest {
  private static final String PROBLEMS = "dev.rookway.judge.Inputs#problems";

  @ParameterizedTest
  @MethodSource(PROBLEMS)
  void theExampleComesBackAsItWasDeclared(Problem problem) {
    TestCase example = Stage.EXAMPLE.test(problem, 1, 0);
    assertThat(example.input()).isEqualTo(problem.example());
    TestAssertions.assertValid(example);
  }

  @Test
  void oneInputHasSeveralOfTheLargestBoards() {
    Problem problem = Problem.named("boj-7562");
    int number = Stage.FULL.generators(problem).indexOf("slow-in-every-case");
    assertThat(Stage.FULL.test(problem, 1, number).instances())
        .extracting(Instance::rows)
        .containsExactly(300, 300, 300, 300, 300);
  }

  @ParameterizedTest
  @MethodSource(PROBLEMS)
  void smallTestsAreValidAndFixedByTheirNumber(Problem problem) {
    for (Stage stage : List.of(Stage.TINY, Stage.EDGE, Stage.MIDDLING)) {
      for (int number = 0; number < 40; number++) {
        TestCase test = stage.test(problem, 5, number);
        TestAssertions.assertValid(test);
        assertThat(test.generator()).as("it fell back on the example").isNotEqualTo("example");
        assertThat(stage.test(problem, 5, number).input()).isEqualTo(test.input());
      }
    }
    for (int maxArea = 1; maxArea <= 16; maxArea++) {
      TestAssertions.assertValid(Stage.smallerTest(problem, 5, maxArea, maxArea));
    }
    assertThat(
            Stage.MIDDLING.test(problem, 5, 1).input() + Stage.MIDDLING.test(problem, 5, 0).input())
        .isNotEqualTo(
            Stage.MIDDLING.test(problem, 6, 1).input()
                + Stage.MIDDLING.test(problem, 6, 0).input());
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource(PROBLEMS)
  @Execution(CONCURRENT)
  void fullSizeTestsAreValidAndReachABound(Problem problem) {
    for (int number = 0; number < Stage.FULL.generators(problem).size(); number++) {
      TestCase test = Stage.FULL.test(problem, 1, number);
      TestAssertions.assertValid(test);
      assertThat(
              test.rows() == problem.bounds().rows().max()
                  || test.columns() == problem.bounds().columns().max()
                  || (long) test.rows() * test.columns() == problem.bounds().maxCells())
          .as(test.generator())
          .isTrue();
    }
  }

  @Test
  void fullSizeBoardsDoWhatTheirNamesPromise() {
    assertThat(fullAnswer("dash", "rescans-rays")).isEqualTo(-1);
    assertThat(fullAnswer("cannon", "rescans-rays")).isEqualTo(2000 * 2000 - 3);
    assertThat(fullAnswer("dash", "deep-recursion")).isGreaterThan(500_000);
    assertThat(fullAnswer("bishop", "deep-recursion")).isGreaterThan(500_000);
    assertThat(fullAnswer("slide", "narrow-counter")).isGreaterThan(1 << 16);
  }

  private static int fullAnswer(String name, String generator) {
    Problem problem = Problem.named(name);
    int number = Stage.FULL.generators(problem).indexOf(generator);
    return Integer.parseInt(Stage.FULL.test(problem, 1, number).answer().strip());
  }
}
