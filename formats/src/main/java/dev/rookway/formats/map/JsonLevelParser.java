package dev.rookway.formats.map;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Direction;
import dev.rookway.Positions;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.formats.text.TextCursor;
import dev.rookway.internal.map.Line;
import dev.rookway.internal.map.MapBuilder;
import dev.rookway.internal.map.MapMessage;
import dev.rookway.internal.map.ParsedMap;
import dev.rookway.internal.map.Setting;
import dev.rookway.internal.text.CoreMessage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Parses a level as JSON. It is a stored format: a file of format 1 must open in every release.
 * Comments, single quotes and trailing commas are allowed.
 */
final class JsonLevelParser {
  private static final String GRID_KEYS =
      "(?i)grid|map|maze|board|rows|tiles|cells|layout|level|matrix|data";

  /** Keys whose object is the level, or more of it. In the plural they hold a list of one. */
  private static final String WRAPPERS = "(?i)(?:level|map|maze|board|puzzle|stage|data|input)";

  private static final int MAX_WRAPPERS = 3;
  private static final int MAX_KEYS = 1000;

  private final CodeCursor code;
  private final MapBuilder map;
  private final GridLiteral grid;
  private final List<ThinWall> thinWalls = new ArrayList<>();
  private boolean hasGrid;

  private record ThinWall(Cell cell, Direction side, Line line) {}

  /** Reads the value at the cursor. The line holds its key. */
  private interface Member {
    void read(String key, Line line) throws IOException;
  }

  private interface Item {
    void read() throws IOException;
  }

  private JsonLevelParser(TextCursor text, MapBuilder map) {
    this.code = new CodeCursor(text, map.surroundings()::takeComment);
    this.map = map;
    this.grid = new GridLiteral(code, map);
  }

  static ParsedMap parse(SniffedInput input, MapBuilder map) throws IOException {
    input.above().forEach(line -> MapReaders.takeBeside(line, map));
    TextCursor text = new TextCursor(input.bytes());
    while (text.line() <= input.linesAbove() && text.peek() != TextCursor.END) {
      text.next();
    }
    return new JsonLevelParser(text, map).parse();
  }

  private ParsedMap parse() throws IOException {
    long first = code.text().line();
    readLevel(0);
    if (!hasGrid) {
      throw BadInputException.at(first, ReaderMessage.NO_GRID_KEY);
    }
    grid.flush();
    code.skip(";");
    for (LineReader lines = new LineReader(code.text()); lines.hasNext(); ) {
      Line line = lines.next();
      if (line.text().matches(".*[{}\\[\\]].*")) {
        throw line.expected(ReaderMessage.END_OF_LEVEL);
      }
      MapReaders.takeBeside(line, map);
    }
    ParsedMap level = map.build();
    if (thinWalls.isEmpty()) {
      return level;
    }
    Board.Builder board = level.board().toBuilder();
    thinWalls.forEach(
        wall ->
            board.setThinWall(
                MapBuilder.requireOn(level.board(), wall.cell, wall.line), wall.side, true));
    return level.withBoard(board.build());
  }

  /** Reads the members of the level, and those of the objects that wrap it. */
  private void readLevel(int depth) throws IOException {
    object(
        (key, line) -> {
          boolean mayWrap = depth < MAX_WRAPPERS;
          if (code.skip("") == '{' && mayWrap && key.matches(WRAPPERS)) {
            readLevel(depth + 1);
          } else if (code.skip("") == '[' && mayWrap && key.matches(WRAPPERS + "s")) {
            array(
                () -> {
                  if (hasGrid) {
                    throw code.text().refusal(ReaderMessage.SECOND_GRID);
                  }
                  readLevel(depth + 1);
                });
          } else {
            readMember(key, line);
          }
        });
  }

