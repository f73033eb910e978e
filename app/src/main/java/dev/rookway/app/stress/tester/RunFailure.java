package dev.rookway.app.stress.tester;

import dev.rookway.app.stress.run.Outcome;

/** Describes a run that crashed or broke a limit. */
final class RunFailure {
  /** A program that a signal ends gets this plus the signal's number as its status. */
  private static final int SIGNALLED = 128;

  static final int KILLED = SIGNALLED + 9;

  private RunFailure() {}

  /** A clause such as "it ended with status 1". */
  static String describe(Outcome outcome) {
    return switch (outcome.ending()) {
      case OUT_OF_TIME -> "it exceeded the time limit";
      case IDLE -> "it slept or waited far beyond the time limit";
      case OUT_OF_MEMORY -> "it exceeded the memory limit";
      case TOO_MUCH_OUTPUT -> "it was stopped for printing far too much";
      case EXITED -> "it ended with status " + outcome.status() + signal(outcome.status());
    };
  }

  private static String signal(int status) {
    return switch (status - SIGNALLED) {
      case 4 -> " (illegal instruction)";
      case 6 -> " (aborted)";
      case 8 -> " (arithmetic fault, such as division by zero)";
      case 9 -> " (killed)";
      case 11 -> " (segmentation fault: a bad index or too deep a recursion)";
      default -> "";
    };
  }
}
