package dev.rookway.app.levels;

import dev.rookway.Attempt;
import dev.rookway.LevelGenerator;
import dev.rookway.app.cli.Exit;
import dev.rookway.app.cli.Progress;
import dev.rookway.app.cli.Terminal;
import dev.rookway.app.levels.LevelSearch.BestSoFar;
import dev.rookway.app.parallel.Budget;
import dev.rookway.formats.text.English;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code rookway generate}. */
@Command(
    name = "generate",
    header = "Make a new slide level to order.",
    description = {
      "Prints the level as a map, and its par and seed on standard error. It uses every core,"
          + " and checks the level with the ordinary solver before printing it.",
      "The exit status is 2 for a request that is plainly impossible, and 1 if the budget runs"
          + " out; the nearest miss then goes to standard error."
    },
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  rookway generate --size 12x18 --moves 20 --no-traps --unique > level.txt",
      "  rookway generate --size 8x10 --moves 12 --tiles arrow,portal --seed 7",
      "  rookway generate --size 8x8 --moves 10 --pieces 4 --thin-walls 12 --rule slide:stop",
      "  rookway generate --size 11x23 --longest --walls 10 --budget 5"
    })
public final class GenerateCommand implements Callable<Integer> {
  /** A seed of our choosing is short enough to type again. */
  private static final int SEED_BOUND = 1_000_000_000;

  private final Terminal terminal;

  @Mixin private GeneratorOptions request;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "With --moves, the same seed gives the same level. Random by default.")
  private @Nullable Long seed;

  @Option(
      names = "--budget",
      paramLabel = "SECONDS",
      description = "How long to search: 20 by default. --longest uses all of it.")
  private double budget = 20;

  public GenerateCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    LevelGenerator generator = request.generator();
    Budget.check(budget);
    long usedSeed = seed != null ? seed : ThreadLocalRandom.current().nextInt(SEED_BOUND);
    Budget clock = new Budget(budget, System::nanoTime);
    Optional<BestSoFar> soFar = search(generator, usedSeed, clock);
    boolean isCutShort = !generator.seeksLongest() && clock.spent() >= 1;

    int attempts = soFar.map(BestSoFar::attempts).orElse(0);
    String effort = "seed " + usedSeed + ", " + English.count(attempts, "attempt");
    Optional<Attempt> best = soFar.map(BestSoFar::best);
    if (best.isEmpty() || best.get().level().isEmpty()) {
      String seconds = Budget.format(budget);
      terminal.note("none found in " + seconds + " s (" + effort + "); a larger --budget may help");
      best.ifPresent(this::showMiss);
      return Exit.NO;
    }
    terminal.out().print(best.get().nearest());
    terminal.out().flush();
    terminal.note("par " + best.get().moves().orElseThrow() + " (" + effort + ")");
    if (isCutShort) {
      terminal.note(
          "the budget cut the search short, so this seed may give another level next time");
    }
    return Exit.DONE;
  }

  private void showMiss(Attempt miss) {
    terminal.note("the nearest miss follows: " + String.join("; ", miss.shortfalls()));
    terminal.err().print(miss.nearest());
  }

  private Optional<BestSoFar> search(LevelGenerator generator, long usedSeed, Budget clock) {
    try (Progress progress = Progress.start(terminal, "Seconds", (long) Math.ceil(budget))) {
      Consumer<BestSoFar> listener =
          soFar -> progress.update((long) (clock.spent() * budget), detail(soFar));
      return new LevelSearch(generator, usedSeed, clock, listener)
          .run(Runtime.getRuntime().availableProcessors(), request.cells());
    }
  }

  private static String detail(BestSoFar soFar) {
    String best = soFar.best().level().isPresent() ? "best par " : "nearest miss at par ";
    return best
        + soFar.best().moves().orElse(0)
        + ", "
        + English.count(soFar.attempts(), "attempt");
  }
}
