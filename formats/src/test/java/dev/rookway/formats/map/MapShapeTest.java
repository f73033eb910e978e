package dev.rookway.formats.map;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.rookway.formats.Remark;
import dev.rookway.internal.map.MapLimits;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which lines and blanks belong to a map. In a map here, a bar ends a line. */
class MapShapeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          `S  #||#  T`        ; open=space  ; `S..#|....|#..T`   ; 3 rows of 4
          `S|# #|  T`         ; open=space  ; `S..|#.#|..T`      ; 3 rows of 3
          `  S.|....#|.T`     ; wall=space  ; `##S.#|....#|.T###`; 3 rows of 5
          `S !|T`             ; floor=space ; `S_!|T__`          ; 2 rows of 3
          `  S #|  # T`       ; open=space  ; `S.#|#.T`          ; the indent
          `S #|# T||Good luck`; open=space  ; `S.#|#.T`          ; line 4: skipped
          """)
  void whereBlanksAreCellsTheShapeIsNoted(String text, String symbols, String map, String note) {
    Reading reading = Reading.of(lines(text), symbols);
    assertThat(reading.map()).isEqualTo(map);
    assertThat(reading.notes()).singleElement().asString().contains(note);
  }

  @Test
  void blanksAfterSomeRowsAreHarmlessOnlyBehindAWall() {
    assertThat(Reading.of("S #  \n T#", "open=space").map()).isEqualTo("S.#|.T#");
    assertThat(Reading.of("S#T \n #  ", "open=space").map()).isEqualTo("S#T.|.#..");
    assertThat(Reading.refusal(() -> Reading.of("S#T \n #", "open=space")).text())
        .contains("line 1", "blanks at the end");
  }

  @Test
  void refusesTheMarksOfAQuotationUnlessTheyAreNamed() {
    String quoted = "> S . #\n> . . T";
    assertThat(Reading.refusal(() -> Reading.of(quoted)).text()).contains("line 1", "quotation");
    assertThat(Reading.of(quoted, "arrow-right=>").map()).isEqualTo(">S.#|>..T");
  }

  @Test
  void skipsASheetsEmptyRowsAboveItsTitle() {
    assertThat(Reading.of(",,\n,,\nLevel 1,,\nS,.,#\n.,.,T").map()).isEqualTo("S.#|..T");
  }

  @Test
  void wordsAfterAPositionAreTakenAsATitleIs() {
    assertThat(Reading.of("goal: 1,3 (the chest)\nS..").map()).isEqualTo("S.T");
    assertThat(Reading.refusal(() -> Reading.of("goal: 1,2 (x, y)\nS..\n...")).text())
        .contains("line 1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%|Find the way out.",
        "%||Shortest path: 5 moves|Have fun",
        "%|1 1 2 4",
        "%|(0, 0)|(1, 3)",
        "%|Start: (0, 0)|End: (1, 3)",
        "%|start = [0, 0]",
        "%||2 4",
        "%|7",
        "2 4|%|1 1|2 4",
        "2 4 3|%",
        "2|4|%",
        "2 4|1 1|2 4|%",
        "1|2 4|%",
        "n=2, m=4|%",
        "Size: 2x4|%",
        "Cave||%",
        "Cave|========|%",
        "Maze|%"
      })
  void skipsWhatStandsAboveAndBelowWithANote(String frame) {
    for (String rows : List.of("..#.|#...", ". . # .|# . . .", "0010|1000", "0,0,1,0|1,0,0,0")) {
      if (frame.equals("%|1 1 2 4") && rows.contains(" ")) {
        continue; // As wide as a row, and written as one: see the next test.
      }
      Reading reading = Reading.of(lines(frame.replace("%", rows)));
      assertThat(reading.map()).as(rows).isEqualTo("..#.|#...");
      assertThat(reading.notes().toString()).contains("skipped");
    }
  }

  @Test
  void numbersAsWideAsARowAreOneUnlessTheSizeSaysNot() {
    String text = "0 0 1 0\n1 0 0 0\n1 1 2 4";
    assertThat(Reading.refusal(() -> Reading.of(text)).text()).startsWith("line 3");
    assertThat(Reading.of("2 4\n" + text).map()).isEqualTo("..#.|#...");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          SabcD|....T             ; line 1, column 2
          abcde|S...T             ; line 1: the map seems to have its rows or columns numbered
          WATER|S...T             ; line 1, column 1
          xy#z|S...T              ; line 1: 'xy#z' is no setting, row or title
          rock,sand,mud|S,.,T     ; line 1, column 1
          rock . mud|S . T        ; line 1, column 1
          S..# first row|...T     ; line 1, column 5
          maze: S..#|...T         ; line 1: 'maze: S..#' is no setting, row or title
          0010|1000 last row      ; line 2, column 5
          S,,#|,,T,the exit       ; line 2, column 5
          S . #|. . T the way out ; line 2, column 7
          S...T|abcde             ; line 2, column 1
          0 0 1|1 0 0|0 1         ; line 3: found 2 cells
          0 0 1|1 0 0|0           ; line 3: found 1 cell
          0010|1000|101           ; line 3: found 3 cells
          10 0|0010|1000          ; line 1: '10 0' is not the size
          0 1|0 0 1|1 0 0         ; line 1: '0 1' is not the size
          3 3|1 0|0 0 0|1 1 0     ; line 1: '3 3' is not the size
          0 0 0 0|0 0 0 0|0 0 ,1 0; line 3
          2 3|0 0 1|1 0 0|0 1 0   ; line 1: '2 3' is not the size
          S.T|Next level|S#T      ; line 3: found 'S#T', expected no more rows
          """)
  void neverSkipsWhatCouldBeARow(String text, String message) {
    assertThat(Reading.refusal(() -> Reading.of(lines(text))).text()).startsWith(message);
  }

  @Test
  void theLimitsAreMetExactly() {
    String goals = ("T".repeat(512) + "\n").repeat(512);
    assertThat(Reading.of(goals).puzzle().goals()).hasSize(MapLimits.GOALS);
    assertThat(Reading.refusal(() -> Reading.of(goals + "T".repeat(512))).text())
        .isEqualTo("line 513: found more than 262144 goals, the limit for a map");
    assertThat(Reading.refusal(() -> Reading.of(goals + ".".repeat(512) + "\ngoal: 513,1")).text())
        .startsWith("line 514: found more than");
  }

  @Test
  void aMapMayHaveMoreTileIdsThanThePaletteHolds() {
    String ids = IntStream.range(10, 70_010).mapToObj(id -> id + " ").collect(Collectors.joining());
    assertThat(Reading.withWallTiles(ids + "S", "69000-69999").map())
        .isEqualTo(".".repeat(68_990) + "#".repeat(1000) + ".".repeat(10) + "S");
    assertThat(Reading.refusal(() -> Reading.of(ids)).text()).contains("and more");
  }

  static Stream<Arguments> foreignFiles() {
    return Stream.of(
        arguments("\211PNG\r\n\32\n\0\0", "a picture"),
        arguments("\377\330\377\340\0", "a picture"),
        arguments("GIF89a\1\0", "a picture"),
        arguments("BM6\1\0\0\0\0\0\0", "a picture"),
        arguments("P2\n# a map\n2 1\n255\n0 255\n", "a picture"),
        arguments("<?xml version='1.0'?>\n<svg width='1'/>", "a picture"),
        arguments("PK\3\4\0\0xl/workbook.xml", "a workbook"),
        arguments("PK\3\4\0\0mimetypeapplication/vnd.oasis.opendocument.spreadsheet", "a workbook"),
        arguments("\320\317\21\340\0", "workbook"),
        arguments("PK\3\4\0\0", "a zip archive"),
        arguments("%PDF-1.7", "a document"),
        arguments("\n<!DOCTYPE html>\n<html>", "a web page"),
        arguments("version 1\n0\tmaps/a b.map\t3\t2\t0\t0\t2\t1\t2.4\n", "scenario"));
  }

  @ParameterizedTest
  @MethodSource("foreignFiles")
  void namesAFileThatIsNoMap(String bytes, String kind) {
    Remark refusal = Reading.refusal(() -> Reading.of(bytes.getBytes(ISO_8859_1), MapOptions.NONE));
    assertThat(refusal.text()).startsWith("found ").contains(kind);
  }

  private static String lines(String text) {
    return text.replace('|', '\n');
  }
}
