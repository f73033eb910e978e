package dev.rookway.app.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rookway.app.Run;
import dev.rookway.app.stress.run.MisbehavingProgram;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StressCommandTest {
  @TempDir private Path folder;

  @Test
  void compilesJavaWhateverItsFileIsCalledAndReportsAShrunkFault() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("my solution.java"),
            """
            package contest; // public class Decoy
            class Helper { public class Inner {} }
            public final class Answer {
              public static void main(String[] args) {
                System.err.println("thinking" + (char) 27);
                System.out.println(7);
              }
            }
            """);
    Run run = Run.piped("", "stress", "dash", "--budget=300", "--time-limit=30", source.toString());
    assertThat(run.exit()).as(run.err()).isEqualTo(1);
    assertThat(run.out())
        .startsWith("Wrong answer")
        .contains("Input:\n1 1 1\n.\n1 1 1 1\n", "Expected: 0\nActual: 7\n", "thinking?")
        .endsWith("dash --seed 1 --budget 300 --time-limit 30 '" + source + "'\n");
  }

  @Test
  void printsACommandsFaultAsJson() throws URISyntaxException {
    List<String> args = new ArrayList<>(List.of("stress", "dash", "--json", "--seed=9"));
    args.addAll(List.of("--time-limit=0.001", "--"));
    args.addAll(MisbehavingProgram.command("hang"));
    Run run = Run.piped("", args.toArray(String[]::new));
    assertThat(run.exit()).as(run.err()).isEqualTo(1);
    assertThat(run.out())
        .hasLineCount(1)
        .startsWith("{\"verdict\":\"too-slow\",\"cases\":1,\"seed\":9,\"input\":\"3 4 4\\n")
        .contains("\"expected\":\"3\\n\",\"actual\":\"\"");
  }

  @Test
  void drawsTheCounterExample() throws IOException {
    Path picture = folder.resolve("fault.svg");
    String source = Sources.write(folder, "a.c", Sources.STEPPING_DASH);
    Run.piped(
        "", "stress", "dash", "--budget=300", "--time-limit=30", "--image=" + picture, source);
    assertThat(picture).content().contains("A counter-example for dash", "dash:2", "1 move");
  }

  @Test
  void aCompileErrorIsNoVerdict() throws IOException {
    Path source = Files.writeString(folder.resolve("Main.java"), "class Main { int x = ; }");
    Run run = Run.piped("", "stress", "dash", source.toString());
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("does not compile", "Main.java:1");
  }

  @Test
  void aCompileErrorIsJsonToo() throws IOException {
    String source = Sources.write(folder, "a.c", "char *s = “a”;");

    Run run = Run.piped("", "stress", "dash", "--json", source);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out())
        .hasLineCount(1)
        .startsWith("{\"verdict\":\"compile-error\"")
        .contains("a.c:1", "curly quotes");
  }

  @ParameterizedTest
  @CsvSource({
    "stress dash, expected one source file",
    "stress dash a.cpp b.cpp, expected one source file",
    "stress dash a.cpp -- cat, expected one source file",
    "stress dash absent.cpp, absent.cpp: no such file",
    "stress dash a.out, put -- before it",
    "stress dash -- ./absent, cannot start './absent'",
    "stress dash --memory-limit 0 -- cat, --memory-limit: found 0",
    "stress dash --image a.gif -- cat, --image: found 'a.gif'",
    "stress dash --budget 0 -- cat, --budget: found 0",
    "stress dash --time-limit NaN -- cat, --time-limit: found no number"
  })
  void refusesBadUsage(String words, String message) {
    Run run = Run.piped("", words.split(" "));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }
}
