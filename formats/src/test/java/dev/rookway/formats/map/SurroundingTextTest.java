package dev.rookway.formats.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rookway.Rule;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What stands round a map is held against it, in whichever format and place it stands. */
class SurroundingTextTest {
  /** Each has a sentence on its first line. */
  private static final List<String> PLACES =
      List.of(
          "// %s\n010\n000\n",
          "note: %s\n\n0 1 0\n0 0 0\n",
          "  # %s\n  g = [[0, 1, 0], [0, 0, 0]]",
          "/* %s */\ng = [[0, 1, 0], [0, 0, 0]];",
          "g = [[0, 1, 0], [0, 0, 0]]; // %s",
          "g = [ # %s\n[0, 1, 0], [0, 0, 0]]",
          "g = [ /* %s */ [0, 1, 0], [0, 0, 0]]",
          "{\"description\": \"%s\", \"grid\": [[0, 1, 0], [0, 0, 0]]}");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0 = wall, 2 = visited",
        "In this maze 0 represents an obstacle.",
        "'0' stands for a blocked cell",
        "Use 0 for walls",
        "each is either 0 (wall) or something else",
        "Walls are marked with 0.",
        "其中0表示墙",
        "1-通 0-不通",
        "Move through cells with value 1"
      })
  void refusesALegendThatTheMapWasNotReadByUntilItsSymbolIsNamed(String sentence) {
    for (String place : PLACES) {
      String text = place.replace("%s", sentence);
      assertThat(Reading.refusal(() -> Reading.of(text)).toString())
          .as(text)
          .contains("line 1", "is not what the symbol means");
      assertThat(Reading.of(text, "wall=0").map()).as(text).isEqualTo("#.#|###");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 represents a wall, and 0 is free",
        "Level 1 - open road",
        "row 0 is blocked in the middle",
        "0 is not a wall",
        "Version 1.0 - walls added",
        "The number of walls is 0",
        "The walls are marked.",
        "Do not go through 1",
        "0表示可以走,1表示不可以走"
      })
  void skipsASentenceThatAgreesOrIsNoLegend(String sentence) {
    for (String place : PLACES) {
      String text = place.replace("%s", sentence);
      assertThat(Reading.of(text).map()).as(text).isEqualTo(".#.|...");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "goal: r1c2\nS#.T",
        "goal B1\nS#.T",
        "wrap: left and right\nS#.T",
        "Map wrap: yes\nS#.T",
        "problem: cannon\nS#.T",
        "// rule = dash:2\nS#.T",
        "#define WALL 0\nint g[1][2] = {{0, 1}};",
        "WALL, PATH = 0, 1\ng = [[0, 1]]",
        "WALL, PATH = range(2)\ng = [[0, 1]]",
        "WALL_VALUE: int = 0\ng = [[0, 1]]",
        "enum Tile {WALL, FLOOR};\ng = [[0, 1]]",
        "ENEMY = 'E'\ng = ['S#.E']",
        "boolean[][] walkable = {{true, false}};",
        "x = {grid: ['S#.T'], start: {x: 2, y: 0}}",
        "0-indexed\nstart: 1,1\n.#.T",
        "start: 1,1 # x,y\n.#.T",
        "A,B,C\nS,.,T",
        "  0 1 2\n0 S . #\n1 . . T",
        "g = ['S#.T']; goal = Point(0, 2)",
        "g = ['S#.T']; int[] goal = new int[] {0, 2};",
        "g = ['S#.T']; goal_row = 3",
        "g = ['S#.T']; goal_row, goal_col = 0, 2",
        "player = 0\nS#.T",
        "Note: cell 1,3 is blocked\nS#.T",
        "Tip: you may break one wall\nS#.T",
        "Note: start from T\nS#.T",
        "Size: 4 rows, 1 column\nS#.T",
        "E = empty\nS#.EE",
        "g = [[0, 1]]; bool isSafe(int r, int c) { return g[r][c] == 1; }",
        "g = [[0, 1]]; bool isWall(int r, int c) { return g[r][c] == 0; }",
        "g = ['S#.T']; int goalX = 1;",
        "g = ['S#.T']; goal.x = 1",
        "g = ['S#.T']; Point goal(0, 1);",
        "g = ['S#.T']; add_wall(0, 2)",
        "g = ['S#.T']; food = (0, 2)",
        "g = ['S#.T']; x = block(g, 0, 2)",
        "g = ['S#.T']; diagonal = True",
        "blocked 1 3\nS#.T",
        "Surface: slippery\nS#.T",
        "g = [[0, 1]]; g(1, 1) = 1;",
        "g = [[0, 1]]; g.forEach(row => row.reverse())",
        "{\"grid\": [\"S#.T\"], \"legend\": {\"#\": \"open\"}}",
        "{\"grid\": [\"S#.T\"], \"start\": \"T\"}",
        "{\"grid\": [\"S#.T\"], \"enemies\": [3]}"
      })
  void refusesWhatMayChangeTheAnswer(String text) {
    assertThat(Reading.refusal(() -> Reading.of(text)).toString()).contains("line 1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Dots (.) are walls",
        "Dots are walls",
        "Walls inverted",
        "No jumping",
        "Max 3 cells",
        "8-way",
        "Level 3: go through walls",
        "Diagonal moves; walls wrap",
        ". is lava",
        ". and # are walls",
        "T = tree, S = start",
        "Beware of .",
        "You may move diagonally",
        "note: the edges wrap",
        "Go through one wall",
        "Every second step costs double",
        "The exit is in the top left corner",
        "Each move takes the piece two cells along a row or a column",
        "可以斜着走",
        "Punkte sind Wände",
        "Los Puntos (.) Son Paredes"
      })
  void aStatementIsRefusedAsALineOfText(String sentence) {
    for (String text : List.of("%s\nS#.T", "S#.T\n\n%s", "%s\n{\"grid\": [\"S#.T\"]}")) {
      assertThat(Reading.refusal(() -> Reading.of(text.formatted(sentence), Rule.step())).text())
          .contains(text.startsWith("%") ? "line 1" : "line 3");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The Great Wall",
        "Knight maze",
        "Ice & Rocks",
        "Puzzle of the week no. 41",
        "How many moves does the robot need?",
        "* `#` – wall",
        "*Table 1. The board.*",
        "Level 4: No way out",
        "Class: 7B",
        "// T-junction",
        "Here is my maze:",
        "Can you solve this?",
        "Find the shortest path from S to T",
        "Legend: S - start; T - exit; # - obstacle; . - empty space",
        "Mein Erstes Labyrinth",
        "这是我的迷宫",
        "// You may move diagonally"
      })
  void aTitleOrACommentIsSkipped(String title) {
    for (String text : List.of("%s\nS#.T", "S#.T\n\n%s", "%s\ng = ['S#.T']")) {
      assertThat(Reading.of(text.formatted(title), Rule.step()).map()).isEqualTo("S#.T");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1: land", "0 for water, 1 for land", "0 cannot be entered"})
  void anUnknownMeaningIsRefusedUntilItsSymbolIsNamed(String sentence) {
    for (String place : PLACES) {
      String text = place.replace("%s", sentence);
      assertThat(Reading.refusal(() -> Reading.of(text)).text()).as(text).startsWith("line 1");
      assertThat(Reading.of(text, "wall=0,open=1").map()).as(text).isEqualTo("#.#|###");
    }
  }

  @Test
  void aLegendAsWideAsARowIsNoRow() {
    assertThat(Reading.of("0 = open, 1 = wall\n0 1 0 0 0 0\n0 0 0 0 0 1").map())
        .isEqualTo(".#....|.....#");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if ok and g[r][c] == %d:\n  queue.append((r, c))",
        "if g[r][c] == %d and not visited[r][c]:",
        "if (r < 0 || g[r][c] != %d) return 0;",
        "def is_safe(r, c):\n  if g[r][c] == %d: return True",
        "def is_wall(r, c):\n  return 0 <= r < 5 and g[r][c] != %d",
        "bool isWall(int r, int c) {\n  if (g[r][c] == %d) return false;"
      })
  void whatASearchDoesWithACellIsALegend(String code) {
    String text = "g = [[0, 1]]\n" + code;
    assertThat(Reading.of(text.formatted(0)).map()).isEqualTo(".#");
    assertThat(Reading.refusal(() -> Reading.of(text.formatted(1))).symbol()).isEqualTo("open=1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if 0 <= r < 3 and g[r][c] == 1:\n  print('Hit a wall')",
        "if (g[y] && g[y][x] === 1) { ctx.fillRect(x, y, 1, 1); }",
        "if (!(x >= 0 && g[x][y] == 0)) return false;",
        "if (ok && visitedGrid[r][c] == 0) continue;"
      })
  void anyOtherTestOfACellIsNone(String code) {
    assertThat(Reading.of("g = [[0, 1]]\n" + code).map()).isEqualTo(".#");
  }

  @Test
  void aRemedyFollowsTheLegend() {
    assertThat(Reading.refusal(() -> Reading.of("X = open, Y = wall\nSYYXX\nXXXXT")).symbol())
        .isEqualTo("wall=Y,open=X");
    assertThat(Reading.refusal(() -> Reading.of("// 0 = wall\n1 0 9\n1 1 1")).symbol())
        .startsWith("wall=0,open=1");
    assertThat(Reading.refusal(() -> Reading.of("T = tree\nS.TG\n.T..")).symbol())
        .isEqualTo("wall=T");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"2,3,\n0,1,0\n0,0,0", "0,1,0\n0,0,0\n4,,", "2 5 1 1 5\n0 1 0 0 0\n0 0 0 0 0"})
  void aSizeOrAnAnswerIsNoRowOfTiles(String text) {
    assertThat(Reading.refusal(() -> Reading.withWallTiles(text, "1")).text())
        .contains("may be a row, or the size of the map or an answer");
  }

  @Test
  void textTooLongToCheckIsRefusedUnlessItIsAComment() {
    String words = "author: " + "x".repeat(1000) + " rule: rook";
    assertThat(Reading.refusal(() -> Reading.of(words + "\nS.T")).text()).startsWith("line 1");
    assertThat(Reading.of("// " + words + "\nS.T").map()).isEqualTo("S.T");
  }

  @Test
  void anyNumberOfCommentsMayStandAboveAMap() {
    assertThat(Reading.of("// a line of a long licence\n".repeat(4000) + "S,,T").map())
        .isEqualTo("S.T");
  }

  @Test
  void aLegendMayWriteADigitAsTheCellsDo() {
    String rows = "\n0.0 1.0\n0.0 0.0";
    assertThat(Reading.of("// 1.0 = wall" + rows).map()).isEqualTo(".#|..");
    assertThat(Reading.refusal(() -> Reading.of("// 1.0 = open" + rows)).symbol())
        .isEqualTo("open=1.0");
    assertThat(Reading.of("// 1.0 = open" + rows, "open=1.0").map()).isEqualTo("#.|##");
  }

  @Test
  void aNameInThePluralCountsAndIsNoLegend() {
    assertThat(Reading.of("g = [[0, 1]]\nwalls = 0").map()).isEqualTo(".#");
  }

  @Test
  void aSettingCountsAfterTheAnswerToo() {
    assertThat(Reading.refusal(() -> Reading.of("g = ['S..T']\nOutput: 3\nwall: 1,2")).text())
        .startsWith("line 3: 'wall: 1,2' may change the answer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Time limit: 1 s\nMemory limit: 256 MB\nS#.T",
        "g = ['S#.T']\nprintMaze(g)\nshortest_path(g)",
        "g = ['S#.T']\ngoal = Point(0, 3)",
        "g = ['S#.T']\ngoal_row, goal_col = 0, 3",
        "Size: 1 rows, 4 columns\nS#.T",
        "S 起点\nT 终点\n# 墙\n. 空地\nS#.T",
        "Note: you cannot walk through walls\nS#.T",
        "0 = open, 1 = wall\nS 1 0 T",
        "g = ['S#.T']\nend_row, end_col = 0, 0\nend_row, end_col = r, c",
        "g = ['S#.T']\nint startRow = -1, startCol = -1;\nstartRow = r;",
        "UP = (-1, 0)\nDOWN = (1, 0)\ng = ['S#.T']",
        "steps = [\n  (0, 1),\n  (1, 0),\n  (0, -1),\n  (-1, 0)\n]\ng = ['S#.T']",
        "start: 1,1 (row, column)\ngoal: 1,4 (1-based)\n.#..",
        "g = ['S#.T']\nbfs_queue = [(0, 1)]",
        "Note: drawn from memory\nS#.T",
        "{\"input\": {\"grid\": [\"S#.T\"]}, \"order\": 2, \"nextLevel\": \"b\"}",
        "Color: red\nS#.T",
        "wall: *\nS#.T",
        "sep=;\nS;#;.;T",
        "Author,Ann,,\nS,#,.,T",
        "height 1\nS#.T",
        "0-indexed\nS#.T",
        "PATH, WALL = 0, 1\ng = [['S', 1, 0, 'T']]",
        "{\"grid\": [\"S#.T\"], \"tileSize\": 32, \"wrap\": false, \"name\": \"a, layers: 2\"}",
        "Автор: Иван\nS#.T",
        "Maze 10,10\nS#.T",
        "g = ['S#.T']\nSCREEN = (640, 480)\nWALL_COLOR = (0, 0, 0)\nend = 0",
        "g = ['S#.T']\nOutput: 3\nExplanation: You are at [0,0].\n- You can reach [0,2].",
        "{\"Grid\": [\"S#.T\"]}",
        "{\"grid\": [\"S#.T\"], \"legend\": {\"#\": \"wall\", \".\": \"floor\"}}",
        "{\"grid\": [\"S#.T\"], \"start\": \"S\", \"goal\": \"T\"}",
        "{\"grid\": [\"S#.T\"], \"enemies\": [], \"keys\": null}"
      })
  void skipsWhatCannot(String text) {
    assertThat(Reading.of(text, Rule.step()).map()).isEqualTo("S#.T");
  }
}
