package dev.rookway.app.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rookway.app.Run;
import dev.rookway.app.stress.run.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestsCommandTest {
  @TempDir private Path folder;

  @Test
  void writesPairsThatAPlainSolverAgreesWith() throws IOException {
    Path set = folder.resolve("new/set");
    assertThat(Run.piped("", "tests", "slide", set.toString()).exit()).isZero();
    String[] inputs = set.toFile().list((parent, name) -> name.endsWith(".in"));
    assertThat(inputs).contains("01-example.in").anyMatch(name -> name.contains("full-size"));
    for (String name : inputs) {
      Outcome plain = BuggySolver.run("slide", null, Files.readString(set.resolve(name)));
      assertThat(set.resolve(name.replace(".in", ".ans"))).hasContent(plain.output());
    }
  }

  @Test
  void overwritesNothingUnlessForced() throws IOException {
    Path mine = Files.writeString(folder.resolve("02-tiny-any-slip.ans"), "mine");
    Run refused = Run.piped("", "tests", "castle", folder.toString());
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.err()).contains("02-tiny-any-slip.ans", "--force");
    assertThat(folder.toFile().list()).hasSize(1);
    assertThat(mine).hasContent("mine");

    assertThat(Run.piped("", "tests", "castle", folder.toString(), "--force").exit()).isZero();
    assertThat(mine).content().matches("\\d+\n");
  }

  @Test
  void writesAProblemPackage() {
    assertThat(Run.piped("", "tests", "castle", folder.toString(), "--layout=kattis").exit())
        .isZero();
    assertThat(folder.resolve("data/sample").toFile().list())
        .containsExactlyInAnyOrder("01-example.in", "01-example.ans");
    assertThat(folder.resolve("data/secret/02-tiny-any-slip.ans")).exists();
    assertThat(folder.resolve("problem.yaml"))
        .content()
        .contains("name: 'castle'\n", "validation: default\n", "\n  memory: ");
    assertThat(folder.resolve("domjudge-problem.ini")).content().matches("timelimit = [\\d.]+\n");
  }

  @Tag("slow")
  @Test
  void saysThatManyRightAnswersNeedAChecker() {
    Run run = Run.piped("", "tests", "labyrinth", folder.toString(), "--layout=hustoj");
    assertThat(run.out()).contains("checker", "spj");
    assertThat(folder.toFile().list())
        .contains("01-example.out")
        .allMatch(name -> name.matches(".*\\.(in|out)"));
  }

  @Test
  void refusesAFileInPlaceOfTheFolder() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "");
    assertThat(Run.piped("", "tests", "castle", file.toString()).err()).contains("not a folder");
  }
}
