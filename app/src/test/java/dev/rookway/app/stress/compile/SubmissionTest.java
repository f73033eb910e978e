package dev.rookway.app.stress.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rookway.app.stress.Sources;
import dev.rookway.app.stress.compile.RunLimits.Overrides;
import dev.rookway.app.stress.run.Outcome;
import dev.rookway.app.stress.run.Outcome.Ending;
import dev.rookway.app.stress.run.Runner;
import dev.rookway.judge.Problem;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What a judge accepts is accepted, and what it would not is not. All under 64 MB. */
class SubmissionTest {
  private static final Runner RUNNER = Runner.open();
  @TempDir private Path folder;

  @AfterAll
  static void close() {
    RUNNER.close();
  }

  private Outcome run(String name, String code, Charset charset) throws IOException {
    Sources.requireCompiler(name);
    Source source = Source.read(Files.writeString(folder.resolve(name), code, charset));
    Overrides limits = new Overrides(Optional.of(30.0), Optional.of(64));
    return Submission.of(source, Problem.named("dash"), limits, RUNNER).run("7\n", 1000);
  }

  /** Each prints 7. In GBK, the second byte of 誠 is a backslash. */
  static Stream<Arguments> acceptedSomewhere() {
    return Stream.of(
        Arguments.of("gets.c", "main() { char s[9]; gets(s); // 誠\n puts(s); }"),
        Arguments.of("void.c", "#include <stdio.h>\nvoid main() { printf(\"%I64d  \", 7LL); }"),
        Arguments.of(
            "clashes.cpp",
            """
            #include <cmath>
            #include <cstdio>
            #include <array>
            using namespace std;
            int y1 = 3, size = 4;
            int show() { printf("%d", y1 + size); }
            int main() { show(); }
            """),
        Arguments.of(
            "deep.c",
            """
            #include <stdio.h>
            char untouched[1 << 30];
            int down(int n) { volatile char frame[100] = {7}; return n ? down(n - 1) & frame[0] : 7; }
            int main(int count, char **words) { printf("%d", down(200000) + untouched[count]); }
            """),
        Arguments.of(
            "queue.py",
            "# coding: gbk\nimport queue # 中文\nprint(input(), queue.Queue.__name__[:0])"),
        Arguments.of(
            "Garbage.java",
            """
            class Garbage { // 中文
              static int[] kept = new int[12 << 20], litter;
              static int down(int n) { return n == 0 ? 7 : down(n - 1); }
              public static void main(String[] args) {
                for (int i = 0; i < 2000; i++) litter = new int[1 << 16];
                System.out.println(down(500_000));
              }
            }
            """));
  }

  @ParameterizedTest
  @MethodSource("acceptedSomewhere")
  void runsWhatAJudgeWould(String name, String code) throws IOException {
    Outcome outcome = run(name, code, Charset.forName("GBK"));
    assertThat(outcome.succeeded()).as(outcome.toString()).isTrue();
    assertThat(outcome.output().strip()).isEqualTo("7");
  }

  static Stream<Arguments> overTheMemoryLimit() {
    String headers =
        "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\nchar *volatile p;\n";
    return Stream.of(
        Arguments.of(
            "peak.c",
            headers + "int main() { p = malloc(74 << 20); memset(p, 1, 74 << 20); free(p); }"),
        Arguments.of(
            "children.c",
            headers
                + "int main() { fork(); p = malloc(50 << 20); memset(p, 1, 50 << 20); pause(); }"),
        Arguments.of(
            "Main.java",
            "class Main { public static void main(String[] a) { a = new String[30 << 20]; } }"));
  }

  @ParameterizedTest
  @MethodSource("overTheMemoryLimit")
  @EnabledOnOs(OS.LINUX)
  void holdsItToTheMemoryLimit(String name, String code) throws IOException {
    assertThat(run(name, code, UTF_8).ending()).isEqualTo(Ending.OUT_OF_MEMORY);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void measuresARunThatEndsBeforeItIsSampled() throws IOException {
    String code = "#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 200); }";
    Outcome outcome = run("brief.c", code, UTF_8);
    assertThat(outcome.usage().seconds()).isGreaterThanOrEqualTo(0.0049);
    assertThat(outcome.usage().kilobytes()).isPositive();
  }

  @Test
  void namesAMissingCompiler() {
    assertThatThrownBy(() -> Language.RUST.toolIn(folder.toString()))
        .hasMessageContaining("Rust needs rustc");
  }
}
