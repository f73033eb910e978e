package dev.rookway.playground;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.PointerInput;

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

    for (int left = 7; left > 0; left--) {
      page.press("h");
      page.expect("outcome", left == 1 ? "That wins" : left + " more moves");
      page.driver.findElement(By.className("hinted")).click();
      page.expectMoves(8 - left);
    }

    page.expect("outcome", "Perfect");
  }

  @Test
  void aTrapIsAnnouncedAndUndone(Page page) {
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

    page.drag(PointerInput.Kind.TOUCH, 1, 4, 3, 4);
    page.expect("status", "3,1");
    page.drag(PointerInput.Kind.TOUCH, 3, 5);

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
