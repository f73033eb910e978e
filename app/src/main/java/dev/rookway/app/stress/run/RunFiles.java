package dev.rookway.app.stress.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/**
 * The files of one run, which it shares with no other. Its three streams are files, as on a judge,
 * so nothing blocks if it never reads or if a child of it holds them open.
 */
final class RunFiles {
  private static final int KEPT_ERROR_BYTES = 1 << 14;

  /** Where HackerRank's templates write the answer. */
  private static final String OUTPUT_VARIABLE = "OUTPUT_PATH";

  private final Path streams;
  private final Path workingFolder;

  /** Where the answer may be. The first that holds anything counts. */
  private final List<Path> outputs = new ArrayList<>();

  private final List<Path> madeFolders = new ArrayList<>();

  RunFiles(Workspace workspace, SymlinkFolders symlinks, Program program, String input)
      throws IOException {
    streams = made(workspace.newFolder("run"));
    Files.writeString(streams.resolve("in"), input);
    if (program.fileStem().isPresent()) {
      String in = program.fileStem().get() + ".in";
      String out = program.fileStem().get() + ".out";
      workingFolder =
          made(
              program.home().isPresent()
                  ? symlinks.of(program.home().get(), List.of(in, out))
                  : workspace.newFolder("work"));
      Files.writeString(workingFolder.resolve(in), input, StandardOpenOption.CREATE_NEW);
      outputs.add(workingFolder.resolve(out));
    } else {
      workingFolder = program.home().orElseGet(() -> made(workspace.newFolder("work")));
    }
    outputs.addAll(List.of(streams.resolve("answer"), streams.resolve("out")));
  }

  private Path made(Path folder) {
    madeFolders.add(folder);
    return folder;
  }

  ProcessBuilder connect(ProcessBuilder builder) {
    builder.environment().put(OUTPUT_VARIABLE, streams.resolve("answer").toString());
    builder.environment().put("PWD", workingFolder.toString());
    return builder
        .directory(workingFolder.toFile())
        .redirectInput(streams.resolve("in").toFile())
        .redirectOutput(streams.resolve("out").toFile())
        .redirectError(Redirect.appendTo(errorFile().toFile()));
  }

  /** Where the supervisor writes. */
  Path report() {
    return streams.resolve("usage");
  }

  private Path errorFile() {
    return streams.resolve("err");
  }

  long outputBytes() {
    return outputs.stream().mapToLong(file -> file.toFile().length()).max().orElse(0);
  }

  String output(long maxBytes) throws IOException {
    for (Path file : outputs) {
      String text = head(file, maxBytes);
      if (!text.isEmpty()) {
        return text;
      }
    }
    return "";
  }

  /** A compiler's first message and a crash's last lines matter most, so the middle is dropped. */
  String errors() throws IOException {
    int half = KEPT_ERROR_BYTES / 2;
    long middle = errorFile().toFile().length() - 2L * half;
    if (middle <= 0) {
      return head(errorFile(), 2L * half);
    }
    try (InputStream in = Files.newInputStream(errorFile())) {
      String first = new String(in.readNBytes(half), UTF_8);
      in.skipNBytes(middle);
      return first + "\n...\n" + new String(in.readNBytes(half), UTF_8);
    }
  }

  /** Debugging output is no fault, but it must not fill the disk. The file is in append mode. */
  void trimErrors() {
    if (errorFile().toFile().length() > 64L * KEPT_ERROR_BYTES) {
      try (FileChannel file = FileChannel.open(errorFile(), StandardOpenOption.WRITE)) {
        file.truncate(KEPT_ERROR_BYTES);
      } catch (IOException goneOrLocked) {
        // The time limit still bounds it.
      }
    }
  }

  /** Returns whether all is gone. What is still in use goes with the workspace. */
  boolean delete() {
    return madeFolders.stream().map(Workspace::delete).reduce(true, Boolean::logicalAnd);
  }

  /**
   * The start of a file; empty if the program did not make it, or removed it. It is not read
   * through {@code Decoding}, since a judge takes no byte-order mark or UTF-16 from a program.
   */
  static String head(Path file, long bytes) throws IOException {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes((int) Math.min(bytes, Integer.MAX_VALUE - 8)), UTF_8);
    }
  }
}
