package dev.rookway.judge.answer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rookway.Rule;
import dev.rookway.formats.BadInputException;
import dev.rookway.judge.input.Instance;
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
public record Answer(List<Value> lines, Optional<Value> noRoute, Optional<DistanceGrid> table) {
  /** How far {@link #mostMoves} looks. */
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
      text.append(text(new Measures(instance).within(horizon(instance))));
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
    return new String(bytes.toByteArray(), UTF_8);
  }

  /** The answer to one case, if it is no table, ending in a line feed. */
  public String text(Measures measures) {
    StringBuilder text = new StringBuilder();
    for (Value line : linesFor(measures)) {
      text.append(line.text(measures)).append('\n');
    }
    return text.toString();
  }

  /** The lines, or what takes their place for a case with no route. */
  public List<Value> linesFor(Measures measures) {
    boolean routeless =
        directions().isPresent()
            ? measures.route().isEmpty()
            : noRoute.isPresent() && !measures.hasRoute();
    return routeless ? List.of(noRoute.orElseThrow()) : lines;
  }

  /** The most moves that matter: past a limit, a route may be as good as none. */
  private int horizon(Instance instance) {
    if (lines.get(0) instanceof Value.Conditional choice
        && choice.left().is(Quantity.MOVES)
        && choice.comparison().startsWith("<")
        && noRoute.isPresent()
        && noRoute.get().describe().equals(choice.unmet().describe())) {
      return mostMoves(instance).orElse(Rule.UNLIMITED);
    }
    return Rule.UNLIMITED;
  }

  private void refuseIfTooLarge(Instance instance) {
    long cells = (long) instance.rows() * instance.columns();
    if (cells > Quantity.MAX_CELLS_FOR_DIAMETER && uses(Quantity.DIAMETER)) {
      throw new BadInputException(
          "the diameter takes a search from every cell, so the board may have "
              + (Quantity.MAX_CELLS_FOR_DIAMETER + " cells, but it has " + cells));
    }
  }

  public boolean uses(Quantity quantity) {
    for (Value line : lines) {
      if (line.uses(quantity)) {
        return true;
      }
    }
    return noRoute.isPresent() && noRoute.get().uses(quantity);
  }

  public boolean countsCellsWithNoRoute() {
    return noRoute.isPresent() && noRoute.get().uses(Quantity.CELLS_REACHED);
  }

  /** The line that spells a route, if there is one. */
  public Optional<Value.Directions> directions() {
    for (Value line : lines) {
      if (line instanceof Value.Directions directions) {
        return Optional.of(directions);
      }
    }
    return Optional.empty();
  }

  /** Whether a route is not counted but held against a limit, as in "at most two turns". */
  public boolean limitsMoves() {
    return lines.size() == 1
        && lines.get(0) instanceof Value.Conditional choice
        && (choice.compares(Quantity.MOVES) || choice.compares(Quantity.TURNS));
  }

  /** If it {@link #limitsMoves}: the moves after which this case's answer would change. */
  public OptionalInt mostMoves(Instance instance) {
    if (limitsMoves() && lines.get(0) instanceof Value.Conditional choice) {
      Measures measures = new Measures(instance);
      boolean atFirst = choice.holds(measures.supposing(0));
      for (int moves = 0; moves < MAX_LIMIT; moves++) {
        if (choice.holds(measures.supposing(moves + 1)) != atFirst) {
          return OptionalInt.of(moves);
        }
      }
    }
    return OptionalInt.empty();
  }
}
