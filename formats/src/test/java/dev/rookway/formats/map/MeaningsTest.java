package dev.rookway.formats.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.rookway.Rule;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Remark;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What symbols and numbers mean. In a map here, a bar ends a line. */
class MeaningsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          2 0 1|2 2 2 ; open=2        ; ..#|... ; 0 as open and 1 as a wall
          2 0 1|2 2 2 ; open=2,wall=1 ; ..#|... ; 0 as open
          2 0 1|2 2 2 ; wall=2        ; #.#|### ; 0 as open and 1 as a wall
          2 1 1|2 2 1 ; open=2        ; .##|..# ; 1 as a wall
          S0x|11T     ; open=x        ; S..|##T ; 0 as open and 1 as a wall
          S0x|..T     ; open=.,wall=x ; S##|..T ; 0 as a wall
          S01|11T     ; wall=0        ; S#.|..T ; 1 as open
          S01|12T     ; wall=0,open=2 ; S#.|..T ; 1 as open
          S01|11T     ; open=1        ; S#.|..T ; 0 as a wall
          """)
  void namingASymbolLeavesTheDigitsAlone(String text, String symbols, String map, String note) {
    Reading reading = Reading.of(lines(text), symbols);
    assertThat(reading.map()).isEqualTo(map);
    assertThat(reading.notes()).singleElement().asString().isEqualTo("read " + note);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          S1X|X1T   ; wall=X         ; open=1 ; S.#|#.T
          A.T|T.B   ; start=A,goal=B ; wall=T ; S.#|#.T
          S.T|T.E   ; goal=E         ; wall=T ; S.#|#.T
          """)
  void aListThatLeavesAStandardSymbolInDoubtIsRefused(
      String text, String symbols, String more, String map) {
    assertThat(Reading.refusal(() -> Reading.of(lines(text), symbols)).symbol())
        .endsWith(more.substring(5));
    assertThat(Reading.of(lines(text), symbols + "," + more).map()).isEqualTo(map);
  }

  @Test
  void namingAWallDoesNotSettleZero() {
    assertThat(Reading.refusal(() -> Reading.of("S0#\n0XT", "wall=X")).cause())
        .isEqualTo(Cause.UNSURE_ZERO);
  }

  @Test
  void thePairInTheNoteTurnsTheDigitsRound() {
    String text = "S 1 0\n0 1 T";
    assertThat(Reading.of(text, Reading.of(text).notes().get(0).symbol()).map())
        .isEqualTo("S.#|#.T");
    assertThat(Reading.of(text, "wall=0,open=1").notes()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "slide, S11T, S11T",
    "step, S1|1T, S#|#T",
    "slide, S111T, S###T",
    "slide, S 1 1 T, S##T",
    "rook, S1.1T, S1.1T"
  })
  void aDigitMeansTheSameWhereverTheRuleComesFrom(String rule, String text, String map) {
    assertThat(Reading.of("rule: " + rule + "\n" + lines(text)).map()).isEqualTo(map);
    assertThat(Reading.of(lines(text) + "\nrule: " + rule).map()).isEqualTo(map);
    assertThat(Reading.of("rule: king\n" + lines(text), Rule.parse(rule)).map()).isEqualTo(map);
  }

  static Stream<Arguments> unknownSymbols() {
    return Stream.of(
        arguments("%%%%|%S~T|%=~.", "'%', '~' and '='", "wall=%,wall=~,wall=="),
        arguments(
            "XXXXX|XA  X|X XBX", "'X', 'A', a blank and 'B'", "wall=X,start=A,open=space,goal=B"),
        arguments("*****|* * *|*S T*|*****", "'*' and a blank", "wall=*,open=space"),
        arguments("#####|# # #|#   #|# # #", "a blank", "open=space"),
        arguments("X O X|O O X", "'X' and 'O'", "wall=X,open=O"),
        arguments("rock,sand|sand,rock", "'rock' and 'sand'", "wall=rock,open=sand"),
        arguments("S,~,^|!,~,T", "'~', '^' and '!'", "wall=~,open=^,wall=!"),
        arguments(
            "0 0 2|1 12 12|3 0 0", "'2', '12' and '3'", "open=0,wall=1,start=2,wall=12,goal=3"),
        arguments("7,8,7|8,8,7", "'7' and '8'", "wall=7,open=8"),
        arguments("255.0 -1.0|-1 255", "'255' and '-1'", "open=-1,wall=255"),
        arguments("🌲🟩🌲|🟩🟩🌲", "'🌲' and '🟩'", "wall=🌲,open=🟩"));
  }

  @ParameterizedTest
  @MethodSource("unknownSymbols")
  void oneRefusalListsEverySymbolWithAListThatReadsTheMap(String text, String all, String list) {
    Remark refusal = Reading.refusal(() -> Reading.of(lines(text), Rule.step()));
    assertThat(refusal.text()).contains("found " + all + ",");
    assertThat(refusal.symbol()).isEqualTo(list);
    assertThat(Reading.of(lines(text), list).puzzle().board().rows())
        .isEqualTo(lines(text).lines().count());
  }

  @Test
  void unknownSymbolsComeBeforeTheFaultsThatTheyExplain() {
    assertThat(Reading.refusal(() -> Reading.of("Ss#\n#.\n#x#y")).text()).contains("'x' and 'y'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          12,13,40|41,12,13             ; 40,41
          12 13 40|41  2  1             ; 40-41
          [[12, 0, 40], [41, 1, 13]]    ; 40,41
          12,13,40,|41,12,13            ; 40,41
          017|801                       ; 7-9
          5,5,-1|-1,0,5                 ; -1
          5,5,-2147483608|1073741864,0,5; 40
          0.0 1.0 2.55e+02|255. 0 0     ; 255
          """)
  void wallTilesServeAnyGridOfNumbers(String text, String ids) {
    assertThat(Reading.withWallTiles(lines(text), ids).map()).isEqualTo("..#|#..");
  }

  @Test
  void aWallTileThatIsNotThereGetsANote() {
    assertThat(Reading.withWallTiles("S,12,40\n12,12,T", "40,44,50-60").notes())
        .singleElement()
        .asString()
        .endsWith("no cell 44 or 50-60");
  }

  private static String lines(String text) {
    return text.replace('|', '\n');
  }
}
