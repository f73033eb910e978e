package dev.rookway.app.stress;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** The time that a hunt may take, counted from when this is made. */
final class Budget {
  private final LongSupplier nanoClock;
  private final long began;
  private final double nanos;

  Budget(Duration length, LongSupplier nanoClock) {
    this.nanoClock = nanoClock;
    this.began = nanoClock.getAsLong();
    this.nanos = (double) Math.max(1, length.toNanos());
  }

  /** The part that is gone: 0 at first, and 1 or more when time is up. */
  double spent() {
    return (double) (nanoClock.getAsLong() - began) / nanos;
  }

  /** A test that holds until that part is gone. */
  BooleanSupplier until(double part) {
    return () -> spent() < Math.min(part, 1);
  }
}