  private void readMember(String key, Line line) throws IOException {
    int first = code.skip("");
    Setting setting = Setting.named(key).orElse(null);
    if (key.equals("grid") || (first == '[' && key.matches(GRID_KEYS))) {
      if (hasGrid) {
        throw line.refusal(ReaderMessage.SECOND_GRID);
      }
      if (first != '[') {
        throw code.unexpected(ReaderMessage.AN_ARRAY_OF_ROWS);
      }
      hasGrid = true;
      grid.read(Literals.Form.LIST);
    } else if (key.equals("format")) {
      String format = code.value();
      if (!format.matches("1|1\\.0")) {
        throw line.refusal(ReaderMessage.OTHER_FORMAT.with(Quote.of(format)));
      }
    } else if (key.equals("thinWalls") && first != 'n') {
      array(this::readThinWall);
    } else if (setting == Setting.ALSO && first == '[') {
      array(() -> map.set(Setting.ALSO, code.value(), new Line(code.text().line(), key)));
    } else if (setting != null && setting.isPosition()) {
      readPositions(setting, key);
    } else {
      String value = code.value();
      if ((setting == null && !key.equals("thinWalls"))
          || (setting == Setting.SYMBOLS && first == '{')) {
        map.surroundings().takeMember(line, value, ReaderMessage.UNREAD_JSON_POSITION);
      } else if (setting != null
          && !value.equals("null")
          && (setting == Setting.RULE || !value.isEmpty())) {
        map.set(setting, value, line);
      }
    }
  }

  /** Reads a position or an array of them. One in another form is surrounding text. */
  private void readPositions(Setting setting, String key) throws IOException {
    long line = code.text().line();
    List<String> others = new ArrayList<>();
    Item position =
        () -> {
          Line place = new Line(code.text().line(), key);
          boolean isString = CodeCursor.isQuote(code.text().peek());
          Map<String, String> members =
              code.text().peek() == '{' ? members() : Map.of("", code.value());
          String text = String.join(",", members.values());
          if (members.keySet().equals(Set.of("row", "column"))) {
            map.set(setting, members.get("row") + "," + members.get("column"), place);
          } else if (isString && text.matches("[\\d, ]*+")) {
            map.set(setting, text, place);
          } else if (others.size() < Quote.LONGEST && !text.equals("null")) {
            others.add(text);
          }
        };
    if (code.text().peek() == '[') {
      array(position);
    } else {
      position.read();
    }
    Line said = new Line(line, key + ": " + String.join(",", others));
    if (said.text().matches(setting == Setting.PIECE ? ".*\\d.*" : "(?:\\D++\\d++){3}.*")) {
      throw said.expected(ReaderMessage.A_JSON_POSITION);
    }
    map.surroundings()
        .takeMember(
            new Line(line, key), String.join(",", others), ReaderMessage.UNREAD_JSON_POSITION);
  }

  private void readThinWall() throws IOException {
    Line line = new Line(code.text().line(), "");
    Map<String, String> wall = members();
    String name = wall.getOrDefault("side", "");
    if (!List.of("up", "down", "left", "right").contains(name)
        || !wall.keySet().equals(Set.of("row", "column", "side"))) {
      throw line.refusal(ReaderMessage.BAD_THIN_WALL);
    }
    Direction side = Direction.valueOf(name.toUpperCase(Locale.ROOT));
    String position = wall.get("row") + "," + wall.get("column");
    thinWalls.add(new ThinWall(line.checking(() -> Positions.parse(position)), side, line));
  }

  private Map<String, String> members() throws IOException {
    Map<String, String> members = new LinkedHashMap<>();
    object((key, line) -> members.put(key, code.value()));
    return members;
  }

  private void object(Member member) throws IOException {
    Set<String> keys = new HashSet<>();
    list(
        '{',
        '}',
        () -> {
          long number = code.text().line();
          String key = CodeCursor.isQuote(code.text().peek()) ? code.string("") : code.word(":");
          Line line = new Line(number, key);
          code.skip("");
          code.expect(':');
          if (!keys.add(key)) {
            throw line.refusal(ReaderMessage.DUPLICATE_KEY.with(Quote.of(key)));
          }
          if (keys.size() > MAX_KEYS) {
            throw line.refusal(MapMessage.TOO_MUCH_TEXT.with(MAX_KEYS));
          }
          member.read(key, line);
        });
  }

  private void array(Item item) throws IOException {
    list('[', ']', item);
  }

  private void list(char open, char close, Item item) throws IOException {
    code.skip("");
    code.expect(open);
    while (code.skip("") != close) {
      item.read();
      if (code.skip("") != close && !code.take(',')) {
        throw code.unexpected(CoreMessage.OR.with("','", "'" + close + "'"));
      }
    }
    code.expect(close);
  }
}
