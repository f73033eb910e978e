package dev.rookway;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/**
 * The rules again, as naively as possible: characters, whole move lists and a queue of cells. It
 * shares no code with the product; {@link Cell} is only a pair of numbers to it.
 */
final class Reference {
  static final int NONE = -1;

  private static final int[][] STRAIGHT = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  private static final int[][] DIAGONAL = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

  private static final int[][] LEAPS = {
    {-2, -1}, {-1, -2}, {-2, 1}, {-1, 2}, {2, -1}, {1, -2}, {2, 1}, {1, 2}
  };

  /** One slide: the cells entered, and where the piece rests; null if nowhere. */
  record Slide(List<Cell> entered, Cell rest) {}

  private final char[][] map;
  private final String rule;

  // Each cell's moves are listed once, however many questions a test asks about the board.
  private final int[][] stops;
  private final int[][] reached;
  private int[][] comesFrom;

  private final List<Cell> cells;
  private final List<int[]> directions;
  private final int range;

  /** Has room for the moves of any one cell. */
  private final int[] buffer;

  Reference(char[][] map, String rule) {
    this.map = map;
    this.rule = rule;
    cells = Boards.cells(map);
    directions = directions();
    range = range();
    buffer = new int[8 * Math.max(map.length, map[0].length)];
    stops = new int[cells.size()][];
    reached = new int[cells.size()][];
  }

  static char[][] map(String text) {
    return text.lines().map(String::toCharArray).toArray(char[][]::new);
  }

  /** Plays one slide. A piece that cannot move rests where it is, having entered nothing. */
  static Slide slide(char[][] map, Cell from, int rowStep, int columnStep) {
    List<Cell> entered = new ArrayList<>();
    Set<List<Integer>> seen = new HashSet<>();
    Cell at = from;
    int dr = rowStep;
    int dc = columnStep;
    // A loop needs a tile, so only the states on tiles are remembered.
    while (map[at.row()][at.column()] == '.' || seen.add(List.of(at.row(), at.column(), dr, dc))) {
      char tile = at(map, at.row() + dr, at.column() + dc);
      if (tile == '#' || tile == ' ') {
        return new Slide(entered, at);
      }
      if (tile == '!') {
        break;
      }
      at = new Cell(at.row() + dr, at.column() + dc);
      entered.add(at);
      int oldDr = dr;
      if (tile == '_') {
        return new Slide(entered, at);
      } else if ("^v<>".indexOf(tile) >= 0) {
        dr = STRAIGHT["^v<>".indexOf(tile)][0];
        dc = STRAIGHT["^v<>".indexOf(tile)][1];
      } else if (tile == '/') {
        dr = -dc;
        dc = -oldDr;
      } else if (tile == '\\') {
        dr = dc;
        dc = oldDr;
      } else if (Character.isDigit(tile)) {
        at = twin(map, at);
        entered.add(at);
      }
    }
    return new Slide(entered, null);
  }

  boolean canStandOn(Cell cell) {
    char tile = map[cell.row()][cell.column()];
    return rule.equals("cannon") || (tile != '#' && tile != '!');
  }

  /** Where one move can leave the piece. */
  List<Cell> stops(Cell from) {
    List<Cell> list = new ArrayList<>();
    for (int stop : stops(number(from))) {
      list.add(cells.get(stop));
    }
    return list;
  }

  /** Whether one move can lead from a cell to another. */
  boolean hasMove(Cell from, Cell to) {
    for (int stop : stops(number(from))) {
      if (cells.get(stop).equals(to)) {
        return true;
      }
    }
    return false;
  }

  private int[] stops(int from) {
    if (stops[from] == null) {
      stops[from] = listStops(cells.get(from));
    }
    return stops[from];
  }

  private int number(Cell cell) {
    return cell.row() * map[0].length + cell.column();
  }

  private int[] listStops(Cell from) {
    if (!canStandOn(from)) {
      return new int[0];
    }
    int count = 0;
    for (int[] d : directions) {
      if (rule.startsWith("slide")) {
        Slide slide = slide(map, from, d[0], d[1]);
        if (slide.rest != null && !slide.entered.isEmpty()) {
          buffer[count++] = number(slide.rest);
        }
        continue;
      }
      if (rule.equals("king:strict")
          && (at(map, from.row() + d[0], from.column()) == '#'
              || at(map, from.row(), from.column() + d[1]) == '#')) {
        continue;
      }
      int walls = 0;
      for (int n = 1; n <= range; n++) {
        int row = from.row() + n * d[0];
        int column = from.column() + n * d[1];
        char tile = at(map, row, column);
        if (tile == ' ' || (tile == '#' && !rule.equals("cannon"))) {
          break;
        }
        walls += tile == '#' ? 1 : 0;
        if (walls == 0 || walls == 2) {
          buffer[count++] = row * map[0].length + column;
        }
        if (walls == 2) {
          break;
        }
      }
    }
    return Arrays.copyOf(buffer, count);
  }

