package dev.rookway.formats.picture;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.formats.picture.Shape.Lines;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The walls between cells: strokes or, where there could be too many of those, pixels. */
final class ThinWallLayer {
  /** In a smaller cell, a wall would take up the room that the cell's own colour needs. */
  private static final int MIN_CELL_BESIDE_WALL = 3;

  private final Board board;
  private final Layout layout;
  private final List<Shape> shapes;

  ThinWallLayer(Board board, Layout layout) {
    this.board = board;
    this.layout = layout;
    this.shapes =
        board.hasThinWalls() ? List.of(layout.showsIcons() ? strokes() : pixels()) : List.of();
  }

  /** What goes under the overlays, such as a heat map. */
  List<Shape> belowOverlays() {
    return leavesRoom() ? List.of() : shapes;
  }

  /** What goes over them. */
  List<Shape> aboveOverlays() {
    return leavesRoom() ? shapes : List.of();
  }

  private boolean leavesRoom() {
    return layout.cellSize() >= MIN_CELL_BESIDE_WALL;
  }

  private Shape strokes() {
    List<List<Point>> paths = new ArrayList<>();
    double half = layout.cellSize() / 2;
    for (Cell cell : board.cells()) {
      Point corner = layout.centre(cell).plus(half, half);
      if (board.hasThinWall(cell, Direction.RIGHT)) {
        paths.add(List.of(corner.plus(0, -2 * half), corner));
      }
      if (board.hasThinWall(cell, Direction.DOWN)) {
        paths.add(List.of(corner.plus(-2 * half, 0), corner));
      }
    }
    return new Lines(paths, Palette.TEXT, Math.max(2, 0.11 * layout.cellSize()), false);
  }

  /** A wall takes the last column or the last row of its cell's pixels. */
  private Shape pixels() {
    int width = layout.columns.length();
    byte[] shades = new byte[width * layout.rows.length()];
    for (Cell cell : board.cells()) {
      int top = layout.rows.offset(cell.row());
      int left = layout.columns.offset(cell.column());
      int bottom = top + layout.rows.blockSize() - 1;
      int right = left + layout.columns.blockSize() - 1;
      if (board.hasThinWall(cell, Direction.RIGHT)) {
        for (int y = top; y <= bottom; y++) {
          shades[y * width + right] = 1;
        }
      }
      if (board.hasThinWall(cell, Direction.DOWN)) {
        Arrays.fill(shades, bottom * width + left, bottom * width + right + 1, (byte) 1);
      }
    }
    return new Raster(layout.area(), width, shades, new int[] {colour()}, 0);
  }

  private int colour() {
    return leavesRoom() ? Palette.TEXT : Palette.ICON;
  }

  void addToLegend(Legend legend) {
    if (board.hasThinWalls()) {
      legend.add(
          PictureMessage.THIN_WALL,
          at -> List.of(Lines.through(colour(), 4, at.plus(4, -8), at.plus(4, 8))));
    }
  }
}
