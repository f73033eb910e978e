package dev.rookway.formats.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rookway.Cell;
import dev.rookway.Level;
import dev.rookway.Rule;
import dev.rookway.formats.Remark;
import dev.rookway.formats.text.Remedies;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is read, and what is refused where a reader could guess. Here ¶ ends a line. */
class GrammarTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "rule = rook¶goal = 1,3¶S#.¶...",
        "Rule rook¶S#.¶...¶target 1,3",
        "rule: 'rook' # for now¶goal: 1,3 // near¶S#.¶...",
        "rule:,rook,¶goal,1,3¶S,#,.¶.,.,.",
        "rule\trook¶\"goal:\"\t\"1,3\"¶S\t#\t.¶.\t.\t.",
        "rule: rook¶symbols: wall=X, start=R # mine¶RXT¶...",
        "rule: rook¶S=T¶###¶symbols: wall==,open=#",
        "rule: rook¶| S | \\# | T |¶|---|:-:|---|¶| `.` | . | . |",
        "rule: rook¶S | # | T¶--|--|--¶. | . | .",
        "rule: rook¶| | | |¶|-|-|-|¶|S|#|T|¶|.|.|.|",
        "rule: rook¶S,true,T¶FALSE,False,false",
        "rule: rook¶symbols: open=true¶S false T¶true true true",
        "rule: rook¶symbols: open=space¶    S#T¶    ...",
        "rule: rook¶S#G¶...¶Start: (0, 0)¶End: (0, 2)",
        "rule: rook¶S = start, T = exit, . = floor¶S#T¶..."
      })
  void theCommandLineAndLevelParseReadTheSame(String written) {
    String text = lines(written);
    Level level = Level.parse("rule: rook\nS#T\n...");
    assertThat(Reading.of(text).puzzle().toLevel()).isEqualTo(level);
    assertThat(Level.parse(text)).isEqualTo(level);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '÷',
      quoteCharacter = '`',
      textBlock =
          """
          gaol: 1,2¶S..T                  ÷ line 1: 'gaol: 1,2' is no setting
          rules: slide:stop¶S..T          ÷ line 1: 'rules: slide:stop' is no setting
          symbol: wall=T¶S.T.             ÷ line 1: 'symbol: wall=T' is not what the symbol
          S..T¶diagonal = true            ÷ line 2: 'diagonal = true' is no setting
          Level 3 (slide:stop)¶S..T       ÷ line 1: 'Level 3 (slide:stop)' is no setting
          name: Cave, rule: rook¶S..T     ÷ line 1: 'name: Cave, rule: rook' is no setting
          piece: (1, 4)¶S.T..             ÷ line 1: 'piece: (1, 4)' is no setting
          goal: (1, 2)¶S..T               ÷ line 1: 'goal: (1, 2)' may be positions
          goal: 2¶S..T                    ÷ line 1: 'goal: 2' may be positions
          S..T¶One more goal at 1,2       ÷ line 2: 'One more goal at 1,2' may be positions
          S..T¶1 2                        ÷ line 2: '1 2' may be positions
          ....¶1 1¶1 2¶1 3                ÷ line 4: '1 3' may be positions
          // rule: slide:stop¶S..T        ÷ line 1: '// rule: slide:stop' may be meant as the rule
          also: knight¶S..T               ÷ line 1: 'also' adds to a rule, and none
          3 4 2¶....¶....¶1 1 2 4         ÷ line 1: '3 4 2' is not the size
          rows: 3¶S..T¶....               ÷ line 1: 'rows: 3' is not the size
          Test¶.##.¶.##.                  ÷ line 1: 'Test' may be words or a row
          Level 3¶_____¶S.#.T¶..#..       ÷ line 2: '_____' may be an underline or a row
          // Caves¶^^^^^¶¶S.#.T¶..#..     ÷ line 2: '^^^^^' may be an underline or a row
          rule: slide¶S#T¶.#.¶___¶by Ann  ÷ line 4: '___' may be an underline or a row
          Level 3¶  ___¶  S#T¶  .#.       ÷ line 2: '___' may be an underline or a row
          .#.¶.#.¶See                     ÷ line 3: 'See' may be words or a row
          S . T¶Ab Ab Cd                  ÷ line 2, column 1: found 'Ab' and 'Cd'
          S,,T¶lava,,                     ÷ line 2, column 1: found 'lava'
          S#T¶.#.¶¶...¶...                ÷ line 3: the rows above and below this line may be two
          S#.¶.#.¶¶...¶..T                ÷ line 3: the rows above and below this line may be two
          S.¶ ..¶  .T                     ÷ line 2: this row's indent differs
          0,1¶,¶0,0                       ÷ line 2, column 1: a whole row or column is empty
          S,.,#,¶#,,T,                    ÷ line 1, column 7: a whole row or column is empty
          0,1¶0,1¶¶0,0¶0,0                ÷ line 3: the rows above and below this line may be two
          S #¶# T                         ÷ line 1: the blanks may set cells apart
          symbols: open=space¶ S#¶ #T     ÷ line 2: the blank before every row
          symbols: open=space¶S #¶¶# #¶¶T ÷ line 5: the empty lines may be spacing
          | | |¶|-|-|¶|S| |¶|#|T|         ÷ line 1: this empty row may be only a gap
          rule:,rook,¶,,¶S,#,T            ÷ line 2: this empty row may be only a gap
          symbols: wall=X¶symbols: open=X ÷ line 2: 'X' is given two meanings
          """)
  void whatMayChangeTheAnswerIsRefused(String text, String message) {
    assertThat(Reading.refusal(() -> Reading.of(lines(text))).text()).startsWith(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '÷',
      textBlock =
          """
          SFF¶FFG                  ÷ open=F     ÷ S..|..T
          SE#¶EE#                  ÷ open=E     ÷ S.#|..#
          123¶S.T¶321              ÷ portal-3=3 ÷ 123|S.T|321
          ,1,2¶1,S,#¶2,#,T         ÷ portal-2=2 ÷ .12|1S#|2#T
          1 S .¶2 . .¶3 . T        ÷ portal-3=3 ÷ 1S.|2..|3.T
          S . 1¶. . 2¶. T 3        ÷ portal-3=3 ÷ S.1|..2|.T3
          0 = wall¶S 1¶0 T         ÷ wall=0     ÷ S.|#T
          // 1 is open¶S 1¶0 T     ÷ open=1     ÷ S.|#T
          ___¶¶S#T¶.#.             ÷ floor=_    ÷ ___|S#T|.#.
          S,.,¶,.,T                ÷ wall=empty ÷ S.#|#.T
          """)
  void theSymbolsThatARefusalNamesSettleIt(String text, String symbols, String map) {
    Remark refusal = Reading.refusal(() -> Reading.of(lines(text)));
    assertThat(Remedies.COMMAND_LINE.addTo(refusal).english())
        .startsWith("line 1")
        .contains("--symbols " + symbols);
    assertThat(Reading.of(lines(text), symbols).map()).isEqualTo(map);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2 2¶0 0¶1 0", "0,1,2,3¶0,1,0,0", ",0,1¶0,0,1¶1,0,0", "0 1¶0 2¶1 3¶0 4"})
  void wallTilesMakeNoRowOfASizeOrARuler(String text) {
    assertThat(Reading.refusal(() -> Reading.withWallTiles(lines(text), "1")).text())
        .startsWith("line 1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "___¶S#T¶___¶",
        "Level 3¶¶___¶S#T¶___¶¶by Ann",
        "rule: slide¶___¶S#T¶___¶goal: 2,3",
        "```¶___¶S#T¶___¶```",
        "3 3¶___¶S#T¶___¶by Ann"
      })
  void floorThatUnderlinesNothingIsARow(String text) {
    assertThat(Reading.of(lines(text)).map()).isEqualTo("___|S#T|___");
  }

  @Test
  void aBorderOfFloorUnderATitleIsARow() {
    assertThat(Reading.of("// Rink\n____\n_ST_\n____\nby Ann").map()).isEqualTo("____|_ST_|____");
  }

  @Test
  void threeTileIdsMayCountByChance() {
    assertThat(Reading.withWallTiles("0 1 2\n0 0 0", "1").map()).isEqualTo(".#.|...");
    assertThat(Reading.withWallTiles("0,0\n1,5\n2,0", "5").map()).isEqualTo("..|.#|..");
  }

  @Test
  void aSizeAboveSettlesWhichRowsThereAre() {
    assertThat(Reading.withWallTiles("3 2 9\n2 2\n0 0\n1 0", "1").map()).isEqualTo("..|..|#.");
  }

  @Test
  void twoPartsAreOneMapIfEachHasAnEndOfItOrTheyAreASheetWithOneStart() {
    assertThat(Reading.of("S.\n..\n\n.T").map()).isEqualTo("S.|..|.T");
    assertThat(Reading.of("S,T\n.,.\n\n.,#\n.,.").map()).isEqualTo("ST|..|.#|..");
  }

  @Test
  void optionsWinOverTheMapsLines() {
    assertThat(Reading.of("symbols: wall=X,start=R\nRXT", "open=X").map()).isEqualTo("S.T");
    assertThat(Reading.of("symbols: wall=0\nS01T", "wall=1").map()).isEqualTo("S.#T");
    assertThat(Reading.of("# rule: king\nS.T", Rule.rook()).puzzle().rule()).contains(Rule.rook());
  }

  @Test
  void helperIsAnotherWordForPiece() {
    assertThat(Reading.of("helper: 1,4\nS.T..").puzzle().board().helpers())
        .containsExactly(new Cell(0, 3));
  }

  @Test
  void symbolsMayStandFarUnderTheFirstRowUnlessTheyNameASeparator() {
    String rows = "T.........\n".repeat(7000);
    assertThat(Reading.of(rows + "symbols: wall=T").map()).startsWith("#...").doesNotContain("T");
    assertThat(Reading.refusal(() -> Reading.of(rows + "symbols: wall=space")).text())
        .startsWith("line 7001: the symbols");
  }

  private static String lines(String text) {
    return text.replace('¶', '\n');
  }
}
