package dev.rookway.app.levels;

import dev.rookway.Attempt;
import dev.rookway.LevelGenerator;
import dev.rookway.app.parallel.Budget;
import dev.rookway.app.parallel.ParallelSearch;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Makes a generator's attempts until the request is met or the budget is spent. Within the budget,
 * the level that a seed gives does not depend on the threads or their speed.
 */
final class LevelSearch {
  /** How long after the budget an attempt may still return its level, which it has to check. */
  private static final double GRACE_SECONDS = 0.25;

  /** Up to this size the first check is quick, and always waited for, to have something to show. */
  private static final int SMALL_BOARD_CELLS = 128 * 128;

  /** The longest level comes from a long attempt, which stops at this fraction of the budget. */
  private static final double LONGEST_DEADLINE = 0.9;

  private final LevelGenerator generator;
  private final long seed;
  private final Budget budget;
  private final Consumer<BestSoFar> listener;
  private Optional<BestSoFar> soFar = Optional.empty();
  private volatile boolean hasBegun;

  /** Any thread may call the listener. */
  LevelSearch(LevelGenerator generator, long seed, Budget budget, Consumer<BestSoFar> listener) {
    this.generator = generator;
    this.seed = seed;
    this.budget = budget;
    this.listener = listener;
  }

  /** Empty if the board is large and no attempt ended in time. */
  Optional<BestSoFar> run(int threads, int cells) {
    ParallelSearch.Result<Attempt> search =
        ParallelSearch.start(
                0, Integer.MAX_VALUE, threads, () -> !hasBegun || budget.spent() < 1, this::attempt)
            .awaitResult(
                () ->
                    !budget.isOverrunBy(GRACE_SECONDS)
                        || (cells <= SMALL_BOARD_CELLS && current().isEmpty()));
    return search
        .found()
        .map(level -> new BestSoFar(level, search.reached(), search.reached() + 1))
        .or(this::current);
  }

  /** Returns the attempt if it ends the search. */
  private Optional<Attempt> attempt(int number) {
    hasBegun = true;
    double end =
        generator.seeksLongest() && budget.spent() < LONGEST_DEADLINE ? LONGEST_DEADLINE : 1;
    Attempt attempt = generator.attempt(seed, number, budget.until(end));
    listener.accept(record(new BestSoFar(attempt, number, 1)));
    boolean succeeded = attempt.level().isPresent() && !generator.seeksLongest();
    return succeeded ? Optional.of(attempt) : Optional.empty();
  }

  private synchronized BestSoFar record(BestSoFar one) {
    BestSoFar sum = soFar.map(one::plus).orElse(one);
    soFar = Optional.of(sum);
    return sum;
  }

  private synchronized Optional<BestSoFar> current() {
    return soFar;
  }

  /**
   * The best of a generator's attempts so far.
   *
   * @param number that of the best attempt
   * @param attempts how many were made
   */
  record BestSoFar(Attempt best, int number, int attempts) {
    /** Of equally good attempts the earlier stays, whichever ended first. */
    BestSoFar plus(BestSoFar other) {
      boolean stays =
          number < other.number ? !other.best.isBetterThan(best) : best.isBetterThan(other.best);
      BestSoFar better = stays ? this : other;
      return new BestSoFar(better.best, better.number, attempts + other.attempts);
    }
  }
}
