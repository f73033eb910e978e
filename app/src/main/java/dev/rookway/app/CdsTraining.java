package dev.rookway.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rookway.app.cli.Launcher;
import dev.rookway.app.cli.SystemTerminal;
import dev.rookway.app.cli.Terminal;
import dev.rookway.judge.Problem;
import dev.rookway.judge.validator.ExampleValidator;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** Runs the common commands once, so that the launcher learns which classes to archive. */
final class CdsTraining {
  private static final String MAP = "Level 1\nrule: slide\nS.#.T\n.....\n";

  private static final String HELPERS =
      "rule: slide:stop\n+-+-+-+-+\n|S . T .|\n+-+ + + +\n|. . . &|\n+-+-+-+-+\n";

  private static final String KEYS =
      "rule: step\nalso: step, into walls\nsymbols: key-1=a,door-1=A,weight-2=~\naSA#~T\n";

  private static final String PAINT = "rule: slide\nsymbols: coin=.\nS..\n.#.\n...\n";

  private CdsTraining() {}

  public static void main(String[] args) throws IOException {
    for (Problem problem : Problem.all().stream().filter(Problem::hasAnswer).toList()) {
      run(problem.example(), "judge", problem.name());
    }
    // What a problem file of the user's own goes through besides.
    ExampleValidator.validate(Problem.named("877D"));
    run("1 200 1 " + ".".repeat(200) + " 1 1 1 200", "judge", "dash");
    run(MAP, "solve", "-");
    run(MAP, "solve", "-", "--json", "--rule", "dash:2", "--from", "1,1", "--to", "2,2");
    run(MAP, "distances", "-", "--rule", "cannon");
    run(MAP, "analyze", "-");
    run(HELPERS, "solve", "-");
    run(HELPERS, "solve", "-", "--json");
    run(HELPERS, "analyze", "-");
    run(KEYS, "solve", "-");
    run(PAINT, "solve", "-");
    run("", "generate", "--size", "6x7", "--moves", "4");
    run("", "--help");
    // What only a real run does takes classes of its own.
    Launcher.follow();
    SystemTerminal.open().in().close();
    System.exit(0);
  }

  private static void run(String input, String... args) {
    Terminal real = SystemTerminal.open();
    ByteArrayInputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    Main.run(args, new Terminal(in, real.out(), real.err(), false, false, false, real.width()));
  }
}
