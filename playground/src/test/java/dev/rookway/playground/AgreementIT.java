package dev.rookway.playground;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rookway.Analysis;
import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Distances;
import dev.rookway.Game;
import dev.rookway.Level;
import dev.rookway.LevelGenerator;
import dev.rookway.Move;
import dev.rookway.Route;
import dev.rookway.Rule;
import dev.rookway.Solver;
import dev.rookway.TeamSolver;
import dev.rookway.Tile;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.map.MapOptions;
import dev.rookway.formats.map.MapReaders;
import dev.rookway.formats.text.Remedies;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The engine as WebAssembly must give the same answers that it gives on the JVM. */
@ExtendWith(Browsers.class)
class AgreementIT {
  private static final List<String> RULES =
      List.of(
          "step",
          "dash:3",
          "dash:11",
          "rook",
          "bishop",
          "queen",
          "king",
          "king:strict",
          "knight",
          "cannon",
          "slide",
          "slide:stop");
  private static final String WITH_ENGINE =
      "const engine = new (await import('rookway/engine.js')).Engine();";
  private static final String DESCRIBE_EACH =
      """
      const {unpack} = await import("rookway/model/moves.js");
      const ends = moves => unpack(moves).map(move => move.direction + ">" + move.to);
      const answers = [];
      for (const map of args[0]) {
        const {level} = await engine.readMap(new TextEncoder().encode(map + "\\t"), "");
        if (await engine.print(level) !== map) throw new Error("misread: " + map);
        const {route, reachableCells} = await engine.solve(level);
        const {legal} = await engine.position(level, []).catch(() => ({}));
        const parts = [ends(route), legal ? ends(legal) : [], [reachableCells], (await engine.distanceTable(level)).distances];
        if (level.rule.startsWith("slide")) {
          const {optimalRoutes, traps} = await engine.analyze(level);
          parts.push([optimalRoutes], traps);
        }
        answers.push("[" + parts.map(part => `[${part.join(", ")}]`).join(", ") + "]");
      }
      return answers;
      """;

  @Test
  @Tag("slow")
  void onSeededBoardsOfEveryRule(Page page) {
    Random random = new Random(2024);
    List<Level> levels = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      levels.add(randomLevel(random, Rule.parse(RULES.get(i % RULES.size())), i < 160 ? 14 : 140));
    }

    List<?> answers =
        (List<?>)
            page.script(WITH_ENGINE + DESCRIBE_EACH, levels.stream().map(Level::toString).toList());

