package dev.rookway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Generated levels with helpers and thin walls, against the naive search. */
class TeamGeneratorTest {
  @ParameterizedTest
  @CsvSource({
    "slide:stop, 5, 2, 0, 6",
    "slide:stop, 6, 3, 8, 7",
    "slide, 6, 2, 7, 6",
    "slide, 8, 1, 12, 9",
    "slide:stop, 5, 1, 16, 8"
  })
  void meetsTheOrder(String rule, int side, int pieces, int thinWalls, int par) {
    LevelGenerator generator =
        LevelGenerator.builder(side, side)
            .rule(Rule.parse(rule))
            .pieces(pieces)
            .thinWalls(thinWalls)
            .moves(par)
            .unique()
            .build();
    Level level =
        IntStream.range(0, 20)
            .mapToObj(index -> generator.attempt(1, index).level())
            .flatMap(found -> found.stream())
            .findFirst()
            .orElseThrow();

    assertThat(thinWalls(level.board())).hasSize(thinWalls);
    assertThat(level.helpers()).hasSize(pieces - 1);
    assertThat(play(level, level.helpers()).moves()).as("%s", level).isEqualTo(par);
    assertThat(play(level, level.helpers()).count()).isOne();
    for (Cell helper : level.helpers()) {
      List<Cell> others = level.helpers().stream().filter(other -> !other.equals(helper)).toList();
      assertThat(play(level, others).moves()).as("%s without %s", level, helper).isNotEqualTo(par);
    }
  }

  @ParameterizedTest
  @CsvSource({"16, 4", "200, 1"})
  void anAttemptEndsWhenItIsToldTo(int side, int pieces) {
    LevelGenerator generator = LevelGenerator.builder(side, side).pieces(pieces).longest().build();
    AtomicInteger calls = new AtomicInteger();

    generator.attempt(1, 0, () -> calls.incrementAndGet() < 5);

    assertThat(calls).hasValueBetween(5, 20);
  }

  @Test
  void refusesWhatCannotBeMade() {
    refuses(LevelGenerator.builder(8, 8).moves(5).pieces(9), "1 to 8 pieces");
    refuses(LevelGenerator.builder(17, 8).moves(5).pieces(2), "16 cells a side");
    refuses(LevelGenerator.builder(8, 8).moves(5).pieces(2).noTraps(), "no-traps");
    refuses(LevelGenerator.builder(8, 8).moves(1).pieces(3), "would not matter");
    refuses(LevelGenerator.builder(3, 3).moves(2).thinWalls(12), "11 thin walls");
    refuses(LevelGenerator.builder(3, 3).moves(2).thinWalls(-1), "0 or more");
  }

  private static void refuses(LevelGenerator.Builder request, String words) {
    assertThatThrownBy(request::build).hasMessageContaining(words);
  }

  private static NaiveTeam.Answer play(Level level, List<Cell> helpers) {
    Board board = level.board();
    char[][] map = new char[board.rows()][board.columns()];
    board.cells().forEach(cell -> map[cell.row()][cell.column()] = board.tile(cell).symbol());
    List<Cell> pieces = new ArrayList<>(List.of(level.start()));
    pieces.addAll(helpers);
    return new NaiveTeam(map, thinWalls(board), level.goals(), level.rule().reachesInPassing())
        .solve(pieces);
  }

  private static Set<Set<Cell>> thinWalls(Board board) {
    Set<Set<Cell>> walls = new HashSet<>();
    for (Cell cell : board.cells()) {
      for (Direction side : List.of(Direction.RIGHT, Direction.DOWN)) {
        if (board.hasThinWall(cell, side)) {
          Cell other = new Cell(cell.row() + side.rowStep(), cell.column() + side.columnStep());
          walls.add(Set.of(cell, other));
        }
      }
    }
    return walls;
  }
}
