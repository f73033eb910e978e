package dev.rookway.formats.picture;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.formats.picture.Shape.Box;

/** Where a board's cells are in the picture, and how much detail they have room for. */
final class Layout {
  static final int MARGIN = 24;

  private static final int HEADING_HEIGHT = 96;
  private static final int MIN_PAGE_WIDTH = 460;
  private static final int USUAL_SIDE = 768;
  private static final int MAX_SIDE = 1200;
  private static final int MAX_CELL = 64;

  /** The smallest cell that can hold a marker with a number in it. */
  private static final int MIN_MARKER_CELL = 28;

  /** The smallest cell in which a tile's icon can be made out. */
  static final int MIN_ICON_CELL = 12;

  final Axis rows;
  final Axis columns;
  final int pageWidth;

  /**
   * The rows or the columns, cut into blocks. A block is one cell or one pixel, whichever is
   * larger.
   *
   * @param origin the first pixel
   */
  record Axis(int origin, int cells, int cellsPerBlock, int blockSize) {
    /** An axis that would be only a few pixels long is stretched, so cells need not be square. */
    static Axis of(int cells, int longestSide) {
      int cellsPerBlock = (longestSide + MAX_SIDE - 1) / MAX_SIDE;
      int preferred = Math.max(MIN_MARKER_CELL, Math.min(MAX_CELL, USUAL_SIDE / longestSide));
      int blockSize = Math.max(1, Math.min(preferred, MAX_SIDE / longestSide));
      if (blockSize < MIN_ICON_CELL && cells * blockSize < MIN_MARKER_CELL * cellsPerBlock) {
        return new Axis(
            0, cells, Math.max(1, cells / MIN_MARKER_CELL), (MIN_MARKER_CELL - 1) / cells + 1);
      }
      return new Axis(0, cells, cellsPerBlock, blockSize);
    }

    Axis from(int pixel) {
      return new Axis(pixel, cells, cellsPerBlock, blockSize);
    }

    int blocks() {
      return (cells + cellsPerBlock - 1) / cellsPerBlock;
    }

    int length() {
      return blocks() * blockSize;
    }

    int end() {
      return origin + length();
    }

    double cellSize() {
      return (double) blockSize / cellsPerBlock;
    }

    /** How far from the origin a cell's block begins. */
    int offset(int index) {
      return index / cellsPerBlock * blockSize;
    }

    double centre(int index) {
      return origin + (index + 0.5) * cellSize();
    }
  }

  private Layout(Axis rows, Axis columns) {
    this.rows = rows;
    this.columns = columns;
    this.pageWidth = Math.max(MIN_PAGE_WIDTH, columns.end() + MARGIN + 12);
  }

  /** Cells of one size from the origin on, however large that makes the board. */
  static Layout withCellSize(Board board, int size) {
    return new Layout(new Axis(0, board.rows(), 1, size), new Axis(0, board.columns(), 1, size));
  }

  /** Scales the board to fit a page, and leaves room for a heading and rulers. */
  static Layout fitted(Board board) {
    int longestSide = Math.max(board.rows(), board.columns());
    int ruler = 12 + 7 * String.valueOf(board.rows()).length();
    return new Layout(
        Axis.of(board.rows(), longestSide).from(HEADING_HEIGHT),
        Axis.of(board.columns(), longestSide).from(MARGIN + ruler));
  }

  Box area() {
    return Box.plain(columns.origin, rows.origin, columns.length(), rows.length(), Shape.NONE);
  }

  Point centre(Cell cell) {
    return new Point(columns.centre(cell.column()), rows.centre(cell.row()));
  }

  int blocks() {
    return rows.blocks() * columns.blocks();
  }

  /** The number of a cell's block, in reading order. */
  int block(Cell cell) {
    return cell.row() / rows.cellsPerBlock * columns.blocks()
        + cell.column() / columns.cellsPerBlock;
  }

  double cellSize() {
    return Math.min(rows.cellSize(), columns.cellSize());
  }

  /** The size of a marker: that of a cell, but never too small to read. */
  double markerSize() {
    return Math.max(cellSize(), MIN_MARKER_CELL);
  }

  /** Whether markers fit inside their cells. */
  boolean fitsMarkers() {
    return cellSize() >= MIN_MARKER_CELL;
  }

  /** Whether tiles have icons. Then cells are square, and a fitted board has at most 100x100. */
  boolean showsIcons() {
    return cellSize() >= MIN_ICON_CELL;
  }

  /** The first of 1, 2, 5, 10, 20, 50 and so on that is at least as large. */
  static int roundStep(double least) {
    int power = 1;
    while (5.0 * power < least) {
      power *= 10;
    }
    return power >= least ? power : 2.0 * power >= least ? 2 * power : 5 * power;
  }
}
