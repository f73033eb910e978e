package dev.rookway.app.stress.compile;

import static java.util.stream.Collectors.joining;

import dev.rookway.app.stress.run.Outcome;
import dev.rookway.app.stress.run.Outcome.Ending;
import dev.rookway.app.stress.run.Program;
import dev.rookway.app.stress.run.Runner;
import dev.rookway.app.stress.run.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Where one source is compiled. The compiler gets a copy in UTF-8, and never the user's file. */
final class BuildFolder {
  private static final int MAX_OUTPUT_BYTES = 1 << 20;
  private static final int SHOWN_LINES = 30;

  private final Runner runner;
  private final Source source;
  private final Path folder;
  private String copy;

  BuildFolder(Runner runner, Source source) {
    this.runner = runner;
    this.source = source;
    this.folder = runner.workspace().newFolder("build");
    this.copy = file("solution" + source.language().ending());
  }

  Source source() {
    return source;
  }

  String file(String name) {
    return folder.resolve(name).toString();
  }

  /** The path of the copy. */
  String copy() {
    return copy;
  }

  void nameCopy(String name) {
    copy = file(name);
  }

  void writeCopy(String text) {
    guarded(() -> Files.writeString(Path.of(copy), text));
  }

  <T> T guarded(Workspace.Work<T> work) {
    return runner.workspace().guarded(work);
  }

  Outcome run(List<String> command) {
    return runner.run(Program.tool(command, folder), "", MAX_OUTPUT_BYTES);
  }

  /** Runs a tool and returns its output, or throws a {@link CompileFailure}. */
  String require(String... command) {
    Outcome outcome = run(List.of(command));
    if (!outcome.succeeded()) {
      throw failure(outcome, PasteDamage.find(source));
    }
    return outcome.output();
  }

  CompileFailure failure(Outcome outcome, List<String> hints) {
    if (outcome.ending() != Ending.EXITED) {
      return new CompileFailure("the compiler was stopped: it took too much time or memory");
    }
    String messages = withUsersPath(outcome.errors() + outcome.output());
    return new CompileFailure(
        "it does not compile", messages.lines().limit(SHOWN_LINES).collect(joining("\n")), hints);
  }

  /** A tool's messages, with the user's file in the place of the copy. */
  String withUsersPath(String messages) {
    return messages.replace(copy, source.file().toString());
  }
}
