package dev.rookway.app.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.rookway.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Solutions built by real compilers. A missing one fails under -Dcompilers.required=true. */
class LanguagesTest {
  @TempDir private Path folder;

  /** Each prints 6 more than the rows, by way of what the documented options allow. */
  static Stream<Arguments> wrongSolutions() {
    return Stream.of(
        Arguments.of(
            "my solution.c",
            """
            #include <math.h>
            #include <stdio.h>
            int main(void) {
              double new; /* not C++ */
            #ifdef ONLINE_JUDGE
              if (scanf("%lf", &new) == 1) printf("%.0f\\n", exp(log(new)) + 6);
            #endif
              return 0;
            }
            """),
        Arguments.of(
            "my solution.CC",
            """
            #include <cstdio>
            static_assert(__cplusplus > 201703, "C++20");
            int main() {
              int rows;
            #ifdef ONLINE_JUDGE
              if (std::scanf("%d", &rows) == 1) std::printf("%d\\n", rows + 6);
            #endif
            }
            """),
        Arguments.of("my solution.py", "print(int(input().split()[0]) + 6)\n"));
  }

  @ParameterizedTest
  @MethodSource("wrongSolutions")
  @Execution(CONCURRENT)
  void buildsRunsAndShrinks(String name, String code) throws IOException {
    Run run = stress(Files.writeString(folder.resolve(name), code));
    assertThat(run.exit()).as(run.err()).isEqualTo(1);
    assertThat(run.out())
        .startsWith("Wrong answer")
        .contains("Input:\n1 1 1\n.\n1 1 1 1\n", "Expected: 0\nActual: 7\n");
    assertThat(folder.toFile().list()).containsExactly(name);
  }

  @ParameterizedTest
  @CsvSource({"a.c, a.c:2", "a.cpp, a.cpp:2", "a.py, line 2"})
  void aCompileErrorIsNoVerdict(String name, String place) throws IOException {
    Run run = stress(Files.writeString(folder.resolve(name), "\nint x = ;\n"));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("does not compile", place);
  }

  @Test
  void namesTheSignalAndTheLineOfACrash() throws IOException {
    String code = "#include <stdlib.h>\nint main(void) {\n  abort();\n}\n";
    assertThat(stress(Files.writeString(folder.resolve("a.c"), code)).out())
        .startsWith("Crash: it ended with status 134 (aborted).")
        .contains("The sanitisers stop it at line 3: aborted\n    abort();\n");
  }

  @Test
  void anIndexThatHappensToWorkIsOnlyAWarning() throws IOException {
    String code =
        Sources.RIGHT_DASH.replace(
            "int main(void) {",
            "int near[4][4];\nint main(void) {\nvolatile int i = -1; i = near[1][i];");
    Run run =
        Run.piped(
            "",
            "stress",
            "dash",
            "--budget=0.001",
            "--time-limit=30",
            Sources.write(folder, "a.c", code));
    assertThat(run.exit()).as(run.out()).isZero();
    assertThat(run.out()).contains("Warning", "index -1 out of bounds", "near[1][i]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"print 'a'", "raw_input()"})
  void python2IsNamedAndGetsNoVerdict(String code) throws IOException {
    Run run = stress(Files.writeString(folder.resolve("a.py"), code));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("This is Python 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cannon", "dash", "slide"})
  void thePrintedSolutionsAreTheExampleFiles(String problem) {
    assertThat(Path.of("../examples/solutions", problem + ".java"))
        .hasContent(Run.piped("", "problems", problem, "--solution").out());
  }

  @Tag("slow") // A JVM for every test, up to full size.
  @ParameterizedTest
  @ValueSource(strings = {"cannon", "dash", "slide"})
  @Execution(CONCURRENT)
  void theExampleSolutionsAreRightWithinTheJudgesMemory(String problem) {
    Path example = Path.of("../examples/solutions", problem + ".java");
    Run run = Run.piped("", "stress", problem, "--budget=3", "--time-limit=30", example.toString());
    assertThat(run.exit()).as(run.out() + run.err()).isZero();
  }

  @Tag("slow") // Compiles the standard containers twice, once with the sanitisers.
  @Test
  void theManualsExampleGivesTheManualsReport() throws IOException {
    String report = stress(Path.of("../examples/stress/dash.cpp")).out();
    // What is measured differs from run to run.
    String shown = report.substring(0, report.indexOf("Repeat: ")).replaceAll("It used .*", "");
    assertThat(Files.readString(Path.of("../README.md")).replaceAll("It used .*", ""))
        .contains("```text\n" + shown);
  }

  private static Run stress(Path source) {
    Sources.requireCompiler(source.toString());
    return Run.piped("", "stress", "dash", "--budget=300", "--time-limit=30", source.toString());
  }
}
