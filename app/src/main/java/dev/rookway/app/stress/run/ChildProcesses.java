package dev.rookway.app.stress.run;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Starts processes, and ends them with all that they started.
 *
 * <p>A child whose parent has exited is nobody's descendant any more. So each process gets a unique
 * mark in its environment, which its children inherit, and where there is a {@code /proc} every
 * process with that mark is ended too.
 */
final class ChildProcesses {
  private static final String VARIABLE = "ROOKWAY_RUN";
  private static final File PROC = new File("/proc");

  /** A process may fork during the search, so the search repeats; but not for ever. */
  private static final int MAX_SWEEPS = 50;

  private final String markPrefix = UUID.randomUUID() + "/";
  private final AtomicLong started = new AtomicLong();
  private final Map<Process, String> marks = new ConcurrentHashMap<>();
  private final String temporaryFolder;

  ChildProcesses(String temporaryFolder) {
    this.temporaryFolder = temporaryFolder;
  }

  Process start(ProcessBuilder builder) throws IOException {
    String mark = markPrefix + started.incrementAndGet() + "/";
    builder.environment().put(VARIABLE, mark);
    // A compiler that is killed cannot remove its own temporary files.
    builder.environment().put("TMPDIR", temporaryFolder);
    Process process = builder.start();
    marks.put(process, mark);
    return process;
  }

  void end(Process process) {
    String mark = marks.get(process);
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
      try {
        process.waitFor(1, TimeUnit.SECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
    if (mark != null) {
      // Its children have higher ids, unless the ids wrapped round; endAll catches those.
      endMarked(mark, process.pid());
    }
    marks.remove(process);
  }

  void endAll() {
    marks.keySet().forEach(this::end);
    endMarked(markPrefix, 0);
  }

  private static void endMarked(String mark, long afterId) {
    boolean found = true;
    for (int sweep = 0; found && sweep < MAX_SWEEPS; sweep++) {
      found = false;
      String[] names = PROC.list();
      for (String name : names == null ? new String[0] : names) {
        if (Character.isDigit(name.charAt(0))
            && Long.parseLong(name) > afterId
            && hasMark(name, mark)) {
          ProcessHandle.of(Long.parseLong(name)).ifPresent(ProcessHandle::destroyForcibly);
          found = true;
        }
      }
    }
  }

  private static boolean hasMark(String processId, String mark) {
    return ProcessTree.read(new File(PROC, processId), "environ").contains(VARIABLE + "=" + mark);
  }
}
