package dev.rookway.internal.map;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.internal.map.MapRemark.Kind;
import dev.rookway.internal.text.Message;
import dev.rookway.internal.text.Quoting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * What the text round a map says of it. Such text is never read into the map, and so it is harmless
 * only if the finished map bears it out.
 */
public final class Claims {
  private static final int MOST = 1000;

  /** One coordinate, as code gives it: {@code start_row = 0}. */
  private static final Pattern COORDINATE =
      Phrase.grammar("^[END] FILLER? [PLACE SYMBOL] MEANS [INTEGER] $");

  private final MapRows rows;
  private final Consumer<MapRemark> notes;
  private final List<Consumer<ParsedMap>> checks = new ArrayList<>();
  private final List<List<Integer>> numbersAbove = new ArrayList<>();
  private int statedRows = -1;
  private int statedColumns = -1;
  private int barePositions;
  private boolean countsFromZero;
  private boolean setsPositions;

  Claims(MapRows rows, Consumer<MapRemark> notes) {
    this.rows = rows;
    this.notes = notes;
  }

  private void add(Line line, Consumer<ParsedMap> check) {
    if (checks.size() == MOST) {
      throw line.refusal(MapMessage.TOO_MUCH_TEXT.with(MOST));
    }
    checks.add(check);
  }

  /** Refuses the line with this message, unless the map passes the test. */
  void require(Line line, Message.Key otherwise, Predicate<ParsedMap> test) {
    add(
        line,
        map -> {
          if (!test.test(map)) {
            throw line.remark(Kind.OTHER, otherwise).refusal();
          }
        });
  }

  /** Takes words that count positions in another way than a setting does. */
  void addOrigin(Line line) {
    require(line, MapMessage.OTHER_ORIGIN, map -> !setsPositions);
  }

  /** Takes words that may give a rule. One that is a setting, or is given, wins over them. */
  void addRule(Line line) {
    require(line, MapMessage.UNREAD_RULE, map -> map.rule().isPresent());
  }

  /** Takes two numbers that are said of something unknown, and so must be too large for a cell. */
  void addNoCell(Line line, Message.Key otherwise) {
    require(
        line,
        otherwise,
        map -> {
          int side = Math.max(map.board().rows(), map.board().columns());
          return line.numbers().stream().filter(number -> number <= side).count() < 2;
        });
  }

  /**
   * Takes the legends in a phrase, and returns the rest. In code, an unknown word after a symbol is
   * no meaning, and a name in the plural is a count.
   */
  Phrase takeLegends(Phrase phrase, Line line, boolean isProse) {
    Phrase rest = phrase;
    for (Phrase entry : phrase.parts(Legend.ENTRY)) {
      Legend legend = Legend.of(entry, line);
      if (isProse || !(legend.name().isEmpty() || entry.tokens().get(0).text().matches(".+s"))) {
        addLegend(legend);
        rest = rest.without(entry);
      }
    }
    return rest;
  }

  /** Takes code that treats a symbol as "wall" or as "open". */
  public void addLegend(String symbol, String name, Line line) {
    addLegend(new Legend(symbol, name, line));
  }

  private void addLegend(Legend legend) {
    rows.addLegend(legend);
    add(
        legend.line(),
        map ->
            rows.assumedFor(Symbols.plain(legend.symbol()))
                .ifPresent(name -> legend.verify(name, map)));
  }

  /**
   * Takes both sides in either order, or one that is the height, the width or, if neither, either.
   */
  public void addSize(Line line, List<Integer> sides, boolean isHeight, boolean isWidth) {
    statedRows = isWidth ? statedRows : sides.get(0);
    statedColumns = isHeight ? statedColumns : sides.get(sides.size() - 1);
    add(
        line,
        map -> {
          Board board = map.board();
          boolean isSide =
              (!isWidth && sides.get(0) == board.rows())
                  || (!isHeight && sides.get(0) == board.columns());
          if (sides.size() == 1 ? !isSide : !gives(sides, board.rows(), board.columns())) {
            throw wrongSize(line, board).refusal();
          }
        });
  }

  private static MapRemark wrongSize(Line line, Board board) {
    return (line.numbers().size() > 2 ? Kind.NUMBERS_SKIPPED : Kind.OTHER)
        .says(MapMessage.WRONG_SIZE.with(Quoting.of(line.content()), board.rows(), board.columns()))
        .at(line.number());
  }

  /** Whether they begin with both sides in either order, or are the one side of a square. */
  static boolean gives(List<Integer> numbers, int height, int width) {
    int second = numbers.get(Math.min(1, numbers.size() - 1));
    return (numbers.get(0) == height && second == width)
        || (numbers.get(0) == width && second == height);
  }

  /** The index of the line of numbers that gives this size, alone or with the next, or -1. */
  private int sizeLine(int height, int width) {
    for (int i = 0; i < numbersAbove.size(); i++) {
      List<Integer> numbers = new ArrayList<>(numbersAbove.get(i));
      numbers.addAll(numbersAbove.get(Math.min(i + 1, numbersAbove.size() - 1)));
      if (gives(numbersAbove.get(i), height, width) || gives(numbers, height, width)) {
        return i;
      }
    }
    return -1;
  }

