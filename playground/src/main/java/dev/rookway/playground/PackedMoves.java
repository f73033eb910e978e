package dev.rookway.playground;

import static dev.rookway.Direction.DOWN;
import static dev.rookway.Direction.DOWN_LEFT;
import static dev.rookway.Direction.DOWN_RIGHT;
import static dev.rookway.Direction.LEFT;
import static dev.rookway.Direction.RIGHT;
import static dev.rookway.Direction.UP;
import static dev.rookway.Direction.UP_LEFT;
import static dev.rookway.Direction.UP_RIGHT;

import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.Level;
import dev.rookway.Move;
import dev.rookway.Tile;
import java.util.Arrays;
import java.util.List;
import org.teavm.jso.JSObject;

/**
 * Moves as two arrays, which {@code moves.js} reads: a route may have too many for an object each.
 *
 * <p>{@code points} holds, move after move, the cell where it begins, those where it may bend, and
 * the one where it ends. A cell that a portal leads to is complemented. {@code heads} holds three
 * numbers a move: its direction, its screen, and the end of its points.
 */
final class PackedMoves {
  /** As in {@code moves.js}. */
  static final List<Direction> DIRECTIONS =
      List.of(UP, DOWN, LEFT, RIGHT, UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT);

  private final Level level;
  private int[] points = new int[16];
  private int size;

  private PackedMoves(Level level) {
    this.level = level;
  }

  static JSObject of(Level level, List<Move> moves) {
    PackedMoves packed = new PackedMoves(level);
    int[] heads = new int[3 * moves.size()];
    int next = 0;
    for (Move move : moves) {
      packed.addPoints(move);
      heads[next++] = DIRECTIONS.indexOf(move.direction());
      heads[next++] = move.screen().map(packed::number).orElse(Reply.NONE);
      heads[next++] = packed.size;
    }
    int[] points = Arrays.copyOf(packed.points, packed.size);
    return new Reply().put("heads", heads).put("points", points).object();
  }

  private void addPoints(Move move) {
    add(number(move.from()));
    if (!level.rule().isSlide()) {
      // Listing the cells of every legal move along a line would be quadratic.
      add(number(move.to()));
      return;
    }
    List<Cell> cells = move.cells();
    int remaining = cells.size();
    boolean inPortal = false;
    for (Cell cell : cells) {
      remaining--;
      Tile.Kind kind = level.board().tile(cell).kind();
      if (kind != Tile.Kind.OPEN || remaining == 0) {
        add(inPortal ? ~number(cell) : number(cell));
      }
      inPortal = kind == Tile.Kind.PORTAL && !inPortal;
    }
  }

  private void add(int point) {
    if (size == points.length) {
      points = Arrays.copyOf(points, 2 * size);
    }
    points[size++] = point;
  }

  private int number(Cell cell) {
    return Levels.number(cell, level.board().columns());
  }
}
