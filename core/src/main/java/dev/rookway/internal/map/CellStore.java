package dev.rookway.internal.map;

import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Message;
import dev.rookway.internal.text.Quoting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * The cells of a map as they are written, so that their meaning can wait until all are read. Each
 * is an index into a palette of symbols, kept in bit planes: 2 bits a cell for 4 symbols, 3 for 8.
 * Rows may differ in length.
 */
final class CellStore {
  /** The cells that are added at once: their bits in two planes fill one word. */
  private static final int RUN = Integer.SIZE;

  private static final int RUN_PLANES = 4;

  /** A cell in quotes, a comma and a blank. */
  static final int LONGEST_FORM = 5;

  /** The lowest bit of each half of a word. */
  private static final long HALVES = 1L << RUN | 1;

  private static final long NOT_IN_RUNS = -1;
  private static final int MAX_SYMBOLS = 1 << 16;

  /** A distinct way to write a cell, and where it is first written. */
  static final class Symbol {
    final int index;
    final String text;
    final Message place;

    /** Exact up to 2. */
    int count;

    Symbol(int index, String text, Message place) {
      this.index = index;
      this.text = text;
      this.place = place;
    }
  }

  private final Symbols symbols;
  private final List<Symbol> palette = new ArrayList<>();
  private final Map<String, Symbol> byText = new HashMap<>();
  private final Map<Character, Symbol> byCode = new HashMap<>();

  /** For each ASCII character, its index: bits 0 and 2 in the low half, and 1 and 3 in the high. */
  private final long[] runBits = new long[128];

  /** The same for the empty cell. */
  private long emptyBits = NOT_IN_RUNS;

  private final char[] chunk = new char[LONGEST_FORM * RUN];

  private long[][] planes = {new long[2]};
  private int size;
  private int[] rowStarts = new int[2];
  private long[] rowLines = new long[2];
  private int[] rowIndents = new int[2];
  private int rows;
  private int width;

  CellStore(Symbols symbols) {
    this.symbols = symbols;
    Arrays.fill(runBits, NOT_IN_RUNS);
  }

  void add(String cell, long line, long column) {
    Symbol symbol = byText.get(cell);
    if (symbol == null) {
      // Twice what a message shows is more than any symbol needs.
      String written = cell.substring(0, Math.min(cell.length(), 2 * Quoting.LONGEST + 1));
      String plain = Symbols.plain(written);
      if (isFull() && plain.length() > 1 && !byText.containsKey(plain)) {
        symbol = byCode.computeIfAbsent(symbols.code(plain), code -> define(plain, line, column));
      } else {
        symbol = byText.computeIfAbsent(plain, text -> define(text, line, column));
        byText.put(isFull() ? plain : written, symbol);
      }
    }
    int index = symbol.index;
    if (++symbol.count == 3 && index < 1 << RUN_PLANES) {
      long bits = (index & 0b101) | (index >> 1 & 0b101L) << RUN;
      if (cell.isEmpty()) {
        emptyBits = bits;
      } else if (cell.length() == 1 && cell.charAt(0) < runBits.length) {
        runBits[cell.charAt(0)] = bits;
      }
    }
    for (int plane = 0; plane < planes.length; plane++) {
      planes[plane][size >>> 6] |= (index >> plane & 1L) << size;
    }
    advance(1);
  }

  /**
   * Then further numbers and words that mean the same share one entry, which bounds the palette.
   */
  boolean isFull() {
    return byText.size() >= MAX_SYMBOLS;
  }

  private Symbol define(String text, long line, long column) {
    if (palette.size() == 1 << planes.length) {
      planes = Arrays.copyOf(planes, planes.length + 1);
      planes[planes.length - 1] = new long[planes[0].length];
    }
    palette.add(new Symbol(palette.size(), text, CoreMessage.LINE_AND_COLUMN.with(line, column)));
    return palette.get(palette.size() - 1);
  }

  /**
   * Adds cells of one character or none, while they are frequent symbols that are written in one
   * form. Returns where it stopped.
   *
   * @param form a cell with the blanks or quotes round it, and any separator after it
   * @param offset of the cell in its form
   */
  int addRun(String text, int from, String form, int offset) {
    int step = form.length();
    char separator = form.charAt(step - 1);
    long[] table = runBits;
    boolean hasEmptyCells = step == 2 && emptyBits != NOT_IN_RUNS;
    int at = from;
    while (at + step <= text.length() && (hasEmptyCells || isFrequent(text.charAt(at + offset)))) {
      int room = Math.min((text.length() - at) / step, RUN - size % RUN);
      text.getChars(at, at + room * step, chunk, 0);
      room = step > 2 ? countInForm(room, form, offset) : room;
      long low = 0;
      long high = 0;
      int cells = 0;
      int used = 0;
      // No branch on open or wall: on a random map it would be mispredicted half of the time.
      for (; cells < room; cells++) {
        char symbol = chunk[used + offset];
        long empty = hasEmptyCells ? ((symbol ^ separator) - 1) >> 31 : 0;
        long bits = (symbol < table.length ? table[symbol] : NOT_IN_RUNS) & (~empty | emptyBits);
        int next = used + step + (int) empty;
        if (bits == NOT_IN_RUNS || (step > 1 && chunk[next - 1] != separator)) {
          break;
        }
        low |= (bits & HALVES) << cells;
        high |= (bits >> 2 & HALVES) << cells;
        used = next;
      }
      for (int plane = 0; plane < Math.min(planes.length, RUN_PLANES); plane++) {
        long half = (plane < 2 ? low : high) >>> (plane % 2 * RUN);
        planes[plane][size >>> 6] |= Integer.toUnsignedLong((int) half) << size;
      }
      at += used;
      advance(cells);
      if (cells == 0 || cells < room) {
        break;
      }
    }
    return at;
  }

