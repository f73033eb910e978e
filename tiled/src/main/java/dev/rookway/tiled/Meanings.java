package dev.rookway.tiled;

import dev.rookway.Rule;
import dev.rookway.Tile;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Remark;
import dev.rookway.formats.text.Quote;
import dev.rookway.internal.map.CellNames;
import dev.rookway.tiled.Collision.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Works out what a tile or an object means, by one order for both: a class or name that Rookway
 * plays, then custom properties, collision shapes, any other class or name, terrains, and last its
 * layer.
 */
final class Meanings {
  private static final Pattern COST =
      Pattern.compile(
          "(?i)(?:.*\\.)?(?:ge|move(?:ment)?|walk|path|travel|terrain)?[ _-]?(?:cost|weight)");
  private static final Pattern ONE = Pattern.compile("1(?:\\.0*)?|");

  private final CustomProperties properties;
  private final NamedTiles named;
  private final Optional<Rule> rule;
  private final ClassNames classes;
  private final Terrains terrains;

  Meanings(CustomProperties properties, NamedTiles named, Optional<Rule> rule) {
    this.properties = properties;
    this.terrains = new Terrains(properties);
    this.named = named;
    this.classes = new ClassNames(rule);
    this.rule = rule;
  }

  /**
   * What a tile on a tile layer says, without what the layer says of collisions.
   *
   * @param kinds how many different tiles the layer has
   */
  Meaning ofTile(Tilesets.Tile tile, Layer layer, long kinds) {
    TileOrObject subject =
        new TileOrObject("tile " + tile.id(), layer, Optional.of(tile), Optional.empty());
    // A layer of walls needs no tileset, unless some of its tiles may be holes, arrows and so on.
    if (!layer.isNamedForWalls() || (kinds > 1 && classes.maySlide())) {
      requireTileset(subject);
    }
    return of(subject, tile.flips());
  }

  /** The same for an object, with its template filled in. */
  Meaning ofObject(Element object, Optional<Tilesets.Tile> tile, Layer layer) {
    TileOrObject subject = new TileOrObject(label(object), layer, tile, Optional.of(object));
    requireTileset(subject);
    double degrees = object.number("rotation", 0);
    return of(subject, tile.map(shown -> shown.flips().turned(degrees)).orElse(Flips.NONE));
  }

  static String label(Element object) {
    String name = object.has("name") ? " " + Quote.of(object.get("name")) : "";
    return object.has("id") ? "object " + object.get("id") + name : "the object" + name;
  }

  static boolean hasName(Element object, Optional<Tilesets.Tile> tile) {
    return !TileOrObject.namesOf(Optional.of(object), tile).isEmpty();
  }

  /** Whether an object is a start or a goal. It refuses nothing. */
  boolean isStartOrGoal(Element object, Optional<Tilesets.Tile> tile) {
    return Stream.concat(
            TileOrObject.namesOf(Optional.of(object), tile).stream(),
            namesInProperties(tile, Optional.of(object)).stream())
        .flatMap(name -> ClassNames.symbolOf(name).stream())
        .findFirst()
        .filter(symbol -> symbol == CellNames.START || symbol == CellNames.GOAL)
        .isPresent();
  }

  private void requireTileset(TileOrObject subject) {
    Optional<String> file = subject.tile().flatMap(Tilesets.Tile::missingFile);
    if (file.isPresent() && !named.listsWalls() && givenCode(subject).isEmpty()) {
      throw subject.refusal(
          Cause.UNSURE_TILES,
          "may be a wall or not, and its tileset '" + file.get() + "' was not found; put it there");
    }
  }

