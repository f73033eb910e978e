package dev.rookway.tiled;

import dev.rookway.Tile;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Remark;
import dev.rookway.internal.map.CellNames;
import dev.rookway.tiled.Collision.Passage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The objects that mean something, and the cells on which they lie. */
final class ObjectLayers {
  private record Placed(
      Element object, Optional<Tilesets.Tile> tile, Layer layer, Meaning meaning) {
    Placed with(Meaning newMeaning) {
      return new Placed(object, tile, layer, newMeaning);
    }

    /** Portals that do not say which they are pair up by their tile and their name. */
    String twins() {
      return tile.map(shown -> "tile " + shown.id()).orElse("object") + object.get("name");
    }
  }

  private final Tilesets tilesets;
  private final LinkedFiles files;
  private final Meanings meanings;
  private final ObjectShapes shapes;
  private final Map<String, Tilesets> templateTilesets = new HashMap<>();
  private final List<Placed> objects = new ArrayList<>();
  private final Map<Element, List<Outline>> outlines = new HashMap<>();
  private final List<Placed> silent = new ArrayList<>();

  ObjectLayers(Tilesets tilesets, LinkedFiles files, Meanings meanings, ObjectShapes shapes) {
    this.tilesets = tilesets;
    this.files = files;
    this.meanings = meanings;
    this.shapes = shapes;
  }

  /**
   * Reads a layer that counts.
   *
   * @param isChosen by name, which can only be for its walls if nothing on it says anything
   */
  void add(Layer layer, boolean isChosen, Consumer<Remark> notes) {
    List<Placed> found = new ArrayList<>();
    for (Element object : layer.element().children("object")) {
      if (isTemplateMissing(object)) {
        throw layer.refusal(
            Cause.UNREADABLE_LAYER,
            object,
            (Meanings.label(object) + " may be a wall, a start or a goal, and its template '")
                + (object.get("template") + "' was not found; put it there"));
      }
      found.add(understood(withTemplate(object, layer)));
    }
    Collision inherited = layer.collision();
    if (isChosen
        && inherited.equals(Collision.NONE)
        && !found.isEmpty()
        && found.stream().allMatch(placed -> placed.meaning.equals(Meaning.NONE))) {
      inherited = inherited.with(Passage.WALL);
      notes.accept(Remark.of("read the objects of '" + layer.path() + "' as walls"));
    }
    for (Placed placed : found) {
      boolean inherits = placed.meaning.equals(Meaning.NONE) && !placed.object.hasShape("text");
      Meaning meaning = inherits ? placed.meaning.with(inherited) : placed.meaning;
      if (!meaning.equals(Meaning.NONE)) {
        objects.add(placed.with(meaning));
      } else if (inherits && hasExtent(placed)) {
        silent.add(placed);
      }
    }
  }

  private static boolean hasExtent(Placed placed) {
    Element object = placed.object;
    return placed.tile.isPresent()
        || object.hasShape("polygon")
        || object.hasShape("polyline")
        || object.number("width", 0) != 0
        || object.number("height", 0) != 0;
  }

  /** Takes from layers that do not count the start or the goals, where those that do have none. */
  void addMissingEnds(List<Layer> others, TileLayers tiles) {
    List<Placed> ends = new ArrayList<>();
    for (Layer layer : others) {
      for (Element object : layer.element().children("object")) {
        Placed placed = withTemplate(object, layer);
        if (meanings.isStartOrGoal(placed.object, placed.tile)) {
          ends.add(understood(placed));
        }
      }
    }
    for (char end : List.of(CellNames.START, CellNames.GOAL)) {
      if (!tiles.anyLayerHas(tile -> tile.is(end))
          && objects.stream().noneMatch(placed -> placed.meaning.is(end))) {
        ends.stream().filter(placed -> placed.meaning.is(end)).forEach(objects::add);
      }
    }
  }

  private boolean isTemplateMissing(Element object) {
    return object.has("template") && files.root(object.get("template"), "template").isEmpty();
  }

  /** Fills in what the object leaves to its template, and finds its tile. */
  private Placed withTemplate(Element object, Layer layer) {
    Element whole = object;
    Tilesets owner = tilesets;
    if (object.has("template") && !isTemplateMissing(object)) {
      String source = object.get("template");
      Element template = files.root(source, "template").orElseThrow();
      whole = template.child("object").map(object::inheriting).orElse(object);
      if (!object.has("gid")) {
        owner =
            templateTilesets.computeIfAbsent(
                source, key -> new Tilesets(template, files.beside(source)));
      }
    }
    int id = whole.has("gid") ? TileData.parseId(whole.get("gid"), object) : 0;
    Optional<Tilesets.Tile> tile = id == 0 ? Optional.empty() : Optional.of(owner.tile(id));
    return new Placed(whole, tile, layer, Meaning.NONE);
  }

