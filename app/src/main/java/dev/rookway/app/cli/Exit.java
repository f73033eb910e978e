package dev.rookway.app.cli;

import dev.rookway.judge.command.Failure;

/** The exit statuses. Programs depend on them. */
public final class Exit {
  public static final int DONE = 0;

  /** A negative answer: no route, a fault found, no level found. */
  public static final int NO = 1;

  public static final int BAD_INPUT = Failure.BAD_INPUT;

  /** Rookway itself failed. */
  public static final int FAILED = Failure.FAILED;

  private Exit() {}
}
