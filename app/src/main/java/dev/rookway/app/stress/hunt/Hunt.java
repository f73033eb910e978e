package dev.rookway.app.stress.hunt;

import dev.rookway.app.race.Budget;
import dev.rookway.app.race.Race;
import dev.rookway.judge.Problem;
import dev.rookway.judge.generator.Stage;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;

/** Tries a program on every stage of tests in turn, and shrinks the first fault. */
public final class Hunt {
  /**
   * What a hunt found.
   *
   * @param tried the tests of each stage that was begun; a fault is the last of the last stage
   */
  public record Result(Map<Stage, Integer> tried, Optional<Finding> finding) {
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
  private final Examiner examiner;
  private final Budget budget;
  private final Map<Stage, Integer> tried = new EnumMap<>(Stage.class);

  public Hunt(Problem problem, long seed, Examiner examiner, Budget budget) {
    this.problem = problem;
    this.seed = seed;
    this.examiner = examiner;
    this.budget = budget;
  }

  public Result run() {
    for (Stage stage : Stage.values()) {
      Optional<Fault> fault = tryStage(stage);
      if (fault.isPresent()) {
        return new Result(tried, Optional.of(Finding.of(fault.get(), examiner, budget, seed)));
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
        number -> examiner.examine(stage.test(problem, seed, number), stage + " tests");
    // However late it is, every stage gets one test.
    Race.Result<Fault> race = confirmed(Race.start(0, 1, 1, () -> true, trial).awaitAll());
    // Large tests are timed, so they have the machine to themselves.
    int threads = stage == Stage.FULL ? 1 : examiner.threads();
    BooleanSupplier inTime = budget.until(end(stage));
    while (race.winner().isEmpty() && inTime.getAsBoolean()) {
      race =
          confirmed(
              Race.start(race.reached(), Integer.MAX_VALUE, threads, inTime, trial).awaitAll());
    }
    tried.put(stage, race.reached() + (race.winner().isPresent() ? 1 : 0));
    return race.winner();
  }

  /** What may be the machine's doing counts only if it happens again, alone. */
  private Race.Result<Fault> confirmed(Race.Result<Fault> race) {
    Optional<Fault> doubtful = race.winner().filter(Fault::mayBeTheMachinesDoing);
    if (doubtful.isEmpty()) {
      return race;
    }
    Optional<Fault> again = examiner.examine(doubtful.get().question(), "running it again");
    return new Race.Result<>(race.reached() + (again.isEmpty() ? 1 : 0), again);
  }
}
