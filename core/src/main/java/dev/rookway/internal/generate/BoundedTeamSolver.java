package dev.rookway.internal.generate;

import dev.rookway.Level;
import dev.rookway.Plan;
import dev.rookway.SearchLimitException;
import dev.rookway.TeamSolver;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * A {@link TeamSolver} whose searches are cut off by a count of positions, so that no result
 * depends on a clock.
 */
final class BoundedTeamSolver {
  /** Laying out a board for a search costs about as much as so many positions for each cell. */
  private static final int SET_UP_WORK = 30;

  /**
   * What a search showed.
   *
   * @param routes the optimal routes; if they were not counted, 1 stands for any number above 0
   * @param isCertain false if the search was cut off, so that having no plan means nothing
   */
  record Outcome(Optional<Plan> plan, BigInteger routes, boolean isCertain) {
    /** 0 with no plan. */
    int par() {
      return plan.map(Plan::moveCount).orElse(0);
    }

    boolean mayHavePar(int moves) {
      return !isCertain || par() == moves;
    }

    /** Whether it is proved that the other level has another par, or number of routes. */
    boolean differsFrom(Outcome other) {
      return isCertain && (par() != other.par() || !routes.equals(other.routes));
    }
  }

  private final long positionsPerSearch;
  private final BooleanSupplier mayGoOn;
  private long positions;
  private long work;

  BoundedTeamSolver(long positionsPerSearch, BooleanSupplier mayGoOn) {
    this.positionsPerSearch = positionsPerSearch;
    this.mayGoOn = mayGoOn;
  }

  /**
   * Looks for a plan of at most so many moves.
   *
   * @throws SearchLimitException if the heap is full, since no result may depend on that
   */
  Outcome solve(Level level, int maxMoves, boolean countsRoutes) {
    TeamSolver solver = TeamSolver.of(level).within(maxMoves).watchedBy(this::watch);
    positions = 0;
    try {
      if (countsRoutes) {
        TeamSolver.Optima optima = solver.optima();
        return new Outcome(optima.plan(), optima.count(), true);
      }
      Optional<Plan> plan = solver.plan();
      return new Outcome(plan, plan.isPresent() ? BigInteger.ONE : BigInteger.ZERO, true);
    } catch (SearchLimitException e) {
      if (e.limit() != SearchLimitException.Limit.CANCELLED) {
        throw e;
      }
      return new Outcome(Optional.empty(), BigInteger.ZERO, false);
    } finally {
      work += positions + (long) SET_UP_WORK * level.board().cells().size();
    }
  }

  long work() {
    return work;
  }

  private boolean watch(int movesRuledOut, long positionsSoFar) {
    positions = positionsSoFar;
    return positions <= positionsPerSearch && mayGoOn.getAsBoolean();
  }
}
