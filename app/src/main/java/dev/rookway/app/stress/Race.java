package dev.rookway.app.stress;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered trials on several threads until one finds a fault. The lowest number wins, so the
 * result is what one thread would have found.
 */
final class Race {
  /**
   * How a race ended.
   *
   * @param reached the number of the fault, or with none the first number that was not tried
   */
  record Result(int reached, Optional<Fault> fault) {}

  private final IntFunction<Optional<Fault>> trial;
  private final BooleanSupplier mayGoOn;
  private int next;
  private int end;
  private @Nullable Fault fault;

  private Race(int first, int end, BooleanSupplier mayGoOn, IntFunction<Optional<Fault>> trial) {
    this.next = first;
    this.end = end;
    this.mayGoOn = mayGoOn;
    this.trial = trial;
  }

  /** Tries the numbers from {@code first} up to, but not including, {@code end}. */
  static Result run(
      int first,
      int end,
      int threads,
      BooleanSupplier mayGoOn,
      IntFunction<Optional<Fault>> trial) {
    Race race = new Race(first, end, mayGoOn, trial);
    List<CompletableFuture<?>> workers = new ArrayList<>();
    for (int i = Math.min(threads, end - first); i > 0; i--) {
      workers.add(CompletableFuture.runAsync(race::work, task -> new Thread(task).start()));
    }
    try {
      CompletableFuture.allOf(workers.toArray(CompletableFuture<?>[]::new)).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
    return race.result();
  }

  private void work() {
    try {
      for (int number = take(); number >= 0; number = take()) {
        Optional<Fault> found = trial.apply(number);
        if (found.isPresent()) {
          finish(number, found.get());
        }
      }
    } catch (RuntimeException | Error e) {
      finish(0, null);
      throw e;
    }
  }

  private synchronized int take() {
    return next < end && mayGoOn.getAsBoolean() ? next++ : -1;
  }

  private synchronized void finish(int number, @Nullable Fault found) {
    if (number < end) {
      end = number;
      fault = found;
    }
  }

  private synchronized Result result() {
    return new Result(Math.min(next, end), Optional.ofNullable(fault));
  }
}
