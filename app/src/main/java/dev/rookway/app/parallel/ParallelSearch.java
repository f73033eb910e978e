package dev.rookway.app.parallel;

import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered trials on several threads until one finds something. The lowest successful number
 * counts, so the result is what one thread would have found. What a trial throws is rethrown to the
 * caller that waits.
 */
public final class ParallelSearch<T> {
  /**
   * How a search ended.
   *
   * @param reached the number of the successful trial, or else the first number that was not
   *     finished
   */
  public record Result<T>(int reached, Optional<T> found) {}

  /** Nothing tells a waiting thread that time is up, so it polls. */
  private static final int POLL_MILLIS = 20;

  private final BooleanSupplier hasTime;
  private final IntFunction<Optional<T>> trial;
  private final NavigableSet<Integer> running = new TreeSet<>();
  private int next;
  private int end;
  private Optional<T> found = Optional.empty();
  private @Nullable Throwable failure;

  private ParallelSearch(
      int first, int end, BooleanSupplier hasTime, IntFunction<Optional<T>> trial) {
    this.next = first;
    this.end = end;
    this.hasTime = hasTime;
    this.trial = trial;
  }

  /**
   * Begins the trials from {@code first} up to, but not including, {@code end}.
   *
   * @param hasTime whether there is time for another; once false, it must stay so
   */
  public static <T> ParallelSearch<T> start(
      int first, int end, int threads, BooleanSupplier hasTime, IntFunction<Optional<T>> trial) {
    ParallelSearch<T> search = new ParallelSearch<>(first, end, hasTime, trial);
    for (int left = Math.min(threads, end - first); left > 0; left--) {
      Thread worker = new Thread(search::work, "search");
      // A trial cannot be interrupted, and one that nobody waits for must not delay the exit.
      worker.setDaemon(true);
      worker.start();
    }
    return search;
  }

  /** Waits until every trial that was begun has ended. */
  public Result<T> awaitAll() {
    return await(() -> running.isEmpty() && (next >= end || !hasTime.getAsBoolean()));
  }

  /** Waits until the result is certain or time is up, and does not wait for the other trials. */
  public Result<T> awaitResult() {
    return awaitResult(() -> false);
  }

  /** Waits for the result also after time is up, while trials run and {@code keepWaiting} holds. */
  public Result<T> awaitResult(BooleanSupplier keepWaiting) {
    return await(
        () ->
            firstUnfinished() >= end
                || (!hasTime.getAsBoolean() && (running.isEmpty() || !keepWaiting.getAsBoolean())));
  }

  private synchronized Result<T> await(BooleanSupplier isOver) {
    try {
      while (!isOver.getAsBoolean()) {
        wait(POLL_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", e);
    }
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    // A success counts only once every lower number has failed.
    return firstUnfinished() < end
        ? new Result<>(firstUnfinished(), Optional.empty())
        : new Result<>(end, found);
  }

  private int firstUnfinished() {
    return running.isEmpty() ? next : running.first();
  }

  private void work() {
    for (int number = take(); number >= 0; number = take()) {
      try {
        finish(number, trial.apply(number));
      } catch (RuntimeException | Error e) {
        fail(number, e);
      }
    }
  }

  private synchronized int take() {
    if (next >= end || !hasTime.getAsBoolean()) {
      return -1;
    }
    running.add(next);
    return next++;
  }

  private synchronized void finish(int number, Optional<T> result) {
    if (result.isPresent() && number < end) {
      end = number;
      found = result;
    }
    running.remove(number);
    notifyAll();
  }

  private synchronized void fail(int number, Throwable thrown) {
    failure = thrown;
    end = 0;
    finish(number, Optional.empty());
  }
}
