package dev.rookway.bench;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Solver;
import dev.rookway.tiled.MapFiles;
import dev.rookway.tiled.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A Moving AI map, and the queries of the scenario file beside it. */
record Scenarios(Path map, Board board, List<Cell> starts, List<Cell> goals) {
  private static final String ENDING = ".scen";

  /** Each {@code NAME.map} of a folder that has a {@code NAME.map.scen}. */
  static List<Path> mapsIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      List<Path> maps = files.filter(file -> Files.exists(fileFor(file))).sorted().toList();
      if (maps.isEmpty()) {
        throw new IOException(folder + " has no NAME.map with a NAME.map" + ENDING);
      }
      return maps;
    }
  }

  static Path fileFor(Path map) {
    return map.resolveSibling(map.getFileName() + ENDING);
  }

  /** Takes evenly spaced queries, up to the given number. */
  static Scenarios read(Path map, int most) throws IOException {
    // A line has a bucket, a map, its width and height, two pairs of x and y, and a length.
    List<String[]> lines =
        Files.readAllLines(fileFor(map)).stream()
            .map(line -> line.strip().split("\\s+", -1))
            .filter(words -> words.length == 9)
            .toList();
    List<Cell> starts = new ArrayList<>();
    List<Cell> goals = new ArrayList<>();
    for (int i = 0; i < lines.size(); i += (lines.size() - 1) / most + 1) {
      String[] words = lines.get(i);
      starts.add(new Cell(Integer.parseInt(words[5]), Integer.parseInt(words[4])));
      goals.add(new Cell(Integer.parseInt(words[7]), Integer.parseInt(words[6])));
    }
    Board board = MapFiles.read(map, ReadOptions.NONE, note -> {}).board();
    return new Scenarios(map, board, starts, goals);
  }

  int size() {
    return starts.size();
  }

  /** The moves of all the routes, each of which is looked at. */
  long totalMoves(Solver solver) {
    long total = 0;
    for (int i = 0; i < size(); i++) {
      total += SearchBenchmark.walk(solver.route(starts.get(i), goals.get(i)));
    }
    return total;
  }
}
