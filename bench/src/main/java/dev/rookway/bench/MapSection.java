package dev.rookway.bench;

import static dev.rookway.bench.Samples.times;

import dev.rookway.Rule;
import dev.rookway.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** The tables about routes on real maps. */
final class MapSection {
  private static final List<Rule> RULES = List.of(Rule.step(), Rule.dash(4), Rule.dash(1000));

  /** The peers are too slow for more queries than this, or for a graph of more edges. */
  private static final int PEER_QUERIES = 20;

  private static final int PEER_EDGES = 20_000_000;

  private MapSection() {}

  static void againstBaseline(List<Path> maps, Jmh jmh) throws IOException, RunnerException {
    Table table =
        new Table(
            "Routes on real maps",
            "Map",
            "     Rule",
            "Rookway, µs",
            "C++ queue, µs",
            "C++ A*, µs",
            "Speed-up on the faster");
    for (Rule rule : RULES) {
      Samples speedUps = new Samples();
      for (Path map : maps) {
        Scenarios scenarios = Scenarios.read(map, Integer.MAX_VALUE);
        String[] theirs =
            Programs.succeeded(
                    Programs.run(
                        Programs.tool("queries", map, Scenarios.fileFor(map), rule.range())))
                .out()
                .split(" ", -1);
        long total = scenarios.totalMoves(Solver.of(scenarios.board(), rule));
        Case.requireEqual(map + ": Rookway", theirs[0], total);
        double queue = Double.parseDouble(theirs[1]);
        double aStar = Double.parseDouble(theirs[2]);
        double ours = jmh.microsForEach(scenarios, rule);
        table.row(
            map.getFileName(),
            rule,
            ours,
            queue,
            aStar,
            times(speedUps.add(Math.min(queue, aStar) / ours)));
      }
      table.row("**mean**", rule, "", "", "", speedUps.summary());
    }
  }

  static void againstPeers(List<Path> maps, Jmh jmh) throws IOException, RunnerException {
    Peers peers = new Peers("Routes on real maps, against Java libraries", PEER_EDGES);
    for (Rule rule : RULES) {
      for (Path map : maps) {
        Scenarios scenarios = Scenarios.read(map, PEER_QUERIES);
        double millis = jmh.microsForEach(scenarios, rule) / 1000;
        peers.compare(
            map.getFileName() + " " + rule,
            scenarios.board(),
            rule,
            scenarios.starts(),
            scenarios.goals(),
            millis);
      }
    }
    peers.finish();
  }
}
