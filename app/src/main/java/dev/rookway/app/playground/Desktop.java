package dev.rookway.app.playground;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Where the user's cache is, and how to start their browser. {@code java.awt.Desktop} is no help:
 * Rookway runs headless, and it ignores {@code BROWSER}.
 *
 * @param system as in the property {@code os.name}
 */
record Desktop(String system, Map<String, String> environment) {
  /** An opener that fails does so at once. One still running after this is the browser itself. */
  private static final long OPENER_WAIT_SECONDS = 2;

  static Desktop current() {
    return new Desktop(System.getProperty("os.name"), System.getenv());
  }

  Path cacheFolder() {
    String chosen = variable(isWindows() ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
    if (!chosen.isEmpty()) {
      return Path.of(chosen, "rookway");
    }
    String home = variable("HOME").isEmpty() ? System.getProperty("user.home") : variable("HOME");
    return Path.of(home, isMac() ? "Library/Caches" : ".cache", "rookway");
  }

  /** Returns whether a browser took the file. No shell is involved. */
  boolean browse(Path file) throws InterruptedException {
    List<String> command = new ArrayList<>(opener());
    if (command.isEmpty()) {
      return false;
    }
    command.add(file.toUri().toString());
    try {
      Process process =
          new ProcessBuilder(command)
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD)
              .start();
      process.getOutputStream().close();
      return !process.waitFor(OPENER_WAIT_SECONDS, TimeUnit.SECONDS) || process.exitValue() == 0;
    } catch (IOException notInstalled) {
      return false;
    }
  }

  /** Empty without a display, where xdg-open would start a text browser that cannot run it. */
  List<String> opener() {
    if (!variable("BROWSER").isEmpty()) {
      return List.of(variable("BROWSER"));
    }
    if (isWindows()) {
      return List.of("rundll32", "url.dll,FileProtocolHandler");
    }
    if (isMac()) {
      return List.of("open");
    }
    boolean hasDisplay = !variable("DISPLAY").isEmpty() || !variable("WAYLAND_DISPLAY").isEmpty();
    return hasDisplay ? List.of("xdg-open") : List.of();
  }

  private boolean isWindows() {
    return system.startsWith("Windows");
  }

  private boolean isMac() {
    return system.startsWith("Mac");
  }

  private String variable(String name) {
    return environment.getOrDefault(name, "");
  }
}