  /** The cells that count as reached by one move. */
  private int[] reached(int from) {
    if (!rule.equals("slide") || !canStandOn(cells.get(from))) {
      return stops(from);
    }
    if (reached[from] == null) {
      List<Cell> entered = new ArrayList<>();
      for (int[] d : STRAIGHT) {
        entered.addAll(slide(map, cells.get(from), d[0], d[1]).entered);
      }
      reached[from] = new int[entered.size()];
      Arrays.setAll(reached[from], i -> number(entered.get(i)));
    }
    return reached[from];
  }

  int[][] distancesFrom(List<Cell> starts) {
    int[] resting = table(starts);
    int[] moves = table(starts);
    for (Queue<Integer> queue = cellsAt(0, resting); !queue.isEmpty(); ) {
      int from = queue.remove();
      for (int cell : reached(from)) {
        setOnce(moves, cell, resting[from] + 1);
      }
      for (int cell : stops(from)) {
        if (setOnce(resting, cell, resting[from] + 1)) {
          queue.add(cell);
        }
      }
    }
    return byRow(moves);
  }

  /** Lists every move on the board, then follows them backwards. */
  int[][] distancesTo(List<Cell> goals) {
    int[] moves = table(goals);
    for (int from = 0; from < moves.length; from++) {
      for (int to : reached(from)) {
        if (moves[to] == 0) {
          setOnce(moves, from, 1);
        }
      }
    }
    comesFrom = comesFrom == null ? reversedMoves() : comesFrom;
    for (Queue<Integer> queue = cellsAt(1, moves); !queue.isEmpty(); ) {
      int to = queue.remove();
      for (int from : comesFrom[to]) {
        if (setOnce(moves, from, moves[to] + 1)) {
          queue.add(from);
        }
      }
    }
    return byRow(moves);
  }

  private int[][] reversedMoves() {
    int[] counts = new int[cells.size()];
    for (int from = 0; from < counts.length; from++) {
      for (int to : stops(from)) {
        counts[to]++;
      }
    }
    int[][] reversed = new int[counts.length][];
    Arrays.setAll(reversed, to -> new int[counts[to]]);
    for (int from = 0; from < counts.length; from++) {
      for (int to : stops(from)) {
        reversed[to][--counts[to]] = from;
      }
    }
    return reversed;
  }

  private List<int[]> directions() {
    if (rule.equals("knight")) {
      return Arrays.asList(LEAPS);
    }
    List<int[]> directions = new ArrayList<>();
    if (!rule.equals("bishop")) {
      directions.addAll(Arrays.asList(STRAIGHT));
    }
    if (Set.of("bishop", "queen", "king", "king:strict").contains(rule)) {
      directions.addAll(Arrays.asList(DIAGONAL));
    }
    return directions;
  }

  private int range() {
    if (rule.startsWith("dash:")) {
      return Integer.parseInt(rule.substring(5));
    }
    return Set.of("step", "king", "king:strict", "knight").contains(rule) ? 1 : Integer.MAX_VALUE;
  }

  /** By cell number: 0 for those of the sources that can be stood on, and else {@link #NONE}. */
  private int[] table(List<Cell> sources) {
    int[] table = new int[cells.size()];
    Arrays.fill(table, NONE);
    for (Cell source : sources) {
      table[number(source)] = canStandOn(source) ? 0 : NONE;
    }
    return table;
  }

  private static Queue<Integer> cellsAt(int moves, int[] table) {
    Queue<Integer> found = new ArrayDeque<>();
    for (int cell = 0; cell < table.length; cell++) {
      if (table[cell] == moves) {
        found.add(cell);
      }
    }
    return found;
  }

  private int[][] byRow(int[] table) {
    int columns = map[0].length;
    int[][] rows = new int[map.length][];
    Arrays.setAll(rows, row -> Arrays.copyOfRange(table, row * columns, (row + 1) * columns));
    return rows;
  }

  private static boolean setOnce(int[] table, int cell, int value) {
    if (table[cell] != NONE) {
      return false;
    }
    table[cell] = value;
    return true;
  }

  /** The tile at a place, or a blank off the board. */
  private static char at(char[][] map, int row, int column) {
    boolean inside = row >= 0 && row < map.length && column >= 0 && column < map[0].length;
    return inside ? map[row][column] : ' ';
  }

  private static Cell twin(char[][] map, Cell portal) {
    for (int row = 0; row < map.length; row++) {
      for (int column = 0; column < map[0].length; column++) {
        Cell cell = new Cell(row, column);
        if (map[row][column] == map[portal.row()][portal.column()] && !cell.equals(portal)) {
          return cell;
        }
      }
    }
    throw new AssertionError("no twin for " + portal);
  }
}
