package dev.rookway;

import dev.rookway.SearchLimitException.Limit;
import dev.rookway.internal.team.Guard;
import dev.rookway.internal.team.Push;
import dev.rookway.internal.team.Retrace;
import dev.rookway.internal.team.Rink;
import dev.rookway.internal.team.TeamSearch;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.MessageException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds the fewest moves for a slide level that has helpers, as in Ricochet Robots.
 *
 * <pre>{@code
 * Level level = Level.parse("rule: slide:stop\nS.T..\n...&.\n#####");
 * Optional<Plan> plan = TeamSolver.of(level).budget(Duration.ofSeconds(5)).plan();
 * }</pre>
 *
 * <p>A plan is always a true optimum, and an empty result is proved. The positions can be too many
 * for that, and then a {@link SearchLimitException} says what is known. A search takes time and
 * memory in step with the positions that are nearer than the goal: 15 to 200 bytes for each.
 * Immutable, and safe to share between threads; each setting returns a new solver.
 */
public final class TeamSolver {
  /** The most rows, and the most columns. */
  public static final int MAX_SIDE = 64;

  /** Hears how a search is getting on, many times a second, on the thread that searches. */
  @FunctionalInterface
  public interface Watcher {
    /** Returns false to cancel the search. */
    boolean mayGoOn(int movesRuledOut, long positions);
  }

  /**
   * A plan with the fewest moves, and how many there are.
   *
   * @param count the different sequences of a cell moved from and a direction: 0 with no plan
   */
  public record Optima(Optional<Plan> plan, BigInteger count) {}

  private final Level level;
  private final Game game;
  private final int mostMoves;
  private final Guard.Bounds bounds;

  private TeamSolver(Level level, Game game, int mostMoves, Guard.Bounds bounds) {
    this.level = level;
    this.game = game;
    this.mostMoves = mostMoves;
    this.bounds = bounds;
  }

  /**
   * Returns a solver with no limit but the heap. Linear in the cells. It refuses what {@link
   * Game#of} does.
   *
   * @throws IllegalArgumentException if a side has over {@link #MAX_SIDE} cells
   */
  public static TeamSolver of(Level level) {
    Game game = Game.of(level);
    Board board = level.board();
    if (Math.max(board.rows(), board.columns()) > MAX_SIDE) {
      throw new MessageException(
          CoreMessage.TOO_LARGE_FOR_HELPERS.with(MAX_SIDE, board.rows(), board.columns()));
    }
    return new TeamSolver(level, game, Rule.UNLIMITED, Guard.Bounds.NONE);
  }

  /**
   * Sets the most moves. A level that needs more counts as having no plan.
   *
   * @throws IllegalArgumentException if {@code moves} is negative
   */
  public TeamSolver within(int moves) {
    return new TeamSolver(level, game, Query.checkedLimit(moves), bounds);
  }

  /** Sets how long one search may take. */
  public TeamSolver budget(Duration time) {
    return with(new Guard.Bounds(Optional.of(time), bounds.bytes(), bounds.watcher()));
  }

  /** Sets how many bytes one search may hold. It never takes all of the heap that is free. */
  public TeamSolver memory(long bytes) {
    return with(new Guard.Bounds(bounds.time(), bytes, bounds.watcher()));
  }

  /** Sets who hears of a search's progress, and may cancel it. */
  public TeamSolver watchedBy(Watcher watcher) {
    return with(new Guard.Bounds(bounds.time(), bounds.bytes(), Optional.of(watcher)));
  }

  /**
   * Returns a plan with the fewest moves, or empty if there is none. One search.
   *
   * @throws SearchLimitException if a limit ends the search first
   */
  public Optional<Plan> plan() {
    return search(false).plan();
  }

  /**
   * Returns such a plan, and counts them all. One search, a little longer.
   *
   * @throws SearchLimitException if a limit ends the search first
   */
  public Optima optima() {
    return search(true);
  }

  private TeamSolver with(Guard.Bounds newBounds) {
    return new TeamSolver(level, game, mostMoves, newBounds);
  }

  private Optima search(boolean counts) {
    if (game.isWon()) {
      return new Optima(Optional.of(replay(List.of())), BigInteger.ONE);
    }
    Guard guard = new Guard(bounds);
    try {
      return search(counts, guard);
    } catch (OutOfMemoryError e) {
      // Something else has taken the heap. All that the search held is garbage by now.
      throw guard.stop(Limit.MEMORY);
    }
  }

  private Optima search(boolean counts, Guard guard) {
    TeamSearch search = new TeamSearch(new Rink(game.ice(), level), guard);
    if (!search.run(mostMoves, counts)) {
      return new Optima(Optional.empty(), BigInteger.ZERO);
    }
    Retrace retrace = new Retrace(search);
    return new Optima(
        Optional.of(replay(retrace.anyPlan())), counts ? retrace.countPlans() : BigInteger.ONE);
  }

  private Plan replay(List<Push> pushes) {
    List<Move> moves = new ArrayList<>();
    List<Integer> pieces = new ArrayList<>();
    Game now = game;
    for (Push push : pushes) {
      Cell from = level.board().grid().place(push.cell());
      Move move = now.move(from, level.rule().directions().get(push.heading())).orElseThrow();
      moves.add(move);
      pieces.add(now.pieces().indexOf(from));
      now = now.play(move);
    }
    return new Plan(level.start(), moves, pieces);
  }
}
