package dev.rookway.formats.text;

import dev.rookway.internal.text.Message;

/** The messages of this module: what the readers of text and of maps say, and the remedies. */
public enum ReaderMessage implements Message.Key {
  NOT_UTF8(
      "found bytes that are not UTF-8; save the file as UTF-8 or UTF-16",
      "有不属于 UTF-8 的字节；请把文件另存为 UTF-8 或 UTF-16"),
  BINARY_DATA(
      "found binary data, expected text in UTF-8 or UTF-16; save a spreadsheet as CSV, and unpack an archive",
      "这是二进制数据而不是文本；表格请另存为 CSV，压缩包请先解压"),

  // Files that are no maps.
  PICTURE("found a picture, expected a map; write its cells out as text", "这是图片而不是地图；请把格子写成文本"),
  WORKBOOK("found a workbook, expected a map; save the spreadsheet as CSV", "这是工作簿而不是地图；请另存为 CSV"),
  DOCUMENT(
      "found a document, expected a map; copy the map to a text file", "这是文档而不是地图；请把地图复制到文本文件中"),
  OFFICE_FILE(
      "found an Office workbook or document, expected a map; save it as CSV or text",
      "这是 Office 文件而不是地图；请另存为 CSV 或文本"),
  ZIP_FILE(
      "found a zip archive or a workbook, expected a map; unpack it, or save the spreadsheet as CSV",
      "这是压缩包或工作簿而不是地图；请解压，或另存为 CSV"),
  ARCHIVE("found an archive, expected a map; unpack it", "这是压缩包而不是地图；请先解压"),
  NUMPY_ARRAY(
      "found a binary NumPy array, expected a map; write it with savetxt",
      "这是二进制的 NumPy 数组；请用 savetxt 写出"),
  WEB_PAGE("found a web page, expected a map; download the raw file", "这是网页而不是地图；请下载原始文件"),
  LDTK_PROJECT(
      "found an LDtk project, expected a map; export the level as Tiled's TMX or as CSV",
      "这是 LDtk 工程而不是地图；请导出为 CSV"),
  SCENARIO_FILE(
      "found a Moving AI scenario file, expected a map; give the .map file that it names",
      "这是 Moving AI 的场景文件；请打开它所指的 .map 文件"),

  // Refusals of a map.
  NO_ROWS("found no rows, expected a map", "没有读到地图的任何一行"),
  UNEVEN_ROW(
      "found {0} {0|cell|cells} in row {1}, expected {2} as in the first row, on line {3}",
      "地图的第 {1} 行有 {0} 格，而首行（在第 {3} 行）有 {2} 格"),
  WRONG_SIZE(
      "{0} is not the size of the map below it, which has {1} rows of {2} cells and ends on line {3}",
      "{0} 与下方地图的大小不符：地图有 {1} 行，每行 {2} 格，到第 {3} 行结束"),
  UNKNOWN_NUMBERS("found {0}, and no sure meaning for such numbers", "读到 {0}，无法确定这些数字的含义"),
  ZERO_BESIDE_WALLS(
      "the map has '#' and '0' but no '.', so 0 may be an open cell or a wall",
      "地图中有 '#' 和 '0' 却没有 '.'，0 可能是空地，也可能是墙"),
  ZERO_BESIDE_TILES(
      "the map has special tiles and '0' but no '.', so 0 may be an open cell or a wall",
      "地图中有特殊地块和 '0' 却没有 '.'，0 可能是空地，也可能是墙"),
  ZERO_BESIDE_EMPTY(
      "the map has both empty cells and '0', so 0 may be an open cell or a wall",
      "地图中既有留空的格子又有 '0'，0 可能是空地，也可能是墙"),
  EMPTY_ROW_UNDER_TITLE(
      "the empty row under the title may be only a gap, to be deleted, or a row of empty cells",
      "标题下的空行可能只是间隔（请删除），也可能是一行空格子"),
  SECOND_START("found a second start, expected only the one on line {0}", "出现了第二个起点，第一个在第 {0} 行"),
  SECOND_GRID(
      "found a second grid, expected only one; leave out all but the map", "出现了第二个网格；请只保留地图"),
  TOO_MANY_GOALS("found more than {0} goals, the limit for a map", "终点超过了上限 {0} 个"),
  TOO_MANY_HELPERS("a map may have at most {0} helpers", "辅助棋子最多 {0} 个"),
  LINE_TOO_LONG("found more than {0} characters, the limit for a line", "一行超过了上限 {0} 个字符"),
  UNCLOSED_STRING("the string has no closing quote", "字符串缺少结尾的引号"),
  GRID_CUT_SHORT("the grid ends too early, expected {0}", "网格提前结束，此处应为 {0}"),
  WRONG_MOVING_AI_WIDTH(
      "found {0} cells, expected the header's width of {1}", "读到 {0} 格，而文件头给出的宽度是 {1}"),
  ELLIPSIS_AS_SYMBOL(
      "'…' is read as three cells, '...'; give the map another symbol",
      "'…' 会被读作三个格子 '...'；请改用别的符号"),
  TWO_MEANINGS("'{0}' is given two meanings", "'{0}' 被赋予了两种含义"),

