package dev.rookway.judge.answer;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Distances;
import dev.rookway.Plan;
import dev.rookway.Route;
import dev.rookway.Rule;
import dev.rookway.Solver;
import dev.rookway.TeamSolver;
import dev.rookway.judge.input.Instance;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Computes each {@link Quantity} of one case. Each search is made when it is first needed, and only
 * once.
 */
public final class QuantityCache {
  private static final int NO_ROUTE = -1;
  private static final int UNKNOWN = -2;

  private final Instance instance;
  private @Nullable Quantity miscounted;
  private int error;
  private @Nullable Solver solver;
  private @Nullable Distances fromStarts;
  private @Nullable Route route;
  private int moves = UNKNOWN;
  private int searchLimit = Rule.UNLIMITED;

  public QuantityCache(Instance instance) {
    this.instance = instance;
  }

  /** Makes a quantity wrong by that much, as it is for a program that miscounts. */
  public QuantityCache offBy(Quantity quantity, int amount) {
    miscounted = quantity;
    error = amount;
    return this;
  }

  /** Sets the fewest moves, so that no search is made. */
  public QuantityCache supposing(int fewestMoves) {
    moves = fewestMoves;
    return this;
  }

  /** Lets a search with helpers, which may be huge, report no route beyond this many moves. */
  QuantityCache within(int mostMoves) {
    searchLimit = mostMoves;
    return this;
  }

  public boolean hasRoute() {
    return moves() != NO_ROUTE;
  }

  long number(int index) {
    return instance.numbers().get(index);
  }

  long of(Quantity quantity) {
    long value =
        switch (quantity) {
          case MOVES -> moves();
          case TURNS -> Math.max(0, moves() - 1);
          case CELLS_REACHED ->
              instance.starts().size() == 1
                  ? solver().reachableCount(instance.starts().get(0))
                  : fromStarts().reachableCount();
          case OPEN_CELLS -> openCells();
          case FARTHEST -> fromStarts().maxMoves();
          case DIAMETER -> diameter();
          case ROWS -> instance.rows();
          case COLUMNS -> instance.columns();
        };
    return quantity == miscounted ? value + error : value;
  }

  /** A best route from the one start. It also sets the moves, which saves a search. */
  Optional<Route> route() {
    if (route == null && moves != NO_ROUTE) {
      route = solver().routeToAny(instance.starts().get(0), instance.goals()).orElse(null);
      moves = route == null ? NO_ROUTE : route.moveCount();
    }
    return Optional.ofNullable(route);
  }

  Distances fromStarts() {
    if (fromStarts == null) {
      fromStarts = solver().distancesFrom(instance.starts().toArray(new Cell[0]));
    }
    return fromStarts;
  }

  Distances toGoals() {
    return solver().distancesTo(instance.goals().toArray(new Cell[0]));
  }

  /** The fewest moves, or -1. */
  public int moves() {
    if (moves == UNKNOWN && instance.grid() != null && !instance.board().helpers().isEmpty()) {
      TeamSolver team = TeamSolver.of(instance.puzzle().toLevel()).within(searchLimit);
      moves = team.plan().map(Plan::moveCount).orElse(NO_ROUTE);
    }
    if (moves == UNKNOWN) {
      List<Cell> starts = instance.starts();
      List<Cell> goals = instance.goals();
      moves =
          starts.size() == 1 && goals.size() == 1
              ? solver().moves(starts.get(0), goals.get(0)).orElse(NO_ROUTE)
              : movesToNearestGoal();
    }
    return moves;
  }

  private int movesToNearestGoal() {
    int fewest = Integer.MAX_VALUE;
    for (Cell goal : instance.goals()) {
      fewest = Math.min(fewest, fromStarts().moves(goal).orElse(fewest));
    }
    return fewest == Integer.MAX_VALUE ? NO_ROUTE : fewest;
  }

  private long openCells() {
    Board board = instance.board();
    long open = 0;
    for (Cell cell : board.cells()) {
      open += DistanceGrid.isWall(board, cell) ? 0 : 1;
    }
    return open;
  }

  private int diameter() {
    Board board = instance.board();
    int most = 0;
    for (Cell cell : board.cells()) {
      if (!DistanceGrid.isWall(board, cell)) {
        most = Math.max(most, solver().distancesFrom(cell).maxMoves());
      }
    }
    return most;
  }

  private Solver solver() {
    if (solver == null) {
      solver = Solver.of(instance.board(), instance.rule());
    }
    return solver;
  }
}
