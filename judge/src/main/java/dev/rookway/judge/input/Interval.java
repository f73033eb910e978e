package dev.rookway.judge.input;

import dev.rookway.internal.text.Message;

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

  /** Says that one of these numbers was expected, as the named part of an input. */
  Message expected(Message name) {
    return max == UNBOUNDED
        ? JudgeMessage.NUMBER_AT_LEAST.with(name, min)
        : JudgeMessage.NUMBER_BETWEEN.with(name, min, max);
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