  /** Whether the map has been said to have the size that its rows have so far. */
  boolean givesSize() {
    return (statedRows == rows.count() && statedColumns == rows.width())
        || sizeLine(rows.count(), rows.width()) >= 0;
  }

  /**
   * Takes a line of bare numbers. Those above the map must hold its size, or be just two positions.
   * A number that is left alone is a range, a count or the answer.
   */
  public void addNumbers(Line line) {
    List<Integer> numbers = line.numbers();
    int index = rows.count() == 0 ? numbersAbove.size() : -1;
    if (index == 0 && numbers.size() == 2 && !numbers.contains(0)) {
      // A size that is past the limits is refused before a long file is read.
      MapLimits.requireSize(numbers.get(0), numbers.get(1), line);
    }
    numbersAbove.addAll(index < 0 ? List.of() : List.of(numbers));
    countsFromZero |= numbers.size() > 1 && numbers.contains(0);
    add(
        line,
        map -> {
          int size = sizeLine(map.board().rows(), map.board().columns());
          if (index >= 0 && size < 0 && !arePositionsAbove()) {
            throw wrongSize(line, map.board()).refusal();
          }
          List<Integer> rest =
              numbers.subList(
                  index >= 0 && index == size ? Math.min(2, numbers.size()) : 0, numbers.size());
          barePositions += rest.size() / 2;
          MapRemark unread = line.remark(Kind.NUMBERS_SKIPPED, MapMessage.UNREAD_POSITION);
          if (barePositions > 2) {
            throw unread.refusal();
          } else if (rest.size() > 1) {
            verifyEnds(ends(true, true, map), true, rest, unread, line, map);
          } else if (rest.size() == 1) {
            notes.accept(line.remark(Kind.NUMBERS_SKIPPED, MapMessage.SKIPPED));
          }
        });
  }

  /** Whether the numbers above are two positions, and none a short row of a map of 0 and 1. */
  private boolean arePositionsAbove() {
    return numbersAbove.stream().mapToInt(List::size).sum() == 4
        && numbersAbove.stream()
            .allMatch(
                line ->
                    line.size() % 2 == 0
                        && (rows.numbers().isEmpty() || Collections.max(line) > 1));
  }

  /** Takes the positions that a phrase gives for the start or a goal. */
  void addEnds(Phrase words, Line line, Message.Key unread) {
    List<Integer> numbers = Line.numbersIn(words.written());
    countsFromZero |= numbers.contains(0);
    String axis = words.has(COORDINATE) ? words.tokens().get(words.tokens().size() - 3).text() : "";
    boolean isRow = axis.matches("(?i)row|[ry]");
    add(
        line,
        map -> {
          List<Cell> ends = ends(words.has(Term.START), words.has(Term.GOAL), map);
          boolean isOwn =
              (isRow || axis.matches("(?i)col|column|[cx]"))
                  && !words.written().contains("-")
                  && ends.stream()
                      .map(end -> isRow ? end.row() : end.column())
                      .anyMatch(numbers.get(0)::equals);
          if (!isOwn) {
            verifyEnds(
                ends, words.has(Term.GOAL), numbers, line.remark(Kind.OTHER, unread), line, map);
          }
        });
  }

  private static List<Cell> ends(boolean isStart, boolean isGoal, ParsedMap map) {
    List<Cell> ends = new ArrayList<>(isGoal ? map.goals() : List.of());
    map.start().filter(start -> isStart).ifPresent(ends::add);
    return ends;
  }

  /**
   * Positions may count from 0, or have x first. They cannot change the answer if they are the
   * map's own ends, or if it lacks those, so that the caller must give them.
   */
  private void verifyEnds(
      List<Cell> ends,
      boolean isGoal,
      List<Integer> numbers,
      MapRemark unread,
      Line line,
      ParsedMap map) {
    int first = countsFromZero ? 0 : 1;
    boolean agrees = !numbers.isEmpty() && numbers.size() % 2 == 0;
    for (int i = 0; agrees && i < numbers.size(); i += 2) {
      agrees = ends.contains(new Cell(numbers.get(i) - first, numbers.get(i + 1) - first));
    }
    // A level with coins or keys to take needs no goal.
    if (ends.isEmpty()
        && !(isGoal && map.rule().filter(rule -> rule.hasTargets(map.board())).isPresent())) {
      notes.accept(line.remark(Kind.NUMBERS_SKIPPED, MapMessage.SKIPPED_POSITION));
    } else if (!agrees) {
      throw unread.refusal();
    }
  }

  /** Refuses the first claim that the map does not bear out. */
  void verify(ParsedMap map, boolean hasPositionSettings) {
    setsPositions = hasPositionSettings;
    checks.forEach(check -> check.accept(map));
  }
}
