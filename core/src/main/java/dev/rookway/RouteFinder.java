package dev.rookway;

import dev.rookway.internal.grid.Grid;
import dev.rookway.internal.search.Engine;
import dev.rookway.internal.search.Engine.BfsResult;
import dev.rookway.internal.search.Engine.SearchDirection;
import dev.rookway.internal.search.MoveTable;
import dev.rookway.internal.search.Nearest;
import dev.rookway.internal.search.PackedRoute;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the route that a {@link Query} asks for. With one start and no options, the engine's own
 * route search does it. Otherwise the route is read from a BFS whose depth limit doubles until it
 * reaches a goal.
 */
final class RouteFinder {
  /** The first depth limit. */
  private static final int FIRST_DEPTH = 8;

  private RouteFinder() {}

  /** The engine has the query's blockers in place. */
  static @Nullable PackedRoute find(Engine engine, Grid grid, Rule rule, Query query) {
    int depth = Math.min(FIRST_DEPTH, query.maxMoves);
    if (query.starts.size() == 1 && query.maxMoves == Rule.UNLIMITED) {
      PackedRoute plain = engine.route(query.starts.get(0), query.goals);
      if (plain == null ? !query.takesNearest : query.preference == null) {
        return plain;
      }
      depth = plain == null ? Rule.UNLIMITED : plain.moves();
    }
    for (; ; depth = (int) Math.min(2L * depth, query.maxMoves)) {
      BfsResult result = engine.searchAll(query.starts, SearchDirection.FORWARD, depth);
      MoveTable table = MoveTable.of(result.reached());
      List<Cell> ends = nearestGoals(query.goals, grid, table);
      if (ends.isEmpty() && (result.isComplete() || depth == query.maxMoves)) {
        if (!query.takesNearest || table.count() == 0) {
          return null;
        }
        ends = List.of(Nearest.to(query.goals, grid, table));
      }
      if (query.preference != null && !ends.isEmpty()) {
        return result.bestRoute(ends, table, query.preference);
      }
      if (rule.reachesInPassing() && ends.size() > 1) {
        // The way to one goal might pass another, where it would have to end.
        return result.bestRoute(ends, table, Preference.CELLS);
      }
      if (!ends.isEmpty()) {
        return result.route(ends.get(0), table);
      }
    }
  }

  /** The goals that take the fewest moves; none if none has a route. */
  private static List<Cell> nearestGoals(List<Cell> goals, Grid grid, MoveTable table) {
    List<Cell> nearest = new ArrayList<>();
    int fewest = Integer.MAX_VALUE;
    for (Cell goal : goals) {
      int moves = table.at(grid.cell(goal));
      if (moves != Engine.NO_ROUTE && moves <= fewest) {
        if (moves < fewest) {
          nearest.clear();
          fewest = moves;
        }
        nearest.add(goal);
      }
    }
    return nearest;
  }
}
