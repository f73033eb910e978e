package dev.rookway.judge.file;

import dev.rookway.Rule;
import dev.rookway.judge.answer.Answer;
import dev.rookway.judge.answer.DistanceGrid;
import dev.rookway.judge.answer.Formula;
import dev.rookway.judge.answer.Quantity;
import dev.rookway.judge.answer.Value;
import dev.rookway.judge.input.InputFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the keys that describe the answer, and refuses one that the input cannot give. */
public final class AnswerParser {
  private final Entries entries;
  private final InputFormat format;

  private AnswerParser(Entries entries, InputFormat format) {
    this.entries = entries;
    this.format = format;
  }

  /** Empty for a file that describes only the input. */
  public static Optional<Answer> parse(Entries entries, InputFormat format) {
    Entry entry = entries.get("answer");
    if (entry == null) {
      String reason = "there is no 'answer'";
      entries.forbid("rule", reason + "; give both, or neither");
      entries.forbid("no route", reason);
      entries.forbid("on walls", reason);
      return Optional.empty();
    }
    if (entries.get("rule") == null) {
      throw entry.refusal("an answer needs a 'rule'; give both, or neither");
    }
    AnswerParser parser = new AnswerParser(entries, format);
    Tokens first = new Tokens(entry.lines().get(0));
    return Optional.of(first.skip("table") ? parser.table(entry, first) : parser.lines(entry));
  }

  private Answer table(Entry entry, Tokens tokens) {
    FileLine line = entry.single();
    refuseHelpers(line, "a table");
    boolean toGoal = tokens.skip("to goal");
    if (!toGoal && !tokens.skip("from start")) {
      throw tokens.unexpected("'from start' or 'to goal'");
    }
    tokens.requireEnd();
    if (!(toGoal ? format.goal() : format.start()).exists()) {
      throw line.refusal("this table needs a " + (toGoal ? "goal" : "start"));
    }
    String noRoute = cell("no route", "-1");
    return Answer.of(new DistanceGrid(toGoal, noRoute, cell("on walls", noRoute)));
  }

  private String cell(String key, String usual) {
    Entry entry = entries.get(key);
    if (entry == null) {
      return usual;
    }
    Value value = ValueParser.parse(entry.single(), format);
    String text = value.describe();
    boolean isFixed =
        value instanceof Value.Literal
            || (value instanceof Formula formula && formula.isConstant());
    if (!isFixed || text.isEmpty() || text.contains(" ")) {
      throw entry.single().unexpected("a number, or one word in quotes");
    }
    return text;
  }

  private Answer lines(Entry entry) {
    entries.forbid("on walls", "the answer is no table");
    List<Value> lines = new ArrayList<>();
    boolean needsRoute = false;
    boolean measures = false;
    for (FileLine line : entry.lines()) {
      Value value = checked(line);
      if (value instanceof Value.Directions) {
        checkDirections(line, lines);
      }
      lines.add(value);
      needsRoute |= countsRoute(value);
      for (Quantity quantity : Quantity.values()) {
        measures |= value.uses(quantity);
      }
    }
    if (measures && !needsRoute) {
      entries.forbid("no route", "this answer does not depend on a route to a goal");
      return new Answer(lines, Optional.empty(), Optional.empty());
    }
    if (!format.hasEndpoints()) {
      throw entry.refusal("this answer needs a start and a goal, as keys or among the symbols");
    }
    return new Answer(lines, Optional.of(noRoute(lines, needsRoute)), Optional.empty());
  }

  private Value noRoute(List<Value> lines, boolean countsRoute) {
    Entry entry =
        countsRoute
            ? entries.get("no route")
            : entries.require("no route", "without which this answer is always the same");
    if (entry != null) {
      Value value = checked(entry.single());
      if (countsRoute(value)) {
        throw entry.refusal("with no route there are no moves or turns");
      }
      return value;
    }
    if (lines.size() == 1 && lines.get(0) instanceof Value.Conditional choice) {
      // No route is longer than any, so it goes where the long ones go.
      boolean limitIsRight = countsRoute(choice.left());
      boolean longOnesMeetIt = choice.comparison().startsWith(limitIsRight ? ">" : "<");
      Value value = longOnesMeetIt ? choice.met() : choice.unmet();
      return countsRoute(value) ? Formula.of(-1) : value;
    }
    return Formula.of(-1);
  }

  private static boolean countsRoute(Value value) {
    return value.uses(Quantity.MOVES) || value.uses(Quantity.TURNS);
  }

  private Value checked(FileLine line) {
    Value value = ValueParser.parse(line, format);
    for (Quantity quantity :
        List.of(Quantity.TURNS, Quantity.CELLS_REACHED, Quantity.FARTHEST, Quantity.DIAMETER)) {
      if (value.uses(quantity)) {
        refuseHelpers(line, "'" + quantity.notation() + "'");
      }
    }
    boolean fromStart = value.uses(Quantity.CELLS_REACHED) || value.uses(Quantity.FARTHEST);
    if (fromStart && !format.start().exists()) {
      throw line.refusal("this answer needs a start, as a key or among the symbols");
    }
    boolean runsOn = !format.hasRange() && rule().range() == Rule.UNLIMITED;
    if (value.uses(Quantity.TURNS) && !runsOn) {
      throw line.refusal(
          "turns are moves less one, so a move must run on until it turns; for a walker's fewest"
              + " turns, write 'rule: rook'");
    }
    if (value.uses(Quantity.DIAMETER)
        && format.bounds().maxCells() > Quantity.MAX_CELLS_FOR_DIAMETER) {
      throw line.refusal(
          "the diameter takes a search from every cell, so the bounds may allow at most "
              + (Quantity.MAX_CELLS_FOR_DIAMETER + " cells"));
    }
    return value;
  }

  private void refuseHelpers(FileLine line, String what) {
    if (format.symbols().hasHelpers()) {
      throw line.refusal(what + " is for one piece, but a symbol is a 'helper'");
    }
  }

  private void checkDirections(FileLine line, List<Value> earlier) {
    refuseHelpers(line, "a route in letters");
    if (format.ruleKind() != Rule.Kind.STEP && !rule().isSlide()) {
      throw line.refusal("a letter tells a move only under step, slide and slide:stop");
    }
    if (format.symbols().mayHaveSeveralStarts()) {
      throw line.refusal("letters tell a route only if there is just one start");
    }
    for (Value value : earlier) {
      if (value instanceof Value.Directions) {
        throw line.refusal("the answer already has a route");
      }
    }
  }

  private Rule rule() {
    return format.baseRule();
  }
}
