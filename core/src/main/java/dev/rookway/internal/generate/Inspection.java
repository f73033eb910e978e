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
import dev.rookway.internal.generate.MeteredSolver.Reading;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Message;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Holds a level against a request, trusting nothing that the search believed about it. */
public final class Inspection {
  private final Level level;
  private final LevelRequest request;
  private final List<Message> shortfalls = new ArrayList<>();
  private int par;

  private Inspection(Level level, LevelRequest request) {
    this.level = level;
    this.request = request;
  }

  /** Inspects what the attempt of this index found, within that attempt's bounds. */
  public static Inspection of(Level level, LevelRequest request, long index) {
    Inspection inspection = new Inspection(level, request);
    if (request.helpers() == 0) {
      inspection.playAlone();
    } else {
      long positions = Schedule.of(request, index).positionsPerSearch();
      inspection.playAsTeam(new MeteredSolver(positions, () -> true));
    }
    return inspection;
  }

  /** 0 if no solution was found. */
  public int par() {
    return par;
  }

  public List<Message> shortfalls() {
    return List.copyOf(shortfalls);
  }

  /** An analysis costs far more than a route, so it is made only where the request needs one. */
  private void playAlone() {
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

  private void playAsTeam(MeteredSolver solver) {
    int maxMoves = request.moves().orElse(Integer.MAX_VALUE);
    Reading reading = solver.solve(level, maxMoves, request.countsRoutes());
    par = reading.par();
    checkPar(CoreMessage.UNSOLVED);
    checkWalls();
    if (par == 0) {
      // Nothing is known to matter then, and it must not seem the nearer miss for that.
      level.helpers().forEach(this::reportIdle);
      checkTiles(other -> false);
      return;
    }
    checkRoutes(reading.routes());
    checkTiles(other -> solver.solve(other, par, true).differsFrom(reading));
    for (Cell helper : level.helpers()) {
      Reading without = solver.solve(Variants.withoutHelper(level, helper), par, false);
      if (without.mayHavePar(par)) {
        reportIdle(helper);
      }
    }
  }

  private void reportIdle(Cell helper) {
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
      if (!playsDifferently.test(Variants.withoutKind(level, kind))) {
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
}
