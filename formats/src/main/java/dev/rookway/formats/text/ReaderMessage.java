package dev.rookway.formats.text;

import dev.rookway.internal.text.Message;

/** The messages of this module: what its readers say, and the remedies. */
public enum ReaderMessage implements Message.Key {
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
  TILED_EXPORT(
      "found Tiled's {0} export, expected a map; export the map as TMX, JSON or CSV",
      "这是 Tiled 导出的 {0} 文件而不是地图；请导出为 CSV"),
  SCENARIO_FILE(
      "found a Moving AI scenario file, expected a map; give the .map file that it names",
      "这是 Moving AI 的场景文件；请打开它所指的 .map 文件"),

  // Refusals of a map.
  SECOND_GRID(
      "found a second grid, expected only one; leave out all but the map", "出现了第二个网格；请只保留地图"),
  LINE_TOO_LONG("found more than {0} characters, the limit for a line", "一行超过了上限 {0} 个字符"),
  UNCLOSED_STRING("the string has no closing quote", "字符串缺少结尾的引号"),
  GRID_CUT_SHORT("the grid ends too early, expected {0}", "网格提前结束，此处应为 {0}"),
  GRID_CHANGED(
      "this code may change {0}, and nothing is worked out; write the grid as it should be, without the code",
      "这段代码可能改动 {0}，而代码不会被执行；请直接写出最终的网格，去掉代码"),
  TOO_MUCH_CODE(
      "found more than {0} characters after the grid; leave out all but the map",
      "网格之后的内容超过了 {0} 个字符；请只保留地图"),
  OTHER_FORMAT(
      "the level is of format {0}, and this version reads only format 1; open it with a later Rookway",
      "关卡的 format 是 {0}，此版本只能读取 format 1；请使用更新的 Rookway"),
  NO_GRID_KEY(
      "found no key 'grid', expected a level with an array of rows, or a Tiled map",
      "没有 'grid' 这个键；应为含有各行数组的关卡，或 Tiled 地图"),
  DUPLICATE_KEY("found the key {0} a second time; delete one", "键 {0} 出现了两次；请删除一个"),
  UNREAD_PROPERTY("the map's property {0} may change the answer; delete it", "地图属性 {0} 可能影响答案；请删除"),
  BAD_THIN_WALL(
      "a thin wall has the keys row, column and side, and the side is up, down, left or right",
      "薄墙须有 row、column 和 side 三个键，side 为 up、down、left 或 right"),
  UNREAD_JSON_POSITION(
      "{0} may count from 0 or have x first; write it under start or goals, as an object with the keys row and column, or delete it",
      "{0} 可能从 0 数起，或 x 在前；请在 start 或 goals 下写成含 row 和 column 两个键的对象，或删除"),

  // What was found, or expected.
  A_VALUE("a value", "值"),
  A_PLAIN_GRID(
      "a grid that is written out, since nothing is worked out; print it, and give that",
      "直接写出的网格（代码不会被执行）；请先打印出来再使用"),
  AN_ARRAY_OF_ROWS("an array of rows", "由各行组成的数组"),
  A_JSON_POSITION("objects with the keys row and column", "含 row 和 column 两个键的对象"),
  END_OF_LEVEL("nothing after the level; keep each in a file of its own", "关卡之后没有其他内容；每个文件只放一个关卡"),
  A_NUMBER("a number", "数字"),
  A_CELL("a cell", "格子"),
  A_COMMA("a comma", "逗号"),
  A_CELL_OR_COMMENT("a cell or a comment", "格子或注释"),
  A_ROW_IN_CODE("a row: a string, or cells in brackets", "一行：字符串，或括号中的格子"),
  A_FULL_GRID("a grid printed in full", "未经省略的网格"),
  TILE_IDS("tile ids, as in 0,5,8-12", "地块编号，如 0,5,8-12"),

  // Notes on how a map was read.
  NOT_TILED("this is no Tiled map", "这不是 Tiled 地图"),
  NO_SYMBOLS_IN_TILED(
      "a Tiled map takes no list of symbols; give its tiles those classes",
      "Tiled 地图不接受 symbols；请给图块设置相应的类"),
  SKIPPED_BEFORE_GRID("skipped the text before the grid, from {0}", "已跳过网格之前从 {0} 开始的文字"),
  SKIPPED_AFTER_GRID("skipped the text after the grid, from {0}", "已跳过网格之后从 {0} 开始的文字"),
  FLAT_LIST_AS_ROWS("read the flat list as rows, where its lines break", "已按换行把一维列表分成多行"),
  NO_SUCH_CELL("the map has no cell {0}", "地图中没有 {0}"),

  // Remedies. Their last value is a list of symbols, as the command line or the page takes it.
  SAY_WHAT_EACH_IS("say what each is by adapting {0}", "请说明各符号的含义，可参照修改后{0}"),
  IF_BLANKS_ARE_CELLS("if blanks are cells, add {0}", "若空格也是格子，请{0}"),
  ADD_SYMBOLS("add {0}", "请{0}"),
  IF_WRONG("if that is wrong, add {0}", "若不是这样，请{0}"),
  SAY_WHAT_IT_IS("say which it is with {0}", "请说明它的含义：{0}"),
  OTHERWISE_ADD("otherwise add {0}", "否则请{0}"),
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
