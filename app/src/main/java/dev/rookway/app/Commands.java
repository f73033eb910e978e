package dev.rookway.app;

import dev.rookway.app.cli.Exit;
import dev.rookway.app.cli.Terminal;
import dev.rookway.formats.BadInputException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Finds the command that was asked for, parses its options and runs it. */
final class Commands {
  private static final Map<String, String> CLASSES = new LinkedHashMap<>();

  static {
    CLASSES.put("solve", "solve.SolveCommand");
    CLASSES.put("distances", "solve.DistancesCommand");
    CLASSES.put("judge", "judge.JudgeCommand");
    CLASSES.put("problems", "judge.ProblemsCommand");
    CLASSES.put("stress", "stress.StressCommand");
    CLASSES.put("tests", "stress.TestsCommand");
    CLASSES.put("analyze", "levels.AnalyzeCommand");
    CLASSES.put("generate", "levels.GenerateCommand");
    CLASSES.put("playground", "playground.PlaygroundCommand");
  }

  private Commands() {}

  static int run(String[] args, Terminal terminal) throws Exception {
    CommandSpec root = CommandSpec.create().name("rookway").mixinStandardHelpOptions(true);
    root.version("rookway " + Main.class.getPackage().getImplementationVersion());
    CommandLine parser = new CommandLine(root);
    if (args.length > 0 && CLASSES.containsKey(args[0])) {
      Class<?> type = Class.forName("dev.rookway.app." + CLASSES.get(args[0]));
      CommandLine command =
          new CommandLine(type.getConstructor(Terminal.class).newInstance(terminal));
      command.getCommandSpec().mixinStandardHelpOptions(true);
      parser.addSubcommand(args[0], command);
    }
    parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    parser.setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8));
    parser.setColorScheme(
        CommandLine.Help.defaultColorScheme(terminal.colour() ? Ansi.ON : Ansi.OFF));
    ParseResult parsed;
    try {
      parsed = parser.parseArgs(args);
    } catch (ParameterException e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    }
    if (CommandLine.printHelpIfRequested(parsed) || !parsed.hasSubcommand()) {
      return Exit.DONE;
    }
    return (Integer) ((Callable<?>) parsed.subcommand().commandSpec().userObject()).call();
  }
}
