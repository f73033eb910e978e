package dev.rookway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A search with helpers in a JVM of its own, whose small heap is nearly full. */
class FullHeapTest {
  @ParameterizedTest
  @ValueSource(strings = {"-XX:+UseSerialGC", "-XX:+UseG1GC"})
  void liveDataEndsASearchAndGarbageDoesNot(String collector) throws IOException {
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:TieredStopAtLevel=1",
                collector,
                "-cp",
                System.getProperty("java.class.path"),
                Child.class.getName())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    assertThat(new String(child.getInputStream().readAllBytes(), UTF_8).lines())
        .containsExactly("live: MEMORY", "garbage: 2 moves");
  }

  static final class Child {
    private Child() {}

    public static void main(String[] arguments) {
      TeamSolver solver = TeamSolver.of(Level.parse("rule: slide:stop\nS.T..\n.....\n...&."));
      List<byte[]> ballast = new ArrayList<>();
      // Nine tenths is past the search's limit, and leaves far more than this level needs.
      while (ballast.size() * 4096L < Runtime.getRuntime().maxMemory() / 10 * 9) {
        ballast.add(new byte[4096 - 16]);
      }
      String live = outcome(solver);
      ballast.clear();
      String garbage = outcome(solver);
      System.out.println("live: " + live + "\ngarbage: " + garbage);
    }

    private static String outcome(TeamSolver solver) {
      try {
        return solver.plan().orElseThrow().moveCount() + " moves";
      } catch (SearchLimitException e) {
        return e.limit().name();
      }
    }
  }
}
