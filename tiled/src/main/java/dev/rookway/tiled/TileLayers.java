package dev.rookway.tiled;

import dev.rookway.Tile;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Remark;
import dev.rookway.formats.map.WallTiles;
import dev.rookway.formats.text.Quote;
import dev.rookway.tiled.Collision.Passage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The tile layers that count. Each is decoded twice: first to learn which tiles it has, on which
 * the meaning of its silent tiles depends, and then to place them. A tile or an object is silent if
 * it says nothing of what it is.
 */
final class TileLayers {
  /** A layer, and what each of the ids on it says. The empty cell is not among them. */
  private record Used(Layer layer, Map<Integer, Meaning> tiles, boolean hasEmptyCells) {
    boolean has(Predicate<Meaning> wanted) {
      return tiles.values().stream().anyMatch(wanted);
    }
  }

  private final Element map;
  private final Tilesets tilesets;
  private final Meanings meanings;
  private final NamedTiles named;
  private final Consumer<Remark> notes;
  private final List<Used> layers = new ArrayList<>();

  /** Whether the layers were chosen by name. */
  private final boolean areChosen;

  /** Whether a layer that does not count is named for walls. */
  private final boolean hasOtherWalls;

  TileLayers(
      Element map,
      List<Layer> counted,
      List<Layer> others,
      Tilesets tilesets,
      Meanings meanings,
      NamedTiles named,
      boolean areChosen,
      Consumer<Remark> notes) {
    this.map = map;
    this.tilesets = tilesets;
    this.meanings = meanings;
    this.named = named;
    this.areChosen = areChosen;
    this.notes = notes;
    this.hasOtherWalls = others.stream().anyMatch(Layer::isNamedForWalls);
    counted.stream().filter(layer -> layer.kind() == Layer.Kind.TILES).forEach(this::add);
  }

  private void add(Layer layer) {
    Set<Integer> ids = new LinkedHashSet<>();
    for (TileData data : layer.data(map)) {
      if (!Area.isInfinite(map) && !data.area().equals(Area.of(map, 0, 0))) {
        throw layer.refusal(Cause.OTHER, layer.element(), "it is not the size of the map");
      }
      data.addIdsTo(ids);
    }
    boolean hasEmptyCells = ids.removeIf(id -> (id & WallTiles.ID_MASK) == 0);
    long kinds = ids.stream().map(id -> id & WallTiles.ID_MASK).distinct().count();
    Map<Integer, Meaning> tiles = new LinkedHashMap<>();
    ids.forEach(id -> tiles.put(id, meanings.ofTile(tilesets.tile(id), layer, kinds)));
    layers.add(new Used(layer, tiles, hasEmptyCells || tiles.isEmpty()));
  }

  /** The offset of the layer whose cells are the board's: the first with walls. */
  Vector origin() {
    return first(used -> used.layer.isNamedForWalls())
        .or(() -> first(used -> used.has(Meaning::isWall)))
        .or(() -> first(used -> !used.tiles.isEmpty()))
        .or(() -> first(used -> true))
        .map(used -> used.layer.offset())
        .orElse(Vector.ZERO);
  }

  private Optional<Used> first(Predicate<Used> wanted) {
    return layers.stream().filter(wanted).findFirst();
  }

  boolean anyLayerHas(Predicate<Meaning> wanted) {
    return first(used -> used.has(wanted)).isPresent();
  }

  /** Whether tiles say where a piece may walk. On a layer of walls, such a tile is only a door. */
  private boolean hasWalkableTiles() {
    return !named.listsWalls()
        && first(
                used ->
                    !used.layer.isNamedForWalls()
                        && used.has(
                            tile ->
                                used.layer.under(tile.collision()).passage() == Passage.WALKABLE))
            .isPresent();
  }

