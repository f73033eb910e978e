package dev.rookway.bench;

import static dev.rookway.bench.Samples.times;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Rule;
import dev.rookway.Solver;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;

/**
 * A table of Rookway against general graph searches, whose graphs are built before the timing
 * starts.
 */
final class Peers {
  private static final long WARM_UP_NANOS = 1_000_000_000;
  private static final int RUNS = 3;

  private final Table table;
  private final int maxEdges;
  private final Samples speedUps = new Samples();

  /** A peer needs some 30 bytes an edge. */
  Peers(String title, int maxEdges) {
    this.maxEdges = maxEdges;
    table =
        new Table(
            title,
            "Case",
            "Edges, millions",
            "JGraphT, ms",
            "gdx-ai, ms",
            "Rookway, ms",
            "Speed-up on the faster");
  }

  /** Times the peers on routes from each start to its goal, for which Rookway took so long each. */
  void compare(
      String name, Board board, Rule rule, List<Cell> starts, List<Cell> goals, double ours) {
    Optional<AdjacencyLists> found = AdjacencyLists.of(board, rule, starts, goals, maxEdges);
    if (found.isEmpty()) {
      table.row(name, "over " + maxEdges / 1_000_000, "not run", "not run", ours, "");
      return;
    }
    AdjacencyLists graph = found.get();
    Solver solver = Solver.of(board, rule);
    int[][] queries = new int[starts.size()][];
    for (int i = 0; i < queries.length; i++) {
      int moves = solver.moves(starts.get(i), goals.get(i)).orElse(-1);
      queries[i] = new int[] {graph.node(starts.get(i)), graph.node(goals.get(i)), moves};
    }
    int range = Math.min(rule.range(), Math.max(board.rows(), board.columns()));
    double jgrapht = millis(name + ": JGraphT", new JGraphTPeer(graph), queries);
    double gdx = millis(name + ": gdx-ai", new GdxAiPeer(graph, range), queries);
    table.row(
        name,
        graph.edgeCount() / 1e6,
        jgrapht,
        gdx,
        ours,
        times(speedUps.add(Math.min(jgrapht, gdx) / ours)));
  }

  void finish() {
    table.row("**mean**", "", "", "", "", speedUps.summary());
  }

  private static double millis(String who, IntBinaryOperator peer, int[][] queries) {
    // Moves the new graph out of the young generation, so that no search pays for copying it.
    System.gc();
    for (long warm = 0; warm < WARM_UP_NANOS; ) {
      warm += nanos(who, peer, queries);
    }
    Samples millis = new Samples();
    for (int run = 0; run < RUNS; run++) {
      millis.add(nanos(who, peer, queries) / 1e6 / queries.length);
    }
    return millis.median();
  }

  private static long nanos(String who, IntBinaryOperator peer, int[][] queries) {
    long began = System.nanoTime();
    for (int[] query : queries) {
      int moves = peer.applyAsInt(query[0], query[1]);
      if (moves != query[2]) {
        Case.requireEqual(who, query[2], moves);
      }
    }
    return System.nanoTime() - began;
  }
}
