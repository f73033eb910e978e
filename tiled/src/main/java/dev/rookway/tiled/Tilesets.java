package dev.rookway.tiled;

import static dev.rookway.formats.map.WallTiles.ID_MASK;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The tilesets of a map or a template, and their tiles by id. */
final class Tilesets {
  private static final Element NOTHING = new Element("tile", 0);

  /**
   * A tile as it is placed.
   *
   * @param flaggedId with its flips
   * @param localId within its tileset
   * @param tileset for one whose file was not found, the entry that names the file
   */
  record Tile(int flaggedId, int localId, Element element, Element tileset) {
    int id() {
      return flaggedId & ID_MASK;
    }

    Flips flips() {
      return Flips.of(flaggedId);
    }

    /** The name of the tileset's file, if it was not found. */
    Optional<String> missingFile() {
      return Optional.of(tileset.get("source")).filter(source -> !source.isEmpty());
    }

    /** The objects that were drawn on it in the collision editor. */
    List<Element> shapes() {
      return element.children("objectgroup").stream()
          .flatMap(group -> group.children("object").stream())
          .toList();
    }

    /** In pixels. Each tile of a collection of images has a size of its own. */
    Vector size(Element map) {
      List<Vector> sizes =
          List.of(
              sizeOf(element, ""),
              sizeOf(element.child("image").orElse(NOTHING), ""),
              sizeOf(element, "image"),
              sizeOf(tileset, "tile"));
      return sizes.stream()
          .filter(size -> size.x() > 0 && size.y() > 0)
          .findFirst()
          .orElse(sizeOf(map, "tile"));
    }

    private static Vector sizeOf(Element sized, String prefix) {
      return new Vector(sized.number(prefix + "width", 0), sized.number(prefix + "height", 0));
    }

    /** How far its picture is drawn from its place, in pixels. */
    Vector offset() {
      return Vector.of(tileset.child("tileoffset").orElse(NOTHING));
    }

    /** The point of the picture that an object's position gives, such as "topleft". */
    Optional<String> alignment() {
      return Optional.of(tileset.get("objectalignment"))
          .filter(alignment -> !alignment.isEmpty() && !alignment.equals("unspecified"));
    }
  }

  private final TreeMap<Integer, Element> byFirstId = new TreeMap<>();
  private final Map<Integer, Element> tiles = new HashMap<>();

  Tilesets(Element owner, LinkedFiles files) {
    for (Element entry : owner.children("tileset")) {
      Optional<Element> file =
          entry.has("source") ? files.root(entry.get("source"), "tileset") : Optional.empty();
      byFirstId.put(entry.positive("firstgid"), file.orElse(entry));
    }
    byFirstId.forEach(this::addTiles);
  }

  private void addTiles(int firstId, Element tileset) {
    List<Element> described = new ArrayList<>(tileset.children("tile"));
    described.addAll(table(tileset, "tiles"));
    for (Element tile : described) {
      idOf(tile, firstId).ifPresent(id -> tiles.put(id, tile));
    }
    for (Element entry : table(tileset, "tileproperties")) {
      Element properties = new Element("properties", 0);
      properties.attributes().putAll(entry.attributes());
      idOf(entry, firstId)
          .map(id -> tiles.computeIfAbsent(id, key -> new Element("tile", 0)))
          .ifPresent(tile -> tile.add(properties));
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

  Tile tile(int flaggedId) {
    Map.Entry<Integer, Element> tileset = byFirstId.floorEntry(flaggedId & ID_MASK);
    return new Tile(
        flaggedId,
        tileset == null ? -1 : (flaggedId & ID_MASK) - tileset.getKey(),
        tiles.getOrDefault(flaggedId & ID_MASK, NOTHING),
        tileset == null ? NOTHING : tileset.getValue());
  }

  List<Element> all() {
    return List.copyOf(byFirstId.values());
  }

  /** The tiles of which a tileset says anything. */
  List<Tile> described() {
    return tiles.keySet().stream().map(this::tile).toList();
  }
}