  /** Returns how much the map says of where its walls are. */
  Said place(PuzzleBuilder builder, ObjectShapes shapes, ObjectLayers objects) {
    boolean needsWalkable = hasWalkableTiles() || objects.hasWalkableLayer();
    Tile empty = named.emptyCell();
    // Only a list of walls replaces what the map says is walkable.
    boolean fillsEmpty = !empty.equals(Tile.OPEN) && (named.listsWalls() || !needsWalkable);
    if (needsWalkable && !empty.equals(Tile.OPEN) && !empty.equals(Tile.WALL)) {
      throw new BadInputException("the map says what is walkable, so its empty cells are walls");
    }
    builder.setOutsideGround(needsWalkable ? Tile.WALL : empty);
    if (needsWalkable) {
      note("read the cells without anything walkable as walls, empty ones too");
    }
    boolean tilesSay =
        needsWalkable
            || named.listsWalls()
            || tilesets.described().stream().anyMatch(meanings::hasCollisionProperty)
            || anyLayerHas(tile -> !tile.shapes().isEmpty());
    Said said = tilesSay ? Said.ALL_WALLS : saidByLayers(objects);
    List<Collision> silent =
        layers.stream().map(used -> silentTiles(used, tilesSay, said)).toList();
    for (int i = 0; i < layers.size(); i++) {
      Used used = layers.get(i);
      Collision inherited = silent.get(i);
      used.tiles.replaceAll(
          (id, tile) -> {
            Meaning known =
                meanings.classes().withPortalNumber(tile, "tile " + (id & WallTiles.ID_MASK));
            return known.equals(Meaning.NONE)
                ? known.with(
                    isUnsure(id, used, inherited, said)
                        ? inherited.with(Passage.UNSURE)
                        : inherited)
                : known;
          });
      boolean allAreGround = fillsEmpty && (!hasWallLayer() || used.layer.isNamedForWalls());
      Predicate<Meaning> isGround =
          tile -> allAreGround || (!fillsEmpty && tile.passage() != Passage.UNSAID);
      place(used, isGround, builder, shapes);
    }
    noteListedTiles();
    boolean hasAssumed = said == Said.NOTHING && silent.stream().anyMatch(Collision::blocks);
    return hasAssumed ? Said.ALL_WALLS : said;
  }

  /** Whether a silent tile that would be open suggests a wall, and nothing says that it is none. */
  private boolean isUnsure(int id, Used used, Collision inherited, Said said) {
    return said != Said.ALL_WALLS
        && inherited.equals(Collision.NONE)
        && used.layer.collision().passage() != Passage.OPEN
        && meanings.mayBlock(tilesets.tile(id));
  }

  private Said saidByLayers(ObjectLayers objects) {
    if (first(used -> used.layer.listsCollisions()).isPresent() || objects.listsCollisions()) {
      return Said.ALL_WALLS;
    }
    boolean hasWalls =
        named.emptyCell().equals(Tile.WALL)
            || hasWallLayer()
            || objects.hasWalls()
            || anyLayerHas(Meaning::isWall);
    // Without any tile, the map is a board whose walls are yet to be drawn.
    return hasWalls || !anyLayerHas(tile -> true) ? Said.SOME_WALLS : Said.NOTHING;
  }

  /** What the silent tiles of a layer are: what the layer says, or else by the rest of the map. */
  private Collision silentTiles(Used used, boolean tilesSay, Said said) {
    boolean holdsGround = !used.hasEmptyCells && used.has(Meaning::isWall);
    if (!used.has(Meaning.NONE::equals) || named.listsWalls() || holdsGround) {
      return Collision.NONE;
    }
    if (used.layer.isNamedForWalls() && (used.has(Meaning::isWall) || !classesOf(used).isEmpty())) {
      noteWalls(used);
    }
    if (tilesSay || !used.layer.collision().equals(Collision.NONE)) {
      return used.layer.collision();
    }
    boolean isAlone = layers.stream().filter(other -> !other.tiles.isEmpty()).count() == 1;
    // Where the empty cells are the walls, a layer is as good as full.
    boolean isFull = !used.hasEmptyCells || (isAlone && named.emptyCell().equals(Tile.WALL));
    if (isFull && !used.has(Meaning::isGround)) {
      // Some of its tiles are the ground. All are, if the walls are elsewhere or can be nowhere.
      boolean isGround =
          !(Collision.namesWaterOrPit(used.layer.name()) && said != Said.ALL_WALLS && !isAlone)
              && (said != Said.NOTHING
                  || hasOtherWalls
                  || (areChosen && !isAlone)
                  || used.tiles.size() == 1);
      return Collision.NONE.with(isGround ? Passage.UNSAID : Passage.UNSURE);
    }
    boolean mustBeWalls =
        isAlone && said == Said.NOTHING && !Collision.namesPaths(used.layer.name());
    if (!named.emptyCell().equals(Tile.WALL) && (areChosen || mustBeWalls)) {
      noteWalls(used);
      return Collision.NONE.with(Passage.WALL);
    }
    return Collision.NONE.with(said.leavesOpen(used.layer) ? Passage.UNSAID : Passage.UNSURE);
  }

  private boolean hasWallLayer() {
    return first(used -> used.layer.isNamedForWalls()).isPresent();
  }

  private Stream<Tilesets.Tile> silentOf(Used used) {
    return used.tiles.entrySet().stream()
        .filter(entry -> entry.getValue().equals(Meaning.NONE))
        .map(entry -> tilesets.tile(entry.getKey()));
  }

