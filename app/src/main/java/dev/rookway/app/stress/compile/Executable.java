package dev.rookway.app.stress.compile;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A compiled source.
 *
 * @param command runs it from any folder
 * @param notes sentences on what it needed that not every judge allows
 * @param sanitised compiles it again under the sanitisers, if there are any, and gives the command
 */
record Executable(
    List<String> command,
    Map<String, String> environment,
    List<String> notes,
    Supplier<Optional<String>> sanitised) {

  /** Many solutions read a file of their own unless this is defined. */
  static final String DEFINE_ONLINE_JUDGE = "-DONLINE_JUDGE";

  Executable(List<String> command, Map<String, String> environment) {
    this(command, environment, List.of(), Optional::empty);
  }

  /** Compiles with the options that judges use, or throws a {@link CompileFailure}. */
  static Executable in(BuildFolder folder, RunLimits limits) {
    return switch (folder.source().language()) {
      case C, CPP -> new CBuild(folder).compile();
      case JAVA -> JavaBuild.compile(folder, limits);
      case PYTHON -> PythonBuild.check(folder);
      case RUST -> rust(folder);
    };
  }

  private static Executable rust(BuildFolder folder) {
    String binary = folder.file("solution.exe");
    folder.writeCopy(folder.source().text());
    folder.require(Language.RUST.tool(), "-O", "--edition=2021", "-o", binary, folder.copy());
    return new Executable(List.of(binary), Map.of());
  }
}
