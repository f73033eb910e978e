package dev.rookway.app.stress;

import dev.rookway.app.parallel.Budget;
import dev.rookway.app.stress.compile.RunLimits.Overrides;
import dev.rookway.formats.BadInputException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that set limits in place of the judge's. */
final class LimitOptions {
  private static final double MIN_SECONDS = 0.001;
  private static final double MAX_SECONDS = 1_000_000;
  private static final int MIN_MEGABYTES = 8;
  private static final int MAX_MEGABYTES = 1 << 16;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "CPU time for one run. Default: the judge's for the language.")
  private @Nullable Double seconds;

  @Option(
      names = "--memory-limit",
      paramLabel = "MB",
      description = "Memory for one run. Default: the judge's for the language.")
  private @Nullable Integer megabytes;

  /** What was given, or else a {@link BadInputException}. */
  Overrides overrides() {
    if (seconds != null) {
      checkSeconds("--time-limit", seconds);
    }
    if (megabytes != null && (megabytes < MIN_MEGABYTES || megabytes > MAX_MEGABYTES)) {
      throw new BadInputException(
          ("--memory-limit: found " + megabytes)
              + (", expected megabytes from " + MIN_MEGABYTES + " to " + MAX_MEGABYTES));
    }
    return new Overrides(Optional.ofNullable(seconds), Optional.ofNullable(megabytes));
  }

  static void checkSeconds(String option, double seconds) {
    if (!(seconds >= MIN_SECONDS && seconds <= MAX_SECONDS)) {
      throw new BadInputException(
          (option + ": found " + (Double.isFinite(seconds) ? Budget.format(seconds) : "no number"))
              + (", expected seconds from " + Budget.format(MIN_SECONDS))
              + (" to " + Budget.format(MAX_SECONDS)));
    }
  }
}
