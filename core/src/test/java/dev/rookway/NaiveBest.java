package dev.rookway;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;

/** The best route by moves, turns and cells: Dijkstra over a cell and the last direction. */
final class NaiveBest {
  private static final int[][] STRAIGHT = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

  private static final int NO_DIRECTION = 4;

  record Score(int moves, int turns, long cells) {
    static Score of(Route route) {
      return new Score(route.moveCount(), route.turnCount(), route.cellCount());
    }
  }

  /** A direction is 0 to 8, and {@link #NO_DIRECTION} before the first move. */
  private record Walk(Cell at, int direction, Score score) {
    Walk then(Cell to, int down, int right, int length) {
      int next = 3 * Integer.signum(down) + Integer.signum(right) + 4;
      int turn = direction == NO_DIRECTION || direction == next ? 0 : 1;
      return new Walk(
          to, next, new Score(score.moves + 1, score.turns + turn, score.cells + length));
    }
  }

  private NaiveBest() {}

  static Optional<Score> score(
      char[][] map, String rule, List<Cell> starts, List<Cell> goals, Preference preference) {
    Comparator<Score> moves = Comparator.comparingInt(Score::moves);
    Comparator<Score> order =
        preference == Preference.TURNS
            ? moves.thenComparingInt(Score::turns).thenComparingLong(Score::cells)
            : moves.thenComparingLong(Score::cells).thenComparingInt(Score::turns);
    Reference reference = new Reference(map, rule);
    PriorityQueue<Walk> queue = new PriorityQueue<>(Comparator.comparing(Walk::score, order));
    starts.stream()
        .filter(reference::canStandOn)
        .forEach(start -> queue.add(new Walk(start, NO_DIRECTION, new Score(0, 0, 0))));
    Score[][][] best = new Score[map.length][map[0].length][9];
    while (!queue.isEmpty()) {
      Walk walk = queue.remove();
      if (goals.contains(walk.at)) {
        return Optional.of(walk.score);
      }
      Score known = best[walk.at.row()][walk.at.column()][walk.direction];
      if (known != null && order.compare(known, walk.score) < 0) {
        continue;
      }
      for (Walk next :
          rule.startsWith("slide")
              ? slides(map, walk, rule.equals("slide") ? goals : List.of())
              : runs(reference, walk, rule.equals("knight"))) {
        Score[] scores = best[next.at.row()][next.at.column()];
        if (scores[next.direction] == null
            || order.compare(next.score, scores[next.direction]) < 0) {
          scores[next.direction] = next.score;
          queue.add(next);
        }
      }
    }
    return Optional.empty();
  }

  private static List<Walk> runs(Reference reference, Walk walk, boolean leaps) {
    List<Walk> next = new ArrayList<>();
    for (Cell to : reference.stops(walk.at)) {
      int down = to.row() - walk.at.row();
      int right = to.column() - walk.at.column();
      next.add(walk.then(to, down, right, leaps ? 1 : Math.max(Math.abs(down), Math.abs(right))));
    }
    return next;
  }

  private static List<Walk> slides(char[][] map, Walk walk, List<Cell> goalsInPassing) {
    List<Walk> next = new ArrayList<>();
    for (int[] d : STRAIGHT) {
      Reference.Slide slide = Reference.slide(map, walk.at, d[0], d[1]);
      List<Cell> entered = slide.entered();
      Optional<Cell> goal = entered.stream().filter(goalsInPassing::contains).findFirst();
      if (goal.isPresent()) {
        next.add(walk.then(goal.get(), d[0], d[1], entered.indexOf(goal.get()) + 1));
      } else if (slide.rest() != null && !entered.isEmpty()) {
        next.add(walk.then(slide.rest(), d[0], d[1], entered.size()));
      }
    }
    return next;
  }
}
