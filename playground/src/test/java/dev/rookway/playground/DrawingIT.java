package dev.rookway.playground;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;

@ExtendWith(Chromium.class)
class DrawingIT {
  private static final String BLANK = "rule: rook\nS...T\n.....\n.....\n";

  @Test
  void theCountFollowsEachStrokeAndItsUndoing(Page page) {
    page.open(BLANK);
    page.expectMoves(1);

    page.mouse(1, 3, 2, 3);
    page.expectLevel("rule: rook\nS.#.T\n..#..\n.....");
    page.expectMoves(3);
    page.mouse(3, 3);
    page.expect("figure", "No route");

    page.click("undo", "undo");
    page.expectLevel(BLANK);
    page.click("redo");
    page.expectMoves(3);
  }

  @Test
  void theEndsAreDraggedButNotOntoWalls(Page page) {
    page.open("rule: rook\nS...T\n..#..\n.....");

    page.mouse(1, 1, 2, 2, 2, 3);
    page.drag(PointerInput.Kind.TOUCH, 1, 5, 3, 4);

    page.expectLevel("rule: rook\n.....\n.S#..\n...T.");
    page.expectMoves(2);
  }

  @Test
  void theRuleAndItsRangeArePicked(Page page) {
    page.open(BLANK);

    page.choose("rule", "step");
    page.expectMoves(4);
    page.choose("rule", "dash");
    page.fill("range", "2");

    page.expectLevel(BLANK.replace("rook", "dash:2"));
    page.expectMoves(2);
  }

  @Test
  void resizingKeepsBothEndsAndRefusesNonsense(Page page) {
    page.open(BLANK);

    page.fill("columns", "3");
    page.expectLevel("rule: rook\nS..\n...\n..T");
    page.fill("rows", "0");

    page.expect("toast", "whole number");
    page.expectLevel("rule: rook\nS..\n...\n..T");
  }

  @Test
  void iceTilesAreLaidTurnedAndPaired(Page page) {
    page.open(BLANK.replace("rook", "slide"));

    page.click("tool-arrow");
    page.mouse(1, 2);
    page.mouse(1, 2);
    page.click("tool-portal");
    page.mouse(3, 2);
    page.expect("status", "portal at 3,2");
    page.mouse(2, 5);

    page.expectLevel("rule: slide\nSv..T\n....1\n.1...");
    page.expectMoves(3);
    page.choose("rule", "rook");
    page.expect("status", "1,2 needs a slide rule");
  }

  @Test
  void theKeyboardAloneDraws(Page page) {
    page.open(BLANK);

    page.press(Keys.RIGHT, Keys.SPACE, Keys.DOWN, "5", Keys.ENTER);
    page.expectLevel("rule: rook\nS#..T\n.T...\n.....");
    new Actions(page.driver).keyDown(Keys.CONTROL).sendKeys("z").keyUp(Keys.CONTROL).perform();

    page.expectLevel("rule: rook\nS#..T\n.....\n.....");
  }

  @Test
  void theSearchIsWatchedLevelByLevel(Page page) {
    page.open(BLANK);

    page.click("tab-watch");
    page.expect("search-facts", "2 / 2 Cells first reached 8 Cells so far 15");
    page.element("step").sendKeys(Keys.LEFT);
    page.expect("search-facts", "1 / 2 Cells first reached 6 Cells so far 7");
    page.hover(3, 4);

    page.expect("status", "3,4 · 2 moves from the start");
  }
}
