package dev.rookway.app.stress.tester;

import dev.rookway.app.parallel.Budget;
import dev.rookway.app.parallel.ParallelSearch;
import dev.rookway.judge.Problem;
import dev.rookway.judge.generator.Stage;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;

/** Tries a program on every stage of tests in turn, and shrinks the first fault. */
public final class StressRun {
  /**
   * What a run found.
   *
   * @param tried the tests of each stage that was begun; a fault is the last of the last stage
   */
  public record Result(Map<Stage, Integer> tried, Optional<Counterexample> counterexample) {
    public int cases() {
      return tried.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** The stage that it ended in. */
    public Stage stage() {
      return Collections.max(tried.keySet());
    }
  }

  private final Problem problem;
  private final long seed;
  private final Tester tester;
  private final Budget budget;
  private final Map<Stage, Integer> tried = new EnumMap<>(Stage.class);

  public StressRun(Problem problem, long seed, Tester tester, Budget budget) {
    this.problem = problem;
    this.seed = seed;
    this.tester = tester;
    this.budget = budget;
  }

  public Result run() {
    for (Stage stage : Stage.values()) {
      Optional<Fault> fault = tryStage(stage);
      if (fault.isPresent()) {
        return new Result(tried, Optional.of(Counterexample.of(fault.get(), tester, budget, seed)));
      }
    }
    return new Result(tried, Optional.empty());
  }

  /** The part of the budget by which a stage ends. The last tenth is kept for shrinking. */
  private static double end(Stage stage) {
    return switch (stage) {
      case EXAMPLE -> 0;
      case TINY -> 0.32;
      case EDGE -> 0.40;
      case MIDDLING -> 0.50;
      case FULL -> 0.90;
    };
  }

  private Optional<Fault> tryStage(Stage stage) {
    IntFunction<Optional<Fault>> trial =
        number -> tester.test(stage.test(problem, seed, number), stage + " tests");
    // However late it is, every stage gets one test.
    ParallelSearch.Result<Fault> search =
        confirmed(ParallelSearch.start(0, 1, 1, () -> true, trial).awaitAll());
    // Large tests are timed, so they have the machine to themselves.
    int threads = stage == Stage.FULL ? 1 : tester.threads();
    BooleanSupplier inTime = budget.until(end(stage));
    while (search.found().isEmpty() && inTime.getAsBoolean()) {
      search =
          confirmed(
              ParallelSearch.start(search.reached(), Integer.MAX_VALUE, threads, inTime, trial)
                  .awaitAll());
    }
    tried.put(stage, search.reached() + (search.found().isPresent() ? 1 : 0));
    return search.found();
  }

  /** A fault that machine load may have caused counts only if it happens again, alone. */
  private ParallelSearch.Result<Fault> confirmed(ParallelSearch.Result<Fault> search) {
    Optional<Fault> unconfirmed = search.found().filter(Fault::needsRerun);
    if (unconfirmed.isEmpty()) {
      return search;
    }
    Optional<Fault> again = tester.test(unconfirmed.get().data(), "running it again");
    return new ParallelSearch.Result<>(search.reached() + (again.isEmpty() ? 1 : 0), again);
  }
}
