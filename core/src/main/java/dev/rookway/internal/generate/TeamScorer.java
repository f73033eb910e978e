package dev.rookway.internal.generate;

import dev.rookway.Cell;
import dev.rookway.Game;
import dev.rookway.Level;
import dev.rookway.Move;
import dev.rookway.Plan;
import dev.rookway.Tile;
import dev.rookway.internal.generate.BoundedTeamSolver.Outcome;
import dev.rookway.internal.search.IntList;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * The scorer for a level with helpers. Here the goal is an item of the candidate, since a search
 * for one cell meets far fewer positions than one for all. Hard penalties are for what fails the
 * request, and soft ones for what only makes a level duller.
 */
final class TeamScorer implements Scorer {
  /** It is high so that helpers are put to work early, while a search is still cheap. */
  private static final int UNUSED_HELPER_PENALTY = 3 * POINTS_PER_MOVE;

  private static final int PENALTY_PER_ROUTE_DOUBLING = POINTS_PER_MOVE;

  // Soft penalties: a helper that is only in the way, and too few that move.
  private static final int OBSTRUCTING_HELPER_PENALTY = 2 * POINTS_PER_MOVE;
  private static final int UNMOVED_HELPER_PENALTY = POINTS_PER_MOVE;

  /**
   * Ruling out a move costs twice as much as the one before, so a search looks only this far past
   * the highest par.
   */
  private static final int MAX_PAR_GAIN = 4;

  /** The work of replaying a plan. */
  private static final int REPLAY_WORK = 300;

  private final LevelRequest request;
  private final MutableLevel candidate;
  private final BoundedTeamSolver solver;

  // Of the last candidate that passed its threshold.
  private List<Move> moves = List.of();
  private int hardPenalty;
  private int softPenalty;

  private int highestPar = MAX_PAR_GAIN;
  private long replays;

  TeamScorer(LevelRequest request, MutableLevel candidate, BoundedTeamSolver solver) {
    this.request = request;
    this.candidate = candidate;
    this.solver = solver;
  }

  @Override
  public int score(int threshold) {
    Level level = level();
    int maxMoves = highestPar + MAX_PAR_GAIN;
    maxMoves = Math.min(maxMoves, request.moves().orElse(maxMoves));
    Outcome outcome = solver.solve(level, maxMoves, request.countsRoutes());
    if (outcome.plan().isEmpty()) {
      return UNSOLVED;
    }
    int par = outcome.par();
    int newHardPenalty = request.unique() ? PENALTY_PER_ROUTE_DOUBLING * doublings(outcome) : 0;
    int newSoftPenalty = UNMOVED_HELPER_PENALTY * tooFewMovingHelpers(outcome.plan().get());
    long affordable = (long) par * POINTS_PER_MOVE - threshold;
    for (Cell helper : level.helpers()) {
      if (newHardPenalty + newSoftPenalty <= affordable) {
        Outcome without = solver.solve(LevelValidator.withoutHelper(level, helper), par, false);
        if (without.mayHavePar(par)) {
          newHardPenalty += UNUSED_HELPER_PENALTY;
        } else if (without.plan().isPresent()) {
          newSoftPenalty += OBSTRUCTING_HELPER_PENALTY;
        }
      }
    }
    for (Tile.Kind kind : request.tiles()) {
      if (newHardPenalty + newSoftPenalty <= affordable
          && !solver
              .solve(LevelValidator.withoutKind(level, kind), par, true)
              .differsFrom(outcome)) {
        newHardPenalty += UNUSED_TILE_PENALTY;
      }
    }
    if (newHardPenalty + newSoftPenalty <= affordable) {
      moves = outcome.plan().get().moves();
      highestPar = Math.max(highestPar, par);
      hardPenalty = newHardPenalty;
      softPenalty = newSoftPenalty;
    }
    return par * POINTS_PER_MOVE - newHardPenalty - newSoftPenalty;
  }

  /** A level with no penalty can gain only in par, which it cannot while its old plan wins. */
  @Override
  public boolean isPromising() {
    if (hardPenalty + softPenalty > 0 || moves.isEmpty()) {
      return true;
    }
    replays++;
    Game game = Game.of(level());
    for (Move old : moves) {
      Optional<Move> move = game.move(old.from(), old.direction());
      if (move.isPresent()) {
        game = game.play(move.get());
      }
    }
    return !game.isWon();
  }

  @Override
  public int par() {
    return moves.size();
  }

  @Override
  public boolean meetsConstraints() {
    return hardPenalty == 0 && par() > 0;
  }

  @Override
  public void listStops(IntList stops) {
    stops.clear();
    for (Move move : moves) {
      stops.add(candidate.cell(move.from().row(), move.from().column()));
    }
  }

  @Override
  public Level level() {
    return candidate.toLevel(request.rule(), candidate.find(MutableLevel.GOAL));
  }

  @Override
  public long work() {
    return solver.work() + REPLAY_WORK * replays;
  }

  /** How often one route must be doubled to give at least as many as there are. */
  private static int doublings(Outcome outcome) {
    return outcome.routes().subtract(BigInteger.ONE).bitLength();
  }

  /** Half of the helpers should move, as far as the par has room for that. */
  private int tooFewMovingHelpers(Plan plan) {
    int movers = 0;
    for (int move = 0; move < plan.moveCount(); move++) {
      movers |= 1 << plan.piece(move);
    }
    int wanted =
        Math.min((request.helpers() + 1) / 2, request.moves().orElse(Integer.MAX_VALUE) / 3);
    return Math.max(0, wanted - Integer.bitCount(movers >> 1));
  }
}