  /** How many cells at the start of the chunk have the form's blanks or quotes. */
  private int countInForm(int cells, String form, int offset) {
    int alike = cells;
    for (int at = 0; at < form.length() - 1; at++) {
      for (int cell = 0; at != offset && cell < alike; cell++) {
        alike = chunk[cell * form.length() + at] == form.charAt(at) ? alike : cell;
      }
    }
    return alike;
  }

  private void advance(int cells) {
    size += cells;
    // One word is spare, so that any 64 cells can be read from two.
    if ((size >>> 6) + 1 == planes[0].length) {
      Arrays.setAll(planes, plane -> Arrays.copyOf(planes[plane], (size >>> 6) * 3 / 2 + 2));
    }
  }

  /** The indent is -1 for a row that has only blanks. */
  void endRow(long line, int indent) {
    width = Math.max(width, lengthSoFar());
    rowLines[rows] = line;
    rowIndents[rows++] = indent;
    if (rows == rowStarts.length) {
      rowStarts = Arrays.copyOf(rowStarts, 2 * rows);
      rowLines = Arrays.copyOf(rowLines, 2 * rows);
      rowIndents = Arrays.copyOf(rowIndents, 2 * rows);
    }
    rowStarts[rows] = size;
  }

  int lengthSoFar() {
    return size - rowStarts[rows];
  }

  int rows() {
    return rows;
  }

  /** Of the longest row. */
  int width() {
    return width;
  }

  int length(int row) {
    return rowStarts[row + 1] - rowStarts[row];
  }

  long line(int row) {
    return rowLines[row];
  }

  int indent(int row) {
    return rowIndents[row];
  }

  List<Symbol> palette() {
    return palette;
  }

  /** How often a symbol is written, exact up to 2. */
  int count(String text) {
    Symbol symbol = byText.get(text);
    return symbol == null ? 0 : symbol.count;
  }

  /** Where a symbol that the map has is first written. */
  Message place(String text) {
    return Objects.requireNonNull(byText.get(text)).place;
  }

  boolean isFrequent(char symbol) {
    return symbol < runBits.length && runBits[symbol] != NOT_IN_RUNS;
  }

  /** What is written in a cell: a blank past the end of its row. */
  String text(int row, int column) {
    return column < length(row) ? at(row, column).text : " ";
  }

  Symbol at(int row, int column) {
    return palette.get(indexAt(rowStarts[row] + column));
  }

  private int indexAt(int cell) {
    int index = 0;
    for (int plane = 0; plane < planes.length; plane++) {
      index |= (int) (planes[plane][cell >>> 6] >>> cell & 1) << plane;
    }
    return index;
  }

  /** The indexes of the symbols that pass a test. */
  BitSet select(Predicate<Symbol> test) {
    BitSet indexes = new BitSet();
    palette.forEach(symbol -> indexes.set(symbol.index, test.test(symbol)));
    return indexes;
  }

  /** Where a row has selected symbols, from a column on. One step for 64 cells if those are few. */
  BitSet columns(int row, int firstColumn, BitSet selected) {
    int to = rowStarts[row + 1];
    int from = Math.min(rowStarts[row] + firstColumn, to);
    long[] found = new long[(to - from + 63) >>> 6];
    if (selected.cardinality() > Long.SIZE) {
      for (int at = 0; at < to - from; at++) {
        found[at >>> 6] |= selected.get(indexAt(from + at)) ? 1L << at : 0;
      }
      return BitSet.valueOf(found);
    }
    for (int index = selected.nextSetBit(0); index >= 0; index = selected.nextSetBit(index + 1)) {
      for (int at = from; at < to; at += Long.SIZE) {
        long same = to - at < Long.SIZE ? (1L << (to - at)) - 1 : -1;
        for (int plane = 0; plane < planes.length; plane++) {
          long[] bits = planes[plane];
          same &=
              (bits[at >>> 6] >>> at | bits[(at >>> 6) + 1] << 1 << ~at)
                  ^ ((index >> plane & 1) - 1L);
        }
        found[(at - from) >>> 6] |= same;
      }
    }
    return BitSet.valueOf(found);
  }
}
