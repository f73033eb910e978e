package dev.rookway.internal.piece;

import dev.rookway.Cell;
import dev.rookway.Preference;
import dev.rookway.internal.grid.Grid;
import dev.rookway.internal.piece.Backtrack.CellDepths;
import dev.rookway.internal.piece.Backtrack.Depths;
import dev.rookway.internal.piece.Bfs.WordLayout;
import dev.rookway.internal.search.DepthListener;
import dev.rookway.internal.search.DepthLog;
import dev.rookway.internal.search.Engine.BfsResult;
import dev.rookway.internal.search.Engine.SearchDirection;
import dev.rookway.internal.search.MoveTable;
import dev.rookway.internal.search.PackedRoute;
import dev.rookway.internal.search.ReachedCells;
import java.util.List;

/** A finished {@link Bfs}: its log of words, and the layout that maps their bits to cells. */
record PieceBfsResult(
    PieceMoves piece, WordLayout layout, DepthLog log, boolean isComplete, SearchDirection way)
    implements BfsResult, ReachedCells {
  @Override
  public ReachedCells reached() {
    return this;
  }

  @Override
  public Grid grid() {
    return piece.grid;
  }

  /** No greedy choice gives a knight a natural route, so it always gets the fewest turns. */
  @Override
  public PackedRoute route(Cell cell, MoveTable table) {
    if (piece.rule.leaps()) {
      return bestRoute(List.of(cell), table, Preference.TURNS);
    }
    PackedRoute route = new PackedRoute(table.at(piece.grid.cell(cell)));
    Depths depths =
        new CellDepths(piece, way) {
          @Override
          protected boolean isAt(int row, int column, int depth) {
            return table.at(piece.grid.cell(row, column)) == depth;
          }
        };
    new Backtrack(piece, depths, way).trace(cell, route.moves(), route);
    RouteStraightener.straighten(piece, route);
    return piece.addLegs(route);
  }

  @Override
  public PackedRoute bestRoute(List<Cell> ends, MoveTable table, Preference preference) {
    return PreferredRoutes.to(ends, piece, table, preference, way);
  }

  @Override
  public long visits() {
    long cells = 0;
    for (int entry = 0; entry < log.size(); entry++) {
      cells += Long.bitCount(log.bits(entry));
    }
    return cells;
  }

  @Override
  public void forEach(Visitor visitor) {
    log.replay(
        new DepthListener() {
          @Override
          public void add(int word, long bits, int depth, int depthStep) {
            int first = layout.firstCell(word);
            for (; bits != 0; bits &= bits - 1, depth += depthStep) {
              visitor.visit(first + layout.cellOffset(Long.numberOfTrailingZeros(bits)), depth);
            }
          }
        });
  }

  /**
   * Overridden to avoid a visitor call for each cell, since writing the table takes about as long
   * as the search.
   */
  @Override
  public int[] table() {
    int[] offsets = new int[Long.SIZE];
    for (int bit = 0; bit < offsets.length; bit++) {
      offsets[bit] = layout.cellOffset(bit);
    }
    int[] table = ReachedCells.emptyTable(grid());
    log.replay(
        new DepthListener() {
          @Override
          public void add(int word, long bits, int depth, int depthStep) {
            int first = layout.firstCell(word);
            do {
              table[first + offsets[Long.numberOfTrailingZeros(bits) & 63]] = depth;
              depth += depthStep;
              bits &= bits - 1;
            } while (bits != 0);
          }
        });
    return table;
  }
}
