package dev.rookway.app.stress;

import dev.rookway.app.stress.Outcome.Ending;
import dev.rookway.formats.BadInputException;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Compiles one source file into the workspace, with the options that judges use. */
final class Build {
  private static final Duration TIME_LIMIT = Duration.ofMinutes(2);
  private static final int MAX_OUTPUT_BYTES = 1 << 20;
  private static final int SHOWN_LINES = 30;

  /** Many solutions read a file of their own unless this is defined. */
  private static final String ON_A_JUDGE = "-DONLINE_JUDGE";

  private static final String PYTHON_SYNTAX_CHECK =
      "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

  private final Workspace workspace;
  private final String source;

  private Build(Workspace workspace, String source) {
    this.workspace = workspace;
    this.source = source;
  }

  /** Returns the command that runs the program from any folder. */
  static List<String> command(Language language, String source, Workspace workspace) {
    try {
      return new Build(workspace, source).compile(language);
    } catch (BadInputException e) {
      throw e.in(source);
    }
  }

  private List<String> compile(Language language) {
    String tool = language.tool();
    String file = Path.of(source).toAbsolutePath().toString();
    String binary = workspace.folder().resolve("solution.exe").toString();
    switch (language) {
      case CPP -> run(tool, "-O2", "-std=gnu++2a", ON_A_JUDGE, "-o", binary, "-x", "c++", file);
      case C -> run(tool, "-O2", ON_A_JUDGE, "-o", binary, "-x", "c", file, "-lm");
      case RUST -> run(tool, "-O", "--edition=2021", "--crate-name=solution", "-o", binary, file);
      case PYTHON -> {
        run(tool, "-c", PYTHON_SYNTAX_CHECK, file);
        return List.of(tool, "-B", file);
      }
      case JAVA -> {
        return compileJava(tool);
      }
    }
    return List.of(binary);
  }

  private List<String> compileJava(String javac) {
    Path classes = workspace.folder().resolve("classes");
    Path copy = workspace.guarded(() -> JavaSource.copy(Path.of(source), workspace.folder()));
    // Without its statistics file, a JVM that is killed leaves nothing behind.
    run(
        javac,
        "-J-XX:-UsePerfData",
        "-encoding",
        "UTF-8",
        "-d",
        classes.toString(),
        copy.toString());
    return List.of(
        Path.of(javac).resolveSibling("java").toString(),
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Xss64m",
        "-Xmx1g",
        ON_A_JUDGE + "=true",
        "-cp",
        classes.toString(),
        workspace.guarded(() -> JavaSource.mainClass(classes, copy)));
  }

  private void run(String... command) {
    Outcome outcome =
        new Program(workspace, List.of(command), workspace.folder(), TIME_LIMIT)
            .run("", MAX_OUTPUT_BYTES);
    if (outcome.ending() != Ending.EXITED) {
      throw new BadInputException("the compiler was stopped: it took too much time or memory");
    }
    if (outcome.status() != 0) {
      List<String> lines =
          (outcome.errors() + outcome.output())
              .replace(workspace.folder() + File.separator, "")
              .lines()
              .limit(SHOWN_LINES)
              .toList();
      throw new BadInputException("it does not compile:\n" + String.join("\n", lines));
    }
  }
}
