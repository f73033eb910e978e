package dev.rookway.internal.map;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Rule;
import dev.rookway.Tile;
import dev.rookway.internal.map.CellStore.Symbol;
import dev.rookway.internal.map.MapExtent.Window;
import dev.rookway.internal.map.MapRemark.Kind;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes a board of written rows, whatever the format. Only a limit stops it before the last row.
 */
public final class MapRows {
  /** So many rows, and so many characters of one, show what a map is made of. */
  private static final int HEAD = 16;

  private final Symbols symbols;
  private final Consumer<MapRemark> notes;
  private final CellStore store;
  private final BitSet gaps = new BitSet();
  private Separator separator = Separator.NONE;

  /** The last line of words above the rows and the first under the last of them, or -1. */
  private long wordsAbove = -1;

  private long wordsBelow = -1;

  /** The name that a legend gives each symbol. */
  private final Map<String, String> legends = new HashMap<>();

  private boolean hasSplitLines;

  /** Known once the map is finished. */
  private @Nullable SymbolMeanings finished;

  MapRows(Symbols symbols, Consumer<MapRemark> notes) {
    this.symbols = symbols;
    this.notes = notes;
    this.store = new CellStore(symbols);
  }

  /** The number of rows so far. */
  public int count() {
    return store.rows();
  }

  int width() {
    return store.width();
  }

  boolean hasGaps() {
    return !gaps.isEmpty();
  }

  /** Whether the rows so far might have been stored otherwise, had this symbol been named. */
  boolean dependOn(String symbol) {
    return store.isFull() || (hasSplitLines && symbol.matches("[ ,;|+'\"]"));
  }

  /** The cells that are whole numbers, each once. */
  public List<Long> numbers() {
    return store.palette().stream()
        .map(each -> each.text)
        .filter(Symbols::isInteger)
        .map(Long::valueOf)
        .toList();
  }

  /**
   * A quick test that spares nearly every row of a large map the parser's others: a line is one
   * more row if it is about as long as the last, and begins with cells that the map has.
   */
  boolean continuesWith(Line line, Line last) {
    String text = line.text();
    boolean isAlike =
        count() > HEAD
            && (text.length() == last.text().length() || text.length() > Separator.SAMPLE / 4);
    for (int at = 0; isAlike && at < Math.min(text.length(), HEAD); at++) {
      isAlike =
          store.isFrequent(text.charAt(at))
              || (separator != Separator.NONE
                  && " \t,;|\"-.0123456789".indexOf(text.charAt(at)) >= 0);
    }
    return isAlike && !text.isBlank() && !line.isComment();
  }

  /**
   * Says that something stands between the last row and the next.
   *
   * @param blankRows how many lines of it are rows of blanks, which editors trim to nothing
   */
  public void addGap(int blankRows, Line next) {
    for (int left = blankRows; left > 0; left--) {
      addRow(new Line(next.number() - left, ""), Separator.NONE, 1, true);
    }
    gaps.set(count(), count() > 0);
  }

  /** Says that a line is a title or a comment. */
  void addWords(Line line) {
    if (count() == 0) {
      wordsAbove = line.number();
    } else if (line.number() == store.line(count() - 1) + 1) {
      wordsBelow = line.number();
    }
  }

  /**
   * Adds a whole row, whose text begins in the given column of its line.
   *
   * @param mayBeIndented false if blanks at its start cannot be an indent, as in quotes
   */
  public void addRow(Line row, Separator apart, long column, boolean mayBeIndented) {
    String body = apart.body(row.text(), symbols);
    int indent = row.skip(" \t");
    boolean isQuoted = row.skip(" \t\"'") > indent;
    long first =
        column + (body.length() == row.text().length() ? 0 : Math.max(0, row.text().indexOf(body)));
    apart.split(
        body,
        symbols,
        new Separator.Cells() {
          @Override
          public void accept(String cell, int index) {
            store.add(cell, row.number(), first + index);
          }

          @Override
          public int acceptRun(String text, int from, String form, int offset) {
            return store.addRun(text, from, form, offset);
          }
        });
    hasSplitLines = true;
    if (isQuoted || apart.allowsEmptyCells() || (symbols.names(" ") && !mayBeIndented)) {
      indent = 0;
    } else if (symbols.names(" ")) {
      // Tabs before the blanks are no cells.
      indent -= row.skip("\t");
    }
    endRow(row, apart, body.isBlank() && !apart.allowsEmptyCells() ? -1 : indent);
  }

  /** Adds one cell to the row that {@link #endRow} will end. */
  public void addCell(String text, long line, long column) {
    store.add(text.strip(), line, column);
    // Cells need no line end between them, so the limit on a line does not bound this row.
    if (store.lengthSoFar() % MapLimits.LINE_LENGTH == 0) {
      MapLimits.requireSize(1, store.lengthSoFar(), new Line(line, ""));
    }
  }

