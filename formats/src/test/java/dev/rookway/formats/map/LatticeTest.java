package dev.rookway.formats.map;

import static dev.rookway.formats.map.Reading.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.Level;
import dev.rookway.Rule;
import dev.rookway.Tile;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Remark;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Thin walls and helpers in a text map. */
class LatticeTest {
  private static final String RULE = "rule: slide:stop\n";
  private static final String LATTICE = "+-+-+-+-+\n|S . .|&|\n+ +-+ + +\n|. . T .|\n+-+-+-+-+\n";
  private static final Level LEVEL = Level.parse(RULE + LATTICE);

  @Test
  void readsWhatALevelPrints() {
    Random random = new Random(14);
    for (int round = 0; round < 500; round++) {
      Level level = randomLevel(random);

      assertThat(Reading.of(level.toString()).puzzle().toLevel()).isEqualTo(level);
    }
  }

  @Test
  void takesALatticeAsPeopleSaveIt() {
    for (String text :
        List.of(
            "\uFEFF" + (RULE + LATTICE).replace("\n", "\r\n"),
            RULE + LATTICE.indent(4).stripLeading(),
            RULE + LATTICE.replace("\n", " \t\n\n"),
            "```\n" + RULE + LATTICE + "```\n",
            LATTICE.replace("|", "｜").replace(' ', '\u00a0') + RULE)) {
      Reading reading = Reading.of(text);

      assertThat(reading.puzzle().toLevel()).as(text).isEqualTo(LEVEL);
      assertThat(reading.notes()).as(text).isEmpty();
    }
  }

  @Test
  void saysWhatItSkipsOrAssumes() {
    String gapped = LATTICE.replace('.', ' ').replaceFirst("-\\+\n$", " +\n");
    Reading reading = Reading.of("Level 3\n" + RULE + gapped + "Good luck\n");

    assertThat(reading.puzzle().toLevel()).isEqualTo(LEVEL);
    assertThat(reading.notes().toString()).contains("'Level 3'", "'Good luck'", "the edge");
  }

  @Test
  void takesOtherSymbolsInTheCells() {
    String text = RULE + LATTICE.replace('&', 'B').replace('S', 'R');

    assertThat(Reading.of(text, "piece=B,start=R").puzzle().toLevel()).isEqualTo(LEVEL);
    assertThat(refusal(() -> Reading.of(text)).text()).contains("line 3, column 2", "'R' and 'B'");
  }

  @ParameterizedTest
  @CsvSource({
    "'+-+-+/|S T|/+-+', line 3, expected 5",
    "'+-+-+/|S T|', line 2, a line of corners",
    "'+-+-+', line 1, a line of corners",
    "'+-+-+/|S#T|/+-+-+', line 2, character 3",
    "'+-+-+/|S T|/|. .|/+-+-+', line 3, character 1",
    "'+-+-+/|S T|/+-+-+/Level 2/+-+-+/|. .|/+-+-+', line 5, no more",
    "'piece: 1,2/S&T', line 1, no helper yet",
    "'piece: 2,2/S.T', line 1, a cell of"
  })
  void namesTheLineOfAFault(String text, String place, String cause) {
    assertThat(refusal(() -> Reading.of(text.replace('/', '\n'))).text()).contains(place, cause);
  }

  @Test
  void aMazeOfSuchSignsKeepsThemAsCells() {
    String maze = "+-+-+\n|S  |\n+-+ +\n|T  |\n+-+-+\n";

    assertThat(Reading.of(maze, "wall=+,wall=-,wall=|,open=space").map())
        .isEqualTo("#####|#S..#|###.#|#T..#|#####");
    assertThat(refusal(() -> Reading.of(maze, Rule.rook())).symbol()).contains("wall=+", "space");
    assertThat(Reading.of(maze, Rule.step()).puzzle().board().hasThinWalls()).isTrue();
  }

  @Test
  void tooManyHelpersMayBeWalls() {
    assertThat(Reading.of("ST" + "&".repeat(31)).puzzle().board().helpers()).hasSize(31);

    Remark refusal = refusal(() -> Reading.of("ST" + "&".repeat(32)));
    assertThat(refusal.cause()).isEqualTo(Cause.SYMBOL_AS_HELPER);
    assertThat(refusal.text()).contains("line 1", "31 helpers");
    assertThat(Reading.of("S&T", "wall=&").map()).isEqualTo("S#T");
  }

  private static Level randomLevel(Random random) {
    int rows = 1 + random.nextInt(6);
    int columns = 2 + random.nextInt(6);
    List<Cell> cells = Board.builder(rows, columns).build().cells();
    Board.Builder board = Board.builder(rows, columns);
    for (Cell cell : cells.subList(1, cells.size())) {
      char symbol = ".......#_!^v<>/\\23".charAt(random.nextInt(18));
      board.set(cell, Tile.ofSymbol(symbol).orElseThrow());
      board.setThinWall(cell, Direction.LEFT, random.nextInt(8) == 0);
      board.setThinWall(cell, Direction.UP, random.nextInt(8) == 0);
      if (random.nextInt(8) == 0) {
        board.addHelper(cell);
      }
    }
    Cell goal = cells.get(random.nextInt(cells.size()));
    return Level.of(board.build(), Rule.slide(), cells.get(0), List.of(goal));
  }
}
