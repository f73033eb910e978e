package dev.rookway.app.text;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Direction;
import java.util.Optional;

/**
 * Draws the gutters between the cells of a board that has thin walls. Walls are double lines, which
 * cannot be taken for a route's single one:
 *
 * <pre>
 * ╔═══════╦═══╗
 * ║ S───1 ║ . ║
 * ╠════ │ ║   ║
 * ║ .   2───T ║
 * ╚═══════════╝
 * </pre>
 */
record ThinWallGlyphs(Board board, Viewport viewport, RouteGlyphs lines, boolean colour) {
  /** By the arms that meet: 1 for up, 2 for down, 4 for left and 8 for right. */
  private static final String CORNERS = " ║║║═╝╗╣═╚╔╠═╩╦╬";

  /** What follows a cell, which may be the one before the viewport's first. */
  String after(int row, int column) {
    int width = viewport.gutter();
    if (width == 0) {
      return "";
    }
    return isWalled(row, column, Direction.RIGHT)
        ? Viewport.padded("║", width)
        : lines.gapBefore(new Cell(row, column + 1), width, colour);
  }

  /** The line under a row, which may be the one before the viewport's first. */
  String under(int row) {
    if (viewport.gutter() == 0) {
      return "";
    }
    StringBuilder line = new StringBuilder(" ".repeat(viewport.margin() + viewport.gutter() - 1));
    line.append(corner(row, viewport.left() - 1));
    for (int column = viewport.left(); column < viewport.left() + viewport.columns(); column++) {
      String fill = isWalled(row, column, Direction.DOWN) ? "═" : " ";
      Optional<RouteGlyphs.StyledMove> passing =
          lines.leaving(new Cell(row, column), Direction.DOWN);
      line.append(fill.repeat(viewport.cellWidth() - 1))
          .append(passing.map(step -> step.line().paint("│", colour)).orElse(fill))
          .append(fill.repeat(viewport.gutter() - 1))
          .append(corner(row, column));
    }
    return line.toString().stripTrailing() + "\n";
  }

  /** Where a cell's right and lower sides meet. */
  private char corner(int row, int column) {
    return CORNERS.charAt(
        (isWalled(row, column, Direction.RIGHT) ? 1 : 0)
            | (isWalled(row + 1, column, Direction.RIGHT) ? 2 : 0)
            | (isWalled(row, column, Direction.DOWN) ? 4 : 0)
            | (isWalled(row, column + 1, Direction.DOWN) ? 8 : 0));
  }

  /** The board's edge counts as a wall. */
  private boolean isWalled(int row, int column, Direction side) {
    Cell cell = new Cell(row, column);
    Cell other = new Cell(row + side.rowStep(), column + side.columnStep());
    return (board.contains(cell) && board.contains(other))
        ? board.hasThinWall(cell, side)
        : board.contains(cell) != board.contains(other);
  }
}
