package dev.rookway.bench;

import static dev.rookway.bench.Figures.times;

import dev.rookway.Cell;
import dev.rookway.Distances;
import dev.rookway.Route;
import dev.rookway.Rule;
import dev.rookway.Solver;
import dev.rookway.bench.Programs.Outcome;
import dev.rookway.formats.Puzzle;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.RunnerException;

/** The tables about a warm solver. */
final class SearchSections {
  private SearchSections() {}

  static void againstBaseline(Suite suite, Jmh jmh) throws IOException, RunnerException {
    Table table =
        new Table(
            "Query and flood",
            "Case",
            "Query, ms",
            "C++, ms",
            "Speed-up",
            "Flood, ms",
            "C++, ms",
            "Speed-up");
    Map<String, Figures> queries = new LinkedHashMap<>();
    Map<String, Figures> floods = new LinkedHashMap<>();
    for (Case board : suite.cases(1)) {
      String problem = board.problem();
      board.requireMoves("Rookway", agreedMoves(board, board.read().rule().orElseThrow()));
      double theirQuery =
          searchMillis(Programs.baseline(board.file(), problem, jmh.baselineRepeats()));
      double query = jmh.queryMillis(board);
      Outcome flooded = Programs.baseline(board.file(), problem, jmh.baselineRepeats(), "flood");
      double flood = jmh.millis("flood", board, "");
      if (problem.equals("cannon")) {
        board.requireEqual("the flood's count", flooded.out(), reachableCount(board.read()));
      }
      table.row(
          board.name(),
          query,
          theirQuery,
          times(queries.computeIfAbsent(problem, p -> new Figures()).add(theirQuery / query)),
          flood,
          searchMillis(flooded),
          times(
              floods
                  .computeIfAbsent(problem, p -> new Figures())
                  .add(searchMillis(flooded) / flood)));
    }
    queries.forEach(
        (problem, query) -> {
          Figures flood = Objects.requireNonNull(floods.get(problem));
          String name = "**" + problem + ", mean**";
          table.row(
              name, "", "", times(query.geometricMean()), "", "", times(flood.geometricMean()));
        });
  }

  static void otherQuestions(Suite suite, Jmh jmh) throws IOException, RunnerException {
    Table table =
        new Table(
            "Other rules, shapes and questions",
            "Board",
            "      Rule",
            "moves, ms",
            "route, ms",
            "distancesFrom, ms",
            "distancesTo, ms",
            "From, and read all, ms");
    Map<Case, List<String>> rules = new LinkedHashMap<>();
    rules.put(suite.named("dash open 1", 1), List.of("step"));
    rules.put(suite.named("dash p1 30", 1), List.of("dash:30"));
    rules.put(suite.named("dash p10 4", 1), List.of("dash:4", "bishop", "queen", "king"));
    rules.put(suite.named("dash maze 1", 1), List.of("step", "king"));
    rules.put(suite.named("cannon p10", 1), List.of("cannon"));
    rules.put(suite.named("slide p10", 1), List.of("slide", "slide:stop"));
    rules.put(suite.open(1, 1_000_000), List.of("step", "dash:4", "king", "cannon", "slide"));
    rules.put(suite.open(1_000_000, 1), List.of("step", "slide"));
    for (Map.Entry<Case, List<String>> entry : rules.entrySet()) {
      Case board = entry.getKey();
      for (String rule : entry.getValue()) {
        agreedMoves(board, Rule.parse(rule));
        table.row(
            board.name(),
            rule,
            jmh.millis("moves", board, rule),
            jmh.millis("route", board, rule),
            jmh.millis("flood", board, rule),
            jmh.millis("floodTo", board, rule),
            jmh.millis("readEveryCell", board, rule));
      }
    }
  }

  static void gameLoad(Jmh jmh) throws RunnerException {
    Table table = new Table("A game's load", "Board", "Query, ns", "Ratio", "Bytes allocated");
    double smallest = 0;
    for (int side : List.of(256, 4096)) {
      RunResult result = jmh.gameLoad(side);
      double nanos = Jmh.median(result);
      smallest = smallest == 0 ? nanos : smallest;
      double bytes =
          Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
      table.row(side + "×" + side, nanos, times(nanos / smallest), Math.round(bytes));
    }
  }

  private static double searchMillis(Outcome baseline) {
    return Double.parseDouble(baseline.errLines().get(0));
  }

  private static long reachableCount(Puzzle puzzle) {
    Solver solver = Solver.of(puzzle.board(), puzzle.rule().orElseThrow());
    return solver.distancesFrom(puzzle.start().orElseThrow()).reachableCount();
  }

  /** The fewest moves, once all four ways of asking have given the same number. */
  private static int agreedMoves(Case board, Rule rule) throws IOException {
    Puzzle puzzle = board.read();
    Solver solver = Solver.of(puzzle.board(), rule);
    Cell start = puzzle.start().orElseThrow();
    Cell goal = puzzle.goals().get(0);
    int moves = solver.moves(start, goal).orElse(-1);
    Distances from = solver.distancesFrom(start);
    board.requireEqual("distancesFrom", moves, from.moves(goal).orElse(-1));
    board.requireEqual("distancesTo", moves, solver.distancesTo(goal).moves(start).orElse(-1));
    board.requireEqual("route", moves, solver.route(start, goal).map(Route::moveCount).orElse(-1));
    return moves;
  }
}
