package dev.rookway.app.stress.run;

/**
 * One run of a program.
 *
 * @param status the exit status, which means something only if it {@link Ending#EXITED}
 * @param errors its error output, perhaps cut short
 */
public record Outcome(Ending ending, int status, String output, String errors, Usage usage) {
  /** How a run ended. One that exits by itself, but over a limit, has that limit's ending. */
  public enum Ending {
    EXITED,
    OUT_OF_TIME,
    /** It slept, or waited for something that never came. */
    IDLE,
    OUT_OF_MEMORY,
    TOO_MUCH_OUTPUT
  }

  public boolean succeeded() {
    return ending == Ending.EXITED && status == 0;
  }
}
