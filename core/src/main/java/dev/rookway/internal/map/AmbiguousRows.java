package dev.rookway.internal.map;

import dev.rookway.Cell;
import dev.rookway.internal.map.MapExtent.Window;
import dev.rookway.internal.map.MapRemark.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Refuses rows that are made of valid cells and yet may be something else: a ruler that numbers the
 * columns or rows, the marks of a quotation, a title, its underline, a size or a second map.
 *
 * @param written the part of the store that is not a sheet's margin
 */
record AmbiguousRows(CellStore store, Symbols symbols, Window written) {
  /** So many cells tell a ruler. After them one of single digits would wrap round. */
  private static final int RULER = 9;

  /** "Test" is a start and three goals, but no one writes cells in that mix of cases. */
  private static final Pattern WORD =
      Pattern.compile("(?=.*[efgtFGE])[STFGEV][stfgev]{2,}[\\d !]*");

  void requireSureEdges(Separator separator) {
    int first = written.top();
    int last = first + written.rows() - 1;
    if (first == last) {
      return;
    }
    List<String> top = edge(first, written.left(), 0, 1);
    List<String> left = edge(first, written.left(), 1, 0);
    List<String> bottom = edge(last, written.left(), 0, 1);
    // Two rulers meet in a corner, which may hold anything.
    if (counts(left.subList(1, left.size()), 2) && (top.get(0).isBlank() || top.contains("2"))) {
      requireNoRuler(top.subList(1, top.size()), 2, first);
    }
    // Among tile ids, three may count by chance.
    int fewest = symbols.hasWallTiles() ? 4 : 3;
    requireNoRuler(top, fewest, first);
    requireNoRuler(left, fewest, first);
    requireNoRuler(edge(first, written.left() + written.columns() - 1, 1, 0), fewest, first);
    requireNoRuler(bottom, fewest, last);
    String letters = String.join("", top).strip().toLowerCase(Locale.ROOT);
    if (letters.length() > 2
        && "abcdefghi".startsWith(letters)
        && top.stream().noneMatch(symbols::names)) {
      throw Kind.OTHER.says(MapMessage.RULER).at(store.line(first)).refusal();
    }
    if (separator == Separator.BLANKS
        && left.stream().allMatch(">"::equals)
        && !symbols.names(">")) {
      throw Kind.UNSURE_SYMBOL
          .says(MapMessage.QUOTATION)
          .about("arrow-right=>")
          .at(store.line(first))
          .refusal();
    }
    requireNoWord(top, first);
    requireNoWord(bottom, last);
    if (separator != Separator.NONE) {
      requireNoNumbers(top, first, last - first);
      requireNoNumbers(bottom, last, -1);
    }
  }

  /** Numbers may begin with the size of the other rows, or be a few that a sheet has padded. */
  private void requireNoNumbers(List<String> cells, int row, int otherRows) {
    Line line = new Line(store.line(row), String.join(" ", cells).stripTrailing());
    if (!line.text().matches("\\d++(?: \\d++)*+") || cells.stream().anyMatch(symbols::names)) {
      return;
    }
    List<Integer> numbers = line.numbers();
    boolean isPadded =
        numbers.size() < Math.min(cells.size(), 4)
            && numbers.stream().anyMatch(number -> number > 0 && symbols.code("" + number) == '.');
    if (isPadded || (numbers.size() > 1 && Claims.gives(numbers, otherRows, written.columns()))) {
      throw line.remark(Kind.OTHER, MapMessage.SIZE_OR_ROW).refusal();
    }
  }

  private List<String> edge(int firstRow, int firstColumn, int down, int across) {
    List<String> cells = new ArrayList<>();
    while (cells.size() < Math.min(RULER, down * written.rows() + across * written.columns())) {
      cells.add(store.text(firstRow + down * cells.size(), firstColumn + across * cells.size()));
    }
    return cells;
  }

  /** Whether cells count up from 0 or 1, or down towards it. */
  private static boolean counts(List<String> cells, int fewest) {
    long from =
        cells.size() >= fewest && Symbols.isInteger(cells.get(0))
            ? Long.parseLong(cells.get(0))
            : -1;
    long step = from > 1 ? -1 : 1;
    return from >= 0
        && (from <= cells.size() || cells.size() >= RULER - 1)
        && IntStream.range(0, cells.size())
            .allMatch(at -> cells.get(at).equals("" + (from + step * at)));
  }

  /** To name its highest number says that it is cells. */
  private void requireNoRuler(List<String> edge, int fewest, int row) {
    List<String> cells = edge.stream().filter(cell -> !cell.isBlank()).toList();
    if (counts(cells, fewest)) {
      String highest = cells.get(Long.parseLong(cells.get(0)) > 1 ? 0 : cells.size() - 1);
      String name = symbols.knows(highest) ? CellNames.nameOf(symbols.code(highest)) : "open";
      if (!symbols.names(highest)) {
        throw Kind.UNSURE_SYMBOL
            .says(MapMessage.RULER)
            .about(name + "=" + highest)
            .at(store.line(row))
            .refusal();
      }
    }
  }

  private void requireNoWord(List<String> cells, int row) {
    Line word = new Line(store.line(row), String.join("", cells));
    if (WORD.matcher(word.text()).matches() && cells.stream().noneMatch(symbols::names)) {
      String goal = cells.get(word.skip("SsVv"));
      throw word.remark(Kind.UNSURE_SYMBOL, MapMessage.TITLE_OR_ROW)
          .about("goal=" + goal)
          .refusal();
    }
  }

  /** A row of only floor or arrows is no underline in a map whose other rows have such cells. */
  void requireNoUnderline(int row, boolean isPlacedAsOne) {
    String symbol = store.text(row, 0);
    if (!isPlacedAsOne || !symbol.matches("[_^]") || symbols.names(symbol) || store.width() < 3) {
      return;
    }
    BitSet same = store.select(each -> each.text.equals(symbol));
    IntUnaryOperator count = at -> store.columns(at, 0, same).cardinality();
    if (count.applyAsInt(row) == store.width()
        && IntStream.range(0, store.rows()).map(count).allMatch(n -> n % store.width() == 0)) {
      throw new Line(store.line(row), symbol.repeat(store.width()))
          .remark(Kind.UNSURE_SYMBOL, MapMessage.UNDERLINE_OR_ROW)
          .about(CellNames.nameOf(symbol.charAt(0)) + "=" + symbol)
          .refusal();
    }
  }

  /**
   * Refuses a gap under two or more rows, unless the start is on one side and every goal on the
   * other, and the two parts differ in height, as a building's floors do not.
   *
   * @param gaps the rows that follow one
   */
  void requireOneMap(BitSet gaps, ParsedMap map) {
    int[] tops =
        IntStream.concat(gaps.get(0, store.rows()).stream(), IntStream.of(store.rows())).toArray();
    Cell start = map.start().orElse(null);
    for (int i = 0; i + 1 < tops.length; i++) {
      int gap = tops[i];
      int above = gap - (i == 0 ? 0 : tops[i - 1]);
      if (above > 1
          && (above == tops[i + 1] - gap
              || start == null
              || map.goals().isEmpty()
              || map.goals().stream()
                  .anyMatch(goal -> (goal.row() < gap) == (start.row() < gap)))) {
        throw Kind.OTHER.says(MapMessage.TWO_MAPS).at(store.line(gap - 1) + 1).refusal();
      }
    }
  }
}
