package dev.rookway.judge.answer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rookway.Rule;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.Decoding;
import dev.rookway.judge.input.Instance;
import dev.rookway.judge.input.JudgeMessage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a judge asks of each case, and how it wants that written: either some lines or a table.
 *
 * @param noRoute what takes the place of the lines when there is no route, if they need one
 */
public record Answer(
    List<AnswerLine> lines, Optional<AnswerLine> noRoute, Optional<DistanceGrid> table) {
  /** The largest limit that {@link #mostMoves} finds. */
  private static final int MAX_LIMIT = 100;

  public static Answer of(DistanceGrid table) {
    return new Answer(List.of(), Optional.empty(), Optional.of(table));
  }

  /** Solves the cases and writes their answers. A case that is refused leaves nothing written. */
  public void write(List<Instance> cases, OutputStream out) throws IOException {
    if (table.isPresent()) {
      for (Instance instance : cases) {
        table.get().write(instance, out);
      }
      return;
    }
    StringBuilder text = new StringBuilder();
    for (Instance instance : cases) {
      refuseIfTooLarge(instance);
      text.append(text(new QuantityCache(instance).within(searchLimit(instance))));
    }
    out.write(text.toString().getBytes(UTF_8));
  }

  /** Returns what {@link #write} writes. */
  public String text(List<Instance> cases) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      write(cases, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Decoding.text(bytes.toByteArray());
  }

  /** The answer to one case, if it is no table, ending in a line feed. */
  public String text(QuantityCache quantities) {
    StringBuilder text = new StringBuilder();
    for (AnswerLine line : linesFor(quantities)) {
      text.append(line.text(quantities)).append('\n');
    }
    return text.toString();
  }

  /** The lines, or what takes their place for a case with no route. */
  public List<AnswerLine> linesFor(QuantityCache quantities) {
    boolean hasNoRoute =
        directions().isPresent()
            ? quantities.route().isEmpty()
            : noRoute.isPresent() && !quantities.hasRoute();
    return hasNoRoute ? List.of(noRoute.orElseThrow()) : lines;
  }

  /** The most moves to search for, where a longer route gets the same answer as none. */
  private int searchLimit(Instance instance) {
    if (lines.get(0) instanceof AnswerLine.Conditional conditional
        && conditional.left().is(Quantity.MOVES)
        && conditional.comparison().startsWith("<")
        && noRoute.isPresent()
        && noRoute.get().describe().equals(conditional.unmet().describe())) {
      return mostMoves(instance).orElse(Rule.UNLIMITED);
    }
    return Rule.UNLIMITED;
  }

  private void refuseIfTooLarge(Instance instance) {
    long cells = (long) instance.rows() * instance.columns();
    if (cells > Quantity.MAX_CELLS_FOR_DIAMETER && uses(Quantity.DIAMETER)) {
      throw new BadInputException(
          JudgeMessage.TOO_LARGE_FOR_DIAMETER.with(Quantity.MAX_CELLS_FOR_DIAMETER, cells));
    }
  }

  public boolean uses(Quantity quantity) {
    for (AnswerLine line : lines) {
      if (line.uses(quantity)) {
        return true;
      }
    }
    return noRoute.isPresent() && noRoute.get().uses(quantity);
  }

  public boolean countsCellsWithNoRoute() {
    return noRoute.isPresent() && noRoute.get().uses(Quantity.CELLS_REACHED);
  }

  /** The line that gives a route in letters, if there is one. */
  public Optional<AnswerLine.Directions> directions() {
    for (AnswerLine line : lines) {
      if (line instanceof AnswerLine.Directions directions) {
        return Optional.of(directions);
      }
    }
    return Optional.empty();
  }

  /** Whether the moves are not printed but compared with a limit, as in "at most two turns". */
  public boolean limitsMoves() {
    return lines.size() == 1
        && lines.get(0) instanceof AnswerLine.Conditional conditional
        && (conditional.compares(Quantity.MOVES) || conditional.compares(Quantity.TURNS));
  }

  /** If it {@link #limitsMoves}: that limit for this case, in moves. */
  public OptionalInt mostMoves(Instance instance) {
    if (limitsMoves() && lines.get(0) instanceof AnswerLine.Conditional conditional) {
      QuantityCache quantities = new QuantityCache(instance);
      boolean holdsForNoMoves = conditional.holds(quantities.supposing(0));
      for (int moves = 0; moves < MAX_LIMIT; moves++) {
        if (conditional.holds(quantities.supposing(moves + 1)) != holdsForNoMoves) {
          return OptionalInt.of(moves);
        }
      }
    }
    return OptionalInt.empty();
  }
}
