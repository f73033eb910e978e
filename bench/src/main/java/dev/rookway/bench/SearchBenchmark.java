package dev.rookway.bench;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Distances;
import dev.rookway.Route;
import dev.rookway.Rule;
import dev.rookway.Solver;
import dev.rookway.formats.Puzzle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The questions, from corner to corner of one board, on a warm solver. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class SearchBenchmark {
  @Param("dash")
  public String problem;

  @Param("")
  public String file;

  /** Empty for the problem's own rule. */
  @Param("")
  public String rule;

  private Solver solver;
  private Cell start;
  private Cell goal;
  private Board board;

  @Setup
  public void load() throws IOException {
    Puzzle puzzle = Case.read(problem, Path.of(file));
    solver =
        Solver.of(puzzle.board(), rule.isEmpty() ? puzzle.rule().orElseThrow() : Rule.parse(rule));
    board = puzzle.board();
    start = puzzle.start().orElseThrow();
    goal = puzzle.goals().get(0);
  }

  @Benchmark
  public int moves() {
    return solver.moves(start, goal).orElse(-1);
  }

  @Benchmark
  public long flood() {
    Distances distances = solver.distancesFrom(start);
    return distances.moves(goal).orElse(-1) + distances.reachableCount();
  }

  @Benchmark
  public long floodTo() {
    Distances distances = solver.distancesTo(goal);
    return distances.moves(start).orElse(-1) + distances.reachableCount();
  }

  /** A flood, and then a look-up for every cell. */
  @Benchmark
  public long readEveryCell() {
    Distances flooded = solver.distancesFrom(start);
    long sum = 0;
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        sum += flooded.moves(new Cell(row, column)).orElse(0);
      }
    }
    return sum;
  }

  @Benchmark
  public Optional<Route> route() {
    return solver.route(start, goal);
  }
}
