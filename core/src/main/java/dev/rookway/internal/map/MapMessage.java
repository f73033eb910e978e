package dev.rookway.internal.map;

import dev.rookway.internal.text.Message;

/** What is said of a map. */
public enum MapMessage implements Message.Key {
  // Refusals, and parts of them.
  WRONG_SIZE(
      "{0} is not the size of the map, which has {1} {1|row|rows} of {2} {2|cell|cells}; put one of them right",
      "{0} 与地图的大小不符：地图有 {1} 行，每行 {2} 格；请改正其中之一"),
  NOT_HARMLESS(
      "{0} is no setting, row or title, and may change the answer; if it does not, put '// ' in front; the settings are rule:, also:, start:, goal:, piece: and symbols:",
      "{0} 不是地图的一行、设置或标题，却可能影响答案；若无影响，请在前面加上 '// '；可用的设置有 'rule:'、'also:'、'start:'、'goal:'、'piece:' 和 'symbols:'"),
  TOO_MUCH_TEXT(
      "the text round the map says more than {0} things of it; leave out all but the map",
      "地图周围的说明超过了 {0} 条；请只保留地图"),
  UNREAD_CODE(
      "{0} may change the answer, and code is never run; delete it, or write a setting such as 'rule: king' or 'goal: 1,2'",
      "{0} 可能影响答案，而代码不会被执行；请删除，或改写成 'rule: king'、'goal: 1,2' 这样的设置"),
  OTHER_ORIGIN(
      "{0} says how positions count, but a setting has the row first and counts from 1; write the positions so, and delete those words",
      "{0} 说明了位置的数法，但设置中的位置是行在前、从 1 数起；请照此改写位置，并删除这些文字"),
  UNSURE_ONE(
      "the map has no 0 and no open cell, so 1 may be open or a wall; if it is a wall, name it so",
      "地图中没有 0，也没有空地，1 可能是空地，也可能是墙；若是墙，请写明"),
  UNKNOWN_KEY(
      "the key {0} is unknown, and may change the answer; delete it, or use grid, rule, also, symbols, start, goals, pieces or thinWalls",
      "键 {0} 无法识别，却可能影响答案；请删除，或改用 grid、rule、also、symbols、start、goals、pieces 或 thinWalls"),
  UNREAD_RULE(
      "{0} may be meant as the rule; write it as 'rule: RULE', or delete it",
      "{0} 可能是在指定规则；请写成 'rule: 规则'，或删除"),
  UNREAD_POSITION(
      "{0} may be positions that count from 0 or have x first; write each as 'start: ROW,COLUMN', 'goal:' or 'piece:', or delete it",
      "{0} 可能是从 0 数起或 x 在前的位置；请逐个写成 'start: 行,列'、'goal:' 或 'piece:'，或删除"),
  OTHER_LEGEND(
      "{0} is not what the symbol means in a map; if the line is wrong or means something else, delete it",
      "{0} 与该符号在地图中的含义不符；若这一行有误或另有所指，请删除"),
  UNREAD_LEGEND(
      "{0} may give a symbol another meaning; if it does not, delete it",
      "{0} 可能赋予某个符号别的含义；若不是，请删除"),
  ALSO_WITHOUT_RULE(
      "'also' adds to a rule, and none is given; add a line 'rule: RULE'",
      "'also' 是对规则的补充，但没有给出规则；请加上一行 'rule: 规则'"),
  LATE_SYMBOLS(
      "the symbols come too long after the first row; put them above the grid",
      "symbols 出现得太晚；请把它放在网格上方"),
  RULER(
      "the map seems to have its rows or columns numbered; if so, delete those numbers or letters",
      "地图似乎带有行号或列号；若是，请删除这些编号"),
  QUOTATION(
      "every row begins with '>', which may mark a quotation; if so, delete those marks",
      "每行都以 '>' 开头，可能只是引用标记；若是，请删除这些标记"),
  TITLE_OR_ROW(
      "{0} may be words or a row; if it is no row, begin the line with '// '",
      "{0} 可能是文字，也可能是地图的一行；若是文字，请在行首加上 '// '"),
  UNDERLINE_OR_ROW(
      "{0} may be an underline or a row; if it is no row, delete it",
      "{0} 可能是下划线，也可能是地图的一行；若是下划线，请删除"),
  SIZE_OR_ROW(
      "{0} may be a row, or the size of the map or an answer; delete it, or put the size above the map",
      "{0} 可能是地图的一行，也可能是地图的大小或答案；请删除，或在地图上方写出大小"),
  IF_NO_ROW("if line {0} is no row, begin it with '// '", "若第 {0} 行不是地图的一行，请在行首加上 '// '"),
  TWO_MAPS(
      "the rows above and below this line may be two maps; delete the line, or one of them",
      "这一行的上下可能是两张地图；请删除这一行，或其中一张"),
  SPACING_OR_ROWS(
      "the empty lines may be spacing or rows of blanks; delete them, or type a blank in each",
      "这些空行可能只是间隔，也可能是整行空格；请删除，或在每行键入一个空格"),
  SPACER_OR_ROW(
      "this empty row may be only a gap or a table's head, to be deleted, or a row of empty cells",
      "这个空行可能只是间隔或表头（请删除），也可能是一行空格子"),
  UNEVEN_INDENT(
      "this row's indent differs from that of the row above; line the rows up",
      "这一行的缩进与上一行不同；请把各行对齐"),
  UNSURE_BLANKS(
      "the blanks may set cells apart or be cells; delete them", "空格可能是分隔符，也可能是格子；若是分隔符，请删除"),
  INDENT_OR_COLUMN(
      "the blank before every row may be an indent or a column; delete it, or put each row in quotes",
      "每行开头的空格可能是缩进，也可能是一列格子；请删除，或给每行加上引号"),
  TRAILING_BLANKS(
      "the blanks at the end of this row may be a slip or make the map wider; delete them, or make every row as long",
      "这一行末尾的空格可能是误输入，也可能使地图变宽；请删除，或把各行补到同样长"),
  EMPTY_BESIDE_OPEN(
      "the map writes its open cells but no walls, so its empty cells may be either; if they are open, fill them in",
      "地图写明了空地却没有墙，留空的格子两者皆有可能；若是空地，请填写完整"),
  EMPTY_LINE_OF_CELLS(
      "a whole row or column is empty, and may part two maps or be a margin; delete it",
      "有整行或整列是空的，可能是两张地图的间隔或页边；请删除"),
  GOALS_OR_GROUND(
      "found {0} for the goals, but {1} may be a kind of ground", "读到的终点是 {0}，但 {1} 也可能是某种地面"),
  NO_ROWS("found no rows, expected a map", "没有读到地图的任何一行"),
  UNEVEN_ROW(
      "found {0} {0|cell|cells} in row {1}, expected {2} as in the first row, on line {3}",
      "地图的第 {1} 行有 {0} 格，而首行（在第 {3} 行）有 {2} 格"),
  UNKNOWN_NUMBERS("found {0}, and no sure meaning for such numbers", "读到 {0}，无法确定这些数字的含义"),
  UNSURE_ZERO(
      "the map has '#' or special tiles but no '.', so 0 may be an open cell or a wall",
      "地图中有 '#' 或特殊地块却没有 '.'，0 可能是空地，也可能是墙"),
  ZERO_BESIDE_EMPTY(
      "the map has both empty cells and '0', so 0 may be an open cell or a wall",
      "地图中既有留空的格子又有 '0'，0 可能是空地，也可能是墙"),
  SECOND_START(
      "found a second start at {0}, expected only the one at {1}", "在 {0} 出现了第二个起点，第一个在 {1}"),
  ELLIPSIS_AS_SYMBOL(
      "'…' is read as three cells, '...'; give the map another symbol",
      "'…' 会被读作三个格子 '...'；请改用别的符号"),
  TWO_MEANINGS("'{0}' is given two meanings", "'{0}' 被赋予了两种含义"),
  LATTICE_CUT_SHORT(
      "the lattice ends here, expected a line of corners below its cells", "格线图到此结束，但格子下方还应有一行边线"),
  LATTICE_WIDTH(
      "found {0} characters, expected {1} in a lattice of {2} {2|column|columns}",
      "读到 {0} 个字符，应为 {1} 个（格线图有 {2} 列）"),
  LATTICE_SIGN(
      "found '{0}' as character {1} of the lattice's line, expected {2}",
      "格线图这一行的第 {1} 个字符是 '{0}'，应为 {2}"),

