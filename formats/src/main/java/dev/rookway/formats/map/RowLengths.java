package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Remark;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.internal.text.Message;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The lengths and indents of a map's rows, with the notes and refusals for uneven ones. */
final class RowLengths {
  private final boolean blanksAreCells;
  private int rows;
  private int width;
  private int firstWidth;
  private long firstLine;
  private @Nullable Remark firstUneven;
  private boolean allSideBySide = true;

  private int leastIndent = Integer.MAX_VALUE;
  private int firstIndent = -1;
  private long unevenIndentLine;

  RowLengths(boolean blanksAreCells) {
    this.blanksAreCells = blanksAreCells;
  }

  int rows() {
    return rows;
  }

  /** Of the widest row. */
  int width() {
    return width;
  }

  boolean isSideBySide() {
    return allSideBySide;
  }

  void addRow(int cells, long line, Separator separator) {
    allSideBySide &= separator == Separator.NONE;
    if (rows++ == 0) {
      firstWidth = cells;
      firstLine = line;
    } else if (cells != firstWidth && firstUneven == null) {
      boolean hasBlanks = separator == Separator.BLANKS || unevenIndentLine > 0;
      Message problem = ReaderMessage.UNEVEN_ROW.with(cells, rows, firstWidth, firstLine);
      firstUneven = Remark.of(hasBlanks ? Cause.BLANKS_IN_ROW : Cause.OTHER, problem).at(line);
    }
    width = Math.max(width, cells);
    MapLimits.requireSize(rows, width, line);
  }

  /** For a row of single characters. Numbers of several digits are indented to line them up. */
  void addIndent(int blanks, long line) {
    leastIndent = Math.min(leastIndent, blanks);
    if (firstIndent < 0) {
      firstIndent = blanks;
    } else if (blanks != firstIndent && unevenIndentLine == 0) {
      unevenIndentLine = line;
    }
  }

  /** Editors trim the blanks at the ends of lines, so where those are cells a row may be short. */
  void check(Consumer<Remark> notes) {
    if (rows == 0) {
      throw new BadInputException(ReaderMessage.NO_ROWS);
    }
    boolean mayBeTrimmed = blanksAreCells && allSideBySide;
    if (firstUneven != null && !mayBeTrimmed) {
      throw new BadInputException(firstUneven);
    }
    if (firstUneven != null) {
      notes.accept(Remark.of(ReaderMessage.PADDED_ROWS.with(rows, width)));
    }
    if (mayBeTrimmed && firstIndent >= 0 && leastIndent > 0) {
      notes.accept(Remark.of(ReaderMessage.INDENT_AS_CELLS));
    } else if (!blanksAreCells && unevenIndentLine > 0) {
      notes.accept(
          Remark.of(Cause.BLANKS_IN_ROW, ReaderMessage.SKIPPED_INDENTS).at(unevenIndentLine));
    }
  }
}
