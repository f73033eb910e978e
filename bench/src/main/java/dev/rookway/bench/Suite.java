package dev.rookway.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.rookway.Solver;
import dev.rookway.formats.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The boards of the benchmark, written anew in each run. */
final class Suite {
  static final Path FOLDER = Path.of("bench/target/boards");

  /** Problem, family and K. */
  private static final List<String> NAMES =
      List.of(
          "dash open 1",
          "dash p30 1",
          "dash maze 1",
          "dash snake 1",
          "dash p10 4",
          "dash maze 4",
          "dash p1 30",
          "dash rooms 30",
          "dash p1 1000",
          "dash p10 1000",
          "dash p30 1000",
          "dash snake 1000",
          "cannon p1",
          "cannon p10",
          "cannon p30",
          "cannon rooms",
          "cannon maze",
          "slide p1",
          "slide p10",
          "slide p30",
          "slide snake");

  private final int firstSeed;
  private final String only;
  private final Map<String, Case> written = new HashMap<>();

  Suite(int firstSeed, String only) throws IOException {
    this.firstSeed = firstSeed;
    this.only = only;
    Files.createDirectories(FOLDER);
  }

  /** The chosen cases, with this many times their usual cells. */
  List<Case> cases(int scale) throws IOException {
    List<Case> cases = new ArrayList<>();
    for (String name : NAMES) {
      if (name.contains(only)) {
        cases.add(named(name, scale));
      }
    }
    return cases;
  }

  Case named(String name, int scale) throws IOException {
    String file = name.replace(' ', '-') + "-x" + scale + ".in";
    Case known = written.get(file);
    if (known == null) {
      known = write(name, scale, FOLDER.resolve(file));
      written.put(file, known);
    }
    return known;
  }

  /** An open board for {@code dash:1}, to be crossed from corner to corner. */
  Case open(int rows, int columns) throws IOException {
    String size = rows + " " + columns;
    Path file = FOLDER.resolve("open-" + rows + "x" + columns + ".in");
    String grid = (".".repeat(columns) + "\n").repeat(rows);
    Files.writeString(file, size + " 1\n" + grid + "1 1 " + size + "\n", US_ASCII);
    return solved("open " + rows + "×" + columns, "dash", file);
  }

  /** A search that dies at the start measures nothing, so a seed with no route is passed over. */
  private Case write(String name, int scale, Path file) throws IOException {
    String[] words = (name + " 1").split(" ", -1);
    String problem = words[0];
    long side = Math.round((problem.equals("dash") ? 1000 : 2000) * Math.sqrt(scale));
    for (int seed = firstSeed; ; seed++) {
      Programs.writeBoard(file, problem, words[1], side, words[2], seed);
      Case candidate = solved(name, problem, file);
      if (!candidate.answer().equals("-1") && (!problem.equals("cannon") || hasRoute(candidate))) {
        return candidate;
      }
    }
  }

  private static Case solved(String name, String problem, Path file) throws IOException {
    return new Case(name, problem, file, Programs.baseline(file, problem).out());
  }

  /** The cannon's answer does not tell, since with no route it is a count of cells. */
  private static boolean hasRoute(Case candidate) throws IOException {
    Puzzle puzzle = candidate.read();
    Solver solver = Solver.of(puzzle.board(), puzzle.requireRule());
    if (solver.moves(puzzle.start().orElseThrow(), puzzle.goals().get(0)).isPresent()) {
      return true;
    }
    Case.requireEqual(
        candidate.name() + ": reachableCount",
        candidate.answer(),
        solver.reachableCount(puzzle.start().orElseThrow()));
    return false;
  }
}
