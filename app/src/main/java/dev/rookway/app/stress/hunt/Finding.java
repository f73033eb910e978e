package dev.rookway.app.stress.hunt;

import dev.rookway.app.race.Budget;
import dev.rookway.app.stress.run.Outcome;
import dev.rookway.app.stress.run.Outcome.Ending;
import dev.rookway.judge.generator.Generators;
import dev.rookway.judge.shrinker.Shrinker;
import dev.rookway.judge.testcase.TestCase;
import dev.rookway.judge.wrong.Hints;
import java.util.List;
import java.util.Optional;

/**
 * A fault as it was first seen, and at its smallest.
 *
 * @param cutShort whether the budget ended while it was being shrunk
 * @param dissent Rookway's own answer to the smallest, if that is not the expected one
 */
public record Finding(
    Fault first, Fault fault, boolean cutShort, List<String> hints, Optional<String> dissent) {

  /** Shrinks a fault within the budget, where that helps, and guesses at its cause. */
  public static Finding of(Fault first, Examiner examiner, Budget budget, long seed) {
    if (!isWorthShrinking(first)) {
      return explained(first, first, false, examiner);
    }
    ShrinkTrials trials = new ShrinkTrials(examiner, budget, first);
    Shrinker.shrink(first.test(), seed, trials);
    return explained(first, trials.least(), budget.spent() >= 1, examiner);
  }

  /** For a fault that nothing could give the answers to shrink. */
  public static Finding unshrunk(Fault fault, Examiner examiner) {
    return explained(fault, fault, false, examiner);
  }

  public boolean wasShrunk() {
    return !first.question().input().equals(fault.question().input());
  }

  /** What breaks a limit on a large board would only shrink to where it barely does. */
  private static boolean isWorthShrinking(Fault fault) {
    return fault.verdict() != Verdict.TOO_SLOW
        && fault
            .question()
            .test()
            .filter(t -> !fault.brokeALimit() || Examiner.isSmall(t))
            .isPresent();
  }

  private static Finding explained(Fault first, Fault least, boolean cutShort, Examiner examiner) {
    Optional<String> dissent = least.question().dissent();
    List<String> hints = dissent.isPresent() ? List.of() : hints(least, examiner);
    return new Finding(first, least, cutShort, hints, dissent);
  }

  private static List<String> hints(Fault fault, Examiner examiner) {
    Outcome outcome = fault.outcome();
    Optional<TestCase> test = fault.question().test();
    if (outcome.ending() == Ending.STALLED) {
      return List.of("It used next to no CPU time. Does it sleep, or wait for a thread or a key?");
    }
    if (fault.brokeALimit()) {
      return test.filter(Examiner::isSmall).isPresent()
          ? List.of(
              "The board is small, so look for huge arrays, or a loop or recursion that never ends. Is every"
                  + " cell marked when it is queued, and does reading stop at the end of the input?")
          : test.flatMap(Generators::timeoutHint).stream().toList();
    }
    if (fault.verdict() == Verdict.CRASH) {
      return fault.question().check(outcome.output()).isEmpty()
          ? List.of("Its output is right, but a judge counts any status other than 0 as a crash.")
          : List.of();
    }
    return test.isPresent() && fault.question().problem().hasAnswer()
        ? Hints.of(test.get(), outcome.output(), examiner.passed())
        : List.of();
  }
}
