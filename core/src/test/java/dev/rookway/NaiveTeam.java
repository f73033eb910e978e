package dev.rookway;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Several pieces and thin walls, as naively as possible: characters, lists of cells and a search
 * over whole positions. It shares no code with the product.
 */
final class NaiveTeam {
  private static final int[][] WAYS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

  /** The fewest moves, or -1, and the number of ways to win in so many. */
  record Answer(int moves, BigInteger count) {}

  record Slide(Cell from, int way, Cell to) {}

  /** The number of the lead's cell, and then the helpers' in order, a character each. */
  private record Position(String cells) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Position position && cells.equals(position.cells);
    }

    /** A string's own hash collides for most positions. */
    @Override
    public int hashCode() {
      int hash = 0;
      for (int i = 0; i < cells.length(); i++) {
        hash = (hash + cells.charAt(i)) * 0x9E3779B1;
      }
      return hash;
    }
  }

  private final char[][] map;

  /** By row, column and way: whether a thin wall is there. */
  private final boolean[][][] thinWalls;

  private final Map<Cell, Cell> twins = new HashMap<>();
  private final List<Cell> goals;
  private final boolean inPassing;

  /** Each thin wall is the two cells that it parts. */
  NaiveTeam(char[][] map, Set<Set<Cell>> thinWalls, List<Cell> goals, boolean inPassing) {
    this.map = map;
    this.thinWalls = new boolean[map.length][map[0].length][WAYS.length];
    for (Cell cell : Boards.cells(map)) {
      for (int way = 0; way < WAYS.length; way++) {
        this.thinWalls[cell.row()][cell.column()][way] =
            thinWalls.contains(Set.of(cell, next(cell, way)));
      }
    }
    this.goals = goals;
    this.inPassing = inPassing;
  }

  /** The lead is the first of the pieces. */
  Answer solve(List<Cell> pieces) {
    char[] first = new char[pieces.size()];
    for (int i = 0; i < first.length; i++) {
      first[i] = number(pieces.get(i));
    }
    Map<Position, BigInteger> layer = Map.of(position(first), BigInteger.ONE);
    Set<Position> seen = new HashSet<>();
    List<Cell> cells = Boards.cells(map);
    for (int moves = 0; !layer.isEmpty(); moves++) {
      BigInteger wins =
          layer.entrySet().stream()
              .filter(entry -> goals.contains(cells.get(entry.getKey().cells.charAt(0))))
              .map(Map.Entry::getValue)
              .reduce(BigInteger.ZERO, BigInteger::add);
      if (wins.signum() > 0) {
        return new Answer(moves, wins);
      }
      seen.addAll(layer.keySet());
      Map<Position, BigInteger> next = new HashMap<>();
      layer.forEach(
          (before, ways) -> {
            List<Cell> standing = new ArrayList<>();
            for (char piece : before.cells.toCharArray()) {
              standing.add(cells.get(piece));
            }
            for (Slide slide : slides(standing)) {
              Position after =
                  position(
                      before.cells.replace(number(slide.from), number(slide.to)).toCharArray());
              if (!seen.contains(after)) {
                next.merge(after, ways, BigInteger::add);
              }
            }
          });
      layer = next;
    }
    return new Answer(-1, BigInteger.ZERO);
  }

  List<Slide> slides(List<Cell> pieces) {
    List<Slide> slides = new ArrayList<>();
    BitSet others = new BitSet();
    pieces.forEach(piece -> others.set(number(piece)));
    for (Cell piece : pieces) {
      others.clear(number(piece));
      for (int way = 0; way < 4; way++) {
        Cell to = slide(piece, way, others, inPassing && piece.equals(pieces.get(0)));
        if (to != null && !to.equals(piece)) {
          slides.add(new Slide(piece, way, to));
        }
      }
      others.set(number(piece));
    }
    return slides;
  }

  private Cell slide(Cell from, int way, BitSet others, boolean winsOnTheWay) {
    Cell at = from;

    for (int steps = 0; steps <= 4 * map.length * map[0].length; steps++) {
      Cell next = next(at, way);
      char tile = tile(next);
      Cell exit = Character.isDigit(tile) ? twins.computeIfAbsent(next, this::twin) : next;
      if (tile == '#'
          || thinWalls[at.row()][at.column()][way]
          || others.get(number(next))
          || others.get(number(exit))) {
        return at;
      }
      if (tile == '!') {
        return null;
      }
      if (winsOnTheWay && goals.contains(next)) {
        return next;
      }
      at = exit;
      if (tile == '_' || (winsOnTheWay && goals.contains(at))) {
        return at;
      }
      way = turn(tile, way);
    }
    return null;
  }

  private static int turn(char tile, int way) {
    String ways = "^v<>";
    return switch (tile) {
      case '^', 'v', '<', '>' -> ways.indexOf(tile);
      case '/' -> ways.indexOf("><v^".charAt(way));
      case '\\' -> ways.indexOf("<>^v".charAt(way));
      default -> way;
    };
  }

  private static Cell next(Cell cell, int way) {
    return new Cell(cell.row() + WAYS[way][0], cell.column() + WAYS[way][1]);
  }

  private char number(Cell cell) {
    return (char) (cell.row() * map[0].length + cell.column());
  }

  private char tile(Cell cell) {
    boolean inside =
        Math.min(cell.row(), cell.column()) >= 0
            && cell.row() < map.length
            && cell.column() < map[0].length;
    return inside ? map[cell.row()][cell.column()] : '#';
  }

  private Cell twin(Cell portal) {
    return Boards.cells(map).stream()
        .filter(cell -> tile(cell) == tile(portal) && !cell.equals(portal))
        .findFirst()
        .orElseThrow();
  }

  private static Position position(char[] pieces) {
    Arrays.sort(pieces, 1, pieces.length);
    return new Position(new String(pieces));
  }
}
