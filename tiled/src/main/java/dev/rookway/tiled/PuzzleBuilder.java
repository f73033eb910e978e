package dev.rookway.tiled;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.Positions;
import dev.rookway.Rule;
import dev.rookway.Tile;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.Remark;
import dev.rookway.formats.text.Quote;
import dev.rookway.internal.map.CellNames;
import dev.rookway.internal.map.MapLimits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Builds a puzzle from what the layers put on its cells, by Tiled's coordinates. A cell is a wall
 * if anything says so. The sets hold cells by their number in reading order.
 */
final class PuzzleBuilder {
  /**
   * A side by which some cells cannot be entered.
   *
   * @param source the property that says so, or else what was drawn
   */
  private record Side(Direction direction, Layer layer, String source) {}

  private final Area bounds;
  private final int columns;
  private final Board.Builder board;
  private final BitSet walls = new BitSet();
  private final BitSet ground = new BitSet();
  private final Map<Side, BitSet> closedSides = new LinkedHashMap<>();
  private final List<Cell> goals = new ArrayList<>();

  /** So that a run of known goals is passed 64 at a time. */
  private final BitSet goalCells = new BitSet();

  /** The codes of the special tiles in each row that has any, with 0 for none. */
  private final char[][] specials;

  private final boolean maySlide;

  private Tile outsideGround = Tile.OPEN;
  private boolean hasPortals;
  private @Nullable Cell start;

  PuzzleBuilder(Area bounds, boolean maySlide) {
    this.maySlide = maySlide;
    this.bounds = bounds;
    this.board = bounds.newBoard();
    this.columns = (int) bounds.width();
    this.specials = new char[(int) bounds.height()][];
  }

  boolean liesWithin(Area area) {
    return area.contains(bounds);
  }

  /** Sets the tile of every cell that is not given to {@link #addGround}. */
  void setOutsideGround(Tile tile) {
    outsideGround = tile;
  }

  /** Call it once, when all else is placed. A tile that is more than ground stays. */
  void fillOutsideGround() {
    if (outsideGround.equals(Tile.OPEN)) {
      return;
    }
    ground.flip(0, specials.length * columns);
    if (outsideGround.equals(Tile.WALL)) {
      walls.or(ground);
    } else {
      ground.stream()
          .mapToObj(this::cell)
          .filter(cell -> Meaning.isGround(special(cell)))
          .forEach(cell -> putTile(cell, outsideGround));
    }
  }

  void addGround(Area run) {
    add(run, ground);
  }

  void addWalls(Area run) {
    add(run, walls);
  }

  /** Visits the cells of a run that lie on the board and are no walls so far, but for some. */
  void forEachOpenCell(Area run, BitSet skipped, Consumer<Cell> visitor) {
    Area inside = run.intersection(bounds);
    if (inside.width() > 0 && inside.height() > 0) {
      int end = numberOf(inside) + (int) inside.width();
      for (int at = numberOf(inside); at < end; at++) {
        if (!walls.get(at) && !skipped.get(at)) {
          visitor.accept(cell(at));
        }
      }
    }
  }

  /** Whether there are walls, and just so many other cells. */
  boolean hasWallsAndOpenCells(long count) {
    return !walls.isEmpty() && walls.cardinality() + count == bounds.width() * bounds.height();
  }

  boolean hasPortals() {
    return hasPortals;
  }

  /** Adds the part of a run along a row that lies on the board. */
  void add(Area run, BitSet cells) {
    Area inside = run.intersection(bounds);
    if (inside.width() > 0 && inside.height() > 0) {
      cells.set(numberOf(inside), numberOf(inside) + (int) inside.width());
    }
  }

  private int numberOf(Area inside) {
    return (int) ((inside.y() - bounds.y()) * columns + inside.x() - bounds.x());
  }

  private Cell cell(int number) {
    return new Cell(number / columns, number % columns);
  }

  /** A shape that is a wall. It closes both sides of a line of the grid along which it runs. */
  void putWall(Outline outline, Layer layer) {
    outline.forEachWall(
        this::addWalls,
        (cell, side) -> {
          Area beside = cell.moved(new Area(side.columnStep(), side.rowStep(), 1, 1));
          close(cell, new Side(side, layer, ""));
          close(beside, new Side(side.opposite(), layer, ""));
        });
  }

  private void close(Area run, Side side) {
    add(run, closedSides.computeIfAbsent(side, key -> new BitSet()));
  }

  /**
   * Places something other than a wall on a run of cells along a row. A start, a goal or a helper
   * keeps the tile under it.
   *
   * @param place in the file, for a refusal
   */
  void put(Area run, Meaning meaning, Layer layer, Element place) {
    meaning.collision().sides().forEach((side, name) -> close(run, new Side(side, layer, name)));
    if (meaning.symbol().isEmpty() && meaning.thinWalls().isEmpty()) {
      return;
    }
    boolean isMarker = meaning.symbol().isPresent() && meaning.tile().isEmpty();
    if (isMarker && !bounds.contains(run)) {
      String role =
          meaning.is(CellNames.START) ? "start" : meaning.is(CellNames.GOAL) ? "goal" : "helper";
      throw layer.refusal(Cause.OTHER, place, "the " + role + " is not inside the map");
    }
    Area inside = run.intersection(bounds);
    if (inside.width() < 1 || inside.height() < 1) {
      return;
    }
    int from = numberOf(inside);
    int to = from + (int) inside.width();
    try {
      if (meaning.is(CellNames.GOAL)) {
        addGoals(from, to);
      } else {
        putOnEach(from, to, meaning);
      }
    } catch (BadInputException e) {
      throw layer.refusal(e.remark().cause(), place, e.remark().text());
    }
  }

