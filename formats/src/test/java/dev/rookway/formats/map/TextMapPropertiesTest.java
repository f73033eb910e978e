package dev.rookway.formats.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Level;
import dev.rookway.Rule;
import dev.rookway.Tile;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Puzzle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TextMapPropertiesTest {
  private static final List<String> ALPHABETS =
      List.of(".#", "1", "12", "1.", "1#", "123456789", "v", "/\\", "<!", ".#_!^v<>/\\123456789");

  @Property(tries = 3000, seed = "1")
  void aPrintedLevelReadsBackAsItself(@ForAll long seed) {
    Random random = new Random(seed);
    int columns = 1 + random.nextInt(random.nextInt(8) == 0 ? 140 : 4);
    String alphabet = pick(random, ALPHABETS);
    Board.Builder builder = Board.builder(1 + random.nextInt(4), columns);
    for (Cell cell : builder.build().cells()) {
      builder.set(
          cell, Tile.ofSymbol(alphabet.charAt(random.nextInt(alphabet.length()))).orElseThrow());
    }
    Board board = builder.build();
    List<Cell> goals =
        Stream.generate(() -> cell(random, board)).limit(1 + random.nextInt(3)).toList();
    Rule rule =
        pick(random, List.of(Rule.slide(), Rule.slideToStop(), Rule.dash(3), Rule.cannon()));
    Level level = Level.of(board, rule, cell(random, board), goals);
    Puzzle read = Reading.of(level.toString()).puzzle();
    assertThat(Level.of(read.board(), read.requireRule(), read.start().orElseThrow(), read.goals()))
        .isEqualTo(level);
    assertThat(Level.parse(level.toString())).isEqualTo(level);
    assertThat(Level.parse(level.toString().replaceAll("symbols: .*\n", ""))).isEqualTo(level);
    assertThat(Board.parse(board.toString())).isEqualTo(board);
  }

  /** Links and files from the first release have this form, which names no portal. */
  @Property(tries = 1500, seed = "5")
  void aStoredLevelOpensWhereverItsPortalsLie(@ForAll long seed) {
    Random random = new Random(seed);
    Board.Builder builder = Board.builder(1 + random.nextInt(5), 1 + random.nextInt(5));
    List<Cell> cells = new ArrayList<>(builder.build().cells());
    String alphabet = pick(random, List.of(".", "#", "v", "/", ".#_!^v<>/\\"));
    for (Cell cell : cells) {
      builder.set(
          cell, Tile.ofSymbol(alphabet.charAt(random.nextInt(alphabet.length()))).orElseThrow());
    }
    // In reading order or by columns, from either end, the portals count along an edge.
    cells.sort(Comparator.comparing(random.nextBoolean() ? Cell::row : Cell::column));
    if (random.nextBoolean()) {
      Collections.reverse(cells);
    }
    int pairs = random.nextInt(Math.min(9, cells.size() / 2) + 1);
    Collections.shuffle(cells.subList(random.nextInt(4) == 0 ? 0 : pairs, cells.size()), random);
    for (int i = 0; i < 2 * pairs; i++) {
      builder.set(cells.get(i), Tile.portal(1 + i % pairs));
    }
    Board board = builder.build();
    Level level = Level.of(board, Rule.slide(), cell(random, board), List.of(cell(random, board)));
    String stored = level.toString().replaceAll("symbols: .*\n", "");

    assertThat(Level.parse(stored)).as(stored).isEqualTo(level);
    assertThat(Reading.of(stored).puzzle().board()).as(stored).isEqualTo(board);
  }

  @Property(tries = 300, seed = "6")
  void theCellsOfARowMayBeWrittenInDifferentForms(@ForAll long seed) {
    Random random = new Random(seed);
    String rows = rows(random, ".#", 2 + random.nextInt(3), 2 + random.nextInt(130));
    List<String> forms = List.of("%c", " %c", "%c ", " %c ", "\"%c\"", " '%c'", "  \"%c\"");
    String form = pick(random, forms);
    StringBuilder text = new StringBuilder();
    for (char each : apart(rows, ",").toCharArray()) {
      form = random.nextInt(60) == 0 ? pick(random, forms) : form;
      text.append(each == '.' || each == '#' ? form.formatted(each) : each);
    }
    assertThat(Reading.of(text.toString()).map()).isEqualTo(Reading.of(apart(rows, ",")).map());
  }

  @Property(tries = 1000, seed = "2")
  void everyLayoutGivesTheSameBoard(@ForAll long seed) {
    Random random = new Random(seed);
    String rows =
        rows(
            random,
            ".#",
            1 + random.nextInt(5),
            2 + random.nextInt(random.nextBoolean() ? 3 : 130));
    // Blanks between nothing but walls may be the open cells.
    Assume.that(rows.contains("."));
    String separator = pick(random, List.of("", " ", ",", ", ", ";", "\t"));
    String text =
        apart(rows, separator).replace("\n", pick(random, List.of("\n", "\r\n", "\r", "\n\n")));
    if (random.nextBoolean()) {
      text = text.replace('.', '0').replace('#', '1');
    } else if (!separator.isEmpty() && !separator.equals(" ") && random.nextBoolean()) {
      text = text.replace(".", "");
    }
    assertThat(Reading.of(text).puzzle().board()).isEqualTo(Board.parse(rows));
  }

  /** Each further bit of a cell's symbol is a plane of its own, which is added in mid-row. */
  @Property(tries = 200, seed = "6")
  void aGridOfAnyNumberOfTileIdsHasItsWalls(@ForAll long seed) {
    Random random = new Random(seed);
    int ids = 2 + random.nextInt(1 << random.nextInt(11));
    int firstWall = random.nextInt(ids);
    Board.Builder board = Board.builder(5 + random.nextInt(20), 7 + random.nextInt(150));
    StringBuilder text = new StringBuilder();
    for (Cell cell : board.build().cells()) {
      int id = random.nextInt(ids);
      board.set(cell, id >= firstWall ? Tile.WALL : Tile.OPEN);
      text.append(cell.column() == 0 ? "\n" : ",").append(id);
    }
    assertThat(Reading.withWallTiles(text.toString(), firstWall + "-9999").puzzle().board())
        .isEqualTo(board.build());
  }

  @Property(tries = 3000, seed = "3")
  void aTypoInTheFirstRowIsAlwaysRefused(@ForAll long seed) {
    Random random = new Random(seed);
    int columns = 2 + random.nextInt(6);
    StringBuilder rows =
        new StringBuilder(rows(random, pick(random, List.of(".#", "01", ".#Tv")), 3, columns));
    char typo = "?xoOl*-墙".charAt(random.nextInt(8));
    int at = random.nextInt(columns);
    rows.replace(at, at + random.nextInt(2), String.valueOf(typo));
    String text = apart(rows.toString(), pick(random, List.of("", " ", ",", "\t")));
    assertThatThrownBy(() -> Reading.of(text), text)
        .isInstanceOf(BadInputException.class)
        .hasMessageMatching("line 1[,:].*");
  }

  @Property(tries = 6000, seed = "4")
  void mutatedInputGivesAMapOrARefusal(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] bytes =
        pick(
                random,
                List.of(
                    "Level 3 冰洞🧊\nrule: slide\ngoal: 1,2\n2 4\n```\nS.1#\n1>.T\n```\nThe end",
                    "Cave,,\n\"S\",0,1.0\n,1,T\n,,\n",
                    "\t\t\nS\t\t#\n",
                    "2\n0 1\n1 0",
                    "grid = [ # one\n  [0, 1.],\n  list('S.'), /* two */\n]\nk = 3",
                    "maze = \"\"\"\nS #\n\n\\u0023T\n\"\"\"",
                    "type octile\nheight 2\nwidth 2\nmap\n.T\n@.\n"))
            .getBytes(UTF_8);
    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
      byte[] likely = "\n\t ,;\":01.#S`".getBytes(UTF_8);
      bytes[random.nextInt(bytes.length)] =
          random.nextInt(4) == 0
              ? (byte) random.nextInt(256)
              : likely[random.nextInt(likely.length)];
    }
    MapOptions symbols =
        MapOptions.NONE.withSymbols(
            pick(random, List.of("wall=X", "open=space", "wall=empty", "open=0")));
    try {
      Puzzle puzzle = Reading.of(bytes, symbols).puzzle();
      assertThat(puzzle.goals()).allMatch(puzzle.board()::contains);
      assertThat(puzzle.start().stream()).allMatch(puzzle.board()::contains);
    } catch (BadInputException refusal) {
      assertThat(refusal.getMessage()).isNotBlank().hasSizeLessThan(300);
    }
  }

  private static String rows(Random random, String alphabet, int rows, int columns) {
    StringBuilder text = new StringBuilder();
    for (int i = 1; i <= rows * columns; i++) {
      text.append(alphabet.charAt(random.nextInt(alphabet.length())));
      text.append(i % columns == 0 ? "\n" : "");
    }
    return text.toString();
  }

  private static String apart(String rows, String separator) {
    return rows.lines()
        .map(
            row -> row.chars().mapToObj(Character::toString).collect(Collectors.joining(separator)))
        .collect(Collectors.joining("\n"));
  }

  private static Cell cell(Random random, Board board) {
    return new Cell(random.nextInt(board.rows()), random.nextInt(board.columns()));
  }

  private static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
