package dev.rookway.playground;

import dev.rookway.formats.BadInputException;
import dev.rookway.judge.Problem;
import dev.rookway.judge.answer.Answer;
import dev.rookway.judge.answer.AnswerLine;
import dev.rookway.judge.answer.Formula;
import dev.rookway.judge.answer.Quantity;
import dev.rookway.judge.answer.QuantityCache;
import dev.rookway.judge.input.Instance;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** What a problem's judge would print for the level, and what that counts. */
public final class JudgeExports {
  /** A table or a route may run to megabytes. */
  private static final int MAX_SHOWN_CHARACTERS = 20_000;

  private final Instance level;

  JudgeExports(Instance level) {
    this.level = level;
  }

  /**
   * The reply has the output and the key of its meaning, or a refusal.
   *
   * @param planned the fewest moves if the level has helpers, whose search must not be made twice
   */
  @JSExport
  public JSObject verdict(String problem, int planned) {
    Answer answer = Problem.named(problem).answer();
    QuantityCache quantities = new QuantityCache(level);
    boolean hasHelpers = !level.board().helpers().isEmpty();
    try {
      String output =
          hasHelpers ? answer.text(quantities.supposing(planned)) : answer.text(List.of(level));
      return new Reply()
          .put("output", output.substring(0, Math.min(output.length(), MAX_SHOWN_CHARACTERS)))
          .put("isCut", output.length() > MAX_SHOWN_CHARACTERS)
          .put("meaning", meaning(answer, answer.noRoute().isEmpty() || quantities.hasRoute()))
          .put("mostMoves", answer.mostMoves(level).orElse(0))
          .object();
    } catch (BadInputException e) {
      return Reply.refusal(e);
    }
  }

  /** A key in {@code words/}. {@code WordsTest} holds every problem's against the words. */
  static String meaning(Answer answer, boolean hasRoute) {
    if (answer.table().isPresent()) {
      return answer.table().get().toGoal() ? "countsTableTo" : "countsTableFrom";
    }
    if (answer.limitsMoves()) {
      return answer.uses(Quantity.TURNS) ? "countsTurnsAllowed" : "countsMovesAllowed";
    }
    if (!hasRoute) {
      return answer.countsCellsWithNoRoute() ? "countsReachedInstead" : "countsNoRoute";
    }
    if (answer.directions().isPresent()) {
      return "countsRoute";
    }
    return switch (source(answer.lines().get(0))) {
      case "moves" -> "countsMoves";
      case "turns" -> "countsTurns";
      case "cells reached" -> "countsReached";
      case "diameter" -> "countsDiameter";
      case "moves + 1" -> "countsRouteCells";
      case "open cells - moves - 1" -> "countsSpareCells";
      case "farthest if cells reached = open cells else -1" -> "countsFarthest";
      default -> throw new IllegalArgumentException("the page has no words for " + answer);
    };
  }

  private static String source(AnswerLine line) {
    if (line instanceof AnswerLine.Conditional choice) {
      return (source(choice.met()) + " if " + choice.left().source() + " " + choice.comparison())
          + (" " + choice.right().source() + " else " + source(choice.unmet()));
    }
    return line instanceof Formula formula ? formula.source() : line.describe();
  }
}