  // What was found, or expected.
  A_NUMBER("a number", "数字"),
  A_CELL("a cell", "格子"),
  A_COMMA("a comma", "逗号"),
  A_CELL_OR_COMMENT("a cell or a comment", "格子或注释"),
  A_ROW_IN_CODE("a row: a string, or cells in brackets", "一行：字符串，或括号中的格子"),
  A_FULL_GRID("a grid printed in full", "未经省略的网格"),
  HEX_DIGITS("four hex digits after \\u", "\\u 之后的四位十六进制数"),
  THE_END("the end", "结尾"),
  MORE_SYMBOLS("more", "更多符号"),
  A_STANDARD_SYMBOL(
      "one of . # S T & _ ! ^ v < > / \\ or a digit", ". # S T & _ ! ^ v < > / \\ 之一或数字"),
  A_MOVING_AI_SYMBOL("one of Moving AI's . G S @ O T W", "Moving AI 的 . G S @ O T W 之一"),
  MOVING_AI_SIDE("Moving AI's '{0} NUMBER'", "Moving AI 的 '{0} 数字'"),
  MOVING_AI_MAP_LINE("Moving AI's line 'map'", "Moving AI 的 'map' 一行"),
  MOVING_AI_HEADER("the rest of the Moving AI header", "Moving AI 文件头的其余部分"),
  ROW_OF("row {0} of {1}", "第 {0} 行（共 {1} 行）"),
  END_AFTER_HEIGHT("the end, after the header's height of {0}", "结尾（文件头给出的高度是 {0}）"),
  END_OF_LATTICE("no more of the lattice, since a line above ends it", "结尾，因为格线图已在上面结束"),
  END_OF_ROWS("no more rows, since line {0} ends the map", "结尾，因为地图已在第 {0} 行结束"),
  A_CELL_OF_THE_MAP("a cell of the {0}x{1} map", "{0}x{1} 地图内的格子"),
  A_CELL_WITHOUT_HELPER("a cell that has no helper yet", "还没有辅助棋子的格子"),
  THE_ONLY_START("no start but the one at {0}", "唯一的起点 {0}"),
  THE_ONLY_RULE("only one 'rule:' line", "仅有的一行 'rule:'"),
  A_SYMBOL_PAIR("KIND=SYMBOL, as in wall=D,start=R", "“种类=符号”，如 wall=D,start=R"),
  A_CELL_NAME("one of {0}, portal-1 to portal-9", "{0}、portal-1 到 portal-9 之一"),
  ONE_SYMBOL("one symbol and then a comma", "一个符号，其后是逗号"),
  TILE_IDS("tile ids, as in 0,5,8-12", "地块编号，如 0,5,8-12"),