  private Meaning of(TileOrObject subject, Flips flips) {
    Optional<Character> given = givenCode(subject);
    if (given.isPresent()) {
      return given.get() == Tile.WALL.symbol()
          ? Meaning.of(Passage.WALL)
          : classes.placed(given.get(), flips);
    }
    Optional<Meaning> byName = classes.byName(subject.names(), subject, flips);
    if (byName.isPresent() && !yieldsToCollision(byName.get())) {
      return byName.get();
    }
    // A list of wall tiles replaces all that the tiles say of collisions.
    Optional<Tilesets.Tile> tile = subject.tile().filter(any -> !named.listsWalls());
    Collision collision = playable(collisionOf(tile, subject.object()), subject);
    if (!collision.sides().isEmpty() && !flips.equals(Flips.NONE)) {
      throw oneWay(subject, collision.sides().values().iterator().next());
    }
    boolean mayCollide = collision.passage().or(Passage.WALL) == Passage.WALL;
    List<Element> shapes = mayCollide ? solidShapes(tile, subject) : List.of();
    Passage passage = collision.passage();
    if (shapes.isEmpty()) {
      passage = passage.or(byName.map(Meaning::passage).orElseGet(() -> byOtherName(subject)));
    }
    if (passage != Passage.WALL && shapes.isEmpty() && subject.object().isEmpty()) {
      subject.tile().ifPresent(open -> refuseCost(open, subject.layer()));
    }
    boolean isWall = passage == Passage.WALL || !shapes.isEmpty();
    if (!isWall && !collision.blocks() && byName.isEmpty() && !subject.layer().isNamedForWalls()) {
      Optional<Meaning> byProperty =
          classes.byName(namesInProperties(subject.tile(), subject.object()), subject, flips);
      if (byProperty.isPresent() && !(byProperty.get().isGround() && passage == Passage.WALKABLE)) {
        return byProperty.get();
      }
    }
    if (passage == Passage.UNSAID && !isWall) {
      Passage byTerrain =
          tile.map(terrains::of).filter(said -> said != Passage.UNSURE).orElse(Passage.UNSAID);
      boolean layerDecides =
          byTerrain == Passage.UNSAID
              || (byTerrain != Passage.WALL && !subject.layer().collision().equals(Collision.NONE));
      return layerDecides ? classes.byLayerName(subject) : Meaning.of(byTerrain);
    }
    Optional<Character> ground = byName.flatMap(Meaning::symbol).filter(any -> !isWall);
    return new Meaning(collision.with(passage), ground, List.of(), shapes);
  }

  /** Whether the terrain, the class or a property of a silent tile suggests that it blocks. */
  boolean mayBlock(Tilesets.Tile tile) {
    return terrains.of(tile) == Passage.UNSURE
        || Collision.mayBlock(tile.element().className())
        || Collision.mayBlock(properties.of(tile.element()));
  }

  ClassNames classes() {
    return classes;
  }

  private Optional<Character> givenCode(TileOrObject subject) {
    return subject.tile().flatMap(tile -> named.codeOf(tile.id()));
  }

  /** A wall may be a secret door and floor may be blocked, but a hole stays a hole. */
  private static boolean yieldsToCollision(Meaning named) {
    return named.isWall() || (named.isGround() && named.thinWalls().isEmpty());
  }

  /**
   * Those of the names that {@link Collision#namesIn} finds, which are played and have no state. An
   * object with a class of its own, such as an npc, is no marker and no portal.
   */
  private List<String> namesInProperties(Optional<Tilesets.Tile> tile, Optional<Element> object) {
    Predicate<Character> counts =
        symbol ->
            CellNames.tileOf(symbol)
                .filter(any -> symbol != ClassNames.ANY_PORTAL)
                .map(own -> !own.equals(Tile.WALL) && !own.kind().hasState())
                .orElse(!hasClass(object));
    return Collision.namesIn(propertiesOf(tile, object)).stream()
        .filter(name -> ClassNames.symbolOf(name).filter(counts).isPresent())
        .toList();
  }

