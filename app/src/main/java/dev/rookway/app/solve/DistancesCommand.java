package dev.rookway.app.solve;

import dev.rookway.Cell;
import dev.rookway.Distances;
import dev.rookway.Solver;
import dev.rookway.app.cli.Exit;
import dev.rookway.app.cli.Progress;
import dev.rookway.app.cli.Terminal;
import dev.rookway.app.image.ImageOption;
import dev.rookway.app.map.EndOptions;
import dev.rookway.app.map.MapOptions;
import dev.rookway.app.map.Question;
import dev.rookway.app.text.DistanceRows;
import dev.rookway.app.text.DistanceTable;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Positions;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.picture.Drawings;
import dev.rookway.formats.text.English;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rookway distances}. */
@Command(
    name = "distances",
    header = "Show the fewest moves from the start to every cell.",
    description =
        "With --to it counts the other way, from every cell to the goal."
            + " On a terminal it prints a coloured table. Piped, it prints one line a row, with blanks"
            + " between the numbers and -1 where there is no route.",
    footer = {
      "",
      "Examples:",
      "  rookway distances examples/dash.txt",
      "  rookway distances examples/slide.txt --to 1,1 > table.txt",
      "  rookway distances arena.map --rule rook --from 4,4 --image heat.png"
    })
public final class DistancesCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "MAP", description = Wording.MAP_HELP)
  private String map = "";

  @Option(names = "--problem", paramLabel = "NAME", description = Wording.PROBLEM_HELP)
  private @Nullable String problem;

  @Mixin private EndOptions ends;
  @Mixin private MapOptions mapOptions;
  @Mixin private ImageOption image;

  public DistancesCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    if (ends.start().isPresent() && !ends.goals().isEmpty()) {
      throw new BadInputException(
          "give --from or --to, not both; for the moves between two cells, use solve");
    }
    image.check(false);
    Question question = Question.read(map, mapOptions, problem, ends, terminal);
    // A judge problem with no start asks for the way from every cell to its goal.
    boolean towardsGoals =
        !ends.goals().isEmpty() || (problem != null && question.start().isEmpty());
    Puzzle asked =
        towardsGoals
            ? question.puzzle(Optional.empty(), question.requireGoals())
            : question.puzzle(Optional.of(question.requireStart()), List.of());
    Distances distances = search(question, asked);
    if (image.isWanted()) {
      image.write(Drawings.heatMap(asked, distances, question.title("Fewest moves")), terminal);
    }
    if (terminal.outIsTerminal()) {
      terminal.out().print(summary(question, towardsGoals, distances));
      Cell centre = towardsGoals ? question.goals().get(0) : question.requireStart();
      DistanceTable.print(question.board(), distances, centre, terminal);
    } else {
      DistanceRows.print(question.board(), distances, terminal);
    }
    return Exit.DONE;
  }

  private Distances search(Question question, Puzzle asked) {
    for (Cell goal : asked.goals()) {
      if (!question.canStandOn(goal)) {
        terminal.note(
            Positions.format(goal) + " is " + question.obstacle(goal) + ", which nothing reaches");
      }
    }
    try (Progress progress = Progress.start(terminal, "Searching", Progress.UNKNOWN)) {
      Solver solver = question.solver();
      progress.update(0, "every cell");
      return asked.start().isPresent()
          ? solver.distancesFrom(asked.start().get())
          : solver.distancesTo(asked.goals().toArray(new Cell[0]));
    }
  }

  private static String summary(Question question, boolean towardsGoals, Distances distances) {
    String end =
        towardsGoals
            ? "to " + Wording.goals(question.goals())
            : "from " + Positions.format(question.requireStart());
    return ("Fewest moves " + end + " under " + question.rule() + ": ")
        + (English.count(distances.reachableCount(), "cell") + " with a route, the farthest at ")
        + (English.count(distances.maxMoves(), "move") + ".\n\n");
  }
}
