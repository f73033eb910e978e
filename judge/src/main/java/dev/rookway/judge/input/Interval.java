package dev.rookway.judge.input;

/** The whole numbers from {@code min} to {@code max}, both included. */
public record Interval(long min, long max) {
  /** The {@link #max} of an interval with no upper bound. */
  public static final long UNBOUNDED = Long.MAX_VALUE;

  public boolean contains(long value) {
    return min <= value && value <= max;
  }

  /** The nearest number that it contains. */
  public long clamp(long value) {
    return Math.max(min, Math.min(value, max));
  }

  /** Such as {@code 2}, {@code from 1 to 9} or {@code 1 or more}. */
  @Override
  public String toString() {
    if (min == max) {
      return Long.toString(min);
    }
    return max == UNBOUNDED ? min + " or more" : "from " + min + " to " + max;
  }
}