  /** By a name that only says whether it collides, such as "Solid". A class wins over a name. */
  private Passage byOtherName(TileOrObject subject) {
    Passage passage = Passage.UNSAID;
    if (subject.object().isPresent() || !named.listsWalls()) {
      boolean hasBoth =
          hasClass(subject.object()) && !subject.object().orElseThrow().get("name").isEmpty();
      for (String name : subject.names().stream().skip(hasBoth ? 1 : 0).toList()) {
        if (Collision.isOneWay(name)) {
          throw oneWay(subject, name);
        }
        passage = passage.or(Collision.ofClass(name));
      }
    }
    return passage;
  }

  private Collision collisionOf(Optional<Tilesets.Tile> tile, Optional<Element> object) {
    return Collision.of(propertiesOf(tile, object));
  }

  private Map<String, String> propertiesOf(Optional<Tilesets.Tile> tile, Optional<Element> object) {
    Stream<Element> inherited =
        tile.stream().flatMap(own -> Stream.of(own.tileset(), own.element()));
    Element[] owners = Stream.concat(inherited, object.stream()).toArray(Element[]::new);
    Map<String, String> all = properties.of(owners);
    // A tileset's name is not that of its tiles, and an object's class wins over a name.
    if (all.containsKey("name")
        && (hasClass(object) || !properties.of(owners[owners.length - 1]).containsKey("name"))) {
      all.remove("name");
    }
    return all;
  }

  private static boolean hasClass(Optional<Element> object) {
    return object.filter(own -> !own.className().isEmpty()).isPresent();
  }

  private List<Element> solidShapes(Optional<Tilesets.Tile> tile, TileOrObject subject) {
    List<Element> solid = new ArrayList<>();
    for (Element shape : tile.map(Tilesets.Tile::shapes).orElse(List.of())) {
      Map<String, String> own = properties.of(shape);
      Collision collision = Collision.of(own);
      if (Collision.isOneWay(shape.className())) {
        throw oneWay(subject, shape.className());
      } else if (!collision.sides().isEmpty()) {
        throw oneWay(subject, collision.sides().values().iterator().next());
      }
      Passage passage =
          playable(collision, subject).passage().or(Collision.ofClass(shape.className()));
      boolean isMark =
          shape.hasShape("point")
              || shape.hasShape("text")
              || own.containsKey("navigation_layer")
              || own.containsKey("occlusion_layer");
      if (passage.or(isMark ? Passage.OPEN : Passage.WALL) == Passage.WALL) {
        solid.add(shape);
      }
    }
    return solid;
  }

  /** A tile's cost may be that of a move onto it, or its price in the game. */
  private void refuseCost(Tilesets.Tile tile, Layer layer) {
    if (layer.isNamedForWalls() || !rule.orElse(Rule.step()).allows(Tile.weight(1))) {
      return;
    }
    properties
        .of(tile.tileset(), tile.element())
        .forEach(
            (name, value) -> {
              if (COST.matcher(name).matches() && !ONE.matcher(value).matches()) {
                String problem =
                    ("tile %1$d has the property %2$s = %3$s; if a move onto it costs N, give it"
                            + " the class weight-N or name it in the symbols, as weight-N=%1$d")
                        .formatted(tile.id(), Quote.of(name), Quote.of(value));
                Remark remark =
                    layer.refusal(Cause.UNSURE_SYMBOL, layer.element(), problem).remark();
                throw new BadInputException(remark.about("open=" + tile.id()));
              }
            });
  }

  private static Collision playable(Collision collision, TileOrObject subject) {
    if (collision.oneWay().isPresent()) {
      throw oneWay(subject, collision.oneWay().get());
    }
    return collision;
  }

  private static BadInputException oneWay(TileOrObject subject, String name) {
    return subject.refusal(subject.cause(), PuzzleBuilder.collidesOneWay(name));
  }

  /** Whether a tile's properties say that it collides, be it in use or not. */
  boolean hasCollisionProperty(Tilesets.Tile tile) {
    return collisionOf(Optional.of(tile), Optional.empty()).blocks();
  }

  boolean hasCollisionProperty(Element object) {
    return collisionOf(Optional.empty(), Optional.of(object)).blocks();
  }
}
