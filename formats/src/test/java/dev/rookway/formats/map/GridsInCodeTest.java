package dev.rookway.formats.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.rookway.Rule;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridsInCodeTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "const level = [\n  [0, 0, 1],\n  [1, 0, 0],\n];\nexport default level;",
        "let map: number[][] = [ // walls are 1\n  [0, 0, 1], /* top */\n  [1, 0, 0]] as const;",
        "import numpy as np\n\n# 1 is a wall\nm = np.array([[0, 0, 1],  # top\n  [1, 0, 0]], dtype=int)",
        "[[0 0 1]\n [1 0 0]]",
        "[[0. 0. 1.]\n [1. 0. 0.]]",
        "[['.' '.' '#']\n ['#' '.' '.']]",
        "array([[0, 0, 1],\n       [1, 0, 0]])",
        "np.array(['..#', '#..'])",
        "maze = ((0, 0, 1), (1, 0, 0))",
        "maze = [(0, 0, 1), (1, 0, 0)]",
        "maze = (\n  '..#',\n  '#..',\n)",
        "maze = [list(\"..#\"), list(\"#..\")]",
        "[0, 0, 1]\n[1, 0, 0]\n",
        "{0, 0, 1},\n{1, 0, 0}",
        "[., ., #]\n[#, ., .]",
        "[[., ., #], [#, ., .]]",
        "class Maze {\n  static int[][] grid = {\n    {0, 0, 1},\n    {1, 0, 0}\n  };\n}",
        "#define N 3\nint main() {\n  int maze[2][3] = {{0,0,1},{1,0,0}};\n  return maze[0][0];\n}",
        "vector<vector<char>> g{{'.','.','#'},{'#','.','.'}};",
        "char[][] g = new char[][] {\"..#\".toCharArray(), \"#..\".toCharArray()};",
        "int[][] g = { new int[] {0, 0, 1}, new[]{1, 0, 0} };",
        "var g = new int[,] { {0, 0, 1}, {1, 0, 0} };",
        "{\"..#\", \"#..\"}",
        "char g[10][10] = {\"..#\", \"#..\"};",
        "List<String> rows = List.of(\"..#\", \"#..\");",
        "let g = vec![vec![0, 0, 1], vec![1, 0, 0]];",
        "val g = arrayOf(intArrayOf(0, 0, 1), intArrayOf(1, 0, 0))",
        "grid := [][]int{{0, 0, 1}, {1, 0, 0}}",
        "Example 1:\n\nInput: maze = [[0,0,1],[1,0,0]], start = [0,0]\nOutput: [[0,1],[1,1]]",
        "Input: n = 2, entrance = [0,1], maze = [[\".\",\".\",\"#\"],[\"#\",\".\",\".\"]]",
        "grid =\n[[0,0,1],[1,0,0]]\nk =\n1",
        "2 3\n[[0,0,1],[1,0,0]]",
        "maze = \"\"\"\n    ..#\n    #..\n    \"\"\"",
        "maze = '''\\\n..#\n#..'''",
        "maze = \"\"\"..#\n#..\"\"\".split()",
        "const maze = `\n..#\n#..`;",
        "String maze = \"..#\\n\"\n    + \"#..\\n\";",
        "const tiles = [\n  0, 0, 1, // top\n  1, 0, 0\n];",
        "A = [0 0 1; 1 0 0];",
        "A = [0 0 1; 1 0 0];\nimagesc(A)",
        "maze = r\"\"\"\n..#\n#..\n\"\"\"",
        "maze = '''\n..#\n#..\n\n'''",
        "maze = ['..#\\n', '#..\\n']",
        "auto maze = R\"(\n..#\n#..\n)\";",
        "let maze = r#\"\n..#\n#..\n\"#;",
        "var maze = @\"\n..#\n#..\";",
        "def maze():\n  return \"\"\"\n..#\n#..\"\"\"",
        "const int N = 2, M = 3;\nint maze[N][M] = {{0,0,1},{1,0,0}};",
        "dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]]\nmaze = [[0,0,1],[1,0,0]]",
        "g = [[0,0,1],[1,0,0]]\nq = deque([(0, 0)])\nnear = [[r + 1, c], [r, c + 1]]",
        "g = [[0,0,1],[1,0,0]]\nnames = ['up', 'down']\ncolour = (1, 0, 0)",
        "g = [[0,0,1],[1,0,0]]\nif inside(r, c) and g[r][c] == 0:\n  go(r, c)",
        "g = [[0,0,1],[1,0,0]];\nif (g[r][c]) continue;",
        "const MAP: [[u8; 3]; 2] = [[0, 0, 1], [1, 0, 0]];",
        "g = [[0,0,1],[1,0,0]]\ng = np.array(g)\nfor r in g: print(r)\nr = 3\nseen[g[0][0]] = 1\nmain(g)",
        "assert bfs([[0,0,1],[1,0,0]]) == 3",
        "[[false, false, true], [true, false, false]]",
        "const m = ['..#', '#..'].map((r) => r.split(''));",
        "WALL = 1\ng = [[0,0,1],[1,0,0]]\ndx = [0, 1, 0, -1]\nfor row in g:\n  print(row)\nn = bfs(g)",
        "Here is my maze:\n```python\nmaze = [[0, 0, 1],\n        [1, 0, 0]]\n```\nAny ideas?"
      })
  void readsAGridInAnyLanguage(String code) {
    assertThat(Reading.of(code).map()).isEqualTo("..#|#..");
  }

  @Test
  void takesSettingsOnBothSidesAndNotesOnlyOtherText() {
    Reading plain = Reading.of("rule: rook\n// a map\nlet m = ['..#'];\nstart: 1,2");
    assertThat(plain.map()).isEqualTo(".S#");
    assertThat(plain.puzzle().rule()).contains(Rule.rook());
    assertThat(plain.notes()).isEmpty();

    Reading placed = Reading.of("m = ['..#'], start = [0,1]");
    assertThat(placed.map()).isEqualTo("..#");
    assertThat(placed.notes()).last().asString().contains("'start = [0,1]'");
  }

  @Test
  void readsARuleThatTheCodeNames() {
    assertThat(Reading.of("const rule = 'rook';\nconst m = ['S.T'];").puzzle().rule())
        .contains(Rule.rook());
    assertThat(Reading.of("x = {grid: ['S.T'], rule: 'king'}").puzzle().rule())
        .contains(Rule.king());
  }

  @Test
  void takesAWayToMoveThatTheRuleAgreesWith() {
    String code = "allow_diagonal = True\ng = ['S.T']";
    assertThat(Reading.of(code, Rule.king()).map()).isEqualTo("S.T");
    assertThat(Reading.refusal(() -> Reading.of(code, Rule.step())).text()).contains("line 1");
    assertThat(Reading.of("g = ['S.T']\nk = 2", Rule.dash(2)).map()).isEqualTo("S.T");
  }

  @Test
  void aConditionAgreesWithNamedSymbols() {
    assertThat(Reading.of("g = [[0, 1]];\nif (!g[r][c]) continue;", "wall=0").map())
        .isEqualTo("#.");
  }

  @Test
  void keepsBlanksThatAreCells() {
    assertThat(Reading.of("m = ['  S', '  T']", "open=space").map()).isEqualTo("..S|..T");
    assertThat(Reading.of("m = `\n  S #\n  # T\n  `", "open=space").map()).isEqualTo("S.#|#.T");
    assertThat(Reading.of("m = ['S #', '', '#']", "open=space").map()).isEqualTo("S.#|...|#..");
    assertThat(Reading.of("m = `\nS #\n\n#\n`", "open=space").map()).isEqualTo("S.#|...|#..");
    assertThat(Reading.of("[['S', ' ', '.']]", "wall=space").map()).isEqualTo("S#.");
  }

  @Test
  void leavesATextMapWithAListUnderItToBeText() {
    assertThat(Reading.of("S.#\n..T\npath = [(0, 0), (1, 0)]").map()).isEqualTo("S.#|..T");
  }

  @Test
  void aGridOnOneLineMayBeLongerThanALine() {
    String row = "[" + "0,     ".repeat(1000) + "],";
    assertThat(Reading.of("[" + row.repeat(700) + "]").puzzle().board().rows()).isEqualTo(700);
  }

  static Stream<Arguments> refusals() {
    return Stream.of(
        arguments("[[0 0 ... 0 0]\n [0 0 ... 0 0]]", "line 1, column 7: found '...'"),
        arguments("[[0 0]\n ...\n [0 0]]", "line 2, column 2: found '...', expected a row"),
        arguments("g = [[0] * 3, [1] * 3]", "found '*'"),
        arguments("g = [[0, 1] for _ in range(3)]", "found 'for'"),
        arguments("g = ['..' + '#.', '..']", "found '+'"),
        arguments("g = [[0, 1]] * 2", "line 1: found '*'"),
        arguments("g = 1 - np.array([[0, 1]])", "line 1: found '-'"),
        arguments("g = np.rot90([[0, 1]])", "line 1: found 'rot90'"),
        arguments("g = np.array([[0, 1]], dtype=int).T", "line 1: found 'T'"),
        arguments("g = [[0, 1]]\n  .concat(more)", "line 2: found 'concat'"),
        arguments("g = 'S.T'\nm = \"S.\\n\" + row", "line 2: found '+'"),
        arguments("g = [[0, 1]]\ng[0][1] = 0", "line 2: this code may change 'g'"),
        arguments("g = [[0, 1]]\nfor r in g: r.reverse()", "line 2: this code may change 'r'"),
        arguments("g = [[0, 1]]\nadd_wall(g, 0, 0)", "line 2: this code may change 'g'"),
        arguments("g = [[0, 1]]\nlast = g[0].pop()", "line 2: this code may change 'g'"),
        arguments("self.g = [[0, 1]]\nself.g[0][1] = 0", "line 2: this code may change 'g'"),
        arguments("g = [[0, 1]]\nif x:g[0] = g[1]", "line 2: this code may change 'g'"),
        arguments("g = [[0, 1]]\ng[0][1], x = 0, 2", "line 2: this code may change 'g'"),
        arguments("g = [[0, 1]];\nArrays.fill(g[0], 1);", "line 2: this code may change 'g'"),
        arguments("g = [[0, 1]];\ndrawWall(g, 0, 0);", "line 2: this code may change 'g'"),
        arguments("g = [[0, 1]]\nm = g[::-1]", "line 2: this code may change 'g'"),
        arguments("g = [[0, 1]]\nm = invert(g)", "line 2: this code may change 'g'"),
        arguments("g = [[0, 1]]\nOutput: 3\ng[0][0] = 1", "line 3: this code may change 'g'"),
        arguments("m = `\nS.\n..\n\n.T\n..\n`", "line 4: the rows above and below"),
        arguments("int g[2][3] = {0, 1,\n0, 0,\n1, 0};", "line 1: '[2][3]' is not the size"),
        arguments("g = [first,\n[0, 1],\n[0, 0]]", "line 3, column 7: found ']'"),
        arguments("g = np.array([[0, 1]]) == 0", "line 1: found '='"),
        arguments("int g[2][2] = {{0, 1}};", "line 1: '[2][2]' is not the size"),
        arguments("WALL = 0\ng = [[0, 1]]", "line 1: 'WALL = 0' is not what the symbol means"),
        arguments("T = tree\ng = ['S.T']", "line 1: 'T = tree' is not what the symbol means"),
        arguments("g = ['S..T']\ngoal = (0, 1)", "line 2: 'goal = (0, 1)' may be positions"),
        arguments("x = {grid: ['S.T'], wrap: true}", "line 1: 'wrap: true' may change the answer"),
        arguments("g = ['S..T']\n....", "line 2: found '....', expected no more rows"),
        arguments("Input: maze = [[0,0,1],[1,0,0]], k = 1", "may be meant as the rule"),
        arguments("g = [[0, 1]]\nif g[r][c] == 1: q.put(c)", "line 2: 'g[r][c] == 1' is not what"),
        arguments("g = [[0, 1]];\nif (!g[r][c]) continue;", "line 2: '!g[r][c]' is not what"),
        arguments("#define N 3\nint g[N][2] = {{0, 1}};", "line 2: '[N][2]' is not the size"),
        arguments("g = ['S.T']\nfood = (0, 1)", "line 2: 'food = (0, 1"),
        arguments("g = ['S.T']\ngoal = Vector2(1, 0)", "may be positions"),
        arguments("g = ['S.T']\nd = [(0, 1), (-1, -1), (1, 0)]", "may be meant as the rule"),
        arguments("g = ['..#'.upper()]", "found '.upper'"),
        arguments("steps = [[0, 1], [1, 0]]\n\nmaze = [[0, 0]]", "line 3: found a second grid"),
        arguments("g = ['..#',\n '..]", "line 2: the string has no closing quote"),
        arguments("g = [[0, 1],\n [0, 1]", "ends too early"),
        arguments("g = [[True, False], [False, None]]", "found 'None'"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void worksNothingOut(String code, String message) {
    assertThat(Reading.refusal(() -> Reading.of(code)).text()).contains(message);
  }
}
