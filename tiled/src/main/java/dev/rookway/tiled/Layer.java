package dev.rookway.tiled;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A tile layer or an object layer, taken out of its groups.
 *
 * @param path its name, after those of its groups
 * @param offset on the screen, with those of its groups added
 */
record Layer(Element element, String path, Vector offset) {
  /** Every layer of a kind, which is "tilelayer" or "objectgroup". */
  static List<Layer> all(Element map, String kind) {
    List<Layer> layers = new ArrayList<>();
    new Layer(map, "", new Vector(0, 0)).collect(kind, layers);
    return layers;
  }

  private void collect(String kind, List<Layer> layers) {
    for (Element child : element.children()) {
      String childKind = kindOf(child);
      if (childKind.equals(kind)) {
        layers.add(inner(child));
      } else if (childKind.equals("group")) {
        inner(child).collect(kind, layers);
      }
    }
  }

  /** In JSON everything is a layer with a type. In TMX a layer is a tile layer. */
  private static String kindOf(Element child) {
    if (!child.name().equals("layer")) {
      return child.name();
    }
    return child.has("type") ? child.get("type") : "tilelayer";
  }

  private Layer inner(Element child) {
    return new Layer(
        child,
        path.isEmpty() ? child.get("name") : path + "/" + child.get("name"),
        offset.plus(new Vector(child.number("offsetx", 0), child.number("offsety", 0))));
  }

  /**
   * The layer that was asked for, or else the only one, the only one that is marked as walls, or
   * the only one with tiles that collide.
   */
  static Layer choose(List<Layer> layers, @Nullable String wanted, Predicate<Layer> collides) {
    if (layers.isEmpty()) {
      throw new BadInputException("the Tiled map has no tile layer");
    }
    if (wanted == null) {
      List<Layer> likely =
          layers.size() == 1 ? layers : layers.stream().filter(Layer::isMarkedAsWalls).toList();
      likely = likely.isEmpty() ? layers.stream().filter(collides).toList() : likely;
      return only(likely, "cannot tell which layer holds the walls", layers);
    }
    List<Predicate<Layer>> ways =
        List.of(
            layer -> layer.path.equals(wanted),
            layer -> layer.name().equals(wanted),
            layer -> layer.path.equalsIgnoreCase(wanted) || layer.name().equalsIgnoreCase(wanted),
            layer -> layer.element.get("id").equals(wanted));
    for (Predicate<Layer> way : ways) {
      List<Layer> found = layers.stream().filter(way).toList();
      if (!found.isEmpty()) {
        return only(found, "several layers are called '" + wanted + "'", found);
      }
    }
    return only(List.of(), "no tile layer is called '" + wanted + "'", layers);
  }

  private static Layer only(List<Layer> found, String problem, List<Layer> choices) {
    if (found.size() == 1) {
      return found.get(0);
    }
    throw new BadInputException(
        Cause.UNSURE_LAYER,
        problem
            + "; the choices are "
            + choices.stream().map(Layer::label).collect(Collectors.joining(", ")));
  }

  private String name() {
    return element.get("name");
  }

  private String label() {
    return "'" + path + "'" + (element.has("id") ? " (id " + element.get("id") + ")" : "");
  }

  /** By a custom property, or else by its name. */
  boolean isMarkedAsWalls() {
    return CollisionNames.fromProperties(element.properties())
        .orElse(CollisionNames.isLayerName(name()));
  }

  /** The ids that it has, with their flip flags, of those that are asked for. */
  Set<Integer> ids(Element map, IntPredicate wanted) {
    Set<Integer> ids = new HashSet<>();
    for (TileData part : data(map)) {
      part.forEach(
          (x, y, id) -> {
            if (wanted.test(id)) {
              ids.add(id);
            }
          });
    }
    return ids;
  }

  /** The rectangles of tiles: the chunks of an infinite map's layer, or else the whole layer. */
  List<TileData> data(Element map) {
    Element holder = element.child("data").orElse(element);
    List<TileData> parts = new ArrayList<>();
    for (Element chunk : holder.children("chunk")) {
      parts.add(
          new TileData(Area.of(chunk, chunk.whole("x"), chunk.whole("y")), chunk, holder, path));
    }
    if (parts.isEmpty() && !(Area.isInfinite(map) && holder.text().toString().isBlank())) {
      parts.add(
          new TileData(Area.of(element.has("width") ? element : map, 0, 0), holder, holder, path));
    }
    return parts;
  }
}
