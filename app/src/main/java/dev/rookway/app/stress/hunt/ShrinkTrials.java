package dev.rookway.app.stress.hunt;

import dev.rookway.app.race.Budget;
import dev.rookway.app.race.Race;
import dev.rookway.judge.shrinker.Shrinker;
import dev.rookway.judge.testcase.TestCase;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;

/** Runs the program on the shrinker's tests, within the budget, looking for one kind of fault. */
final class ShrinkTrials implements Shrinker.Oracle {
  /** Each run on a large board holds several copies of it in memory. */
  private static final int MAX_THREADS_FOR_LARGE = 2;

  private static final int LARGE_AREA = 100_000;

  private final Examiner examiner;
  private final Budget budget;
  private Fault least;

  ShrinkTrials(Examiner examiner, Budget budget, Fault found) {
    this.examiner = examiner;
    this.budget = budget;
    this.least = found;
  }

  /** The fault on the test that the shrinker took last. */
  Fault least() {
    return least;
  }

  @Override
  public OptionalInt firstFailing(Shrinker.Batch batch) {
    int most = least.test().area() < LARGE_AREA ? Integer.MAX_VALUE : MAX_THREADS_FOR_LARGE;
    int threads = Math.min(most, examiner.threads());
    BooleanSupplier inTime = budget.until(budget.spent() + batch.timeShare());
    IntFunction<Optional<Fault>> trial =
        number ->
            batch
                .candidates()
                .apply(number)
                .filter(test -> !examiner.hasPassed(test))
                .flatMap(test -> examine(test, batch.purpose()))
                .filter(least::isLike);
    Race.Result<Fault> race =
        Race.start(batch.first(), batch.end(), threads, inTime, trial).awaitAll();
    least = race.winner().orElse(least);
    return race.winner().isPresent() ? OptionalInt.of(race.reached()) : OptionalInt.empty();
  }

  /** A candidate that has no answer, because the accepted program fails on it, proves nothing. */
  private Optional<Fault> examine(TestCase test, String purpose) {
    try {
      return examiner.examine(test, purpose);
    } catch (NoAnswer skipped) {
      return Optional.empty();
    }
  }
}
