package dev.rookway.internal.map;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Positions;
import dev.rookway.Rule;
import dev.rookway.Tile;
import dev.rookway.internal.text.MessageException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Prints a map as text that {@link TextMapParser} reads back as the same. */
public final class MapPrinter {
  static final String DIGITS_AS_PORTALS = list(symbolsOf(Tile.Kind.PORTAL.tiles().subList(0, 9)));

  private static final String STANDARD = ".#ST&_!^v<>/\\\\1-9";
  private static final Pattern PRINTED =
      Pattern.compile(
          "(?:rule|also|start|goal|piece):.*|["
              + STANDARD
              + "]*+|(?:\\+|\\|(?! ))[-+| "
              + STANDARD
              + "]*+");

  /** None is a separator, a quote, a bracket, a sign of a lattice or a standard symbol. */
  private static final String SPARE_SYMBOLS = "%@?JKLMNOPQRUWYZjklmnopqruwyz";

  /** Latin letters go on from here without a gap, for more tiles than there are. */
  private static final char FIRST_FURTHER_SYMBOL = 'Ā';

  private final Board board;
  private final Map<Tile, Character> symbols;
  private final StringBuilder text = new StringBuilder();
  private final StringBuilder cells = new StringBuilder();

  private MapPrinter(Board board) {
    this.board = board;
    this.symbols = symbolsOf(board);
    board.cells().forEach(cell -> cells.append(symbols.get(board.tile(cell))));
  }

  /**
   * The settings and the rows, with no line end after the last. A line names the tiles that have no
   * standard symbol, and the portals if they would be read as walls or numbers.
   */
  public static String print(ParsedMap map) {
    MapPrinter printer = new MapPrinter(map.board());
    for (String part : map.rule().map(Rule::parts).orElse(List.of())) {
      printer.text.append((printer.text.length() == 0 ? Setting.RULE : Setting.ALSO).line(part));
    }
    printer.mark(map.start().stream().toList(), CellNames.START, Setting.START);
    printer.mark(map.goals(), CellNames.GOAL, Setting.GOAL);
    return printer.finish(true);
  }

  /** A board alone, which {@link Board#parse} reads with every digit as a portal. */
  public static String print(Board board) {
    return new MapPrinter(board).finish(false);
  }

  private String finish(boolean mayMisreadDigits) {
    mark(board.helpers(), CellNames.HELPER, Setting.PIECE);
    String rows = rows();
    String list = list(symbols);
    boolean needsList =
        !symbols.keySet().stream().allMatch(Tile::hasStandardSymbol)
            || (mayMisreadDigits && !list.isEmpty() && !readsBack(text + rows));
    return text + (needsList ? Setting.SYMBOLS.line(list) : "") + rows;
  }

  /**
   * A symbol of its own for each tile of a board: the standard one, a weight's digit or the
   * customary one, and failing those a spare one. None needs an escape in JSON but a mirror.
   */
  public static Map<Tile, Character> symbolsOf(Board board) {
    Set<Tile> tiles = new HashSet<>();
    board.cells().forEach(cell -> tiles.add(board.tile(cell)));
    return symbolsOf(tiles);
  }

  private static Map<Tile, Character> symbolsOf(Collection<Tile> tiles) {
    List<Tile> sorted = new ArrayList<>(tiles);
    sorted.sort(Comparator.comparing(CellNames::codeOf));
    Map<Tile, Character> symbols = new LinkedHashMap<>();
    Set<Character> taken = new HashSet<>(List.of(CellNames.START, CellNames.GOAL));
    for (Tile tile : sorted) {
      boolean hasDigit = tile.kind() == Tile.Kind.WEIGHT && tile.number() < 10;
      String choices = (hasDigit ? "" + tile.number() : "") + tile.symbol() + SPARE_SYMBOLS;
      char symbol = choices.charAt(0);
      for (int next = 1; !taken.add(symbol); next++) {
        symbol =
            next < choices.length()
                ? choices.charAt(next)
                : (char) (FIRST_FURTHER_SYMBOL + next - choices.length());
      }
      symbols.put(tile, symbol);
    }
    return symbols;
  }

  /** The list that names the portals and the tiles without a standard symbol. It may be empty. */
  public static String list(Map<Tile, Character> symbols) {
    List<String> pairs = new ArrayList<>();
    symbols.forEach(
        (tile, symbol) -> {
          if (!tile.hasStandardSymbol() || tile.kind() == Tile.Kind.PORTAL) {
            pairs.add(CellNames.nameOf(tile) + "=" + symbol);
          }
        });
    return String.join(",", pairs);
  }

  /** Whether a line or a cell is of a form that is printed, with no portal named. */
  static boolean couldPrint(String text) {
    return PRINTED.matcher(text).matches();
  }

  /** Writes a letter on each cell, or a line for one on which it would hide something. */
  private void mark(List<Cell> marked, char letter, Setting setting) {
    for (Cell cell : marked) {
      int at = cell.row() * board.columns() + cell.column();
      if (cells.charAt(at) == Tile.OPEN.symbol()) {
        cells.setCharAt(at, letter);
      } else {
        text.append(setting.line(Positions.format(cell)));
      }
    }
  }

  private String rows() {
    if (board.hasThinWalls()) {
      return Lattice.print(board, cells);
    }
    StringBuilder rows = new StringBuilder();
    for (int at = 0; at < cells.length(); at += board.columns()) {
      rows.append(at == 0 ? "" : "\n").append(cells, at, at + board.columns());
    }
    return rows.toString();
  }

  private boolean readsBack(String printed) {
    try {
      return TextMapParser.parse(printed, false).board().equals(board);
    } catch (MessageException refused) {
      return false;
    }
  }
}
