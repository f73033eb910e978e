package dev.rookway.internal.team;

import dev.rookway.SearchLimitException;
import dev.rookway.SearchLimitException.Limit;
import dev.rookway.TeamSolver.Watcher;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Enforces the limits of one search on time and memory, and reports progress to its watcher. */
public final class SearchBudget {
  /** What a caller allows. */
  public record Limits(Optional<Duration> time, long bytes, Optional<Watcher> watcher) {
    public static final Limits NONE =
        new Limits(Optional.empty(), Long.MAX_VALUE, Optional.empty());
  }

  /** One part in so many of the heap is left to the collector and the rest of the program. */
  private static final int RESERVE_SHARE = 8;

  private final Limits limits;
  private final long began;
  private long spareBytes;

  /** How much more may be taken before the heap is tested again: half of the last reserve. */
  private long provenBytes;

  /** Volatile, so that the allocation which tests the heap is not optimised away. */
  private volatile long @Nullable [][] probe;

  int movesRuledOut;
  long positions;

  public SearchBudget(Limits limits) {
    this.limits = limits;
    began = limits.time().isPresent() ? System.nanoTime() : 0;
    spareBytes = limits.bytes();
  }

  /** Call before allocating; a negative number releases memory. Throws if there is no room. */
  void charge(long bytes) {
    spareBytes -= bytes;
    if (spareBytes < 0 || (bytes > 0 && !hasRoomFor(bytes))) {
      throw limitReached(Limit.MEMORY);
    }
  }

  /**
   * The JVM counts garbage as used memory, so a heap that looks full is tested with an allocation,
   * which fails only after the collector has freed all that it can. The reserve is one array, so a
   * failure leaves that room to other threads.
   */
  private boolean hasRoomFor(long bytes) {
    Runtime runtime = Runtime.getRuntime();
    long reserve = runtime.maxMemory() / RESERVE_SHARE;
    provenBytes -= bytes;
    if (provenBytes >= 0
        || runtime.totalMemory() - runtime.freeMemory() + bytes <= runtime.maxMemory() - reserve) {
      return true;
    }
    try {
      probe = new long[][] {allocate(reserve), allocate(bytes)};
      provenBytes = (long) Long.BYTES * probe[0].length / 2;
      return true;
    } catch (OutOfMemoryError full) {
      return false;
    } finally {
      probe = null;
    }
  }

  private static long[] allocate(long bytes) {
    return new long[(int) Math.min(bytes / Long.BYTES, 1 << 30)];
  }

  /** To be called every few milliseconds. */
  void check() {
    if (limits.time().isPresent()
        && Duration.ofNanos(System.nanoTime() - began).compareTo(limits.time().get()) > 0) {
      throw limitReached(Limit.TIME);
    }
    if (limits.watcher().isPresent() && !limits.watcher().get().mayGoOn(movesRuledOut, positions)) {
      throw limitReached(Limit.CANCELLED);
    }
  }

  public SearchLimitException limitReached(Limit limit) {
    return new SearchLimitException(limit, movesRuledOut);
  }
}
