package dev.rookway.internal.generate;

import dev.rookway.internal.grid.SlideGraph;
import dev.rookway.internal.grid.TileRules;

/**
 * Places and moves a candidate's thin walls, never against a wall cell or the edge. It uses the
 * first {@link Style} that there is room for.
 */
final class ThinWallEditor {
  private enum Style {
    /** Corners in the shape of an L that touch no other, as in Ricochet Robots. */
    APART,
    /** Such corners, which may join up. */
    JOINED,
    /** Each thin wall on its own. */
    SINGLE
  }

  /** With fewer cells than this for each thin wall, corners that keep apart can hardly move. */
  private static final int CELLS_TO_KEEP_APART = 4;

  /**
   * After so many attempts at an exact par the style is random, since corners may rule the par out.
   */
  private static final int CORNER_ATTEMPTS = 32;

  private static final int TRIES_PER_WALL = 10;
  private static final int TOP_AND_BOTTOM = 1 << SlideGraph.UP | 1 << SlideGraph.DOWN;
  private static final int LEFT_AND_RIGHT = 1 << SlideGraph.LEFT | 1 << SlideGraph.RIGHT;

  private final int thinWalls;
  private final MutableLevel candidate;
  private final MutableThinWalls corners;
  private final SeededRandom random;
  private Style style;

  ThinWallEditor(LevelRequest request, MutableLevel candidate, SeededRandom random, long attempt) {
    this.candidate = candidate;
    this.random = random;
    thinWalls = request.thinWalls();
    corners = candidate.corners;
    if (thinWalls > 0 && request.moves().isPresent() && attempt >= CORNER_ATTEMPTS) {
      style = Style.values()[random.below(Style.values().length)];
    } else {
      style = thinWalls <= request.cells() / CELLS_TO_KEEP_APART ? Style.APART : Style.JOINED;
    }
  }

  /** Adds the thin walls that were asked for, or as many as the wall cells leave room for. */
  void randomize() {
    int left = addAtRandom(thinWalls);
    if (left > 0 && style == Style.APART) {
      style = Style.JOINED;
      left = addAtRandom(left);
    }
    for (int cell = 0; cell < candidate.size() && left > 0; cell++) {
      for (int heading = 0; heading < SlideGraph.HEADINGS && left > 0; heading++) {
        if (isFree(cell, 1 << heading)) {
          corners.add(cell, 1 << heading);
          left--;
        }
      }
    }
  }

  /** Tries to move any corner to a cell, or to turn it where it is. Returns whether it did. */
  boolean move(int cell) {
    if (corners.count() == 0) {
      return false;
    }
    int index = random.below(corners.count());
    int from = corners.cell(index);
    int to = random.below(4) == 0 ? from : cell;
    int oldSides = corners.sides(index);
    int sides = anySides(Integer.bitCount(oldSides));
    corners.set(index, from, 0);
    if (!fits(to, sides) || (to == from && sides == oldSides)) {
      corners.undo();
      return false;
    }
    corners.set(index, to, sides);
    return true;
  }

  /** Returns how many found no place. */
  private int addAtRandom(int walls) {
    int left = walls;
    for (long tries = TRIES_PER_WALL * (walls + 10L); tries > 0 && left > 0; tries--) {
      int cell = candidate.anyCell(random);
      int sides = anySides(style == Style.SINGLE ? 1 : Math.min(2, left));
      if (fits(cell, sides)) {
        corners.add(cell, sides);
        left -= Integer.bitCount(sides);
      }
    }
    return left;
  }

  private int anySides(int count) {
    return count == 1
        ? 1 << random.below(SlideGraph.HEADINGS)
        : 1 << (SlideGraph.UP + random.below(2)) | 1 << (SlideGraph.LEFT + random.below(2));
  }

  private boolean fits(int cell, int sides) {
    return isFree(cell, sides) && (style != Style.APART || isApart(cell, sides));
  }

  private boolean isFree(int cell, int sides) {
    return !TileRules.blocks(candidate.at(cell)) && (blockedSides(cell) & sides) == 0;
  }

  /** Whether no thin wall touches the cell, and these would leave a way into it. */
  private boolean isApart(int cell, int sides) {
    int touching = corners.walledSides(cell);
    for (int heading = 0; heading < SlideGraph.HEADINGS; heading++) {
      int endOn = heading < SlideGraph.LEFT ? LEFT_AND_RIGHT : TOP_AND_BOTTOM;
      touching |= corners.walledSides(cell + candidate.step(heading)) & endOn;
    }
    return touching == 0 && Integer.bitCount(blockedSides(cell) | sides) < SlideGraph.HEADINGS;
  }

  private int blockedSides(int cell) {
    int sides = 0;
    for (int heading = 0; heading < SlideGraph.HEADINGS; heading++) {
      sides |= TileRules.blocks(candidate.ahead(cell, heading)) ? 1 << heading : 0;
    }
    return sides;
  }
}
