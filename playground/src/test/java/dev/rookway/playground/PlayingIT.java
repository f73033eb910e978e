package dev.rookway.playground;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rookway.Level;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;

@Tag("slow")
@ExtendWith(Chromium.class)
class PlayingIT {
  /** Down and right win. Right first leads to the top right, from which there is no way out. */
  private static final String ICE =
      """
      rule: slide
      S.>..
      .####
      ....T
      """;

  @Test
  void hintsLeadToAWinAtPar(Page page) {
    page.click("tab-play");
    page.expect("facts", "Par 7");

    winByHints(page, 7);
  }

  static void winByHints(Page page, int par) {
    for (int left = par; left > 0; left--) {
      page.press("h");
      page.expect("outcome", left == 1 ? "That wins" : "you can win in " + left);
      page.click(page.script("return document.querySelector('.hinted').id").toString());
      page.expectMoves(par + 1 - left);
    }
    page.expect("outcome", "Perfect");
  }

  @Test
  void aHintSaysHowFar(Page page) {
    page.open("rule: dash:3\nS..#\n##.T");
    page.click("tab-play", "hint");
    page.expect("outcome", "Go right 2 cells, to 1,3.");
  }

  @Test
  void aHoleIsNotCalledAWall(Page page) {
    page.open("rule: slide\nS.!\n..T");
    page.click("tab-play");
    page.press(Keys.RIGHT);
    page.expect("outcome", "ends in a hole");
    page.press(Keys.UP);
    page.expect("outcome", "no move that way");
  }

  @Test
  void arrowsPlayAfterTheRuleListAndAfterArrowingToTheTab(Page page) {
    page.open(ICE);
    page.element("tab-draw").sendKeys(Keys.RIGHT);
    page.press(Keys.RIGHT, Keys.RIGHT);
    page.expect("outcome", "Stuck for good");

    page.choose("rule", "slide:stop");
    page.script("byId('rule').focus()");
    page.press(Keys.DOWN, Keys.RIGHT);
    page.expect("outcome", "Perfect");
    page.expectLevel(ICE.replace("slide", "slide:stop"));
  }

  @Test
  void keysGoByTheirLetterOrElseByTheirPlace(Page page) {
    page.open(ICE);
    page.click("tab-play");
    String press =
        "byId('board').dispatchEvent(new KeyboardEvent('keydown', {key: args[0], code: args[1], bubbles: true}))";
    page.script(press, "ы", "KeyS");
    page.expect("status", "3,1");
    page.script(press, "u", "KeyF");
    page.expect("status", "1,1");
  }

  @Test
  void aTapLeavesNoHoverLine(Page page) {
    page.open("rule: rook\nS..\n..T");
    page.click("tab-play");
    page.expect("status", "1,1");
    Object before = page.pixels();
    page.touch(1, 3);
    page.expect("status", "1,3");
    page.press("u");
    page.expect("status", "1,1");
    assertThat(page.pixels()).isEqualTo(before);
  }

  @Test
  void aPuzzleLinkOpensInPlayWithItsSolutionHiddenAndASwipeDrawsNothing(Page page) {
    page.open(ICE);
    Object solved = page.pixels();
    String link = page.share("puzzle-link");
    page.firstVisit(link);
    page.expect("outcome", "Reach the goal");
    page.touch(1, 4, 3, 4);
    page.expect("status", "3,1");
    page.expectLevel(ICE);

    page.reload();
    page.click("tab-draw");
    assertThat(page.pixels()).isNotEqualTo(solved);
    page.click("reveal");
    assertThat(page.pixels()).isEqualTo(solved);
  }

  @Test
  void aPuzzleStaysHiddenThroughUndoAReloadAndAnotherRule(Page page) {
    page.click("examples", "play-example-firstIce");
    Level first = page.level();
    page.click("examples", "play-example-slide");
    page.reload();
    page.click("tab-draw", "undo");
    page.expectLevel(first.toString());
    page.settle();
    page.expect("reveal", "Show the solution");

    page.choose("rule", "slide:stop");
    page.settle();
    page.expect("reveal", "Show the solution");
    page.click("scatter");
    page.settle();
    assertThat(page.text("reveal")).isEmpty();
  }

  @Test
  void aWinInTheGalleryLeadsToTheNextLevel(Page page) {
    page.click("examples", "play-example-slide");
    winByHints(page, 7);
    page.press("n");
    page.expect("rule-help", "jump exactly one piece");
    page.expectMoves(0);
  }

  @Test
  void aTrapIsAnnouncedAndUndone(Page page) {
    page.animate();
    page.open(ICE);
    page.expect("facts", "Optimal routes 1 Traps 1");
    page.click("tab-play");

    page.press(Keys.RIGHT);
    page.expect("outcome", "Stuck for good");
    page.press("u", Keys.DOWN, Keys.UP, Keys.DOWN, Keys.RIGHT);

    page.expect("outcome", "2 moves over par");
    page.expectMoves(4);
  }

  @Test
  void aSwipeAndATapMove(Page page) {
    page.open(ICE);
    page.click("tab-play");
    page.expect("status", "1,1");

    page.touch(1, 4, 3, 4);
    page.expect("status", "3,1");
    page.touch(3, 5);

    page.expect("outcome", "Perfect");
  }

  @Test
  void aCannonIsAimedByKeysAndRefusesAnIllegalClick(Page page) {
    page.open("rule: cannon\nS.#.#\n....T");
    page.click("tab-play");

    page.mouse(1, 3);
    page.press(Keys.RIGHT, Keys.RIGHT, Keys.ENTER);
    page.expect("status", "1,5");
    page.mouse(2, 5);

    page.expect("outcome", "Perfect");
    page.expectMoves(2);
  }

  @Test
  void aReloadKeepsTheGame(Page page) {
    page.open(ICE);
    page.click("tab-play");
    page.press(Keys.DOWN);
    page.expect("status", "3,1");

    page.reload();

    page.expect("status", "3,1");
    page.press(Keys.RIGHT);
    page.expect("outcome", "Perfect");
  }
}
