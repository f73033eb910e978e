package dev.rookway.playground;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The literals here are links and boards that people already have. They must always open. */
@ExtendWith(Chromium.class)
class StoredFormatsIT {
  private static final String MAP = "rule: slide\nS..#.\n.....\n.#..T\n";
  private static final String LINK_V1 = "#v1=eJwrKs1JtVIozslMSeUK1tNT1uPSAwEuIEsvhAsAhl4HMw";
  private static final String BOARD_V1 =
      """
      {"version":1,\
      "level":{"rows":2,"columns":3,"tiles":".#....","rule":"dash:2","start":0,"goals":[5]},\
      "mode":"play","played":[3],\
      "past":[{"rows":1,"columns":2,"tiles":"..","rule":"rook","start":0,"goals":[1]}],\
      "future":[]}""";

  @Test
  void aVersion1LinkOpens(Page page) {
    page.visit(LINK_V1);

    page.expectLevel(MAP);
    page.expectMoves(3);
  }

  @Test
  void aLinkToAnotherCopyOpensWhenPasted(Page page) {
    page.open("file:///elsewhere/playground.html" + LINK_V1);

    page.expectLevel(MAP);
  }

  @Test
  void aSharedLinkHoldsTheWholeLevel(Page page) throws IOException {
    String map = "rule: slide:stop\nstart: 1,1\n_1/!T\n^#1\\T\n";
    page.open(map);

    page.click("share");
    page.expect("share-dialog", "Copy");
    String link = page.element("link").getDomProperty("value");
    String fragment = link.substring(link.indexOf("#v1="));

    var packed = new ByteArrayInputStream(Base64.getUrlDecoder().decode(fragment.substring(4)));
    assertThat(new InflaterInputStream(packed)).hasBinaryContent(map.getBytes(UTF_8));
    page.visit(LINK_V1);
    page.visit(fragment);
    page.expectLevel(map);
  }

  @Test
  void aLinkNeitherLosesTheLastBoardNorOverridesLaterDrawing(Page page) {
    page.open("rule: king\nS.T");
    page.driver.get(Page.FILE.toUri() + LINK_V1);
    page.expectLevel(MAP);
    page.mouse(2, 1);

    page.reload();

    page.expectLevel("rule: slide\nS..#.\n#....\n.#..T");
    page.click("undo", "undo");
    page.expectLevel("rule: king\nS.T");
  }

  @Test
  void aBadLinkSaysWhyAndLeavesTheBoard(Page page) throws IOException {
    page.open(MAP);
    Map<String, String> reasons =
        Map.of(
            LINK_V1.substring(0, LINK_V1.length() - 4),
            "damaged",
            "#v1=%3Cimg%3E",
            "damaged",
            "#v2=AAAA",
            "newer",
            linkTo(".".repeat(50_000_000)),
            "too large",
            linkTo("rule: <img src=x>\nS.T"),
            "unknown rule '<img src=x>'");

    reasons.forEach(
        (link, reason) -> {
          page.visit(link);
          page.expect("toast", reason);
          page.expectLevel(MAP);
          page.expectMoves(3);
        });
  }

  @Test
  void aVersion1BoardOpensAndIsSavedAsItWas(Page page) {
    page.script("localStorage.setItem('rookway.board', args[0])", BOARD_V1);

    page.reload();

    page.expect("status", "The piece is at 2,1");
    assertThat(page.script("return sessionStorage.getItem('rookway.board')")).isEqualTo(BOARD_V1);
  }

  @Test
  void anUnreadableBoardGivesWayToTheExample(Page page) {
    for (String saved : List.of("{", BOARD_V1.replace("[5]", "[6]"), "{\"version\":2}")) {
      page.script("localStorage.setItem('rookway.board', args[0])", saved);

      page.reload();

      page.expect("toast", "could not be read");
      page.expectMoves(7);
    }
  }

  private static String linkTo(String map) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new DeflaterOutputStream(packed)) {
      out.write(map.getBytes(UTF_8));
    }
    return "#v1=" + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
  }
}
