package dev.rookway.app.judge;

import dev.rookway.app.cli.Exit;
import dev.rookway.app.cli.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/**
 * {@code native}: its help, and the failure where no native judge is built. The launcher does the
 * rest.
 */
@Command(
    name = "native",
    header = "Print the path of the native judge, which is 'judge' without Java.",
    description = {
      "The native judge takes PROBLEM [FILE], and 'rookway judge' uses it once it is there, unless"
          + " ROOKWAY_NATIVE=off. A checkout builds it first, with the C compiler in CC, or cc."
    },
    footer = {"%nExample:", "  \"$(rookway native)\" dash input.txt"})
public final class NativeCommand implements Callable<Integer> {
  private final Terminal terminal;

  public NativeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note(
        "there is no native judge here: it is built from the sources, on Linux or macOS with a C"
            + " compiler. 'rookway judge' works without it");
    return Exit.FAILED;
  }
}
