package dev.rookway.app.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.rookway.app.race.Budget;
import dev.rookway.app.stress.hunt.AnswerKey;
import dev.rookway.app.stress.hunt.Examiner;
import dev.rookway.app.stress.hunt.Fault;
import dev.rookway.app.stress.hunt.Finding;
import dev.rookway.app.stress.hunt.Hunt;
import dev.rookway.app.stress.hunt.Question;
import dev.rookway.app.stress.run.Contestant;
import dev.rookway.app.stress.run.Outcome;
import dev.rookway.app.stress.run.Outcome.Ending;
import dev.rookway.app.stress.run.Usage;
import dev.rookway.judge.Problem;
import dev.rookway.judge.generator.Stage;
import dev.rookway.judge.shrinker.Shrinker;
import dev.rookway.judge.testcase.TestCase;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Hunts on a made-up clock, on which every run starts as slowly as a JVM on a busy machine. */
class HuntTest {
  private static final long START_UP_NANOS = 100_000_000;
  private static final long NANOS_PER_INPUT_BYTE = 350;

  private static Hunt.Result hunt(String problem, long seed, int seconds, Contestant contestant) {
    AtomicLong clock = new AtomicLong();
    Contestant timed =
        (input, maxOutput) -> {
          clock.addAndGet(START_UP_NANOS + NANOS_PER_INPUT_BYTE * input.length());
          return contestant.run(input, maxOutput);
        };
    Budget budget = new Budget(seconds, clock::get);
    return new Hunt(Problem.named(problem), seed, examiner(timed, 1), budget).run();
  }

  private static Examiner examiner(Contestant contestant, int threads) {
    return new Examiner(contestant, AnswerKey.OWN, threads, text -> {});
  }

  private static Optional<Fault> faultOf(Contestant contestant, TestCase test) {
    return examiner(contestant, 1).examine(Question.of(test, AnswerKey.OWN), "");
  }

  private static Contestant solver(String problem, Bug bug) {
    return (input, maxOutput) -> BuggySolver.run(problem, bug, input);
  }

  private static Contestant rightSolver(String problem) {
    return solver(problem, null);
  }

  @ParameterizedTest
  @EnumSource(Bug.class)
  @Execution(CONCURRENT)
  void noWrongSolverSurvives(Bug bug) {
    Contestant wrong = solver(bug.problem(), bug);
    for (long seed = 1; seed <= (bug.stage == Stage.FULL ? 1 : 5); seed++) {
      String where = "seed " + seed;
      Hunt.Result result = hunt(bug.problem(), seed, 30, wrong);
      Finding finding = result.finding().orElseThrow();
      Fault fault = finding.fault();
      assertThat(faultOf(rightSolver(bug.problem()), fault.test())).as(where).isEmpty();
      assertThat(result.stage()).as(where).isEqualTo(bug.stage);
      assertThat(fault.verdict()).as(where).isEqualTo(bug.verdict);
      assertThat(fault.test().area()).as(where).isLessThanOrEqualTo(bug.maxArea);
      assertThat(fault.reason()).as(where).containsPattern(bug.symptom);
      assertThat(String.join(" ", finding.hints())).as(where).matches(bug.hints);
      if (bug.stage != Stage.FULL) {
        assertNoReductionHelps(wrong, fault);
      }
    }
  }

  /** The batches that are worth all the time are the reductions. The others are fresh boards. */
  private static void assertNoReductionHelps(Contestant wrong, Fault fault) {
    Shrinker.shrink(
        fault.test(),
        1,
        batch -> {
          for (int number = batch.first();
              number < batch.end() && batch.timeShare() == 1;
              number++) {
            Optional<TestCase> simpler = batch.candidates().apply(number);
            assertThat(simpler.flatMap(test -> faultOf(wrong, test)).map(Fault::verdict))
                .isNotEqualTo(Optional.of(fault.verdict()));
          }
          return OptionalInt.empty();
        });
  }

  @ParameterizedTest
  @CsvSource({"cannon, 30", "dash, 12", "slide, 10"})
  @Execution(CONCURRENT)
  void aRightSolverIsNotAccusedAndMeetsEveryGenerator(String name, int seconds) {
    Hunt.Result result = hunt(name, 1, seconds, rightSolver(name));
    assertThat(result.finding()).isEmpty();
    for (Stage stage : Stage.values()) {
      assertThat(result.tried().get(stage))
          .isGreaterThanOrEqualTo(stage.generators(Problem.named(name)).size());
    }
  }

  @Test
  void everyStageGetsATestWhateverTheBudget() {
    assertThat(hunt("slide", 1, 0, rightSolver("slide")).tried().values())
        .containsExactly(1, 1, 1, 1, 1);
  }

  @Test
  void aTimeOutThatDoesNotRepeatIsNoFault() {
    AtomicInteger runs = new AtomicInteger();
    Contestant disturbed =
        (input, maxOutput) ->
            runs.incrementAndGet() % 3 == 0
                ? new Outcome(Ending.OUT_OF_TIME, 0, "", "", Usage.NONE)
                : rightSolver("slide").run(input, maxOutput);
    assertThat(hunt("slide", 1, 3, disturbed).finding()).isEmpty();
  }

  @Test
  void leavesOutAHintThatPassedTestsContradict() {
    for (long seed = 1; seed <= 10; seed++) {
      Contestant wrong = solver("slide", Bug.SLIDE_STOPS_AT_VISITED);
      assertThat(hunt("slide", seed, 30, wrong).finding().orElseThrow().hints())
          .noneMatch(hint -> hint.contains("asked for moves"));
    }
  }

  @Test
  void threadsFindWhatOneThreadFinds() {
    Problem dash = Problem.named("dash");
    Contestant wrong = solver("dash", Bug.DASH_STOPS_AT_VISITED);
    Budget endless = new Budget(1, () -> 0);
    Hunt.Result alone = new Hunt(dash, 3, examiner(wrong, 1), endless).run();
    Hunt.Result together = new Hunt(dash, 3, examiner(wrong, 8), endless).run();
    assertThat(together.cases()).isEqualTo(alone.cases());
    assertThat(together.finding().orElseThrow().fault().test().input())
        .isEqualTo(alone.finding().orElseThrow().fault().test().input());
  }
}
