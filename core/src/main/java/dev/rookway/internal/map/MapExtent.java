package dev.rookway.internal.map;

import dev.rookway.internal.map.MapRemark.Kind;
import dev.rookway.internal.text.Message;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Tells which rectangle of the stored cells is the map, without an indent or a sheet's margins. */
final class MapExtent {
  record Window(int top, int left, int rows, int columns) {}

  private final CellStore store;
  private final Consumer<MapRemark> notes;
  private final Window whole;
  private final Window written;
  private final BitSet writtenRows = new BitSet();
  private final BitSet writtenColumns = new BitSet();
  private long writtenCells;

  MapExtent(CellStore store, Consumer<MapRemark> notes) {
    this.store = store;
    this.notes = notes;
    whole = new Window(0, 0, store.rows(), store.width());
    BitSet selected = store.select(symbol -> !symbol.text.isEmpty());
    for (int row = 0; store.count("") > 0 && row < store.rows(); row++) {
      BitSet columns = store.columns(row, 0, selected);
      writtenRows.set(row, !columns.isEmpty());
      writtenColumns.or(columns);
      writtenCells += columns.cardinality();
    }
    int top = writtenRows.nextSetBit(0);
    int left = writtenColumns.nextSetBit(0);
    written =
        top < 0
            ? whole
            : new Window(top, left, writtenRows.length() - top, writtenColumns.length() - left);
  }

  /** The smallest rectangle that holds every cell that is not empty. */
  Window written() {
    return written;
  }

  /** Where blanks are cells: editors trim the rows, and an indent that all have is no cells. */
  Window ofBlankCells(SymbolMeanings meanings, boolean hasSize) {
    int indent = hasSize ? 0 : rows().map(store::indent).filter(each -> each >= 0).min().orElse(0);
    if (indent == 1
        && meanings.code(" ") != '#'
        && rows().anyMatch(row -> meanings.code(store.text(row, 1)) != '#')) {
      throw Kind.OTHER.says(MapMessage.INDENT_OR_COLUMN).at(store.line(0)).refusal();
    }
    boolean isRagged = rows().anyMatch(row -> store.length(row) < whole.columns);
    int columns = (isRagged && !hasSize ? widthWithoutSlips(meanings) : whole.columns) - indent;
    if (indent > 0 || isRagged) {
      MapMessage shape = indent > 0 ? MapMessage.SKIPPED_INDENT : MapMessage.PADDED_ROWS;
      notes.accept(Kind.OTHER.says(shape.with(whole.rows, columns)));
    }
    return new Window(0, indent, whole.rows, columns);
  }

  /** Columns that only some rows' trailing blanks make are harmless as walls, or behind a wall. */
  private int widthWithoutSlips(SymbolMeanings meanings) {
    BitSet marks = store.select(symbol -> !symbol.text.equals(" "));
    int width = rows().map(row -> store.columns(row, 0, marks).length()).max().orElseThrow();
    if (width == whole.columns || meanings.code(" ") == '#') {
      return whole.columns;
    }
    if (width == 0 || rows().anyMatch(row -> meanings.code(store.text(row, width - 1)) != '#')) {
      int longest =
          rows().filter(row -> store.length(row) == whole.columns).findFirst().orElseThrow();
      throw Kind.OTHER.says(MapMessage.TRAILING_BLANKS).at(store.line(longest)).refusal();
    }
    return width;
  }

  /**
   * Elsewhere: empty cells are open, but round a map that writes its open cells they are a margin.
   */
  Window of(SymbolMeanings meanings, Separator separator, boolean hasSize) {
    boolean hasEmptyCells = meanings.hasEmptyCells() && !hasSize && separator != Separator.NONE;
    if (hasEmptyCells
        && meanings.writesOpenCells()
        && writtenCells == (long) written.rows * written.columns) {
      notes.accept(Kind.EMPTY_MAY_BE_OPEN.says(MapMessage.SKIPPED_MARGINS));
      return written;
    }
    if (separator == Separator.BLANKS && meanings.lacksGround()) {
      throw Kind.BLANKS_IN_ROW.says(MapMessage.UNSURE_BLANKS).at(store.line(0)).refusal();
    }
    requireEvenRows(separator == Separator.BLANKS ? Kind.BLANKS_IN_ROW : Kind.OTHER);
    requireEvenIndents();
    if (hasEmptyCells && meanings.writesOpenCells()) {
      requireEmptyCellsAreOpen(meanings);
      notes.accept(Kind.EMPTY_MAY_BE_WALL.says(MapMessage.EMPTY_AS_OPEN));
    } else if (hasEmptyCells && !written.equals(whole)) {
      notes.accept(
          Kind.EMPTY_EDGE_AS_OPEN.says(
              MapMessage.EMPTY_EDGE_AS_OPEN.with(whole.rows, whole.columns)));
    }
    return whole;
  }

  private void requireEvenRows(Kind kind) {
    int odd = rows().filter(row -> store.length(row) != store.length(0)).findFirst().orElse(0);
    if (odd > 0) {
      Message uneven =
          MapMessage.UNEVEN_ROW.with(store.length(odd), odd + 1, store.length(0), store.line(0));
      throw kind.says(uneven).at(store.line(odd)).refusal();
    }
  }

  /** One row may have a stray blank before it. Longer cells are indented to line them up. */
  private void requireEvenIndents() {
    int[] odd = rows().filter(row -> store.indent(row) != store.indent(0)).toArray();
    if (odd.length > 0 && store.palette().stream().allMatch(each -> each.text.length() == 1)) {
      boolean isFirstOdd =
          odd.length == whole.rows - 1
              && IntStream.of(odd).allMatch(row -> store.indent(row) == store.indent(1));
      if (odd.length > 1 && !isFirstOdd) {
        throw Kind.BLANKS_IN_ROW.says(MapMessage.UNEVEN_INDENT).at(store.line(odd[0])).refusal();
      }
      notes.accept(Kind.BLANKS_IN_ROW.says(MapMessage.SKIPPED_ODD_INDENT).at(store.line(odd[0])));
    }
  }

  /** In a map that also writes its open cells, they may well be something else. */
  private void requireEmptyCellsAreOpen(SymbolMeanings meanings) {
    Message place = store.place("");
    if (meanings.hasBare("0") && store.count(".") + store.count("1") == 0) {
      throw Kind.UNSURE_ZERO.says(MapMessage.ZERO_BESIDE_EMPTY).in(place).refusal();
    }
    if (!meanings.writes(code -> code == '#')) {
      throw Kind.UNSURE_SYMBOL
          .says(MapMessage.EMPTY_BESIDE_OPEN)
          .about("wall=empty")
          .in(place)
          .refusal();
    }
    if (writtenRows.cardinality() < whole.rows || writtenColumns.cardinality() < whole.columns) {
      throw Kind.EMPTY_MAY_BE_OPEN.says(MapMessage.EMPTY_LINE_OF_CELLS).in(place).refusal();
    }
  }

  private IntStream rows() {
    return IntStream.range(0, whole.rows);
  }
}
