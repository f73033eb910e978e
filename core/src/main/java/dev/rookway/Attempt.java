package dev.rookway;

import dev.rookway.internal.generate.LevelRequest;
import dev.rookway.internal.generate.LevelValidator;
import dev.rookway.internal.text.Message;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What one search by a {@link LevelGenerator} found: a level that meets the request, or else the
 * nearest miss. Immutable; every method takes constant time.
 */
public final class Attempt {
  private final Level nearest;
  private final int moves;
  private final List<Message> shortfalls;

  /** How far the level is from the request: one for each move of par, and for each other fault. */
  private final int distance;

  Attempt(Level level, LevelRequest request, long index) {
    LevelValidator validator = new LevelValidator(level, request, index);
    nearest = level;
    moves = validator.par();
    shortfalls = validator.shortfalls();
    int wanted = request.moves().orElse(Math.max(moves, 1));
    distance = shortfalls.size() + Math.max(0, Math.abs(wanted - moves) - 1);
  }

  /** Returns the level, if it meets the whole request. */
  public Optional<Level> level() {
    return shortfalls.isEmpty() ? Optional.of(nearest) : Optional.empty();
  }

  /** Returns the level that came nearest to the request, whether it meets it or not. */
  public Level nearest() {
    return nearest;
  }

  /** Returns the par of {@link #nearest()}, or empty if that is a miss with no known solution. */
  public OptionalInt moves() {
    return moves == 0 ? OptionalInt.empty() : OptionalInt.of(moves);
  }

  /**
   * Returns how {@link #nearest()} misses the request, in phrases such as "it has 2 traps", whose
   * wording may change. None if the attempt succeeded.
   */
  public List<String> shortfalls() {
    return shortfalls(Locale.ENGLISH);
  }

  /** Returns the same phrases in Chinese if that is the locale's language, and else in English. */
  public List<String> shortfalls(Locale locale) {
    return shortfalls.stream().map(shortfall -> shortfall.text(locale)).toList();
  }

  /**
   * Returns whether this is nearer to the request than another attempt of the same generator, or as
   * near with a higher par. A success is better than any miss.
   */
  public boolean isBetterThan(Attempt other) {
    return distance != other.distance ? distance < other.distance : moves > other.moves;
  }
}
