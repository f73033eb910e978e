package dev.rookway.app.stress.run;

import dev.rookway.app.stress.run.Outcome.Ending;
import java.util.concurrent.TimeUnit;

/** Waits for a process, and says when it has to be stopped. */
record Watchdog(Quota quota, ProcessTree tree, RunFiles files, long maxOutputBytes) {
  private static final int POLL_MILLIS = 25;

  /**
   * Time spent waiting for a core or the disk is no fault of the program. It counts this little
   * towards the idle limit, only so that no run lasts for ever.
   */
  private static final double WEIGHT_OF_ACTIVE_TIME = 0.01;

  Ending await(Process process) throws InterruptedException {
    // Polls are counted, not read from a clock, which runs on while Rookway is suspended.
    double idleSeconds = 0;
    while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
      idleSeconds += (tree.sample() ? WEIGHT_OF_ACTIVE_TIME : 1) * POLL_MILLIS / 1000;
      Ending ending = check(tree.charged(Usage.NONE), quota.secondsBeforeStop());
      if (ending != Ending.EXITED) {
        return ending;
      }
      if (idleSeconds > quota.idleSeconds()) {
        return Ending.IDLE;
      }
      files.trimErrors();
    }
    return Ending.EXITED;
  }

  /** The ending of a run that exited by itself. */
  Ending judge(Usage usage) {
    return check(usage, quota.seconds());
  }

  private Ending check(Usage usage, double seconds) {
    if (files.outputBytes() > maxOutputBytes) {
      return Ending.TOO_MUCH_OUTPUT;
    }
    if (!quota.hasMemoryFor(usage)) {
      return Ending.OUT_OF_MEMORY;
    }
    return usage.seconds() > seconds ? Ending.OUT_OF_TIME : Ending.EXITED;
  }
}
