package dev.rookway.internal;

/** Which way a search follows the moves. */
public enum Sense {
  /** From starts, to the cells that they reach. */
  FORWARD,

  /** From goals, to the cells that reach them. */
  BACKWARD;

  public Sense opposite() {
    return this == FORWARD ? BACKWARD : FORWARD;
  }
}
