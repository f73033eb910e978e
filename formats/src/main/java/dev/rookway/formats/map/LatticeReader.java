package dev.rookway.formats.map;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.Rule;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.Remark;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Lattice;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a map that is drawn as a {@link Lattice}, with whatever stands above and under it. */
final class LatticeReader implements TextMapReader.LayoutReader {
  private final Symbols symbols;
  private final Consumer<Remark> notes;
  private final MapRows rows;

  // By cell in reading order, the thin walls.
  private final BitSet wallsRight = new BitSet();
  private final BitSet wallsBelow = new BitSet();

  private @Nullable Lattice lattice;
  private Line last = new Line(0, "");
  private boolean awaitsCorners;
  private boolean hasEnded;
  private boolean hasBlankCells;

  LatticeReader(List<Line> head, Symbols symbols, Consumer<Remark> notes) {
    this.symbols = symbols;
    this.notes = notes;
    rows = new MapRows(symbols, notes);
    head.forEach(this::accept);
  }

  /**
   * Whether a map's first lines begin a lattice. Mazes for the other rules are drawn alike, with
   * the signs as wall cells: then those are named, or the cells are blank.
   */
  static boolean fits(List<Line> head, Symbols symbols, Optional<Rule> rule) {
    List<String> drawn =
        head.stream().filter(line -> !isAside(line, symbols)).map(Line::content).toList();
    if (drawn.isEmpty() || !Lattice.beginsWith(drawn.get(0)) || symbols.names('+')) {
      return false;
    }
    return rule.map(Rule::isSlide).orElse(true)
        || drawn.stream().noneMatch(line -> line.startsWith("|") && line.contains("  "));
  }

  @Override
  public void accept(Line line) {
    if (line.text().isBlank()) {
      return;
    }
    if (isAside(line, symbols) && !awaitsCorners) {
      skip(line);
      return;
    }
    if (hasEnded) {
      throw line.expected(ReaderMessage.END_OF_LATTICE);
    }
    if (lattice == null) {
      lattice = read(line, Lattice::under);
      noteGaps(line);
    } else if (awaitsCorners) {
      readCorners(lattice, line);
    } else {
      readCells(lattice, line);
    }
    last = line;
  }

  private void skip(Line line) {
    hasEnded = lattice != null;
    if (!line.isFence()) {
      notes.accept(line.note(Cause.OTHER, ReaderMessage.SKIPPED.with(Quote.of(line.content()))));
    }
  }

  private void readCells(Lattice form, Line line) {
    int first = rows.lengths().rows() * form.columns();
    MapLimits.requireSize(rows.lengths().rows() + 1, form.columns(), line.number());
    String cells = read(line, text -> form.readCells(text, at -> wallsRight.set(first + at)));
    int indent = line.text().indexOf('|');
    for (int column = 0; column < cells.length(); column++) {
      rows.addCell(cells.substring(column, column + 1), line.number(), indent + 2L * column + 2);
    }
    rows.endRow(line.number(), Separator.NONE);
    hasBlankCells |= cells.contains(" ");
    awaitsCorners = true;
  }

  private void readCorners(Lattice form, Line line) {
    int first = (rows.lengths().rows() - 1) * form.columns();
    read(line, form::readCorners).stream().forEach(column -> wallsBelow.set(first + column));
    awaitsCorners = false;
  }

  /** A gap in the last line is also what a lattice looks like that has lost its lower rows. */
  private void noteGaps(Line edge) {
    if (edge.content().contains(" ")) {
      notes.accept(edge.note(Cause.OTHER, ReaderMessage.LINE_AS_EDGE));
    }
  }

  @Override
  public Puzzle finish(Optional<Rule> rule) {
    if (awaitsCorners || rows.lengths().rows() == 0) {
      throw BadInputException.at(last.number(), CoreMessage.LATTICE_CUT_SHORT);
    }
    noteGaps(last);
    if (hasBlankCells && !symbols.blanksAreCells()) {
      notes.accept(Remark.of(ReaderMessage.LATTICE_BLANKS_AS_OPEN));
    }
    Puzzle puzzle = rows.finish(rule, false);
    Board.Builder board = puzzle.board().toBuilder();
    List<Cell> cells = puzzle.board().cells();
    wallsRight.stream().forEach(at -> board.setThinWall(cells.get(at), Direction.RIGHT, true));
    wallsBelow.stream().forEach(at -> board.setThinWall(cells.get(at), Direction.DOWN, true));
    return puzzle.withBoard(board.build());
  }

  private static boolean isAside(Line line, Symbols symbols) {
    String text = line.content();
    return !text.startsWith("+")
        && !text.startsWith("|")
        && (text.isEmpty()
            || line.isFence()
            || TitleDetector.readsAsWords(line, symbols)
            || NumberLine.parse(line) != null);
  }

  private static <T> T read(Line line, Function<String, T> reader) {
    return BadInputException.checking(
        () -> reader.apply(line.content()),
        problem -> BadInputException.at(line.number(), problem));
  }
}
