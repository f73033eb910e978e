package dev.rookway;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class PropertiesTest {
  record Game(int rows, int columns, int wallPercent, String rule, long seed) {
    char[][] map() {
      return Boards.random(new Random(seed), rows, columns, wallPercent / 100.0);
    }

    Solver solver(char[][] map) {
      return Solver.of(Boards.board(map), Rule.parse(rule));
    }

    List<Cell> someCells(int count) {
      return Boards.anyCells(new Random(~seed), map(), count);
    }
  }

  @Provide
  Arbitrary<Game> games() {
    Arbitrary<Integer> sides = Arbitraries.integers().between(1, 70);
    Arbitrary<String> rules =
        Arbitraries.oneOf(
            Arbitraries.of(Boards.RULES),
            Arbitraries.of(Boards.RULES),
            Arbitraries.integers().between(2, 40).map(k -> "dash:" + k));
    return Combinators.combine(
            sides, sides, Arbitraries.integers().between(0, 45), rules, Arbitraries.longs())
        .as(Game::new);
  }

  @Property(seed = "1", tries = 300)
  void turningOrMirroringChangesNoDistance(@ForAll("games") Game game) {
    int lastRow = game.rows - 1;
    assertSymmetric(game, game.rows, game.columns, c -> new Cell(lastRow - c.row(), c.column()));
    assertSymmetric(game, game.columns, game.rows, c -> new Cell(c.column(), lastRow - c.row()));
  }

  private static void assertSymmetric(Game game, int rows, int columns, UnaryOperator<Cell> image) {
    char[][] map = game.map();
    char[][] moved = new char[rows][columns];
    for (Cell cell : Boards.cells(map)) {
      moved[image.apply(cell).row()][image.apply(cell).column()] = map[cell.row()][cell.column()];
    }
    Cell start = game.someCells(1).get(0);
    Distances before = game.solver(map).distancesFrom(start);
    Distances after = game.solver(moved).distancesFrom(image.apply(start));
    assertThat(Boards.cells(map))
        .allMatch(cell -> before.moves(cell).equals(after.moves(image.apply(cell))));
  }

  @Property(seed = "2", tries = 300)
  void distancesToAgreesWithDistancesFrom(@ForAll("games") Game game) {
    Solver solver = game.solver(game.map());
    List<Cell> cells = game.someCells(6);
    Distances toGoal = solver.distancesTo(cells.get(0));
    for (Cell start : cells) {
      assertThat(toGoal.moves(start)).isEqualTo(solver.distancesFrom(start).moves(cells.get(0)));
    }
  }

  @Property(seed = "3", tries = 200)
  void aReusedSolverAgreesWithANewOneAndKeepsOldResults(@ForAll("games") Game game) {
    char[][] map = game.map();
    if (game.rule.startsWith("slide") && game.seed % 2 == 0) {
      Boards.withTiles(new Random(game.seed), map, 0.1);
    }
    Solver reused = game.solver(map);
    List<Cell> cells = game.someCells(6);
    Distances early = reused.distancesFrom(cells.get(0));
    for (int i = 1; i < cells.size(); i++) {
      Cell from = cells.get(i - 1);
      Cell to = cells.get(i);
      assertThat(reused.route(from, to)).isEqualTo(game.solver(map).route(from, to));
      assertThat(reused.moves(to, from)).isEqualTo(game.solver(map).moves(to, from));
      assertThat(reused.distancesTo(to).route(from))
          .isEqualTo(game.solver(map).distancesTo(to).route(from));
    }
    Distances fresh = game.solver(map).distancesFrom(cells.get(0));
    assertThat(cells).allMatch(cell -> early.route(cell).equals(fresh.route(cell)));
  }

  @Property(seed = "4", tries = 300)
  void textParsesBack(@ForAll("games") Game game) {
    Board board = Boards.board(Boards.withTiles(new Random(game.seed), game.map(), 0.2));
    List<Cell> cells = game.someCells(4);
    Level level = Level.of(board, Rule.parse(game.rule), cells.get(0), cells.subList(1, 4));
    assertThat(Board.parse(board.toString())).isEqualTo(board);
    assertThat(Level.parse(level.toString())).isEqualTo(level);
  }
}
