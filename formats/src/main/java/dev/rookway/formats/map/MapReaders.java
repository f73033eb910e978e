package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.Remark;
import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.formats.text.TextCursor;
import dev.rookway.internal.map.Line;
import dev.rookway.internal.map.MapBuilder;
import dev.rookway.internal.map.MapRemark;
import dev.rookway.internal.map.ParsedMap;
import dev.rookway.internal.map.SurroundingCode;
import dev.rookway.internal.map.Symbols;
import dev.rookway.internal.map.TextMapParser;
import dev.rookway.internal.text.Message;
import dev.rookway.internal.text.MessageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells a map's format from its content, and hands it to that format's {@link MapReader}. */
public final class MapReaders {
  /** A longer property of a Tiled map is a text or a script of the game. */
  private static final int LONGEST_VALUE = 200;

  private static final MapReader TEXT = reader(MapReaders::parseText);
  private static final MapReader MOVING_AI =
      reader(
          (input, map) -> {
            map.symbols().useMovingAi();
            return parseText(input, map);
          });
  private static final MapReader JSON_LEVEL = reader(JsonLevelParser::parse);

  /** Reads a format whose cells are symbols. */
  private interface Parser {
    ParsedMap parse(SniffedInput input, MapBuilder map) throws IOException;
  }

  private MapReaders() {}

  /**
   * Reads to the end of the stream, and leaves it open. An option that the format has no use for
   * gets a note.
   *
   * @param tiled the reader of Tiled's XML and JSON, which this module lacks
   * @throws BadInputException if the input is no map, has no sure meaning or is past a limit
   */
  public static Puzzle read(InputStream in, MapOptions options, MapReader tiled)
      throws IOException {
    SniffedInput input = new SniffedInput(in);
    if (input.unsupported().isPresent()) {
      throw new BadInputException(input.unsupported().get());
    }
    try {
      MapReader reader =
          switch (input.format()) {
            case XML -> withSettings(tiled);
            case JSON -> input.hasTiledKey() ? withSettings(tiled) : JSON_LEVEL;
            case TEXT -> textReader(input, options);
          };
      return reader.read(input, options);
    } catch (MessageException e) {
      throw new BadInputException(remark(MessageException.reasonOf(e)));
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static ParsedMap parseText(SniffedInput input, MapBuilder map) throws IOException {
    return TextMapParser.parse(new LineReader(new TextCursor(input.bytes())), map);
  }

  private static MapReader textReader(SniffedInput input, MapOptions options) throws IOException {
    // To the text parser, Moving AI's header is a size between two titles. A part of it is enough
    // here: with a damaged header, trees would be taken for goals.
    if (hasLine(input, "type\\s+octile")
        || (hasLine(input, "map") && hasLine(input, "(?:height|width)\\s+\\d+"))) {
      return MOVING_AI;
    }
    Literals.Start grid = input.grid().orElse(null);
    if (grid == null) {
      return TEXT;
    }
    Source before = Source.of(input.head().substring(0, grid.offset()), 1);
    return CodeParser.fits(input, before, new Symbols(options.symbols(), null))
        ? reader((code, map) -> CodeParser.parse(code, before, grid, map))
        : TEXT;
  }

  private static boolean hasLine(SniffedInput input, String form) {
    return input.above().stream().anyMatch(line -> line.text().matches("(?i)" + form));
  }

  private static MapReader reader(Parser parser) {
    return (input, options) -> {
      WallTiles walls = options.wallTiles().orElse(null);
      Symbols symbols = new Symbols(options.symbols(), walls == null ? null : walls::contains);
      MapBuilder map = new MapBuilder(symbols, options.rule());
      ParsedMap parsed = parser.parse(input, map);
      List<Remark> notes = new ArrayList<>();
      if (!options.layers().isEmpty()) {
        notes.add(Remark.of(Cause.LAYER_UNUSED, ReaderMessage.NOT_TILED));
      }
      List<String> unseen = walls == null ? List.of() : walls.unusedBy(map.rows().numbers());
      if (!unseen.isEmpty()) {
        notes.add(Remark.of(ReaderMessage.NO_SUCH_CELL.with(String.join(" or ", unseen))));
      }
      return puzzle(parsed, map, notes);
    };
  }

  /** Adds to a Tiled map the settings that stand above its document. */
  private static MapReader withSettings(MapReader tiled) {
    return (input, options) -> {
      Puzzle drawn = tiled.read(input, options);
      // That reader has applied a given rule, to which the map's properties may add.
      MapBuilder map =
          new MapBuilder(
              new Symbols(options.symbols(), null), options.rule().flatMap(given -> drawn.rule()));
      for (Line line : input.above()) {
        if (line.text().strip().regionMatches(true, 0, "symbols", 0, "symbols".length())) {
          throw line.refusal(ReaderMessage.NO_SYMBOLS_IN_TILED);
        }
        takeBeside(line, map);
      }
      return applyTo(drawn, map);
    };
  }

  /** Refuses a Tiled map that does not bear out its own properties, which are on this line. */
  public static Puzzle checkProperties(Puzzle drawn, Map<String, String> properties, long line) {
    MapBuilder map = new MapBuilder(new Symbols(Optional.empty(), null), Optional.empty());
    SurroundingCode values = new SurroundingCode(map.claims(), ReaderMessage.UNREAD_PROPERTY);
    properties.forEach(
        (name, value) -> {
          Line written = new Line(line, name + " = " + value);
          if (name.equalsIgnoreCase("symbols") && value.contains("=")) {
            throw written.refusal(ReaderMessage.NO_SYMBOLS_IN_TILED);
          } else if (value.length() <= LONGEST_VALUE) {
            values.take(written);
          }
        });
    return applyTo(drawn, map);
  }

  private static Puzzle applyTo(Puzzle drawn, MapBuilder map) {
    ParsedMap parsed = new ParsedMap(drawn.board(), drawn.rule(), drawn.start(), drawn.goals());
    return puzzle(map.applyTo(parsed), map, new ArrayList<>(drawn.notes()));
  }

  /** Takes a line that stands above or under a map of another format than text, and is no row. */
  static void takeBeside(Line line, MapBuilder map) {
    if (!map.takeSetting(line)) {
      map.skip(line);
    }
  }

  private static Puzzle puzzle(ParsedMap parsed, MapBuilder map, List<Remark> notes) {
    map.notes().forEach(note -> notes.add(remark(note)));
    return new Puzzle(
        parsed.board(), parsed.rule(), parsed.start(), parsed.goals(), List.copyOf(notes));
  }

  private static Remark remark(Message said) {
    return said instanceof MapRemark remark
        ? Remark.of(Cause.valueOf(remark.kind().name()), remark.message()).about(remark.symbols())
        : Remark.of(said);
  }
}
