package dev.rookway.bench;

import static dev.rookway.bench.Samples.times;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.Level;
import dev.rookway.Rule;
import dev.rookway.TeamSolver;
import dev.rookway.bench.Programs.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The table about Ricochet Robots, as whole processes. */
final class PiecesSection {
  private static final int SIDE = 16;
  private static final int CORNERS = 17;
  private static final int LEVELS = 4;
  private static final int LEAST_PAR = 17;
  private static final int MOST_PAR = 21;

  private PiecesSection() {}

  static List<Path> levelsIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  /** Boards of four pieces and L-shaped walls, of which only the hard ones are kept. */
  static List<Path> seededLevels(int seed) throws IOException {
    Random random = new Random(seed);
    List<Path> files = new ArrayList<>();
    while (files.size() < LEVELS) {
      Level level = randomLevel(random);
      TeamSolver solver = TeamSolver.of(level).within(MOST_PAR);
      if (solver.plan().filter(plan -> plan.moveCount() >= LEAST_PAR).isPresent()) {
        Path file = Suite.FOLDER.resolve("robots-" + (files.size() + 1) + ".txt");
        files.add(Files.writeString(file, level.toString(), US_ASCII));
      }
    }
    return files;
  }

  /** The goal has no walls of its own, which is what makes a random board hard. */
  private static Level randomLevel(Random random) {
    List<Cell> cells =
        Stream.generate(() -> new Cell(random.nextInt(SIDE), random.nextInt(SIDE)))
            .distinct()
            .limit(CORNERS + 5)
            .toList();
    Board.Builder board = Board.builder(SIDE, SIDE);
    for (Cell corner : cells.subList(5, cells.size())) {
      board.setThinWall(corner, random.nextBoolean() ? Direction.UP : Direction.DOWN, true);
      board.setThinWall(corner, random.nextBoolean() ? Direction.LEFT : Direction.RIGHT, true);
    }
    cells.subList(2, 5).forEach(board::addHelper);
    return Level.of(board.build(), Rule.slideToStop(), cells.get(0), List.of(cells.get(1)));
  }

  static void run(List<Path> levels, int repeats) throws IOException {
    Table table =
        new Table(
            "Ricochet Robots", "Level", "Par", "C++, s", "Rookway, s", "Speed-up", "Rookway, MB");
    Samples speedUps = new Samples();
    for (Path level : levels) {
      Samples theirs = new Samples();
      Samples ours = new Samples();
      Samples megabytes = new Samples();
      String par = "";
      for (int i = 0; i < repeats; i++) {
        Outcome baseline = Programs.run(Programs.tool("pieces"), level);
        Outcome solved = Programs.succeeded(Programs.run(Programs.rookway("solve", level)));
        par = baseline.out();
        Case.requireEqual(level + ": Rookway", par, solved.out().split(" ", -1)[0]);
        theirs.add(baseline.millis() / 1000);
        ours.add(solved.millis() / 1000);
        megabytes.add(solved.megabytes());
      }
      table.row(
          level.getFileName(),
          par,
          theirs.median(),
          ours.median(),
          times(speedUps.add(theirs.median() / ours.median())),
          megabytes.max());
    }
    table.row("**mean**", "", "", "", speedUps.summary(), "");
  }
}
