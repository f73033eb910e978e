package dev.rookway.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.rookway.Analysis;
import dev.rookway.Level;
import dev.rookway.LevelGenerator;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Chromium.class)
class GeneratingIT {
  private static final String BEFORE = "rule: rook\nS.T\n";

  @Test
  void theLevelMeetsTheOrder(Page page) {
    page.click("tab-generate", "order-arrow");
    page.fill("order-moves", "8");

    page.click("order-go");

    page.expect("order-note", "Here is your level");
    page.expectMoves(8);
    Level level = page.level();
    Analysis analysis = Analysis.of(level);
    assertThat(List.of(level.board().rows(), level.board().columns())).containsExactly(10, 14);
    assertThat(level.board().toString()).containsPattern("[<>^v]");
    assertThat(analysis.route().orElseThrow().moveCount()).isEqualTo(8);
    assertThat(analysis.optimalRoutes()).isEqualTo(BigInteger.ONE);
    assertThat(analysis.traps()).isEmpty();
  }

  @Test
  void aHopelessSearchShowsProgressAndIsCancelled(Page page) {
    page.open(BEFORE);
    page.click("tab-generate");
    page.fill("order-rows", "6");
    page.fill("order-columns", "7");
    page.fill("order-moves", "30");

    page.click("order-go");
    page.expect("order-note", "Nearest par");
    page.click("order-go");

    page.expect("order-note", "Cancelled");
    page.expectLevel(BEFORE);
  }

  @Test
  void anImpossibleOrderIsRefusedInTheEnginesWords(Page page) {
    page.click("tab-generate");
    page.fill("order-moves", "999");

    page.click("order-go");

    Throwable refusal =
        catchThrowable(() -> LevelGenerator.builder(10, 14).moves(999).noTraps().unique().build());
    page.expect("order-note", refusal.getMessage());
  }
}
