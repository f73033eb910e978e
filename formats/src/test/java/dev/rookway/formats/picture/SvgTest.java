package dev.rookway.formats.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Level;
import dev.rookway.Rule;
import dev.rookway.Tile;
import dev.rookway.formats.Puzzle;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class SvgTest {
  private final Sample sample = Sample.of("slide", "S.\\#_", "1!>.T", "##1##");

  @ParameterizedTest
  @ValueSource(strings = {"<script>x</script>", "a & b &amp; \"c\" ]]>", "隔山打牛 😀"})
  void aTitleStaysText(String title) throws Exception {
    Document svg = parse(Drawings.route(sample.puzzle(), sample.route(), title));
    assertThat(first(svg, "title").getTextContent()).isEqualTo(title);
    assertThat(first(svg, "text").getTextContent()).isEqualTo(title);
    assertThat(svg.getElementsByTagName("script").getLength()).isZero();
  }

  @Test
  void charactersThatXmlForbidsAreReplaced() throws Exception {
    String title = "a\0b\033c" + (char) 0xD800 + "d" + (char) 0xFFFF + "e\nf";
    Document svg = parse(Drawings.route(sample.puzzle(), sample.route(), title));
    assertThat(first(svg, "title").getTextContent()).isEqualTo("a�b�c�d�e f");
  }

  @Test
  void wallsAreWrittenAsRuns() {
    assertThat(Svg.of(sample.routeDrawing()))
        .contains("<path d=\"M3 0.5h1M0 2.5h2m1 0h2\" stroke=\"#3b4252\"/>");
  }

  @Test
  void aLargeBoardKeepsEveryCell() throws Exception {
    Element raster = raster(Board.builder(200, 300).set(new Cell(7, 290), Tile.WALL).build());
    assertThat(raster.getAttribute("viewBox")).isEqualTo("0 0 300 200");
    NodeList paths = raster.getElementsByTagName("path");
    assertThat(paths.getLength()).as("open cells are left out").isOne();
    assertThat(((Element) paths.item(0)).getAttribute("d")).isEqualTo("M290 7.5h1");
  }

  @Test
  void aNoisyDensityIsHalvedButKeepsItsSpecialTiles() throws Exception {
    Board.Builder chequered = Board.builder(1600, 1600);
    for (Cell cell : chequered.build().cells()) {
      if ((cell.row() / 2 + cell.column() / 2) % 2 == 1) {
        chequered.set(cell, Tile.WALL);
      }
    }
    Element raster = raster(chequered.set(new Cell(40, 80), Tile.FLOOR).build());
    assertThat(raster.getAttribute("viewBox")).isEqualTo("0 0 400 400");
    NodeList paths = raster.getElementsByTagName("path");
    int halfWall = Palette.mix(Palette.OPEN, Palette.smallWall(Palette.OPEN), 0.5);
    assertThat(paths.getLength()).isEqualTo(2);
    assertThat(((Element) paths.item(0)).getAttribute("stroke")).isEqualTo("#%06x", halfWall);
    assertThat(((Element) paths.item(1)).getAttribute("d")).isEqualTo("M20 10.5h1");
  }

  @Test
  void aHeatMapOverNoiseKeepsEveryWallAndEveryDistance() {
    Random random = new Random(1);
    Board.Builder noise = Board.builder(1000, 1000);
    for (int cell = 1; cell < 1000 * 1000; cell++) {
      noise.set(new Cell(cell / 1000, cell % 1000), random.nextInt(3) == 0 ? Tile.WALL : Tile.OPEN);
    }
    Level level = Level.of(noise.build(), Rule.knight(), new Cell(0, 0), List.of(new Cell(9, 9)));
    Sample noisy = Sample.of(level);
    assertThat(noisy.distances().reachableCount()).isGreaterThan(600_000);
    String svg = Svg.of(noisy.heatMap());
    assertThat(svg.split("viewBox=\"0 0 1000 1000\"", -1).length - 1)
        .as("exact rasters")
        .isEqualTo(2);
    assertThat(svg.length()).isLessThan(5_000_000);
  }

  private static Element raster(Board board) throws Exception {
    Level level = Level.of(board, Rule.rook(), new Cell(0, 0), List.of(new Cell(9, 9)));
    Document svg = parse(Drawings.route(Puzzle.of(level), Optional.empty(), "title"));
    return (Element) svg.getElementsByTagName("svg").item(1);
  }

  private static Document parse(Drawing drawing) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(Svg.of(drawing).getBytes(UTF_8)));
  }

  private static Element first(Document svg, String name) {
    return (Element) svg.getElementsByTagName(name).item(0);
  }
}
