package dev.rookway.judge.generator;

import static dev.rookway.judge.input.GridSymbols.OPEN;
import static dev.rookway.judge.input.GridSymbols.WALL;

import dev.rookway.Direction;
import dev.rookway.Rule;
import dev.rookway.judge.input.Bounds.Guarantee;
import dev.rookway.judge.testcase.MutableCase;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Patterns of walls. Each draws on an open board whose start is top left, and returns it. */
final class WallPatterns {
  private static final List<Direction> DIRECTIONS = Rule.step().directions();

  private WallPatterns() {}

  /**
   * Encloses a goal in the bottom right corner, if the problem allows that. A cannon's board lacks
   * the diagonal wall, which would be a screen for capturing the other two.
   */
  static MutableCase enclosedGoal(MutableCase grid) {
    grid.goal = grid.cells.length - 1;
    if (!grid.problem.symbols().hasWall() || grid.problem.bounds().has(Guarantee.ALL_CONNECTED)) {
      return grid.fixEndpoints();
    }
    grid.cells[grid.goal] = OPEN;
    grid.set(grid.rows - 2, grid.columns - 1, WALL);
    grid.set(grid.rows - 1, grid.columns - 2, WALL);
    if (!grid.problem.rule().captures()) {
      grid.set(grid.rows - 2, grid.columns - 2, WALL);
    }
    return grid.fixEndpoints();
  }

  /** One corridor, back and forth. A bishop's is two cells wide, so that it can zigzag along it. */
  static MutableCase snake(MutableCase grid) {
    int width = grid.problem.movesOnlyDiagonally() ? 2 : 1;
    boolean gapOnRight = true;
    for (int row = width; row < grid.rows; row += width + 1) {
      for (int column = 0; column < grid.columns - width; column++) {
        grid.set(row, gapOnRight ? column : column + width, WALL);
      }
      gapOnRight = !gapOnRight;
    }
    return grid;
  }

  /** One corridor of diagonal stairs, in which even a rook turns at nearly every cell. */
  static MutableCase stairs(MutableCase grid) {
    for (int sum = 2; sum < grid.rows + grid.columns; sum += 3) {
      int top = Math.max(0, sum - grid.columns + 1);
      int bottom = Math.min(sum, grid.rows - 1);
      int gap = sum % 2 == 0 ? top : bottom;
      for (int row = top; row <= bottom; row++) {
        grid.set(row, sum - row, row == gap ? OPEN : WALL);
      }
      // A wall just past a gap on the top or left edge, or a sliding piece would overshoot.
      grid.set(sum % 2 == 0 ? 0 : sum + 2, sum % 2 == 0 ? sum + 2 : 0, WALL);
    }
    return grid;
  }

  /** A tree of H shapes round the start, whose tips are all equally far: the widest frontier. */
  static MutableCase hTree(MutableCase grid) {
    Arrays.fill(grid.cells, WALL);
    int side = Math.min(grid.rows, grid.columns);
    int centre = side / 2;
    drawH(grid, centre, centre, (side + 1) / 4);
    grid.start = grid.index(centre, centre);
    return grid;
  }

  private static void drawH(MutableCase grid, int row, int column, int arm) {
    for (int offset = -arm; offset <= arm; offset++) {
      grid.set(row, column + offset, OPEN);
      grid.set(row + offset, column - arm, OPEN);
      grid.set(row + offset, column + arm, OPEN);
    }
    for (int corner = 0; arm > 1 && corner < 4; corner++) {
      drawH(grid, row + (corner < 2 ? arm : -arm), column + (corner % 2 * 2 - 1) * arm, arm / 2);
    }
  }

  /** A depth-first maze, with some walls taken out again so that there is a choice of routes. */
  static MutableCase maze(MutableCase grid, SplittableRandom random, int gapPercent) {
    Arrays.fill(grid.cells, WALL);
    int[] stack = new int[(grid.rows + 1) / 2 * ((grid.columns + 1) / 2)];
    grid.cells[0] = OPEN;
    for (int depth = 0; depth >= 0; ) {
      int next = carve(grid, stack[depth], random);
      if (next < 0) {
        depth--;
      } else {
        stack[++depth] = next;
      }
    }
    for (long gaps = (long) grid.cells.length * gapPercent / 100; gaps > 0; gaps--) {
      grid.cells[random.nextInt(grid.cells.length)] = OPEN;
    }
    return grid;
  }

  /**
   * Opens the wall to an unvisited room next to this one and returns it, or -1 if there is none.
   */
  private static int carve(MutableCase grid, int room, SplittableRandom random) {
    int first = random.nextInt(4);
    for (int turn = 0; turn < 4; turn++) {
      Direction direction = DIRECTIONS.get((first + turn) % 4);
      int row = room / grid.columns + 2 * direction.rowStep();
      int column = room % grid.columns + 2 * direction.columnStep();
      if (grid.contains(row, column)) {
        int next = grid.index(row, column);
        if (grid.cells[next] == WALL) {
          grid.cells[next] = OPEN;
          grid.cells[(room + next) / 2] = OPEN;
          return next;
        }
      }
    }
    return -1;
  }
}