  // Notes on how a map was read.
  SKIPPED("skipped {0}", "已跳过 {0}"),
  SKIPPED_TITLE("skipped the title {0}", "已跳过标题 {0}"),
  SKIPPED_UNDER_MAP("skipped {0} under the map", "已跳过地图下方的 {0}"),
  SKIPPED_BEFORE_GRID("skipped the text before the grid, from {0}", "已跳过网格之前从 {0} 开始的文字"),
  SKIPPED_AFTER_GRID("skipped the text after the grid, from {0}", "已跳过网格之后从 {0} 开始的文字"),
  SKIPPED_BLANKS("skipped the blanks, which leaves no open cell", "忽略空格后，地图中没有空地"),
  SKIPPED_INDENTS(
      "skipped the indents, though this row's differs from the first's", "已忽略缩进，但这一行的缩进与首行不同"),
  SKIPPED_EMPTY_LINE(
      "skipped this empty line; a first or last row needs a blank in it", "已跳过这个空行；首行或末行至少要有一个空格"),
  SKIPPED_MARGINS("skipped the empty rows or columns round the map", "已跳过地图四周的空行和空列"),
  TITLE_AS_ROW(
      "took this line for a row; if it is a title, put an empty line under it",
      "已把这一行当作地图的一行；若它是标题，请在其下方留一个空行"),
  LINE_AS_EDGE("took this line for the edge, which has no gaps", "已把这一行当作没有缺口的边界"),
  LATTICE_BLANKS_AS_OPEN("read the lattice's blank cells as open", "已把格线图中的空白格当作空地"),
  FLAT_LIST_AS_ROWS("read the flat list as rows, where its lines break", "已按换行把一维列表分成多行"),
  INDENT_AS_CELLS("read the indent that every row has as cells", "已把各行共有的缩进当作格子"),
  JOINED_OVER_GAP("read the rows above and below this gap as one map", "已把空行上下的内容当作同一张地图"),
  EMPTY_AS_OPEN(
      "read the empty cells as open, though the map writes out its other open cells",
      "已把留空的格子当作空地，但地图写明了其他空地"),
  EMPTY_EDGE_AS_OPEN(
      "read {0} rows of {1} cells, with the empty rows or columns at the edge as open cells",
      "共读到 {0} 行，每行 {1} 格，边缘的空行和空列算作空地"),
  PADDED_ROWS(
      "filled the short or empty rows with blanks, to make {0} {0|row|rows} of {1} {1|cell|cells}",
      "已用空格补齐较短的行，共 {0} 行，每行 {1} 格"),
  LETTERS_AS_GOALS("read every {0} as a goal", "已把每个 {0} 都当作终点"),
  ONES_AS_WALLS("read the two 1s as walls, not as a portal", "已把两个 1 当作墙，而不是传送门"),
  ONES_AS_PORTAL("read the two 1s as a portal", "已把两个 1 当作传送门"),
  READ_DIGIT("read {0}", "已把 {0}"),
  READ_DIGITS("read {0} and {1}", "已把 {0}，{1}"),
  AS_OPEN("{0} as open", "{0} 当作空地"),
  AS_WALL("{0} as a wall", "{0} 当作墙"),
  NO_SUCH_CELL("the map has no cell {0}", "地图中没有 {0}"),

  // Remedies. Their last value is a list of symbols, as the command line or the page takes it.
  SAY_WHAT_EACH_IS("say what each is by adapting {0}", "请说明各符号的含义，可参照修改后{0}"),
  IF_BLANKS_ARE_CELLS("if blanks are cells, add {0}", "若空格也是格子，请{0}"),
  ADD_SYMBOLS("add {0}", "请{0}"),
  IF_WRONG("if that is wrong, add {0}", "若不是这样，请{0}"),
  IF_NO_GOAL("if that is wrong, name it, as in {0}", "若它不是终点，请另行说明，例如{0}"),
  IF_NO_PORTAL("if {0} is no portal, name it, as in {1}", "若 {0} 不是传送门，请另行说明，例如{1}"),
  IF_NO_HELPER("if & is no helper, name it, as in {0}", "若 & 不是辅助棋子，请另行说明，例如{0}"),
  IF_EMPTY_IS_OPEN("if they are open cells, add {0}", "若留空的格子可以通行，请{0}"),
  IF_EMPTY_IS_WALL("if they are walls, add {0}", "若它们是墙，请{0}"),
  SYMBOLS_CONFIRM("{0} confirms that", "若确实如此，可{0}"),
  IN_SYMBOLS_FIELD("{0} under “Other symbols”", "在“其他符号”中填写 {0}"),
  CHOOSE_FORMAT("for a judge's input, choose its format", "若是评测题的输入，请选择对应格式");

  private final String english;
  private final String chinese;

  ReaderMessage(String english, String chinese) {
    this.english = english;
    this.chinese = chinese;
  }

  @Override
  public Texts texts() {
    return new Texts(english, chinese);
  }
}
