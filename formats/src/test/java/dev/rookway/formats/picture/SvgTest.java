package dev.rookway.formats.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Level;
import dev.rookway.Rule;
import dev.rookway.Tile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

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
        .contains("<path d=\"M4 0v1h-1v-1zM2 2v1h-2v-1zM5 2v1h-2v-1z\" fill=\"#3b4252\"/>");
  }

  @Test
  void aLargeBoardIsEmbeddedAsAPngThatOthersCanRead() throws Exception {
    Board board = Board.builder(200, 300).set(new Cell(7, 290), Tile.WALL).build();
    Level level = Level.of(board, Rule.rook(), new Cell(0, 0), List.of(new Cell(9, 9)));
    String uri = first(parse(Sample.of(level).routeDrawing()), "image").getAttribute("href");
    byte[] png = Base64.getDecoder().decode(uri.substring("data:image/png;base64,".length()));
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(300, 200);
    assertThat(image.getRGB(290, 7) >>> 24).as("a wall is opaque").isEqualTo(0xFF);
    assertThat(image.getRGB(289, 7) >>> 24).as("an open cell is clear").isZero();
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
