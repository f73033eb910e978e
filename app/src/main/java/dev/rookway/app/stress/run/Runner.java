package dev.rookway.app.stress.run;

import dev.rookway.app.stress.run.Outcome.Ending;
import java.io.IOException;
import java.util.Optional;

/** Runs programs as a judge does, and measures them. Closing it removes every trace of them. */
public final class Runner implements AutoCloseable {
  /** How much is kept of an output that is too long. */
  private static final int KEPT_EXCESS_BYTES = 1 << 12;

  private final Workspace workspace;
  private final Supervisor supervisor;
  private final SymlinkFolders symlinks;

  Runner(Workspace workspace, Supervisor supervisor) {
    this.workspace = workspace;
    this.supervisor = supervisor;
    this.symlinks = new SymlinkFolders(workspace);
  }

  public static Runner open() {
    Workspace workspace = Workspace.create();
    return new Runner(
        workspace, Supervisor.build(workspace, new Runner(workspace, Supervisor.NONE)));
  }

  public Workspace workspace() {
    return workspace;
  }

  /** A sentence on what this system cannot measure, if there is anything. */
  public Optional<String> limitation() {
    if (!ProcessTree.IS_VISIBLE) {
      return Optional.of(
          "This system shows no memory figures, so that limit is not held, and times are sampled.");
    }
    return supervisor.binary().isPresent()
        ? Optional.empty()
        : Optional.of(
            "Time and memory are sampled, and may read low. A C compiler makes them exact.");
  }

  /** Runs it on one input, and stops it if it prints too much. Any thread may call. */
  public Outcome run(Program program, String input, long maxOutputBytes) {
    supervisor.checkExists(program);
    RunFiles files = workspace.guarded(() -> new RunFiles(workspace, symlinks, program, input));
    Process process = workspace.guarded(() -> start(program, files));
    ProcessTree tree = new ProcessTree(process, supervisor.binary().isPresent());
    Watchdog watchdog = new Watchdog(program.quota(), tree, files, maxOutputBytes);
    Ending seen = await(watchdog, process);
    try {
      return workspace.guarded(
          () -> {
            Usage usage = tree.charged(Supervisor.read(files.report(), program));
            Ending ending = seen == Ending.EXITED ? watchdog.judge(usage) : seen;
            return new Outcome(
                ending,
                ending == Ending.EXITED ? process.exitValue() : 0,
                files.output(ending == Ending.TOO_MUCH_OUTPUT ? KEPT_EXCESS_BYTES : maxOutputBytes),
                files.errors(),
                usage);
          });
    } finally {
      workspace.guarded(files::delete);
    }
  }

  private Process start(Program program, RunFiles files) {
    ProcessBuilder builder = new ProcessBuilder(supervisor.around(program, files.report()));
    builder.environment().putAll(program.environment());
    try {
      return workspace.children().start(files.connect(builder));
    } catch (IOException e) {
      String cause = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
      throw Supervisor.cannotStart(program, cause.replaceFirst("^error=\\d+, ", ""));
    }
  }

  private Ending await(Watchdog watchdog, Process process) {
    try {
      return watchdog.await(process);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", e);
    } finally {
      workspace.children().end(process);
    }
  }

  @Override
  public void close() {
    workspace.close();
  }
}
