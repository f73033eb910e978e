package dev.rookway.app.stress;

/**
 * One run of a program.
 *
 * @param status the exit status, which means something only if it {@link Ending#EXITED}
 * @param errors its error output, perhaps cut short
 */
record Outcome(Ending ending, int status, String output, String errors) {
  enum Ending {
    EXITED,
    OUT_OF_TIME,
    OUT_OF_MEMORY,
    FLOODED
  }
}
