package dev.rookway.tiled;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A tile or an object, which may show a tile.
 *
 * @param label names it in a refusal
 */
record TileOrObject(
    String label, Layer layer, Optional<Tilesets.Tile> tile, Optional<Element> object) {
  List<String> names() {
    return namesOf(object, tile);
  }

  BadInputException refusal(Cause cause, String problem) {
    return layer.refusal(cause, object.orElse(layer.element()), label + " " + problem);
  }

  /** Its own statement can be replaced by a list of wall tiles, unless it is an object. */
  Cause cause() {
    return object.isPresent() ? Cause.UNREADABLE_LAYER : Cause.UNSURE_TILES;
  }

  /** The object's name and class, then its tile's class. */
  static List<String> namesOf(Optional<Element> object, Optional<Tilesets.Tile> tile) {
    return Stream.concat(
            object.stream().flatMap(own -> Stream.of(own.get("name"), own.className())),
            tile.stream().map(shown -> shown.element().className()))
        .filter(name -> !name.isEmpty())
        .toList();
  }
}
