package dev.rookway.app.levels;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.rookway.Attempt;
import dev.rookway.LevelGenerator;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/**
 * Runs a generator's attempts on several threads. Results are taken strictly in the order of their
 * indexes, so the level that a seed gives does not depend on the threads or their speed.
 */
final class Race {
  /** Enough that the other threads have work while one is on a long attempt. */
  private static final int QUEUED_PER_THREAD = 64;

  /** The best of the first so many attempts. */
  record Standing(Attempt best, long attempts) {}

  private final LevelGenerator generator;
  private final long seed;
  private final int threads;

  Race(LevelGenerator generator, long seed, int threads) {
    this.generator = generator;
    this.seed = seed;
    this.threads = threads;
  }

  /**
   * Runs until the request is met or the time is up. The first attempt is always waited for, so
   * that there is something to show.
   */
  Standing run(long nanos, Consumer<Standing> watcher) throws InterruptedException {
    long began = System.nanoTime();
    ExecutorService pool = Executors.newFixedThreadPool(threads, Race::daemon);
    try {
      Queue<Future<Attempt>> queue = new ArrayDeque<>();
      while (queue.size() < threads * QUEUED_PER_THREAD) {
        queue.add(submit(pool, queue.size()));
      }
      Standing standing = new Standing(queue.remove().get(), 1);
      try {
        while (generator.seeksLongest() || standing.best.level().isEmpty()) {
          watcher.accept(standing);
          long left = nanos - (System.nanoTime() - began);
          if (left <= 0) {
            break;
          }
          queue.add(submit(pool, standing.attempts + queue.size()));
          Attempt next = queue.remove().get(left, NANOSECONDS);
          Attempt best = next.isBetterThan(standing.best) ? next : standing.best;
          standing = new Standing(best, standing.attempts + 1);
        }
      } catch (TimeoutException timeIsUp) {
        return standing;
      }
      return standing;
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error; // running out of memory has a message of its own
      }
      throw new IllegalStateException(e.getCause());
    } finally {
      pool.shutdownNow();
    }
  }

  private Future<Attempt> submit(ExecutorService pool, long index) {
    return pool.submit(() -> generator.attempt(seed, index));
  }

  /** An attempt cannot be interrupted, and one that is no longer needed must not delay the exit. */
  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "generate");
    thread.setDaemon(true);
    return thread;
  }
}
