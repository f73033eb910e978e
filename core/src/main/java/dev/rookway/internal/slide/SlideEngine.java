package dev.rookway.internal.slide;

import dev.rookway.Cell;
import dev.rookway.internal.Engine;
import dev.rookway.internal.Flood;
import dev.rookway.internal.Grid;
import dev.rookway.internal.Ice;
import dev.rookway.internal.Leg;
import dev.rookway.internal.Sense;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The two slide rules: by whole runs on plain ice, and tile by tile where tiles act. */
public final class SlideEngine implements Engine {
  private final Ice ice;
  private final boolean inPassing;
  private final SlideSearch search;

  private SlideEngine(Ice ice, boolean inPassing) {
    this.ice = ice;
    this.inPassing = inPassing;
    search =
        ice.grid().hasSpecials() ? TileSearch.of(ice, inPassing) : RunSearch.of(ice, inPassing);
  }

  /** With {@code inPassing} a cell is reached by entering it, and otherwise by resting on it. */
  public static Engine of(Grid grid, boolean inPassing) {
    return new SlideEngine(new Ice(grid), inPassing);
  }

  @Override
  public int moves(Cell from, Cell to) {
    if (!canStandOn(from) || !canStandOn(to)) {
      return NO_ROUTE;
    }
    return from.equals(to) ? 0 : search.moves(from, to);
  }

  @Override
  public @Nullable List<Leg> route(Cell from, List<Cell> goals) {
    List<Cell> possible = standable(goals);
    if (!canStandOn(from) || possible.isEmpty()) {
      return null;
    }
    if (possible.contains(from)) {
      return List.of();
    }
    SlideLevels levels = search.levelsToAny(from, possible);
    if (levels == null) {
      return null;
    }
    Cell nearest = possible.get(0);
    for (Cell goal : possible) {
      if (levels.reach(goal.row(), goal.column()) < levels.reach(nearest.row(), nearest.column())) {
        nearest = goal;
      }
    }
    return new SlideRoutes(ice, inPassing).toFirstOf(nearest, new HashSet<>(possible), levels);
  }

  @Override
  public Flood flood(List<Cell> sources, Sense sense) {
    return search.flood(standable(sources), sense);
  }

  @Override
  public long reachableCount(Cell from) {
    return flood(List.of(from), Sense.FORWARD).count();
  }

  @Override
  public List<Leg> legalMoves(Cell from, Set<Cell> goals) {
    List<Leg> moves = new ArrayList<>();
    for (int heading = 0; heading < Ice.HEADINGS && canStandOn(from); heading++) {
      Glide glide = new Glide(ice, from, heading);
      if (glide.runTo(inPassing ? goals : Set.of())) {
        moves.add(glide.leg());
      }
    }
    return moves;
  }

  @Override
  public long work() {
    return search.work();
  }

  private boolean canStandOn(Cell cell) {
    Grid grid = ice.grid();
    return !grid.isWall(cell.row(), cell.column())
        && !ice.isHole(grid.cell(cell.row(), cell.column()));
  }

  /** Each once, so that no word of a journal gets more notes than it has bits. */
  private List<Cell> standable(List<Cell> cells) {
    List<Cell> standable = new ArrayList<>();
    for (Cell cell : new LinkedHashSet<>(cells)) {
      if (canStandOn(cell)) {
        standable.add(cell);
      }
    }
    return standable;
  }
}
