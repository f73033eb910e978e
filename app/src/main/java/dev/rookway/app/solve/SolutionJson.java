package dev.rookway.app.solve;

import dev.rookway.Direction;
import dev.rookway.Move;
import dev.rookway.Route;
import dev.rookway.app.cli.Terminal;
import dev.rookway.app.map.Question;
import dev.rookway.app.text.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The answer for programs. Its keys are fixed. */
record SolutionJson(Question question, Terminal terminal) implements SolutionReport {
  @Override
  public void printRoute(Route route) throws IOException {
    List<Direction> directions = new ArrayList<>(route.moveCount());
    for (Move move : route.moves()) {
      directions.add(move.direction());
    }
    begin(true)
        .put("moves", route.moveCount())
        .put("turns", route.turnCount())
        .positions("route", route.stops())
        .strings("directions", directions)
        .end();
  }

  @Override
  public void printNoRoute(long reachableCells) throws IOException {
    begin(false).put("reachableCells", reachableCells).end();
  }

  private Json begin(boolean reachable) throws IOException {
    return Json.object(terminal)
        .put("rule", question.rule().toString())
        .put("reachable", reachable);
  }
}