  private Placed understood(Placed placed) {
    return placed.with(meanings.ofObject(placed.object, placed.tile, placed.layer));
  }

  boolean hasWalls() {
    return objects.stream().anyMatch(placed -> placed.meaning.isWall());
  }

  /** Whether objects mark walls as games do: by their layer or by a property. */
  boolean listsCollisions() {
    return objects.stream()
        .anyMatch(
            placed ->
                placed.layer.listsCollisions() || meanings.hasCollisionProperty(placed.object));
  }

  boolean hasWalkableLayer() {
    return objects.stream().anyMatch(ObjectLayers::isWalkable);
  }

  /** One walkable object may be a door or a bridge, but a layer of them is all the ground. */
  private static boolean isWalkable(Placed placed) {
    return placed.layer.collision().passage() == Passage.WALKABLE;
  }

  /** The smallest rectangles that hold the objects' cells. */
  List<Area> bounds() {
    return objects.stream()
        .flatMap(placed -> outlinesOf(placed).stream())
        .map(Outline::bounds)
        .toList();
  }

  /** Call it once all walls are placed. */
  void refuseUnsure(PuzzleBuilder builder, Said said, List<Layer> choices) {
    for (Placed placed : silent) {
      // Beside walls, an object with a name or a class is one of the game's own, such as an enemy.
      boolean isNamed = said != Said.NOTHING && Meanings.hasName(placed.object, placed.tile);
      boolean mayBlock = Collision.ofClass(placed.object.get("name")) == Passage.WALL;
      if (mayBlock || (!isNamed && !said.leavesOpen(placed.layer))) {
        UnsureCells unsure = new UnsureCells(builder, placed.layer, choices);
        Consumer<Area> runs = unsure.of(Meanings.label(placed.object), placed.object);
        for (Outline outline : shapes.solid(placed.object, placed.tile, List.of(), placed.layer)) {
          outline.forEachWall(runs, (cell, side) -> runs.accept(cell));
        }
        unsure.refuse();
      }
    }
  }

  void place(PuzzleBuilder builder) {
    Map<String, Long> ends =
        objects.stream()
            .filter(placed -> placed.meaning.is(ClassNames.ANY_PORTAL))
            .collect(Collectors.groupingBy(Placed::twins, Collectors.counting()));
    for (Placed placed : objects) {
      if (placed.meaning.is(ClassNames.ANY_PORTAL) && ends.getOrDefault(placed.twins(), 0L) != 2) {
        if (ends.equals(Map.of(placed.twins(), 1L)) && !builder.hasPortals()) {
          continue; // The only portal leads out of the map.
        }
        throw placed.layer.refusal(
            Cause.UNREADABLE_LAYER,
            placed.object,
            Meanings.label(placed.object)
                + " is a portal without one twin; give both of its ends a name such as portal-1");
      }
      Meaning meaning = meanings.classes().withPortalNumber(placed.meaning, placed.twins());
      for (Outline outline : outlinesOf(placed)) {
        if (meaning.isWall() && isRectangle(placed) && builder.liesWithin(outline.bounds())) {
          continue; // It is the level's border.
        }
        if (meaning.isWall()) {
          builder.putWall(outline, placed.layer);
        } else {
          outline.forEachRun(run -> put(run, placed.with(meaning), builder));
        }
      }
    }
  }

  private static boolean isRectangle(Placed placed) {
    return placed.tile.isEmpty()
        && Stream.of("polygon", "polyline", "ellipse", "capsule").noneMatch(placed.object::hasShape)
        && placed.object.number("rotation", 0) == 0;
  }

  private static void put(Area run, Placed placed, PuzzleBuilder builder) {
    if (isWalkable(placed) || placed.meaning.passage() == Passage.WALKABLE) {
      builder.addGround(run);
    }
    builder.put(run, placed.meaning, placed.layer, placed.object);
  }

  private List<Outline> outlinesOf(Placed placed) {
    return outlines.computeIfAbsent(placed.object, object -> draw(placed));
  }

  private List<Outline> draw(Placed placed) {
    Meaning meaning = placed.meaning;
    if (meaning.isWall()) {
      return shapes.solid(placed.object, placed.tile, meaning.shapes(), placed.layer);
    }
    if (meaning.equals(Meaning.of(Passage.OPEN))) {
      return List.of();
    }
    boolean isItem =
        meaning.is(CellNames.GOAL) || meaning.is(Tile.Kind.KEY) || meaning.is(Tile.Kind.COIN);
    boolean isOneCell =
        meaning.is(CellNames.START)
            || meaning.is(CellNames.HELPER)
            || meaning.is(ClassNames.ANY_PORTAL)
            || meaning.is(Tile.Kind.PORTAL)
            || (isItem && placed.tile.isPresent());
    return List.of(
        isOneCell
            ? shapes.middle(placed.object, placed.tile, placed.layer)
            : shapes.region(placed.object, placed.tile, placed.layer));
  }
}
