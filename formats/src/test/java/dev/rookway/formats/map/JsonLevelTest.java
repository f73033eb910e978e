package dev.rookway.formats.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rookway.Cell;
import dev.rookway.Level;
import dev.rookway.Tile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonLevelTest {
  /** Every later release must open this. */
  private static final String FORMAT_1 =
      """
      {
        "format": 1,
        "rule": "slide:stop",
        "grid": ["_.X", "\\\\.T"],
        "symbols": "wall=X",
        "start": {"row": 1, "column": 1},
        "goals": [{"column": 2, "row": 1}],
        "pieces": [{"row": 2, "column": 2}],
        "thinWalls": [
          {"row": 1, "column": 2, "side": "left"},
          {"row": 2, "column": 2, "side": "up"}
        ],
        "par": 3,
        "solution": [{"piece": 1, "direction": "up"}],
        "difficulty": 1.5
      }
      """;

  @Test
  void readsEveryKeyOfFormat1() {
    Reading reading = Reading.of(FORMAT_1);
    String text = "rule: slide:stop\nstart: 1,1\n+-+-+-+\n|_|T #|\n+ +-+ +\n|\\ & T|\n+-+-+-+";
    assertThat(reading.puzzle().toLevel()).isEqualTo(Level.parse(text));
    assertThat(reading.notes()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'grid': ['S.#', '#.T'], 'name': 'goal: far', 'createdAt': 7, 'meta': {'tags': []}}",
        "{'width': 3, 'height': 2, 'maze': [['S', 0, 1], [1, 0, 'T']], 'start': [0, 0]}",
        "{'name': 'pack', 'levels': [{'grid': ['S.X', 'X.T'], 'symbols': 'wall=X'}]}",
        "{'data': {'level': {'map': ['S.#', '#.T']}}}",
        "// a level\n```json\n{grid: ['S.#', /* two */ '#.T',], rule: null, goals: [],}\n```"
      })
  void skipsWhatCannotChangeTheAnswer(String json) {
    assertThat(Reading.of(json.replace('\'', '"')).map()).isEqualTo("S.#|#.T");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '÷',
      quoteCharacter = '`',
      textBlock =
          """
          'next': 1, 'format': 2                 ÷ the level is of format '2'
          'rules': 'rook'                        ÷ the key 'rules' is unknown
          'meta': {'rule': 'rook'}               ÷ the key 'meta' is unknown
          'rule': 'rook', 'rule': 'king'         ÷ found the key 'rule' a second time
          'also': ['knight']                     ÷ 'also' adds to a rule, and none is given
          'map': ['S.T']                         ÷ found a second grid
          'levels': [{'id': 1}, {'id': 2}]       ÷ found a second grid
          'width': 5                             ÷ 'width: 5' is not the size
          'goals': [[1, 2]]                      ÷ 'goals: [1,2]' may count from 0
          'pieces': [{'x': 1, 'y': 0}]           ÷ expected objects with the keys row and column
          'goals': [{'row': 2, 'column': 1}]     ÷ found 2,1, expected a cell of the 1x3 map
          'thinWalls': [{'row': 1, 'column': 1}] ÷ a thin wall has the keys row, column and side
          'par': 1 'rule': 'rook'                ÷ expected ',' or '}'
          'par': 1} {'grid': ['S.T']             ÷ expected nothing after the level
          """)
  void refusesByNameWithTheLine(String members, String message) {
    String json = ("{'grid': ['S.T'],\n" + members + "}").replace('\'', '"');
    assertThat(Reading.refusal(() -> Reading.of(json)).text())
        .startsWith("line 2")
        .contains(message);
  }

  @Test
  void symbolsMayFollowAGridOfAnySizeUnlessTheyNameASeparator() {
    String grid = "{\"grid\": [" + ("\"" + ".".repeat(2100) + "\",").repeat(2100) + "],";
    assertThat(Reading.of(grid + "\"symbols\": \"wall=.\"}").puzzle().board().tile(new Cell(0, 0)))
        .isEqualTo(Tile.WALL);
    assertThat(Reading.refusal(() -> Reading.of(grid + "\"symbols\": \"wall=space\"}")).text())
        .contains("put them above the grid");
    assertThat(Reading.of("{grid: ['S # #', '#   T'], symbols: 'open=space'}").map())
        .isEqualTo("S.#.#|#...T");
  }

  @Test
  void anObjectWithAKeyOfTiledsGoesToItsReader() {
    assertThat(Reading.refusal(() -> Reading.of("{\"layers\": []}")).text())
        .isEqualTo("found a Tiled map");
  }
}
