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
    int[] counts = new int[TileRules.SYMBOLS];
    int[] lastCells = new int[TileRules.SYMBOLS];
    for (int cell = 0; cell < grid.cells(); cell++) {
      byte tile = grid.special(cell);
      // A symbol that has passed three times needs no more checks.
      if (tile == Grid.NO_TILE || counts[tile] == 3) {
        continue;
      }
      if (!rule.allows(Tile.known((char) tile))) {
        throw needsSlide(grid.toCell(cell), "the tile '" + (char) tile + "'", rule);
      }
      lastCells[tile] = cell;
      if (++counts[tile] == 3 && TileRules.teleports(tile)) {
        throw new BadTileException(
            grid.toCell(cell), "a third portal " + (char) tile + "; each digit stands twice");
      }
    }
    for (char digit = 0; digit < TileRules.SYMBOLS; digit++) {
      if (counts[digit] == 1 && TileRules.teleports((byte) digit)) {
        throw new BadTileException(
            grid.toCell(lastCells[digit]),
            "portal " + digit + " has no twin; each digit stands twice");
      }
    }
  }
}
