package dev.rookway;

import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Lattice;
import dev.rookway.internal.text.Message;
import dev.rookway.internal.text.MessageException;
import dev.rookway.internal.text.Setting;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Parses and prints boards and levels, in the strict form of {@link Level#toString()}. */
final class MapText {
  private static final char HELPER = '&';

  private final List<Cell> helpers = new ArrayList<>();
  private final List<Line> rows = new ArrayList<>();
  private final List<Rule> rules = new ArrayList<>();
  private final List<Cell> starts = new ArrayList<>();
  private final List<Cell> goals = new ArrayList<>();

  private record Line(int number, int indent, String text) {
    IllegalArgumentException error(Message problem) {
      return new MessageException(
          CoreMessage.AT_PLACE.with(CoreMessage.LINE.with(number), problem));
    }

    /** Parses the value of the setting that this line gives. */
    <T> T value(Function<String, T> parser) {
      return read(whole -> parser.apply(Setting.valueIn(whole)));
    }

    /** Parses the whole line, and adds its number to any refusal. */
    <T> T read(Function<String, T> reader) {
      try {
        return reader.apply(text);
      } catch (IllegalArgumentException e) {
        throw error(MessageException.reasonOf(e));
      }
    }
  }

  private MapText() {}

  static Board parseBoard(CharSequence text) {
    return new MapText().read(text, line -> line.startsWith(Setting.PIECE.key()));
  }

  static Level parseLevel(CharSequence text) {
    MapText map = new MapText();
    Board board = map.read(text, line -> line.indexOf(':') >= 0);
    return Level.of(
        board,
        only(map.rules, CoreMessage.NOT_ONE_RULE),
        only(map.starts, CoreMessage.NOT_ONE_START),
        map.goals);
  }

  static String print(Board board) {
    return print(board, tiles(board), new StringBuilder());
  }

  static String print(Level level) {
    Board board = level.board();
    StringBuilder head = new StringBuilder(Setting.RULE.line(level.rule().toString()));
    StringBuilder symbols = tiles(board);
    mark(board, List.of(level.start()), 'S', Setting.START, head, symbols);
    mark(board, level.goals(), 'T', Setting.GOAL, head, symbols);
    return print(board, symbols, head) + '\n';
  }

  private static String print(Board board, StringBuilder symbols, StringBuilder text) {
    mark(board, board.helpers(), HELPER, Setting.PIECE, text, symbols);
    if (board.hasThinWalls()) {
      return text.append(Lattice.print(board, symbols)).toString();
    }
    for (int row = 0; row < board.rows(); row++) {
      text.append(row == 0 ? "" : "\n")
          .append(symbols, row * board.columns(), (row + 1) * board.columns());
    }
    return text.toString();
  }

  private static StringBuilder tiles(Board board) {
    StringBuilder symbols = new StringBuilder();
    for (Cell cell : board.cells()) {
      symbols.append(board.tile(cell).symbol());
    }
    return symbols;
  }

  /** Writes a letter on each cell, or a line for one on which it would hide something. */
  private static void mark(
      Board board,
      List<Cell> cells,
      char letter,
      Setting setting,
      StringBuilder head,
      StringBuilder symbols) {
    for (Cell cell : cells) {
      if (symbols.charAt(board.number(cell)) == Tile.OPEN.symbol()) {
        symbols.setCharAt(board.number(cell), letter);
      } else {
        head.append(setting.line(Positions.format(cell)));
      }
    }
  }

  private Board read(CharSequence text, Predicate<String> isSetting) {
    List<Line> settings = new ArrayList<>();
    for (Line line : lines(text)) {
      (isSetting.test(line.text) ? settings : rows).add(line);
    }
    if (rows.isEmpty()) {
      throw new MessageException(CoreMessage.NO_ROWS);
    }
    Board board = Lattice.beginsWith(rows.get(0).text) ? readLattice() : readRows();
    for (Line line : settings) {
      readSetting(line, board);
    }
    return board.withHelpers(helpers);
  }

  private static List<Line> lines(CharSequence source) {
    String text = source.toString().replace("\r\n", "\n").replace('\r', '\n');
    List<Line> lines = new ArrayList<>();
    int number = 0;
    for (String line : text.split("\n", -1)) {
      number++;
      String content = line.strip();
      if (!content.isEmpty()) {
        lines.add(new Line(number, line.indexOf(content), content));
      }
    }
    return lines;
  }

  private void readSetting(Line line, Board board) {
    Setting setting =
        Setting.in(line.text)
            .filter(found -> line.text.startsWith(found.key()))
            .orElseThrow(() -> line.error(CoreMessage.NOT_A_SETTING.with(line.text)));
    switch (setting) {
      case RULE -> rules.add(line.value(Rule::parse));
      case START -> starts.add(position(line, board));
      case GOAL -> goals.add(position(line, board));
      case PIECE -> helpers.add(position(line, board));
    }
  }

  private static Cell position(Line line, Board board) {
    Cell cell = line.value(Positions::parse);
    if (!board.contains(cell)) {
      throw line.error(CoreMessage.SETTING_OFF_BOARD.with(line.text));
    }
    return cell;
  }

  private Board readRows() {
    int columns = rows.get(0).text.length();
    Board.Builder builder = Board.builder(rows.size(), columns);
    for (int row = 0; row < rows.size(); row++) {
      Line line = rows.get(row);
      if (line.text.length() != columns) {
        throw line.error(CoreMessage.WRONG_ROW_LENGTH.with(line.text.length(), columns));
      }
      for (int column = 0; column < columns; column++) {
        readCell(line, column, new Cell(row, column), builder);
      }
    }
    return builder.build();
  }

  private Board readLattice() {
    Lattice lattice = rows.get(0).read(Lattice::under);
    if (rows.size() % 2 == 0 || rows.size() == 1) {
      throw rows.get(rows.size() - 1).error(CoreMessage.LATTICE_CUT_SHORT);
    }
    Board.Builder builder = Board.builder(rows.size() / 2, lattice.columns());
    for (int index = 0; index < rows.size() / 2; index++) {
      int row = index;
      Line line = rows.get(2 * row + 1);
      line.read(
          text ->
              lattice.readCells(
                  text,
                  column -> builder.setThinWall(new Cell(row, column), Direction.RIGHT, true)));
      for (int column = 0; column < lattice.columns(); column++) {
        readCell(line, 2 * column + 1, new Cell(row, column), builder);
      }
      BitSet below = rows.get(2 * row + 2).read(lattice::readCorners);
      for (int column = below.nextSetBit(0); column >= 0; column = below.nextSetBit(column + 1)) {
        builder.setThinWall(new Cell(row, column), Direction.DOWN, true);
      }
    }
    return builder.build();
  }

  private void readCell(Line line, int at, Cell cell, Board.Builder builder) {
    char symbol = line.text.charAt(at);
    Optional<Tile> tile = Tile.ofSymbol(symbol);
    if (tile.isPresent()) {
      builder.set(cell, tile.get());
    } else if (symbol == 'S') {
      starts.add(cell);
    } else if (symbol == 'T') {
      goals.add(cell);
    } else if (symbol == HELPER) {
      helpers.add(cell);
    } else {
      int column = line.indent + at + 1;
      throw line.error(CoreMessage.NOT_A_TILE.with(symbol, column));
    }
  }

  private static <T> T only(List<T> found, Message.Key otherwise) {
    if (found.size() != 1) {
      throw new MessageException(otherwise.with(found.size()));
    }
    return found.get(0);
  }
}
