package dev.rookway.bench;

import dev.rookway.Cell;
import dev.rookway.Route;
import dev.rookway.Rule;
import dev.rookway.Solver;
import dev.rookway.formats.Puzzle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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

/** The queries, from corner to corner of one board, on a warm solver. */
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

  @Setup
  public void load() throws IOException {
    Puzzle puzzle = Case.read(problem, Path.of(file));
    solver = Solver.of(puzzle.board(), rule.isEmpty() ? puzzle.requireRule() : Rule.parse(rule));

    start = puzzle.start().orElseThrow();
    goal = puzzle.goals().get(0);
  }

  @Benchmark
  public int moves() {
    return solver.moves(start, goal).orElse(-1);
  }

  @Benchmark
  public int[] table() {
    return solver.distancesFrom(start).toArray();
  }

  @Benchmark
  public int[] tableTo() {
    return solver.distancesTo(goal).toArray();
  }

  @Benchmark
  public int route() {
    return walk(solver.route(start, goal));
  }

  /** Looks at every stop of a route, and returns its number of moves, or -1. */
  static int walk(Optional<Route> route) {
    int stops = 0;
    for (Cell stop : route.map(Route::stops).orElse(List.of())) {
      stops += (stop.row() | stop.column()) >= 0 ? 1 : 0;
    }
    return stops - 1;
  }
}
