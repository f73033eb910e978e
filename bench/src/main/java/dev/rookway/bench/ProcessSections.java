package dev.rookway.bench;

import static dev.rookway.bench.Samples.times;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.rookway.bench.Programs.Outcome;
import dev.rookway.judge.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The tables about whole processes. */
final class ProcessSections {
  private static final int LARGEST_SIDE = 32768;

  private final Suite suite;
  private final int repeats;

  ProcessSections(Suite suite, boolean quick) {
    this.suite = suite;
    repeats = quick ? 1 : 7;
  }

  /** The programs take turns on each board, which has so many times the contest's cells. */
  void judge(int scale) throws IOException {
    Table table =
        new Table(
            "Processes, at " + scale + "× the contest's size",
            "Case",
            "C++, ms",
            "Native, ms",
            "Speed-up",
            "Native, MB",
            "JVM, ms",
            "Speed-up",
            "JVM, MB");
    Samples nativeSpeedUps = new Samples();
    Samples jvmSpeedUps = new Samples();
    for (Case board : suite.cases(scale)) {
      Runs baseline = new Runs(board);
      Runs compiled = new Runs(board);
      Runs jvm = new Runs(board);
      for (int i = 0; i < (scale == 1 ? repeats : Math.min(3, repeats)); i++) {
        baseline.add(Programs.baseline(board.file(), board.problem()));
        compiled.add(Programs.run(Programs.nativeJudge(board.problem()), board.file()));
        jvm.add(Programs.run(Programs.onJvm("judge", board.problem()), board.file()));
      }
      double theirs = baseline.millis.median();
      table.row(
          board.name(),
          theirs,
          compiled.millis.median(),
          times(nativeSpeedUps.add(theirs / compiled.millis.median())),
          compiled.megabytes.max(),
          jvm.millis.median(),
          times(jvmSpeedUps.add(theirs / jvm.millis.median())),
          jvm.megabytes.max());
    }
    table.row("**mean**", "", "", nativeSpeedUps.summary(), "", "", jvmSpeedUps.summary(), "");
  }

  void startUp() throws IOException {
    Table table =
        new Table("Start-up on the JVM", "Command", "Rookway, ms", "Empty JVM, ms", "Ratio");
    Path tiny = Suite.FOLDER.resolve("tiny.in");
    for (String problem : List.of("dash", "cannon", "slide")) {
      Files.writeString(tiny, Problem.named(problem).example(), US_ASCII);
      startUp(table, tiny, "judge", problem);
    }
    startUp(table, Path.of("examples/slide.txt"), "solve", "-");
  }

  private void startUp(Table table, Path input, String command, String argument)
      throws IOException {
    Samples ours = new Samples();
    Samples empty = new Samples();
    for (int i = 0; i < 5 * repeats; i++) {
      ours.add(Programs.run(Programs.onJvm(command, argument), input).millis());
      empty.add(Programs.emptyJvm().millis());
    }
    table.row(
        command + " " + argument,
        ours.median(),
        empty.median(),
        times(ours.median() / empty.median()));
  }

  /** What each of the launcher's shortcuts gains: the same command, with that one undone. */
  void launcher() throws IOException {
    Table table =
        new Table("The launcher", "Without", "Command", "With, ms", "Without, ms", "Gain");
    Path map = Path.of("examples/slide.txt");
    Path board = suite.named("dash p10 4", 1).file();
    String jdkArchive = System.getProperty("java.home") + "/lib/server/classes.jsa";
    undo(
        table,
        "the class archive",
        map,
        "solve -",
        "solve -",
        "-XX:SharedArchiveFile=" + jdkArchive);
    undo(table, "C1 alone", board, "judge dash", "judge dash", "-XX:TieredStopAtLevel=4");
    undo(table, "skipping picocli", map, "solve -", "solve -- -", "");
    undo(table, "skipping picocli", board, "judge dash", "judge -- dash", "");
  }

  private void undo(
      Table table, String name, Path input, String usual, String undone, String option)
      throws IOException {
    Samples with = new Samples();
    Samples without = new Samples();
    ProcessBuilder other = Programs.onJvm((Object[]) undone.split(" ", -1));
    other.environment().put("JAVA_OPTS", option);
    for (int i = 0; i < 5 * repeats; i++) {
      with.add(Programs.run(Programs.onJvm((Object[]) usual.split(" ", -1)), input).millis());
      without.add(Programs.run(other, input).millis());
    }
    table.row(
        name, usual, with.median(), without.median(), times(without.median() / with.median()));
  }

  /**
   * The baseline cannot hold these boards, so they are ones whose answer is known: open but for the
   * middle row, and crossed from the top left corner to the bottom left one.
   */
  void largestBoard() throws IOException {
    Table table =
        new Table(
            "32768×32768 from a pipe, to the native judge", "Case", "Seconds", "Resident, MB");
    int last = LARGEST_SIDE;
    String wallWithGap = "#".repeat(last - 1) + ".";
    largestBoard(table, "a wall with a gap, K 1", 1, wallWithGap, 3 * (last - 1));
    largestBoard(table, "a wall with a gap, K 1000", 1000, wallWithGap, 3 * 33);
    largestBoard(table, "a wall, K 4", 4, "#".repeat(last), -1);
  }

  private static void largestBoard(Table table, String name, int k, String middleRow, int expected)
      throws IOException {
    Process process = Programs.nativeJudge("dash").start();
    byte[] open = (".".repeat(LARGEST_SIDE) + "\n").getBytes(US_ASCII);
    try (OutputStream in = process.getOutputStream()) {
      in.write((LARGEST_SIDE + " " + LARGEST_SIDE + " " + k + "\n").getBytes(US_ASCII));
      for (int row = 0; row < LARGEST_SIDE; row++) {
        in.write(row == LARGEST_SIDE / 2 ? (middleRow + "\n").getBytes(US_ASCII) : open);
      }
      in.write(("1 1 " + LARGEST_SIDE + " 1\n").getBytes(US_ASCII));
    }
    Outcome outcome = Programs.succeeded(Programs.finish(process));
    if (Integer.parseInt(outcome.out()) != expected) {
      throw new IllegalStateException(name + ": " + outcome.out() + ", not " + expected);
    }
    table.row(name, outcome.millis() / 1000, outcome.megabytes());
  }

  /** One program's runs on one board. */
  private static final class Runs {
    final Samples millis = new Samples();
    final Samples megabytes = new Samples();
    private final Case board;

    Runs(Case board) {
      this.board = board;
    }

    void add(Outcome outcome) {
      Case.requireEqual(board.name() + ": a judge", board.answer(), outcome.out());
      millis.add(outcome.millis());
      megabytes.add(outcome.megabytes());
    }
  }
}
