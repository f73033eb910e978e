package dev.rookway.tiled;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.text.Quote;
import dev.rookway.tiled.Collision.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A layer or a group of layers, with what it inherits from its groups. Whether it is visible does
 * not count, since games hide their collision layers.
 *
 * @param offset on the screen
 * @param collision what it says of the tiles and objects on it that say nothing themselves
 * @param listsCollisions whether it marks walls as games do, by a property or as "Collision"
 */
record Layer(
    Element element,
    Kind kind,
    @Nullable Layer group,
    Vector offset,
    Collision collision,
    boolean listsCollisions) {
  enum Kind {
    TILES,
    OBJECTS,
    IMAGE,
    GROUP
  }

  /** Every layer and group of a map, from the bottom up. */
  static List<Layer> all(Element map, CustomProperties properties) {
    List<Layer> layers = new ArrayList<>();
    collect(map, null, properties, layers);
    return layers;
  }

  private static void collect(
      Element parent, @Nullable Layer group, CustomProperties properties, List<Layer> layers) {
    for (Element child : parent.children()) {
      Kind kind = kindOf(child);
      if (kind == null) {
        continue;
      }
      Vector offset = new Vector(child.number("offsetx", 0), child.number("offsety", 0));
      Collision own = Collision.of(properties.of(child));
      Passage passage =
          own.passage()
              .or(Collision.ofClass(child.className()))
              .or(Collision.ofLayerName(child.get("name")));
      boolean lists =
          passage == Passage.WALL
              && (own.blocks() || Collision.namesCollisions(child.className() + child.get("name")));
      Layer layer =
          group == null
              ? new Layer(child, kind, null, offset, own.with(passage), lists)
              : new Layer(
                  child,
                  kind,
                  group,
                  offset.plus(group.offset),
                  group.under(own.with(passage)),
                  lists || group.listsCollisions);
      layers.add(layer);
      if (kind == Kind.GROUP) {
        collect(child, layer, properties, layers);
      }
    }
  }

  /** In JSON everything is a layer with a type. In TMX a layer is a tile layer. */
  private static @Nullable Kind kindOf(Element child) {
    return switch (child.name().equals("layer") && child.has("type")
        ? child.get("type")
        : child.name()) {
      case "layer", "tilelayer" -> Kind.TILES;
      case "objectgroup" -> Kind.OBJECTS;
      case "imagelayer" -> Kind.IMAGE;
      case "group" -> Kind.GROUP;
      default -> null;
    };
  }

  /** What holds for something on this layer: what it says itself, or else what the layer says. */
  Collision under(Collision own) {
    return own.equals(Collision.NONE) ? collision : own;
  }

  /** The layers that are named, or lie in a group that is; with no names, all of them. */
  static List<Layer> choose(List<Layer> all, List<String> names) {
    List<Layer> named = names.stream().flatMap(name -> find(all, name).stream()).toList();
    return all.stream()
        .filter(layer -> layer.kind != Kind.GROUP)
        .filter(layer -> names.isEmpty() || layer.withGroups().anyMatch(named::contains))
        .toList();
  }

  /** A tile layer and an object layer may share a name, and then both count. */
  private static List<Layer> find(List<Layer> all, String wanted) {
    List<Predicate<Layer>> ways =
        List.of(
            layer -> layer.path().equals(wanted),
            layer -> layer.name().equals(wanted),
            layer -> layer.path().equalsIgnoreCase(wanted) || layer.name().equalsIgnoreCase(wanted),
            layer -> layer.element.get("id").equals(wanted));
    for (boolean isGroup : List.of(false, true)) {
      for (Predicate<Layer> way : ways) {
        List<Layer> found =
            all.stream().filter(way.and(layer -> (layer.kind == Kind.GROUP) == isGroup)).toList();
        if (found.stream().map(Layer::kind).distinct().count() < found.size()) {
          throw unsure("several layers are called " + Quote.of(wanted), found);
        } else if (!found.isEmpty()) {
          return found;
        }
      }
    }
    throw unsure("no layer is called " + Quote.of(wanted), all);
  }

  /** A refusal that lists the layers to choose from. */
  static BadInputException unsure(String problem, List<Layer> choices) {
    return new BadInputException(
        Cause.UNSURE_LAYER, problem + "; the choices are " + labels(choices));
  }

  static String labels(List<Layer> layers) {
    return layers.stream().map(Layer::label).collect(Collectors.joining(", "));
  }

  private Stream<Layer> withGroups() {
    return group == null ? Stream.of(this) : Stream.concat(group.withGroups(), Stream.of(this));
  }

  String name() {
    return element.get("name");
  }

  /** Its name, after those of its groups. */
  String path() {
    return withGroups().map(Layer::name).collect(Collectors.joining("/"));
  }

  private String label() {
    return "'" + path() + "'" + (element.has("id") ? " (id " + element.get("id") + ")" : "");
  }

  boolean isNamedForWalls() {
    return collision.passage() == Passage.WALL;
  }

  boolean isNamedForScenery() {
    return withGroups().map(Layer::name).anyMatch(Collision::namesScenery);
  }

  /** A refusal of something on this layer, which stands in the file at {@code place}. */
  BadInputException refusal(Cause cause, Element place, String problem) {
    return place.refusal(cause, "layer '" + path() + "': " + problem);
  }

  /** The rectangles of tiles: the chunks of an infinite map's layer, or else the whole layer. */
  List<TileData> data(Element map) {
    Element holder = element.child("data").orElse(element);
    List<TileData> parts = new ArrayList<>();
    for (Element chunk : holder.children("chunk")) {
      parts.add(
          new TileData(Area.of(chunk, chunk.whole("x"), chunk.whole("y")), chunk, holder, this));
    }
    if (parts.isEmpty() && !(Area.isInfinite(map) && holder.text().toString().isBlank())) {
      parts.add(
          new TileData(Area.of(element.has("width") ? element : map, 0, 0), holder, holder, this));
    }
    return parts;
  }
}
