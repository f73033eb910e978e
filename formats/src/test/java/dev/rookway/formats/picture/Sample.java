package dev.rookway.formats.picture;

import dev.rookway.Analysis;
import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Distances;
import dev.rookway.Level;
import dev.rookway.Route;
import dev.rookway.Rule;
import dev.rookway.Solver;
import dev.rookway.Tile;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.picture.Shape.Label;
import dev.rookway.formats.picture.Shape.Lines;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A solved level, and ways to read its pictures back. */
record Sample(Level level, Puzzle puzzle, Optional<Route> route, Distances distances) {
  static Sample of(String rule, String... rows) {
    return of(Level.parse("rule: " + rule + "\n" + String.join("\n", rows)));
  }

  static Sample of(Level level) {
    Solver solver = Solver.of(level.board(), level.rule());
    return new Sample(
        level,
        new Puzzle(
            level.board(), Optional.of(level.rule()), Optional.of(level.start()), level.goals()),
        solver.routeToAny(level.start(), level.goals()),
        solver.distancesFrom(level.start()));
  }

  /** From corner to corner of an empty board. */
  static Sample open(Rule rule, int rows, int columns) {
    Board board = Board.builder(rows, columns).build();
    return of(Level.of(board, rule, new Cell(0, 0), List.of(new Cell(rows - 1, columns - 1))));
  }

  /** A small board, with every tile if the rule allows, and the farthest cell as its goal. */
  static Sample random(Rule rule, Random random) {
    int rows = 2 + random.nextInt(9);
    int columns = 2 + random.nextInt(9);
    String tiles = rule.isSlide() ? "................####_!^v<>//\\\\" : ".....###_";
    Board.Builder builder = Board.builder(rows, columns);
    for (int i = 1; i < rows * columns; i++) {
      char symbol = tiles.charAt(random.nextInt(tiles.length()));
      builder.set(new Cell(i / columns, i % columns), Tile.ofSymbol(symbol).orElseThrow());
    }
    if (rule.isSlide()) {
      builder.set(new Cell(0, columns - 1), Tile.portal(1));
      builder.set(new Cell(rows - 1, random.nextInt(columns)), Tile.portal(1));
    }
    Board board = builder.build();
    Cell start = new Cell(0, 0);
    Distances distances = Solver.of(board, rule).distancesFrom(start);
    Cell goal = start;
    for (int i = 0; i < rows * columns; i++) {
      Cell cell = new Cell(i / columns, i % columns);
      goal = distances.moves(cell).orElse(-1) == distances.maxMoves() ? cell : goal;
    }
    return of(Level.of(board, rule, start, List.of(goal)));
  }

  Drawing routeDrawing() {
    return Drawings.route(puzzle, route, "title");
  }

  Drawing heatMap() {
    return Drawings.heatMap(puzzle, distances, "title");
  }

  Drawing analysis() {
    Analysis analysis = Analysis.of(level);
    return Drawings.analysis(puzzle, analysis::movesLeft, analysis.traps(), route, "title");
  }

  Point centre(int row, int column) {
    return Layout.fitted(level.board()).centre(new Cell(row, column));
  }

  /** The cell under a point. Cells must be larger than pixels. */
  Cell cellAt(Point point) {
    Layout layout = Layout.fitted(level.board());
    return new Cell(
        (int) Math.floor((point.y() - layout.rows.origin()) / layout.cellSize()),
        (int) Math.floor((point.x() - layout.columns.origin()) / layout.cellSize()));
  }

  /** The texts in a cell, in painting order. */
  List<String> textsOn(Drawing drawing, Cell cell) {
    return shapes(drawing, Label.class).stream()
        .filter(label -> cellAt(label.at()).equals(cell))
        .map(Label::text)
        .toList();
  }

  /** The lines of one colour on the board, without those of the legend. */
  List<List<Point>> paths(Drawing drawing, int colour) {
    return shapes(drawing, Lines.class).stream()
        .filter(lines -> lines.colour() == colour)
        .flatMap(lines -> lines.paths().stream())
        .filter(path -> level.board().contains(cellAt(path.get(0))))
        .toList();
  }

  static List<String> texts(Drawing drawing) {
    return shapes(drawing, Label.class).stream().map(Label::text).toList();
  }

  static <T> List<T> shapes(Drawing drawing, Class<T> type) {
    return drawing.shapes().stream().filter(type::isInstance).map(type::cast).toList();
  }
}