  public void endRow(Line row, Separator apart) {
    endRow(row, apart, 0);
  }

  private void endRow(Line row, Separator apart, int indent) {
    separator = apart;
    store.endRow(row.number(), indent);
    MapLimits.requireSize(count(), Math.max(width(), hasSplitLines ? 1 : 0), row);
  }

  void addLegend(Legend legend) {
    if (CellNames.listedSymbolOf(legend.name()).isPresent()) {
      legends.put(legend.symbol(), legend.name());
    }
  }

  /** The name of what a symbol of the finished map was read as, if only a convention gives that. */
  Optional<String> assumedFor(String symbol) {
    return finished == null ? Optional.empty() : finished.assumedFor(symbol);
  }

  /**
   * @param rule under which it will be played, if that is known
   * @param hasSize whether the map states the size that its rows have, so that all are the map's
   * @param hasRule whether it states its rule, as a printed level does
   */
  ParsedMap finish(Optional<Rule> rule, boolean hasSize, boolean hasRule) {
    if (width() == 0) {
      throw Kind.OTHER.says(MapMessage.NO_ROWS).refusal();
    }
    boolean isSideBySide = separator == Separator.NONE;
    boolean hasBlankCells = isSideBySide && symbols.names(" ");
    MapExtent extent = new MapExtent(store, notes);
    AmbiguousRows doubts = new AmbiguousRows(store, symbols, extent.written());
    // A printed level must open, however its portals lie.
    boolean isPrinted =
        hasRule
            && isSideBySide
            && !symbols.hasWallTiles()
            && store.palette().stream().allMatch(each -> MapPrinter.couldPrint(each.text));
    if (hasSplitLines && !hasSize && !isPrinted) {
      doubts.requireSureEdges(separator);
    }
    if (!hasSize && isSideBySide) {
      int last = count() - 1;
      doubts.requireNoUnderline(0, store.line(0) == wordsAbove + 1 || gaps.get(1));
      doubts.requireNoUnderline(last, store.line(last) == wordsBelow - 1);
    }
    if (!hasSize
        && hasBlankCells
        && gaps.cardinality() > 1
        && count() == 2 * gaps.cardinality() + 1) {
      throw Kind.OTHER.says(MapMessage.SPACING_OR_ROWS).at(store.line(count() - 2)).refusal();
    }
    SymbolMeanings meanings = new SymbolMeanings(store, symbols, legends, rule, isSideBySide);
    finished = meanings;
    Window window =
        hasBlankCells
            ? extent.ofBlankCells(meanings, hasSize)
            : extent.of(meanings, separator, hasSize);
    meanings.digitNote().ifPresent(notes);
    ParsedMap map = draw(window, meanings);
    // A spreadsheet writes an empty row with separators, so there an empty line is a slip.
    boolean isSheet = separator.allowsEmptyCells() && separator != Separator.BAR;
    if (!hasSize && !hasBlankCells && !(isSheet && map.start().isPresent())) {
      doubts.requireOneMap(gaps, map);
    }
    return map;
  }

  private ParsedMap draw(Window window, SymbolMeanings meanings) {
    Board.Builder board = Board.builder(window.rows(), window.columns());
    List<Tile> tiles = store.palette().stream().map(meanings::tile).toList();
    List<Character> codes = store.palette().stream().map(each -> meanings.code(each.text)).toList();
    BitSet walls = store.select(each -> codes.get(each.index) == '#');
    BitSet others = store.select(each -> !walls.get(each.index) && codes.get(each.index) != '.');
    Tile padding = CellNames.tileOf(meanings.code(" ")).orElse(Tile.OPEN);
    Markers markers = new Markers();
    int right = window.left() + window.columns();
    for (int row = 0; row < window.rows(); row++) {
      int stored = window.top() + row;
      board.setWalls(row, store.columns(stored, window.left(), walls));
      BitSet columns = store.columns(stored, window.left(), others);
      for (int at = columns.nextSetBit(0); at >= 0; at = columns.nextSetBit(at + 1)) {
        Symbol symbol = store.at(stored, window.left() + at);
        if (tiles.get(symbol.index).equals(Tile.OPEN)) {
          markers.add(codes.get(symbol.index), new Cell(row, at), new Line(store.line(stored), ""));
        } else {
          board.set(new Cell(row, at), tiles.get(symbol.index));
        }
      }
      for (int at = Math.max(store.length(stored), window.left()); at < right; at++) {
        board.set(new Cell(row, at - window.left()), padding);
      }
    }
    return markers.on(board.build(), Optional.empty());
  }
}
