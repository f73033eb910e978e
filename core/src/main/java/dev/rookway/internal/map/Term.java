package dev.rookway.internal.map;

import dev.rookway.Rule;

/** The sorts of token in the words round a map. */
enum Term {
  START("start starting begin entrance entry origin src player hero 起点 入口"),
  GOAL("goal goals end finish target exit destination dest dst treasure 终点 出口 目标"),
  WALL(
      """
      wall walls obstacle obstacles block blocks blocked impassable rock rocks tree trees barrier
      hedge fence shelf mur murs muro muros pared paredes wand wände стена стены
      墙 墙壁 障碍 障碍物 壁 벽
      """),
  PIECE("piece pieces helper helpers robot robots"),
  TRAP("hole holes portal portals"),
  OPEN(
      """
      open ice empty free passage walkable passable road corridor corridors aisle
      通 可走 可通 可通行 可以走 可以通行 通路 道路 路 空地
      """),
  /** Other things on a cell. Unlike walls, pieces and traps, they may be in any title. */
  TILE("floor arrow mirror key door coin fire weight enemy monster lava water trap pit spike"),
  /** An open cell in a legend, and as a key a solution. */
  PATH("path paths"),
  RULE(String.join(" ", Rule.names()).replace(':', ' ').replace(" stop", "")),
  MOVEMENT(
      """
      wrap wraps wrapping wraparound torus toroidal diagonal diagonals diagonally gravity teleport
      teleports jump jumps jumping diag 8-way 斜 对角 八个方向 八方向 穿墙
      """),
  /** What it takes to state a rule. */
  STATEMENT(
      """
      rule rules also symbols can must should allowed forbidden only max maximum cost costs
      movement neighbors neighbours backward backwards inverted reversed swapped flipped mirrored
      rotated transposed connected connectivity neighborhood neighbourhood 规则 可以 只能 必须
      允许 最多
      """),
  /** What says that positions do not count as a setting's do. */
  ORIGIN("0-based 0-indexed zero-based zero-indexed x,y X,Y col,row column,row"),
  NOT("no not non cannot never don 不 不能 禁止"),
  TRUE("true yes"),
  PLACE("row column col top bottom left right corner centre center middle"),
  /** What may state a rule, and is also common in the name of a level. */
  WAY(
      """
      most every each all per once twice double counts like avoid break collect visit
      edges direction directions numbers digits 每 数字
      """),
  /** The same, and before a symbol it says that such cells are open. */
  ENTER("through"),
  SIZE("rows height columns cols width size dimensions shape h w n m H W N M"),
  HEADING(
      """
      level maze map sheet stage puzzle grid board room test chapter world dungeon case example 第
      """),
  /** A key whose value only describes a map. */
  DESCRIPTION(
      """
      title name id author authors creator designer by date time year created modified updated
      exported generated version source url http https link license licence copyright credits
      description about note notes comment comments remark remarks hint hints tip todo tags theme
      meta metadata seed schema difficulty rating score par best optimal moves steps length
      distance route solution answer result output expected explanation problem contest category
      order index status stars memory background color colour colors colours font tileset image music sound
      style email sep autor auteur student class period due teacher course assignment algorithm
      автор 题目 时间 内存 标题 名称 作者 姓名 学号 日期 来源 备注 说明 提示 难度 答案
      """),
  MEANS(
      """
      = := -> => → means mean represents represent representing denotes denote indicates indicate
      marks stands 表示 代表 为
      """),
  IS("is are es ist est 是"),
  COLON(":"),
  DASH("- – — for as"),
  COMMA(", ; 、 =="),
  QUESTION("?"),
  /** Brackets, and words that say nothing. */
  FILLER(
      """
      ( ) [ ] { } a an the that this here it cell cells space square tile position pos point
      at from marked shown represented denoted with where and or either while but use using legend no. No.
      这 其中
      int char value code symbol
      """),
  /** A '.' or '#' that may be a cell. */
  MARK(". # ..."),
  /** Any other single character. */
  SYMBOL(""),
  NUMBER(""),
  /** Of four digits or more, as a year is. */
  LONG_NUMBER(""),
  WORD("");

  /** With white space between them. */
  final String words;

  Term(String words) {
    this.words = words;
  }

  /** What stands for it in the shape of a {@link Phrase}. */
  @SuppressWarnings("EnumOrdinal") // Any different letters would do.
  char letter() {
    return (char) ('à' + ordinal());
  }
}