  // What was found, or expected.
  MORE_SYMBOLS("more", "更多符号"),
  A_STANDARD_SYMBOL(
      "one of . # S T & _ ! ^ v < > / \\ or a digit", ". # S T & _ ! ^ v < > / \\ 之一或数字"),
  A_MOVING_AI_SYMBOL("one of Moving AI's . G S @ O T W", "Moving AI 的 . G S @ O T W 之一"),
  END_OF_ROWS(
      "no more rows, since line {0} ends the map; keep one map, with its rows together",
      "结尾，因为地图已在第 {0} 行结束；请只保留一张地图，各行连在一起"),
  A_CELL_OF_THE_MAP("a cell of the {0}x{1} map", "{0}x{1} 地图内的格子"),
  A_CELL_WITHOUT_HELPER("a cell that has no helper yet", "还没有辅助棋子的格子"),
  THE_ONLY_RULE("only one 'rule:' line", "仅有的一行 'rule:'"),
  A_SYMBOL_PAIR("KIND=SYMBOL, as in wall=D,start=R", "“种类=符号”，如 wall=D,start=R"),
  A_CELL_NAME("one of {0}", "{0} 之一"),
  ONE_SYMBOL("one symbol and then a comma", "一个符号，其后是逗号"),
  A_BLANK("a blank", "空格"),

