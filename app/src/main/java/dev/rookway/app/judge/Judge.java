package dev.rookway.app.judge;

import dev.rookway.app.cli.Exit;
import dev.rookway.app.cli.MeteredInput;
import dev.rookway.app.cli.Progress;
import dev.rookway.app.cli.Terminal;
import dev.rookway.judge.command.JudgeCall;
import java.io.IOException;
import java.io.InputStream;

/** The work of {@code judge} on the JVM. */
public final class Judge {
  private Judge() {}

  private static final class Metering extends ProblemArgument.Disk {
    private final Terminal terminal;

    Metering(Terminal terminal) {
      this.terminal = terminal;
    }

    @Override
    public InputStream open(String file) {
      return new MeteredInput(file, terminal);
    }
  }

  /** Prints the answer, and returns the exit status. */
  public static int run(JudgeCall call, Terminal terminal) throws IOException {
    JudgeCall.Input input = call.read(new Metering(terminal));
    Progress progress = Progress.start(terminal, "Searching", Progress.UNKNOWN);
    try (progress) {
      input.writeAnswer(terminal.out());
    }
    return Exit.DONE;
  }
}
