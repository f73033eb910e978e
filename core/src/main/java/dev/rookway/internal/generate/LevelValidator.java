package dev.rookway.internal.generate;

import dev.rookway.Analysis;
import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.Level;
import dev.rookway.Positions;
import dev.rookway.Route;
import dev.rookway.Solver;
import dev.rookway.Tile;
import dev.rookway.internal.generate.Annealer.Schedule;
import dev.rookway.internal.generate.BoundedTeamSolver.Outcome;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Message;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Checks a generated level against its request with the public solvers, independently of the
 * scorers.
 */
public final class LevelValidator {
  private final Level level;
  private final LevelRequest request;
  private final List<Message> shortfalls = new ArrayList<>();
  private int par;

  /** Validates the level of the attempt with this index, within that attempt's limits. */
  public LevelValidator(Level level, LevelRequest request, long index) {
    this.level = level;
    this.request = request;
    if (request.helpers() == 0) {
      validateSolo();
    } else {
      long positions = Schedule.of(request, index).positionsPerSearch();
      validateTeam(new BoundedTeamSolver(positions, () -> true));
    }
  }

  /** 0 if no solution was found. */
  public int par() {
    return par;
  }

  public List<Message> shortfalls() {
    return List.copyOf(shortfalls);
  }

  /** An analysis costs far more than a route, so it is made only where the request needs one. */
  private void validateSolo() {
    par = parOf(level);
    checkPar(CoreMessage.UNSOLVABLE);
    checkWalls();
    if (request.noTraps() || request.countsRoutes()) {
      Analysis analysis = Analysis.of(level);
      int traps = analysis.traps().size();
      if (request.noTraps() && traps > 0) {
        shortfalls.add(CoreMessage.HAS_TRAPS.with(traps));
      }
      BigInteger routes = analysis.optimalRoutes();
      checkRoutes(routes);
      checkTiles(
          other -> parOf(other) != par || !Analysis.of(other).optimalRoutes().equals(routes));
    }
  }

  private void validateTeam(BoundedTeamSolver solver) {
    int maxMoves = request.moves().orElse(Integer.MAX_VALUE);
    Outcome outcome = solver.solve(level, maxMoves, request.countsRoutes());
    par = outcome.par();
    checkPar(CoreMessage.UNSOLVED);
    checkWalls();
    if (par == 0) {
      // Count every helper and tile as unused, or this level would rank above solvable misses.
      level.helpers().forEach(this::reportUnused);
      checkTiles(other -> false);
      return;
    }
    checkRoutes(outcome.routes());
    checkTiles(other -> solver.solve(other, par, true).differsFrom(outcome));
    for (Cell helper : level.helpers()) {
      Outcome without = solver.solve(withoutHelper(level, helper), par, false);
      if (without.mayHavePar(par)) {
        reportUnused(helper);
      }
    }
  }

  private void reportUnused(Cell helper) {
    shortfalls.add(CoreMessage.IDLE_HELPER.with(Positions.format(helper)));
  }

  private void checkPar(Message ifUnsolved) {
    if (par == 0) {
      shortfalls.add(ifUnsolved);
    } else {
      checkNumber(CoreMessage.PAR, par, request.moves().orElse(par));
    }
  }

  private void checkWalls() {
    Board board = level.board();
    if (request.walls().isPresent()) {
      int walls = count(cell -> board.tile(cell).kind() == Tile.Kind.WALL);
      checkNumber(CoreMessage.WALL_COUNT, walls, request.walls().getAsInt());
    }
    if (request.thinWalls() > 0) {
      int thinWalls =
          count(cell -> board.hasThinWall(cell, Direction.RIGHT))
              + count(cell -> board.hasThinWall(cell, Direction.DOWN));
      checkNumber(CoreMessage.THIN_WALL_COUNT, thinWalls, request.thinWalls());
    }
    checkNumber(CoreMessage.HELPER_COUNT, level.helpers().size(), request.helpers());
  }

  private void checkRoutes(BigInteger routes) {
    if (request.unique() && routes.compareTo(BigInteger.ONE) > 0) {
      shortfalls.add(CoreMessage.HAS_ROUTES.with(routes));
    }
  }

  private void checkTiles(Predicate<Level> playsDifferently) {
    for (Tile.Kind kind : request.tiles()) {
      if (!playsDifferently.test(withoutKind(level, kind))) {
        shortfalls.add(CoreMessage.IDLE_TILE.with(CoreMessage.nameOf(kind)));
      }
    }
  }

  private void checkNumber(Message name, int found, int wanted) {
    if (found != wanted) {
      shortfalls.add(CoreMessage.WRONG_NUMBER.with(name, found, wanted));
    }
  }

  private int count(Predicate<Cell> test) {
    return (int) level.board().cells().stream().filter(test).count();
  }

  private static int parOf(Level level) {
    Solver solver = Solver.of(level.board(), level.rule());
    return solver.routeToAny(level.start(), level.goals()).map(Route::moveCount).orElse(0);
  }

  /** The level with one kind of tile made open, which shows whether that kind matters. */
  static Level withoutKind(Level level, Tile.Kind kind) {
    Board.Builder rest = level.board().toBuilder();
    for (Cell cell : level.board().cells()) {
      if (level.board().tile(cell).kind() == kind) {
        rest.set(cell, Tile.OPEN);
      }
    }
    return withBoard(rest.build(), level);
  }

  static Level withoutHelper(Level level, Cell helper) {
    List<Cell> rest = new ArrayList<>(level.helpers());
    rest.remove(helper);
    return withBoard(level.board().withHelpers(rest), level);
  }

  private static Level withBoard(Board board, Level level) {
    return Level.of(board, level.rule(), level.start(), level.goals());
  }
}