  private void putOnEach(int from, int to, Meaning meaning) {
    Optional<Tile> tile = meaning.tile();
    for (int number = from; number < to; number++) {
      Cell cell = cell(number);
      for (Direction side : meaning.thinWalls()) {
        board.setThinWall(cell, side, true);
      }
      if (tile.isPresent()) {
        putTile(cell, tile.get());
      } else if (meaning.is(CellNames.START)) {
        putStart(cell);
      } else if (meaning.is(CellNames.HELPER)) {
        BadInputException.checking(() -> board.addHelper(cell), BadInputException::new);
      }
    }
  }

  private Tile special(Cell cell) {
    char[] row = specials[cell.row()];
    return row == null ? Tile.OPEN : CellNames.tileOf(row[cell.column()]).orElse(Tile.OPEN);
  }

  /** A tile replaces the ground under it. Any other pair has no sure meaning. */
  private void putTile(Cell cell, Tile tile) {
    Tile below = special(cell);
    if (below.equals(tile)) {
      return;
    }
    // A cell has one tile, so a coin would take away the floor that stops a slide.
    boolean hidesFloor = maySlide && below.equals(Tile.FLOOR) && tile.kind().hasState();
    if (!Meaning.isGround(below) || hidesFloor) {
      throw new BadInputException(
          Cause.UNREADABLE_LAYER,
          ("cell " + Positions.format(cell) + " has the tile '" + label(tile) + "' over the tile '")
              + (label(below) + "' of another layer or object; erase one of them"));
    }
    if (specials[cell.row()] == null) {
      specials[cell.row()] = new char[columns];
    }
    specials[cell.row()][cell.column()] = tile.kind().isSpecial() ? CellNames.codeOf(tile) : 0;
    hasPortals |= tile.kind() == Tile.Kind.PORTAL;
  }

  private static String label(Tile tile) {
    return tile.hasStandardSymbol() ? tile.toString() : CellNames.nameOf(tile);
  }

  private void putStart(Cell cell) {
    if (start != null && !start.equals(cell)) {
      throw new BadInputException(
          ("found a start at " + Positions.format(start) + " and another at ")
              + (Positions.format(cell) + ", expected only one"));
    }
    start = cell;
  }

  private void addGoals(int from, int to) {
    for (int at = goalCells.nextClearBit(from); at < to; at = goalCells.nextClearBit(at)) {
      if (goals.size() == MapLimits.GOALS) {
        throw new BadInputException(MapLimits.TOO_MANY_GOALS);
      }
      goalCells.set(at);
      goals.add(cell(at));
    }
  }

  Puzzle toPuzzle(Optional<Rule> rule, Consumer<Remark> notes) {
    for (int row = 0; row < specials.length; row++) {
      board.setWalls(row, walls.get(row * columns, (row + 1) * columns));
      char[] symbols = specials[row];
      for (int column = 0; symbols != null && column < columns; column++) {
        if (symbols[column] != 0 && !walls.get(row * columns + column)) {
          board.set(new Cell(row, column), CellNames.tileOf(symbols[column]).orElseThrow());
        }
      }
    }
    joinClosedSides(notes);
    return new Puzzle(board.build(), rule, Optional.ofNullable(start), List.copyOf(goals));
  }

  /**
   * Two closed sides that face each other are a thin wall. One that faces a wall or the board's
   * edge changes nothing, and any other is refused.
   */
  private void joinClosedSides(Consumer<Remark> notes) {
    Map<Direction, BitSet> closed = new EnumMap<>(Direction.class);
    closedSides.forEach(
        (side, cells) -> closed.computeIfAbsent(side.direction, key -> new BitSet()).or(cells));
    closedSides.forEach(
        (side, cells) -> {
          BitSet facing = closed.getOrDefault(side.direction.opposite(), new BitSet());
          cells.andNot(walls);
          if (join(side, cells, facing)) {
            String source = side.source.isEmpty() ? "thin shapes" : Quote.of(side.source);
            notes.accept(
                Remark.of("read " + source + " on '" + side.layer.path() + "' as thin walls"));
          }
        });
  }

  private boolean join(Side side, BitSet cells, BitSet facing) {
    boolean hasJoined = false;
    for (int at = cells.nextSetBit(0); at >= 0; at = cells.nextSetBit(at + 1)) {
      int row = at / columns + side.direction.rowStep();
      int column = at % columns + side.direction.columnStep();
      boolean isInside = row >= 0 && row < specials.length && column >= 0 && column < columns;
      if (!isInside || walls.get(row * columns + column)) {
        continue;
      }
      if (!facing.get(row * columns + column)) {
        throw side.layer.refusal(
            side.layer.kind() == Layer.Kind.TILES ? Cause.UNSURE_TILES : Cause.UNREADABLE_LAYER,
            side.layer.element(),
            "cell " + Positions.format(cell(at)) + " " + collidesOneWay(side.source));
      }
      board.setThinWall(cell(at), side.direction, true);
      hasJoined = true;
    }
    return hasJoined;
  }

  static String collidesOneWay(String name) {
    return "collides one way, by " + Quote.of(name) + ", which no rule can play; remove that";
  }
}
