package dev.rookway.app.map;

import dev.rookway.BadTileException;
import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Positions;
import dev.rookway.Rule;
import dev.rookway.app.cli.Input;
import dev.rookway.app.cli.Terminal;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.Remark;
import dev.rookway.judge.Problem;
import dev.rookway.judge.command.InputFile;
import dev.rookway.tiled.MapFiles;
import dev.rookway.tiled.ReadOptions;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Reads {@code MAP} arguments, and applies the options, which override the file.
 *
 * @param problem the judge problem whose input they are, if they are no maps
 */
public record MapLoader(
    Optional<Problem> problem,
    ReadOptions reading,
    Optional<Rule> rule,
    List<Cell> from,
    List<Cell> to) {

  /**
   * Gives a map's puzzle to a job. A refusal by the reader or the job gets the file's name in
   * front.
   */
  public <T> T load(String map, Terminal terminal, Function<Puzzle, T> job) {
    DeferredNotes notes = new DeferredNotes(InputFile.name(map), terminal);
    try {
      Puzzle puzzle = withOptions(read(map, terminal, notes));
      try {
        return job.apply(puzzle);
      } catch (BadTileException e) {
        throw puzzle.refusal(e);
      }
    } catch (BadInputException e) {
      throw notes.explain(e).in(InputFile.name(map));
    }
  }

  /** The starts of a puzzle that this has loaded. Refuses one on which the piece cannot stand. */
  public List<Cell> starts(Puzzle puzzle) {
    return from.size() < 2
        ? List.of(puzzle.requireStart())
        : from.stream()
            .map(start -> puzzle.withEnds(Optional.of(start), puzzle.goals()).requireStart())
            .distinct()
            .toList();
  }

  /** A picture's title: the file's name without its folder, unless the map is standard input. */
  public static String title(String map, String unnamed) {
    return map.equals(InputFile.STANDARD) ? unnamed : new File(map).getName();
  }

  private Puzzle read(String map, Terminal terminal, DeferredNotes notes) {
    try (notes;
        InputStream in = Input.open(map, terminal)) {
      return problem.isPresent()
          ? problem.get().read(in)
          : MapFiles.read(in, Path.of(map).resolveSibling("."), reading, notes);
    } catch (IOException e) {
      throw new BadInputException("cannot be read: " + e.getMessage());
    }
  }

  private Puzzle withOptions(Puzzle read) {
    from.forEach(start -> requireOn(read.board(), "--from", start));
    to.forEach(goal -> requireOn(read.board(), "--to", goal));
    return new Puzzle(
        read.board(),
        rule.or(read::rule),
        from.stream().findFirst().or(read::start),
        to.isEmpty() ? read.goals() : to);
  }

  public static void requireOn(Board board, String option, Cell cell) {
    if (!board.contains(cell)) {
      throw new BadInputException(
          (option + ": " + Positions.format(cell) + " is off the board, which has ")
              + (board.rows() + " rows and " + board.columns() + " columns"));
    }
  }

  /** Prints a reader's notes once it is closed, so that they do not run into the progress bar. */
  private static final class DeferredNotes implements Consumer<Remark>, AutoCloseable {
    private static final int MAX_NOTES = 20;

    private final String source;
    private final Terminal terminal;
    private final List<Remark> notes = new ArrayList<>();

    DeferredNotes(String source, Terminal terminal) {
      this.source = source;
      this.terminal = terminal;
    }

    @Override
    public void accept(Remark note) {
      if (notes.size() <= MAX_NOTES) {
        notes.add(notes.size() < MAX_NOTES ? note : Remark.of("more notes are left out"));
      }
    }

    /** Gives a start on a wall its likely reason: what the reader had to assume about walls. */
    BadInputException explain(BadInputException refusal) {
      for (Remark note : notes) {
        boolean isAboutWalls =
            note.cause() == Cause.DIGITS_ASSUMED || note.cause() == Cause.TILES_ASSUMED;
        if (isAboutWalls && refusal.remark().cause() == Cause.START_ON_WALL) {
          String why = refusal.getMessage() + ": Rookway " + note.text();
          return new BadInputException(Remark.of(note.cause(), why).about(note.symbol()));
        }
      }
      return refusal;
    }

    @Override
    public void close() {
      notes.forEach(note -> terminal.note(note.in(source)));
    }
  }
}
