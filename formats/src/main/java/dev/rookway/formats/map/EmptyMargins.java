package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Remark;
import dev.rookway.formats.map.CellStore.Window;
import dev.rookway.formats.text.ReaderMessage;
import java.util.BitSet;
import java.util.function.Consumer;

/**
 * Keeps track of empty cells. They are open, but round a map that writes out its open cells they
 * are a spreadsheet's margin, and a route must not run through that.
 */
final class EmptyMargins {
  private final BitSet emptyInRow = new BitSet();
  private long emptyCells;
  private int rows;

  // The smallest rectangle that holds every written cell. The far edges are exclusive.
  private int top = Integer.MAX_VALUE;
  private int left = Integer.MAX_VALUE;
  private int bottom;
  private int right;

  void addEmpty(int column) {
    emptyInRow.set(column);
    emptyCells++;
  }

  void endRow(int width) {
    int first = emptyInRow.nextClearBit(0);
    if (first < width) {
      top = Math.min(top, rows);
      left = Math.min(left, first);
      bottom = rows + 1;
      right = Math.max(right, emptyInRow.previousClearBit(width - 1) + 1);
    }
    emptyInRow.clear();
    rows++;
  }

  boolean hasEmptyCells() {
    return emptyCells > 0;
  }

  /** Whether no row so far has a written cell from this column on. */
  boolean isEmptyFrom(int column) {
    return rows > 0 && right <= column;
  }

  /**
   * Returns the map without its margins. Only for a map that writes out its open cells.
   *
   * @param zeroIsClear whether the map's other symbols show what a 0 is
   */
  Window strip(Window whole, boolean zeroIsClear, Consumer<Remark> notes) {
    if (emptyCells == 0) {
      return whole;
    }
    Window written = new Window(top, left, bottom - top, right - left);
    if (area(written) + emptyCells == area(whole)) {
      notes.accept(Remark.of(Cause.EMPTY_MAY_BE_OPEN, ReaderMessage.SKIPPED_MARGINS));
      return written;
    }
    if (!zeroIsClear) {
      throw new BadInputException(Cause.UNSURE_ZERO, ReaderMessage.ZERO_BESIDE_EMPTY);
    }
    notes.accept(Remark.of(Cause.EMPTY_MAY_BE_WALL, ReaderMessage.EMPTY_AS_OPEN));
    noteEmptyEdge(whole, notes);
    return whole;
  }

  /** In a map that leaves its open cells empty, a stray separator looks just like open cells. */
  void noteEmptyEdge(Window whole, Consumer<Remark> notes) {
    if (emptyCells > 0 && (top > 0 || left > 0 || bottom < rows || right < whole.columns())) {
      notes.accept(
          Remark.of(
              Cause.EMPTY_EDGE_AS_OPEN,
              ReaderMessage.EMPTY_EDGE_AS_OPEN.with(rows, whole.columns())));
    }
  }

  private static long area(Window window) {
    return (long) window.rows() * window.columns();
  }
}
