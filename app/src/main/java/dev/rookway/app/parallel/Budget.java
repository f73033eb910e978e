package dev.rookway.app.parallel;

import dev.rookway.formats.BadInputException;
import java.math.BigDecimal;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** The time that a search may take, counted from when this is made. */
public final class Budget {
  private final LongSupplier nanoClock;
  private final long began;
  private final double nanos;

  public Budget(double seconds, LongSupplier nanoClock) {
    this.nanoClock = nanoClock;
    this.began = nanoClock.getAsLong();
    this.nanos = Math.max(1, seconds * 1e9);
  }

  /** The fraction that is spent: 0 at first, and 1 or more when time is up. */
  public double spent() {
    return (double) (nanoClock.getAsLong() - began) / nanos;
  }

  /** A condition that holds until that fraction is spent. */
  public BooleanSupplier until(double fraction) {
    return () -> spent() < Math.min(fraction, 1);
  }

  /** Refuses a value of {@code --budget} that is no length of time. */
  public static void check(double seconds) {
    if (!Double.isFinite(seconds) || seconds <= 0) {
      throw new BadInputException("--budget: found " + seconds + ", expected seconds above 0");
    }
  }

  /** Whether time has been up for at least so many seconds. */
  public boolean isOverrunBy(double seconds) {
    return (double) (nanoClock.getAsLong() - began) >= nanos + seconds * 1e9;
  }

  /** A finite number of seconds as a user would write it: 30, or 0.2. */
  public static String format(double seconds) {
    return BigDecimal.valueOf(seconds).stripTrailingZeros().toPlainString();
  }
}
