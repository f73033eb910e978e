package dev.rookway.internal.slide;

import dev.rookway.internal.Journal;
import dev.rookway.internal.Sense;

/**
 * The levels on plain ice, kept by run: each cell has that of its run along the row, and that of
 * its run along the column. The sources are noted on the rows, at level 0.
 *
 * @param endsOnly whether a run reaches only its two ends, as under {@code slide:stop} going {@link
 *     Sense#FORWARD}
 */
record RunLevels(
    Lines rows, Lines columns, Journal alongRows, Journal alongColumns, boolean endsOnly)
    implements SlideLevels {

  RunLevels(Lines rows, Lines columns, boolean endsOnly) {
    this(
        rows, columns, new Journal(rows.walls.length), new Journal(columns.walls.length), endsOnly);
  }

  @Override
  public int reach(int row, int column) {
    return level(row, column, endsOnly);
  }

  @Override
  public int rest(int row, int column) {
    return level(row, column, true);
  }

  private int level(int row, int column, boolean ends) {
    return Math.min(
        level(rows, alongRows, row, column, ends), level(columns, alongColumns, column, row, ends));
  }

  private static int level(Lines lines, Journal journal, int line, int place, boolean ends) {
    int word = lines.word(line, place);
    int level = journal.level(word, place);
    return !ends || level == 0 || (lines.runEnds(word) >>> place & 1) != 0 ? level : Journal.NEVER;
  }

  /** The last levels may only have swept cells that the other axis had reached before. */
  @Override
  public int deepest() {
    long all = countBelow(Journal.NEVER);
    int low = 0;
    int high = Math.max(alongRows.lastLevel(), alongColumns.lastLevel());
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (countBelow(middle) < all) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  private long countBelow(int level) {
    return rows.countEither(
        plane(rows, alongRows, level), columns, plane(columns, alongColumns, level));
  }

  private long[] plane(Lines lines, Journal journal, int level) {
    long[] plane = new long[lines.walls.length];
    for (int word = lines.word(0, 0); word < lines.word(lines.count, 0); word++) {
      plane[word] = journal.bitsBelow(word, level);
      if (endsOnly && plane[word] != 0) {
        plane[word] &= lines.runEnds(word) | journal.bitsBelow(word, 1);
      }
    }
    return plane;
  }
}
