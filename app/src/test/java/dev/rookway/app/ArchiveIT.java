package dev.rookway.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Uses the packed product: unpacked under a name with blanks, and started through a link. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
  private static final String NAME = "rookway-" + System.getProperty("rookway.version");
  private static final Pattern CONSOLE_BLOCK = Pattern.compile("(?s)```console\n(.*?)```");

  private static Path home;

  @BeforeAll
  static void unpack(@TempDir Path folder) throws Exception {
    Path parent = Files.createDirectory(folder.resolve("my tools"));
    Run tar = Shell.run(parent, "tar xzf \"$PROJECT/app/target/" + NAME + ".tar.gz\"");
    assertThat(tar.exit()).as(tar.err()).isZero();
    home = parent.resolve(NAME);
    Files.createSymbolicLink(home.resolve("rookway"), Path.of("bin/rookway"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "README.zh-CN.md", "docs/commands.md"})
  void theExamplesInTheDocsPrintWhatTheyShow(String page) throws Exception {
    Matcher block = CONSOLE_BLOCK.matcher(Files.readString(home.resolve(page)));
    int examples = 0;
    while (block.find()) {
      for (String example : block.group(1).substring(2).split("(?m)^\\$ ", -1)) {
        String[] commandAndOutput = example.split("\n", 2);
        Run run = Shell.run(home, commandAndOutput[0]);
        assertThat(run.out())
            .as("%s%n%s", commandAndOutput[0], run.err())
            .isEqualTo(commandAndOutput[1]);
        examples++;
      }
    }
    assertThat(examples).isPositive();
  }

  @Test
  void theZipHoldsBothLaunchers() throws Exception {
    try (ZipFile zip = new ZipFile("target/" + NAME + ".zip")) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .contains(
              NAME + "/bin/rookway", NAME + "/bin/rookway.cmd", NAME + "/lib/rookway-app.jar");
    }
  }

  @Test
  void itKnowsItsVersion() throws Exception {
    assertThat(Shell.run(home, "./rookway --version").out())
        .isEqualTo(NAME.replace('-', ' ') + "\n");
  }

  @Test
  void aClosedPipeEndsItQuietly() throws Exception {
    Files.writeString(home.resolve("open.txt"), (".".repeat(700) + "\n").repeat(700));
    Run run =
        Shell.run(
            home,
            "{ ./rookway distances open.txt --rule step --from 1,1; echo $? >&2; } | head -c 5");
    assertThat(run).isEqualTo(new Run(0, "0 1 2", "0\n"));
  }

  @Test
  void aHugeHeaderOverATinyFileNeedsNoHeap() throws Exception {
    Run run =
        Shell.run(home, "printf '30000 30000\\nS.T\\n' | JAVA_OPTS=-Xmx16m ./rookway judge slide");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("line 2");
  }

  @Test
  void aBoardTooLargeForTheHeapSaysHowToRaiseIt() throws Exception {
    String input =
        "{ echo 8000 8000 1; yes " + ".".repeat(8000) + " | head -n 8000; echo 1 1 2 2; }";
    Run run = Shell.run(home, input + " 2>/dev/null | JAVA_OPTS=-Xmx16m ./rookway judge dash");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.err()).contains("JAVA_OPTS=-Xmx").doesNotContain("\tat ");
  }

  @Test
  void aSlipInJavaOptsIsNotTakenForNoRoute() throws Exception {
    Run run = Shell.run(home, "JAVA_OPTS=-Xmx8gb ./rookway solve examples/dash.txt");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.err()).contains("JAVA_OPTS", "8gb");
  }

  @Test
  void aNameBeyondAsciiWorksWithNoLocale() throws Exception {
    assumeTrue(Files.isDirectory(Path.of("/usr/lib/locale/C.utf8")));
    String name = "name=$(printf '\\345\\233\\276'); echo 1 2 ST > $name; ";
    assertThat(Shell.run(home, name + "LC_ALL=C ./rookway judge slide $name; rm $name"))
        .isEqualTo(new Run(0, "0\n", ""));
  }

  @Test
  void theUsersCollectorWins() throws Exception {
    assertThat(Shell.run(home, "echo 1 2 ST | JAVA_OPTS=-XX:+UseParallelGC ./rookway judge slide"))
        .isEqualTo(new Run(0, "0\n", ""));
  }

  @Test
  void judgeStartsWithoutTheOptionParserOrALambda() throws Exception {
    Run run =
        Shell.run(home, "echo 1 2 1 .. 1 1 1 2 | JAVA_OPTS=-Xlog:class+load ./rookway judge dash");
    assertThat(run.out())
        .contains("dev.rookway.Solver source: shared objects file")
        .doesNotContain("picocli", "Lambda$", "java.util.regex");
  }
}
