package dev.rookway.playground;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.Leg;
import dev.rookway.Move;
import dev.rookway.formats.picture.PieceMove;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.teavm.jso.JSObject;

/**
 * Moves as two arrays, which {@code moves.js} reads: a route may have too many for an object each.
 *
 * <p>{@code points} holds, move after move, the cell where it begins, and where each of its legs
 * ends. A cell that a portal leads to is complemented. {@code heads} holds three numbers a move:
 * its direction, its screen, and the end of its points.
 */
final class PackedMoves {
  /** As in {@code moves.js}. */
  static final List<Direction> DIRECTIONS = List.of(Direction.values());

  private PackedMoves() {}

  static JSObject of(Board board, List<Move> moves) {
    int[] heads = new int[3 * moves.size()];
    int[] points = new int[2 * moves.size()];
    int head = 0;
    int point = 0;
    for (Move move : moves) {
      if (point + move.legs().size() >= points.length) {
        points = Arrays.copyOf(points, 2 * points.length + move.legs().size());
      }
      points[point++] = LevelCodec.number(move.from(), board);
      for (Leg leg : move.legs()) {
        int end = LevelCodec.number(leg.to(), board);
        points[point++] = leg.kind() == Leg.Kind.JUMP ? ~end : end;
      }
      heads[head++] = DIRECTIONS.indexOf(move.direction());
      heads[head++] =
          move.screen().map(screen -> LevelCodec.number(screen, board)).orElse(Reply.NONE);
      heads[head++] = point;
    }
    return new Reply().put("heads", heads).put("points", Arrays.copyOf(points, point)).object();
  }

  /** The inverse of {@link #of}, for moves that are made one after another from these cells. */
  static List<PieceMove> unpack(int[] heads, int[] points, List<Cell> pieces, Board board) {
    List<List<Leg>> moves = new ArrayList<>();
    for (int head = 0, first = 0; head < heads.length; first = heads[head + 2], head += 3) {
      List<Leg> legs = new ArrayList<>();
      Cell from = board.cells().get(points[first]);
      for (int point : Arrays.copyOfRange(points, first + 1, heads[head + 2])) {
        Cell to = board.cells().get(point < 0 ? ~point : point);
        if (point < 0) {
          legs.add(Leg.jump(from, to, legs.get(legs.size() - 1).direction()));
        } else if (heads[head + 1] != Reply.NONE) {
          legs.add(Leg.capture(from, board.cells().get(heads[head + 1]), to));
        } else {
          long area = (long) (to.row() - from.row()) * (to.column() - from.column());
          legs.add(Math.abs(area) == 2 ? Leg.leap(from, to) : Leg.run(from, to));
        }
        from = to;
      }
      moves.add(legs);
    }
    return withPieces(moves, pieces);
  }

  /** Finds which piece makes each move, by following the pieces from their first cells. */
  static List<PieceMove> withPieces(List<List<Leg>> moves, List<Cell> pieces) {
    List<Cell> cells = new ArrayList<>(pieces);
    List<PieceMove> found = new ArrayList<>();
    for (List<Leg> legs : moves) {
      int piece = cells.indexOf(legs.get(0).from());
      if (piece >= 0) {
        cells.set(piece, legs.get(legs.size() - 1).to());
      }
      found.add(new PieceMove(Math.max(0, piece), legs));
    }
    return found;
  }
}
