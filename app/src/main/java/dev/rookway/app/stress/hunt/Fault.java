package dev.rookway.app.stress.hunt;

import dev.rookway.app.stress.run.Contestant;
import dev.rookway.app.stress.run.Outcome;
import dev.rookway.app.stress.run.Outcome.Ending;
import dev.rookway.judge.testcase.TestCase;
import java.util.Optional;

/**
 * A question that a program failed.
 *
 * @param reason a clause such as "it printed nothing"
 */
public record Fault(Question question, Verdict verdict, String reason, Outcome outcome) {
  /** Room for any padding or stray line that an honest program might print. */
  private static final long SPARE_OUTPUT_BYTES = 1 << 20;

  /** Runs a program on a question. */
  static Outcome run(Contestant contestant, Question question) {
    return contestant.run(question.input(), 8L * question.expected().length() + SPARE_OUTPUT_BYTES);
  }

  /** Returns the fault of a run, if it has one. */
  static Optional<Fault> in(Outcome outcome, Question question) {
    if (outcome.succeeded()) {
      return question
          .check(outcome.output())
          .map(reason -> new Fault(question, Verdict.WRONG_ANSWER, reason, outcome));
    }
    Verdict verdict =
        switch (outcome.ending()) {
          case OUT_OF_TIME, STALLED -> Verdict.TOO_SLOW;
          case OUT_OF_MEMORY, EXITED -> Verdict.CRASH;
          case FLOODED -> Verdict.WRONG_ANSWER;
        };
    // A time-out is reported only once it has happened again.
    String twice = verdict == Verdict.TOO_SLOW ? " twice" : "";
    return Optional.of(new Fault(question, verdict, Mishap.describe(outcome) + twice, outcome));
  }

  /** The test of a question that is known to have one. */
  public TestCase test() {
    return question.test().orElseThrow();
  }

  /** Whether it ran out of time or memory. Its output then means nothing. */
  public boolean brokeALimit() {
    return verdict == Verdict.TOO_SLOW || outcome.ending() == Ending.OUT_OF_MEMORY;
  }

  /** A crowded machine slows a program's memory, and kills one when it has none left. */
  public boolean mayBeTheMachinesDoing() {
    return brokeALimit() || outcome.status() == Mishap.KILLED;
  }

  /** Whether another fault is likely to be the same bug. */
  boolean isLike(Fault other) {
    return verdict == other.verdict && brokeALimit() == other.brokeALimit();
  }
}
