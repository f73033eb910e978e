package dev.rookway.tiled;

import dev.rookway.Rule;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.Remark;
import dev.rookway.formats.map.MapReaders;
import dev.rookway.formats.text.Quote;
import dev.rookway.tiled.Collision.Passage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The custom properties that speak of the whole map. */
final class MapProperties {
  private static final Pattern LIST =
      Pattern.compile(".* (?:(?:tile|layer|g?id)s?(?: names?)?|index(?:es)?|indices)");

  /** Any other name of several words, such as scrollSpeed or playerX, is the game's own. */
  private static final Pattern OF_BOARD =
      Pattern.compile("\\S++|.*\\b(?:wrap|diagonal|row|col|cell|tile|mode|move|rule).*");

  private final Element map;
  private final CustomProperties reader;
  private final Map<String, String> properties;

  MapProperties(Element map, CustomProperties reader) {
    this.map = map;
    this.reader = reader;
    this.properties = reader.of(map);
  }

  /**
   * Refuses {@code solidTiles = 3,4} and {@code collisionLayer = Trees}. Ids may count from 0 or 1,
   * and a game may take all of a layer's tiles or only some.
   */
  void refuseListsOfWalls(List<Layer> layers, Tilesets tilesets) {
    properties.forEach(
        (name, value) -> {
          if (layers.stream()
              .noneMatch(each -> each.isNamedForWalls() && each.name().equals(value))) {
            refuseList("the map's", name, value);
          }
        });
    for (Element tileset : tilesets.all()) {
      reader
          .of(tileset)
          .forEach(
              (name, value) -> {
                // A tileset's layer is one of a physics engine.
                if (!Collision.words(name).contains("layer")) {
                  refuseList("a tileset's", name, value);
                }
              });
    }
  }

  private void refuseList(String owner, String name, String value) {
    if (LIST.matcher(String.join(" ", Collision.words(name))).matches()
        && Collision.ofLayerName(name) != Passage.UNSAID
        && !value.matches("true|false|")) {
      throw map.refusal(
          Cause.UNSURE_TILES,
          (owner + " property " + Quote.of(name) + " may list the walls;")
              + " give those tiles or layers the property collides, and delete it");
    }
  }

  /** Holds those that speak of the board against it, as a program's values are. */
  Puzzle check(Puzzle drawn) {
    Map<String, String> ofBoard = new LinkedHashMap<>(properties);
    ofBoard
        .keySet()
        .removeIf(name -> !OF_BOARD.matcher(String.join(" ", Collision.words(name))).matches());
    return MapReaders.checkProperties(drawn, ofBoard, map.line());
  }

  /**
   * Reads {@code rule} and {@code also}, which mean what a text map's do.
   *
   * @param given replaces the property {@code rule}, with the further kinds that add to that
   */
  Optional<Rule> rule(Optional<Rule> given, Consumer<Remark> notes) {
    Optional<String> own = values("rule").stream().findFirst();
    // Tiled allows a name only once, so further ones are numbered, or the items of a list.
    List<String> further =
        values("also[\\W_\\d]*").stream()
            .flatMap(value -> List.of(value.split("[;\n]", -1)).stream())
            .filter(kind -> !kind.isBlank())
            .map(String::strip)
            .toList();
    if (given.isPresent() && own.isPresent()) {
      if (!further.isEmpty()) {
        notes.accept(
            Remark.of(
                "the given rule replaces the map's properties 'rule' and 'also', with "
                    + Quote.of(String.join("; ", further))));
      }
      return given;
    }
    Optional<Rule> rule = given.or(() -> own.map(text -> parse("rule", () -> Rule.parse(text))));
    if (rule.isEmpty() && !further.isEmpty()) {
      throw new BadInputException("the map has the property 'also', but no property 'rule'");
    }
    for (String kind : further) {
      rule = rule.map(sofar -> parse("also", () -> sofar.also(kind)));
    }
    return rule;
  }

  private List<String> values(String name) {
    return properties.entrySet().stream()
        .filter(property -> property.getKey().matches("(?i)" + name))
        .map(Map.Entry::getValue)
        .toList();
  }

  private static Rule parse(String name, Supplier<Rule> parser) {
    return BadInputException.checking(
        parser, problem -> new BadInputException(problem).in("the map's property '" + name + "'"));
  }
}