    assertThat(answers).hasSameSizeAs(levels);
    for (int i = 0; i < levels.size(); i++) {
      assertThat(answers.get(i)).as("%s", levels.get(i)).isEqualTo(describe(levels.get(i)));
    }
  }

  @Test
  @Tag("slow")
  void onWhatAMapMeansOrWhyItIsRefused(Page page) throws IOException {
    String read =
        """
        const answers = [];
        for (const map of args[0]) {
          const {level, refusal} = await engine.readMap(new TextEncoder().encode(map), "")
              .catch(error => ({refusal: {en: error.message}}));
          answers.push(refusal?.en ?? level.columns + " " + String.fromCharCode(...level.tiles));
        }
        return answers;
        """;
    Random random = new Random(3);
    List<String> maps = new ArrayList<>();
    for (int round = 0; round < 150; round++) {
      ChineseIT.MAPS.forEach(map -> maps.add(ChineseIT.damaged(map, random)));
    }
    // The readers use TeaVM's own regular expressions, which may recurse on a long text.
    String longRow = "0 1 ".repeat(3500);
    maps.addAll(
        List.of(
            longRow,
            "PK\3\4" + longRow,
            "m = '" + longRow + "'",
            "m = \"\"\"\n" + "..#.\n".repeat(3000) + "\"\"\"",
            "g = [[0, 1]]\n/* " + "a b\n".repeat(3000) + "*/",
            "🐧.🧱\n墙.T\nS#.T"));
    for (int round = 0; round < 60; round++) {
      for (String map :
          List.of(
              "Level 2: Caves\nauthor: Ann\nS = start, 0 is open, 1表示墙\nsize: 2x3\nS01\n10T\nexit at 2,3",
              "WALL, PATH = 1, 0 # x\ng = np.array([[0, 1]])\ngoal = (0, 0)\nfor r in g: print(r[0])")) {
        maps.add(round == 0 ? map : ChineseIT.damaged(map, random));
      }
    }
    // Rows that begin and end anywhere in a word of bits.
    for (int columns = 1; columns < 140; columns += 3) {
      for (String symbols : List.of("01", ".#", ".#>_")) {
        StringBuilder map = new StringBuilder();
        for (int cell = 1; cell <= 5 * columns; cell++) {
          map.append(symbols.charAt(random.nextInt(symbols.length())));
          map.append(cell % columns == 0 ? "\n" : "");
        }
        maps.add(map.toString());
      }
    }

    List<?> answers = (List<?>) page.script(WITH_ENGINE + read, maps);

    for (int i = 0; i < maps.size(); i++) {
      assertThat(answers.get(i)).as("%s", maps.get(i)).isEqualTo(reading(maps.get(i)));
    }
  }

  private static String reading(String map) throws IOException {
    try {
      InputStream in = new ByteArrayInputStream(map.getBytes(UTF_8));
      Board board = MapReaders.read(in, MapOptions.NONE, null).board();
      StringBuilder tiles = new StringBuilder(board.columns() + " ");
      board.cells().forEach(cell -> tiles.append((char) LevelCodec.code(board.tile(cell))));
      return tiles.toString();
    } catch (BadInputException e) {
      return Remedies.PAGE.addTo(e.remark()).english();
    }
  }

  @Test
  void onLevelsWithHelpersAndThinWalls(Page page) throws IOException {
    String plan =
        """
        const level = await engine.parse(args[0]);
        const {moves, optimalRoutes} = await engine.solve(level);
        return [await engine.print(level), `${moves} ${optimalRoutes}`];
        """;
    try (Stream<Path> files = Files.list(Path.of("../examples/helpers"))) {
      for (Path file : files.toList()) {
        Level level = Level.parse(Files.readString(file));
        TeamSolver.Optima optima = TeamSolver.of(level).optima();
        assertThat(page.script(WITH_ENGINE + plan, level.toString()))
            .isEqualTo(
                List.of(
                    level.toString(),
                    optima.plan().orElseThrow().moveCount() + " " + optima.count()));
      }
    }
  }

  @Test
  void onAGeneratedLevel(Page page) {
    String generate =
        """
        await engine.configure({rows: 8, columns: 9, rule: "slide", moves: 7, tiles: ["mirror"], noTraps: true, unique: false});
        return engine.print((await engine.attempt(5, 0)).level);
        """;
    LevelGenerator generator =
        LevelGenerator.builder(8, 9).moves(7).tiles(List.of(Tile.Kind.MIRROR)).noTraps().build();

    assertThat(page.script(WITH_ENGINE + generate))
        .isEqualTo(generator.attempt(5, 0).level().orElseThrow().toString());
  }

  @Test
  void aMoveThatThePageSendsBackIsDrawnAsTheSolversOwnMoveIs(Page page) {
    String draw =
        """
        const {unpack} = await import("rookway/model/moves.js");
        const {colours} = await engine.spriteSheet();
        const level = await engine.parse(args[0]);
        const {route, sprites} = await engine.solve(level);
        return [await engine.arrow(level, unpack(route)[0], colours.move), sprites.arrows];
        """;
    for (String map :
        List.of(
            "rule: knight\nS..\n..T",
            "rule: warp:2\nS..\n..T",
            "rule: cannon\ngoal: 1,5\nS.#.#",
            "rule: slide\nS.1#T\n#1../")) {
      List<?> both = (List<?>) page.script(WITH_ENGINE + draw, map);

      assertThat((List<?>) both.get(0)).as(map).isNotEmpty().isEqualTo(both.get(1));
    }
  }

  private static String describe(Level level) {
    Board board = level.board();
    Solver solver = Solver.of(level.board(), level.rule());
    Distances distances = solver.distancesFrom(level.start());
    List<Integer> table =
        board.cells().stream().map(cell -> distances.moves(cell).orElse(-1)).toList();
    boolean canStart = level.rule().canStandOn(board.tile(level.start()));
    List<Object> parts = new ArrayList<>();
    Optional<Route> route = solver.routeToAny(level.start(), level.goals());
    parts.add(ends(route.map(Route::moves).orElse(List.of()), board));
    parts.add(ends(canStart ? Game.of(level).legalMoves() : List.of(), board));
    parts.add(List.of(distances.reachableCount()));
    parts.add(table);
    if (level.rule().isSlide()) {
      Analysis analysis = Analysis.of(level);
      parts.add(List.of(analysis.optimalRoutes()));
      parts.add(analysis.traps().stream().map(trap -> LevelCodec.number(trap, board)).toList());
    }
    return parts.toString();
  }

  private static List<String> ends(List<Move> moves, Board board) {
    return moves.stream()
        .map(
            move ->
                PackedMoves.DIRECTIONS.indexOf(move.direction())
                    + ">"
                    + LevelCodec.number(move.to(), board))
        .toList();
  }

  private static Level randomLevel(Random random, Rule rule, int longestSide) {
    int rows = 2 + random.nextInt(longestSide);
    int columns = 2 + random.nextInt(longestSide);
    String symbols = rule.isSlide() && random.nextBoolean() ? "########_!^v<>/\\" : "#";
    double density = random.nextDouble(0.35);
    Board.Builder board = Board.builder(rows, columns);
    for (int number = 0; number < rows * columns; number++) {
      char symbol =
          random.nextDouble() < density ? symbols.charAt(random.nextInt(symbols.length())) : '.';
      board.set(new Cell(number / columns, number % columns), Tile.ofSymbol(symbol).orElseThrow());
    }
    if (symbols.length() > 1) {
      board.set(new Cell(0, random.nextInt(columns)), Tile.portal(1));
      board.set(new Cell(rows - 1, random.nextInt(columns)), Tile.portal(1));
    }
    List<Cell> ends =
        random
            .ints(3, 0, rows * columns)
            .mapToObj(n -> new Cell(n / columns, n % columns))
            .toList();
    return Level.of(board.build(), rule, ends.get(0), ends.subList(1, 3));
  }
}