  private String classesOf(Used used) {
    return silentOf(used)
        .map(tile -> tile.element().className())
        .filter(name -> !name.isEmpty())
        .map(Quote::of)
        .distinct()
        .collect(Collectors.joining(", "));
  }

  private void noteWalls(Used used) {
    String classes = classesOf(used);
    note(
        ("read the tiles of '" + used.layer.path() + "' as walls where they do not say what they")
            + (classes.isEmpty() ? " are" : " are, also those of class " + classes));
  }

  private void place(
      Used used, Predicate<Meaning> isGround, PuzzleBuilder builder, ObjectShapes shapes) {
    Map<Integer, Consumer<Area>> placers = new HashMap<>();
    used.tiles.forEach(
        (id, tile) -> {
          if (isGround.test(tile) || !tile.isSilent()) {
            Consumer<Area> placer = placer(tilesets.tile(id), tile, used.layer, builder, shapes);
            placers.put(id, isGround.test(tile) ? placer.andThen(builder::addGround) : placer);
          }
        });
    forEachRun(used.layer, placers, shapes);
  }

  /** Hands the runs of some tiles, where they lie on the board, to a visitor for each id. */
  private void forEachRun(Layer layer, Map<Integer, Consumer<Area>> visitors, ObjectShapes shapes) {
    if (visitors.isEmpty()) {
      return;
    }
    Area shift = shapes.shiftOf(layer);
    for (TileData data : layer.data(map)) {
      data.forEachRun(
          (x, y, length, id) -> {
            Consumer<Area> visitor = visitors.get(id);
            if (visitor != null) {
              visitor.accept(new Area(x + shift.x(), y + shift.y(), length, 1));
            }
          });
    }
  }

  /** Call it once all walls are placed. */
  void refuseUnsure(PuzzleBuilder builder, ObjectShapes shapes, List<Layer> choices) {
    for (Used used : layers) {
      UnsureCells unsure = new UnsureCells(builder, used.layer, choices);
      if (Collision.namesWaterOrPit(used.layer.name())) {
        // Ground or a bridge may lie over it.
        for (Used above : layers.subList(layers.indexOf(used) + 1, layers.size())) {
          Map<Integer, Consumer<Area>> covers = new HashMap<>();
          above.tiles.keySet().forEach(id -> covers.put(id, unsure::cover));
          forEachRun(above.layer, covers, shapes);
        }
      }
      Map<Integer, Consumer<Area>> visitors = new HashMap<>();
      used.tiles.forEach(
          (id, tile) -> {
            if (tile.passage() == Passage.UNSURE) {
              visitors.put(id, unsure.of(label(tilesets.tile(id)), used.layer.element()));
            }
          });
      forEachRun(used.layer, visitors, shapes);
      unsure.refuse();
    }
  }

  private static String label(Tilesets.Tile tile) {
    String className = tile.element().className();
    return "tile " + tile.id() + (className.isEmpty() ? "" : " (" + Quote.of(className) + ")");
  }

  /** What to do with each run of one tile. */
  private static Consumer<Area> placer(
      Tilesets.Tile tile,
      Meaning meaning,
      Layer layer,
      PuzzleBuilder builder,
      ObjectShapes shapes) {
    Consumer<Area> own =
        meaning.isWall()
            ? builder::addWalls
            : run -> builder.put(run, meaning, layer, layer.element());
    Optional<List<Outline>> large = shapes.pastItsCell(tile, meaning.shapes(), layer);
    if (large.isEmpty()) {
      return own;
    }
    Consumer<Area> past =
        run -> shapes.forEachCopy(large.get(), run, layer, copy -> builder.putWall(copy, layer));
    return layer.under(meaning.collision()).passage() == Passage.WALL ? own.andThen(past) : past;
  }

  /** Tells of listed ids that no layer has, and of tilesets that the map was read without. */
  private void noteListedTiles() {
    List<Tilesets.Tile> tiles =
        layers.stream().flatMap(used -> used.tiles.keySet().stream()).map(tilesets::tile).toList();
    tiles.stream()
        .filter(tile -> named.codeOf(tile.id()).isEmpty())
        .flatMap(tile -> tile.missingFile().stream())
        .distinct()
        .forEach(file -> notes.accept(Remark.of("the tileset '" + file + "' was not found")));
    Set<Integer> ids = new LinkedHashSet<>();
    tiles.forEach(tile -> ids.add(tile.id()));
    first(Used::hasEmptyCells).ifPresent(used -> ids.add(0));
    named.noteUnused(ids, notes);
  }

  private void note(String reading) {
    notes.accept(Remark.of(Cause.TILES_ASSUMED, reading));
  }
}
