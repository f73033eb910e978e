package dev.rookway.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs {@code ./rookway} through a link, in a copy of the checkout with a blank and a colon in its
 * name, and with a Maven that only copies this build.
 */
@DisabledOnOs(OS.WINDOWS)
class CheckoutLauncherIT {
  private static final String CHECKOUT = "a check:out";
  private static final String JUDGE =
      "exec env PATH=\"$PWD/tools:$PATH\" XDG_CACHE_HOME=\"$PWD\" tools/link judge slide <input";

  /** It logs each start, waits while the file "hold" exists, and fails if "broken" does. */
  private static final String FAKE_MAVEN =
      """
      cat >/dev/null
      echo "maven ran with $*"
      quick="a check:out/app/target/quick"
      [ ! -e "$quick/half-written" ] || exit 1
      mkdir -p "$quick" && touch "$quick/half-written"
      echo started >>builds
      while [ -e hold ]; do sleep 0.05; done
      [ ! -e broken ] || exit 1
      cp -R "$PROJECT/app/target/lib" "$PROJECT/app/target/rookway-app.jar" "$quick"
      case $* in *"-pl native"*)
        made="a check:out/native/target/quick/native"
        mkdir -p "$made" && cp tools/native "$made/rookway-judge"
      esac
      rm "$quick/half-written"
      """;

  @TempDir Path folder;

  @BeforeEach
  void copyTheCheckout() throws Exception {
    Shell.writeScript(Files.createDirectory(folder.resolve("tools")).resolve("mvn"), FAKE_MAVEN);
    Files.writeString(folder.resolve("input"), "2 2\nS.\n.T\n");
    Run copy =
        Shell.run(
            folder,
            """
            set -e
            touch builds
            ln -s "../a check:out/rookway" tools/link
            mkdir "a check:out" && cd "a check:out"
            mkdir -p app/src/main new/src/main examples/solutions
            touch pom.xml app/pom.xml new/pom.xml new/src/main/Old.java
            # A file in the place of their folder spares each build the class-data archives.
            mkdir -p target/launcher/lib && touch target/launcher/lib/startup
            cp -R "$PROJECT/rookway" "$PROJECT/.mvn" .
            cp -R "$PROJECT/app/src/main/dist" app/src/main
            """);
    assertThat(copy.exit()).as(copy.err()).isZero();
  }

  @AfterEach
  void letTheBuildGoOn() throws Exception {
    Files.deleteIfExists(folder.resolve("hold"));
  }

  @Test
  void itBuildsOnFirstUseAndAfterAChangeInAnyModuleOnly() throws Exception {
    Run first = Shell.run(folder, JUDGE);
    assertThat(first.out()).isEqualTo("1\n");
    assertThat(first.err()).contains("maven ran", "-DnoPlayground");

    assertThat(Shell.run(folder, JUDGE)).isEqualTo(new Run(0, "1\n", ""));

    Path dropped = Files.createFile(folder.resolve(CHECKOUT + "/target/launcher/lib/dropped.jar"));
    Files.delete(folder.resolve(CHECKOUT + "/new/src/main/Old.java"));
    assertThat(Shell.run(folder, JUDGE).err()).contains("maven ran");
    assertThat(dropped).doesNotExist();

    Files.createFile(folder.resolve(CHECKOUT + "/examples/solutions/new.java"));
    assertThat(Shell.run(folder, JUDGE).err()).contains("maven ran");
  }

  @Tag("slow")
  @Test
  void theNativeJudgeIsBuiltOnlyOnRequestAndUsedOnlyWhileCurrent() throws Exception {
    Shell.writeScript(folder.resolve("tools/native"), "[ $1 = --accepts ] || echo native $1");
    String judge = "unset ROOKWAY_NATIVE; " + JUDGE;
    String request = JUDGE.replace("judge slide", "native");
    assertThat(Shell.run(folder, judge).out()).isEqualTo("1\n");

    Path program = folder.toRealPath().resolve(CHECKOUT + "/target/launcher/lib/rookway-judge");
    assertThat(Shell.run(folder, request).out()).isEqualTo(program + "\n");
    assertThat(Shell.run(folder, request)).isEqualTo(new Run(0, program + "\n", ""));
    assertThat(Shell.run(folder, judge)).isEqualTo(new Run(0, "native slide\n", ""));

    Files.delete(folder.resolve(CHECKOUT + "/new/src/main/Old.java"));
    assertThat(Shell.run(folder, judge).out()).isEqualTo("1\n");
  }

  @Test
  void aFailedBuildIsExitStatus3() throws Exception {
    Files.createFile(folder.resolve("broken"));
    Run run = Shell.run(folder, JUDGE);
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("the build failed");
  }

  @Test
  void aJvmThatCannotStartTheBuildIsExitStatus3() throws Exception {
    Run run = Shell.run(folder, "export JAVA_TOOL_OPTIONS=-Xmx1k; " + JUDGE);
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("check JAVA_TOOL_OPTIONS");
  }

  @Test
  void endingTheLauncherEndsItsBuild() throws Exception {
    Process launcher = startAHeldBuild();
    List<ProcessHandle> build = launcher.descendants().toList();
    launcher.destroy();
    assertThat(launcher.waitFor()).isEqualTo(143);
    for (ProcessHandle process : build) {
      Shell.awaitEnd(process);
    }
  }

  @Tag("slow")
  @Test
  void afterAKilledBuildTheWaitingRunsBuildOnceAndAfresh() throws Exception {
    Process killed = startAHeldBuild();
    List<Process> waiting = List.of(startToWait("first"), startToWait("second"));
    List<ProcessHandle> build = killed.descendants().toList();
    killed.destroyForcibly();
    build.forEach(ProcessHandle::destroyForcibly);
    letTheBuildGoOn();

    for (Process launcher : waiting) {
      assertThat(launcher.waitFor()).isZero();
    }
    assertThat(Files.readAllLines(folder.resolve("builds"))).hasSize(2);
  }

  private Process startAHeldBuild() throws Exception {
    Files.createFile(folder.resolve("hold"));
    Process launcher = Shell.start(folder, JUDGE);
    Shell.await("the build", () -> Files.size(folder.resolve("builds")) > 0);
    return launcher;
  }

  private Process startToWait(String name) throws Exception {
    Path err = Files.createFile(folder.resolve(name));
    Process launcher = Shell.start(folder, JUDGE + " 2>" + name);
    Shell.await("the " + name + " run", () -> Files.readString(err).contains("waiting"));
    return launcher;
  }
}
