package dev.rookway.tiled;

import static dev.rookway.formats.map.WallTiles.ID_MASK;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What a map's tilesets say of each tile. An id may have its flip flags. */
final class Tilesets {
  private static final Element NOTHING = new Element("tile", 0);

  private final TreeMap<Integer, Element> byFirstId = new TreeMap<>();
  private final Map<Integer, Element> tiles = new HashMap<>();
  private final Map<Integer, Boolean> blocking = new HashMap<>();
  private final List<String> missing = new ArrayList<>();

  /** The owner is a map or a template. */
  Tilesets(Element owner, LinkedFiles files) {
    for (Element entry : owner.children("tileset")) {
      Optional<Element> tileset =
          entry.has("source") ? files.root(entry.get("source"), "tileset") : Optional.of(entry);
      if (tileset.isEmpty()) {
        missing.add(entry.get("source"));
      }
      byFirstId.put(entry.positive("firstgid"), tileset.orElse(entry));
    }
    byFirstId.forEach(this::addTiles);
  }

  private void addTiles(int firstId, Element tileset) {
    List<Element> described = new ArrayList<>(tileset.children("tile"));
    described.addAll(table(tileset, "tiles"));
    for (Element tile : described) {
      idOf(tile, firstId)
          .ifPresent(
              id -> {
                tiles.put(id, tile);
                addProperties(id, tile.properties());
              });
    }
    for (Element properties : table(tileset, "tileproperties")) {
      idOf(properties, firstId).ifPresent(id -> addProperties(id, properties.attributes()));
    }
  }

  /** Before Tiled 1.2, JSON kept the tiles and their properties in objects, under their ids. */
  private static List<Element> table(Element tileset, String name) {
    List<Element> entries = new ArrayList<>();
    tileset.children(name).forEach(table -> entries.addAll(table.children()));
    entries.forEach(entry -> entry.attributes().put("id", entry.name()));
    return entries;
  }

  /** A tileset that has grown since the map was saved must not claim the next one's ids. */
  private Optional<Integer> idOf(Element tile, int firstId) {
    return Optional.of(firstId + tile.whole("id"))
        .filter(id -> Integer.valueOf(firstId).equals(byFirstId.floorKey(id)));
  }

  private void addProperties(int id, Map<String, String> properties) {
    CollisionNames.fromProperties(properties).ifPresent(blocks -> blocking.put(id, blocks));
  }

  /** A tile's class, or "". */
  String classOf(int id) {
    return tile(id).className();
  }

  List<String> allClasses() {
    return tiles.values().stream().map(Element::className).toList();
  }

  /** What the tile's properties say, if anything. */
  Optional<Boolean> blocks(int id) {
    return Optional.ofNullable(blocking.get(id & ID_MASK));
  }

  boolean anyBlocks() {
    return blocking.containsValue(true);
  }

  /** In pixels. Each tile of a collection of images has a size of its own. */
  Vector sizeOf(int id, Element map) {
    Element tile = tile(id);
    Element tileset = tilesetOf(id);
    List<Vector> sizes =
        List.of(
            size(tile, ""),
            size(tile.child("image").orElse(NOTHING), ""),
            size(tile, "image"),
            size(tileset, "tile"));
    return sizes.stream()
        .filter(size -> size.x() > 0 && size.y() > 0)
        .findFirst()
        .orElse(size(map, "tile"));
  }

  private static Vector size(Element element, String prefix) {
    return new Vector(element.number(prefix + "width", 0), element.number(prefix + "height", 0));
  }

  /** How far the tile's picture is drawn from its place, in pixels. */
  Vector offsetOf(int id) {
    return Vector.of(tilesetOf(id).child("tileoffset").orElse(NOTHING));
  }

  /** The point of the picture that an object's position gives, such as "topleft". */
  Optional<String> alignmentOf(int id) {
    return Optional.of(tilesetOf(id).get("objectalignment"))
        .filter(alignment -> !alignment.isEmpty() && !alignment.equals("unspecified"));
  }

  /** The tileset files that were not found. */
  List<String> missing() {
    return missing;
  }

  private Element tile(int id) {
    return tiles.getOrDefault(id & ID_MASK, NOTHING);
  }

  private Element tilesetOf(int id) {
    Map.Entry<Integer, Element> entry = byFirstId.floorEntry(id & ID_MASK);
    return entry == null ? NOTHING : entry.getValue();
  }
}
