package dev.rookway;

import dev.rookway.internal.grid.Grid;
import dev.rookway.internal.grid.TileRules;

/** Checks that a rule can be played on a board, and that the board's portals are paired. */
final class BoardValidator {
  private BoardValidator() {}

  static void requirePlayable(Board board, Rule rule) {
    Grid grid = board.grid();
    if (!rule.isSlide() && !board.helpers().isEmpty()) {
      throw needsSlide(board.helpers().get(0), "a helper", rule);
    }
    if (!rule.isSlide() && grid.hasThinWalls()) {
      throw needsSlide(grid.toCell(grid.thinWalls().firstCell()), "a thin wall", rule);
    }
    if (grid.hasSpecials()) {
      requirePlayableTiles(grid, rule);
    }
  }

  private static BadTileException needsSlide(Cell cell, String thing, Rule rule) {
    return new BadTileException(cell, thing + " needs the rule slide or slide:stop, not " + rule);
  }

  private static void requirePlayableTiles(Grid grid, Rule rule) {
    int[] portalCounts = new int[TileRules.SYMBOLS];
    int[] portalCells = new int[TileRules.SYMBOLS];
    for (int cell = 0; cell < grid.cells(); cell++) {
      byte tile = grid.special(cell);
      if (tile != Grid.NO_TILE && !rule.allows(Tile.known((char) tile))) {
        throw needsSlide(grid.toCell(cell), "the tile '" + (char) tile + "'", rule);
      }
      if (TileRules.teleports(tile)) {
        portalCells[tile] = cell;
        if (++portalCounts[tile] > 2) {
          throw new BadTileException(
              grid.toCell(cell), "a third portal " + (char) tile + "; each digit stands twice");
        }
      }
    }
    for (char digit = 0; digit < TileRules.SYMBOLS; digit++) {
      if (portalCounts[digit] == 1) {
        throw new BadTileException(
            grid.toCell(portalCells[digit]),
            "portal " + digit + " has no twin; each digit stands twice");
      }
    }
  }
}
