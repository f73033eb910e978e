package dev.rookway;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A level's analysis, straight from the definitions, on top of {@link Reference#slide}. */
final class NaiveAnalysis {
  private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

  private final char[][] map;
  private final Level level;
  private final Map<Cell, List<Cell>> ends = new HashMap<>();

  NaiveAnalysis(Level level) {
    this.level = level;
    map = Reference.map(level.board().toString());
  }

  /** Where the piece can rest or win, with the fewest moves to get there. */
  Map<Cell, Integer> places() {
    return placesFrom(level.start());
  }

  int movesLeft(Cell from) {
    return placesFrom(from).entrySet().stream()
        .filter(place -> level.goals().contains(place.getKey()))
        .mapToInt(Map.Entry::getValue)
        .min()
        .orElse(Reference.NONE);
  }

  int par() {
    return movesLeft(level.start());
  }

  List<Cell> traps() {
    Map<Cell, Integer> places = places();
    return Boards.cells(map).stream()
        .filter(cell -> places.containsKey(cell) && movesLeft(cell) == Reference.NONE)
        .toList();
  }

  /** Counts every sequence of par moves, and keeps those that end on a goal. */
  BigInteger optimalRoutes() {
    int par = par();
    Map<Cell, BigInteger> ways = par < 0 ? Map.of() : Map.of(level.start(), BigInteger.ONE);
    for (int move = 0; move < par; move++) {
      Map<Cell, BigInteger> next = new HashMap<>();
      ways.forEach((from, n) -> ends(from).forEach(to -> next.merge(to, n, BigInteger::add)));
      ways = next;
    }
    BigInteger total = BigInteger.ZERO;
    for (Cell goal : level.goals()) {
      total = total.add(ways.getOrDefault(goal, BigInteger.ZERO));
    }
    return total;
  }

  /** Where each direction that leads somewhere ends; none once the game is won. */
  List<Cell> ends(Cell from) {
    return ends.computeIfAbsent(from, this::play);
  }

  private List<Cell> play(Cell from) {
    List<Cell> found = new ArrayList<>();
    for (int[] step : STEPS) {
      Reference.Slide slide = Reference.slide(map, from, step[0], step[1]);
      Cell end = slide.rest();
      if (level.rule().equals(Rule.slide())) {
        end = slide.entered().stream().filter(level.goals()::contains).findFirst().orElse(end);
      }
      if (end != null && !slide.entered().isEmpty() && !level.goals().contains(from)) {
        found.add(end);
      }
    }
    return found;
  }

  private Map<Cell, Integer> placesFrom(Cell start) {
    Map<Cell, Integer> moves = new HashMap<>();
    ArrayDeque<Cell> queue = new ArrayDeque<>();
    if ("#!".indexOf(map[start.row()][start.column()]) < 0) {
      moves.put(start, 0);
      queue.add(start);
    }
    while (!queue.isEmpty()) {
      Cell from = queue.remove();
      for (Cell to : ends(from)) {
        if (moves.putIfAbsent(to, moves.get(from) + 1) == null) {
          queue.add(to);
        }
      }
    }
    return moves;
  }
}