  // Notes.
  SKIPPED_POSITION(
      "skipped {0}, which may count from 0 or have x first", "已跳过 {0}，它可能从 0 数起，或 x 在前"),
  SKIPPED_ODD_INDENT(
      "skipped the indents, though this row's differs from the one above", "已忽略缩进，但这一行的缩进与上一行不同"),
  SKIPPED_INDENT(
      "skipped the indent that every row has, which leaves {0} {0|row|rows} of {1} {1|cell|cells}",
      "已忽略各行共有的缩进，共 {0} 行，每行 {1} 格"),
  RULE_REPLACED("the given rule replaces all of {0}", "给定的规则取代了整条 {0}"),
  SKIPPED("skipped {0}", "已跳过 {0}"),
  SKIPPED_TITLE("skipped the title {0}", "已跳过标题 {0}"),
  SKIPPED_UNDER_MAP("skipped {0} under the map", "已跳过地图下方的 {0}"),
  SKIPPED_MARGINS("skipped the empty rows or columns round the map", "已跳过地图四周的空行和空列"),
  LINE_AS_EDGE("took this line for the edge, which has no gaps", "已把这一行当作没有缺口的边界"),
  EMPTY_AS_OPEN(
      "read the empty cells as open, though the map writes out its other open cells",
      "已把留空的格子当作空地，但地图写明了其他空地"),
  EMPTY_EDGE_AS_OPEN(
      "read {0} rows of {1} cells, with the empty rows or columns at the edge as open cells",
      "共读到 {0} 行，每行 {1} 格，边缘的空行和空列算作空地"),
  PADDED_ROWS(
      "filled the short or empty rows with blanks, to make {0} {0|row|rows} of {1} {1|cell|cells}",
      "已用空格补齐较短的行，共 {0} 行，每行 {1} 格"),
  ONES_AS_WALLS("read the two 1s as walls, not as a portal", "已把两个 1 当作墙，而不是传送门"),
  ONES_AS_PORTAL("read the two 1s as a portal", "已把两个 1 当作传送门"),
  READ_DIGIT("read {0}", "已把 {0}"),
  READ_DIGITS("read {0} and {1}", "已把 {0}，{1}"),
  AS_OPEN("{0} as open", "{0} 当作空地"),
  AS_WALL("{0} as a wall", "{0} 当作墙");

  private final String english;
  private final String chinese;

  MapMessage(String english, String chinese) {
    this.english = english;
    this.chinese = chinese;
  }

  @Override
  public Texts texts() {
    return new Texts(english, chinese);
  }
}
