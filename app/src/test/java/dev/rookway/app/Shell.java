package dev.rookway.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs a line as a person would type it, on the JDK that runs the tests. */
final class Shell {
  static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();

  private Shell() {}

  static Run run(Path folder, String line) throws IOException, InterruptedException {
    Path out = Files.createTempFile("rookway", ".out");
    Path err = Files.createTempFile("rookway", ".err");
    ProcessBuilder builder = new ProcessBuilder("sh", "-c", line).directory(folder.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("PROJECT", PROJECT.toString());
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      process.getOutputStream().close();
      if (!process.waitFor(3, TimeUnit.MINUTES)) {
        throw new AssertionError("still running: " + line);
      }
      return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }
}
