package dev.rookway.tiled;

import dev.rookway.Rule;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.Remark;
import dev.rookway.formats.map.MapOptions;
import dev.rookway.formats.map.MapReader;
import dev.rookway.formats.map.SniffedInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Reads a map of the Tiled editor, in TMX or JSON. {@link Meanings} says what each tile and object
 * is, {@link TileLayers} and {@link ObjectLayers} find its cells, and {@link PuzzleBuilder} lays
 * the layers over each other.
 */
record TiledReader(LinkedFiles files) implements MapReader {
  @Override
  public Puzzle read(SniffedInput input, MapOptions options) throws IOException {
    Element map = Element.read(input, "map");
    files.reportLinks(map);
    requireSquareGrid(map);
    CustomProperties properties = new CustomProperties(files);
    Set<Remark> notes = new LinkedHashSet<>();
    MapProperties own = new MapProperties(map, properties);
    Optional<Rule> rule = own.rule(options.rule(), notes::add);
    List<Layer> all = Layer.all(map, properties);
    List<Layer> counted = Layer.choose(all, options.layers());
    List<Layer> others = new ArrayList<>(all);
    others.removeAll(new HashSet<>(counted));
    others.removeIf(layer -> layer.kind() == Layer.Kind.GROUP);
    requirePlayable(counted, properties);

    NamedTiles named = new NamedTiles(options, notes::add);
    Tilesets tilesets = new Tilesets(map, files);
    if (options.wallTiles().isEmpty() && options.layers().isEmpty()) {
      own.refuseListsOfWalls(all, tilesets);
    }
    Meanings meanings = new Meanings(properties, named, rule);
    TileLayers tiles =
        new TileLayers(
            map,
            counted,
            others,
            tilesets,
            meanings,
            named,
            !options.layers().isEmpty(),
            notes::add);
    ObjectShapes shapes = new ObjectShapes(map, tiles.origin());
    ObjectLayers objects = new ObjectLayers(tilesets, files, meanings, shapes);
    for (Layer layer : ofKind(counted, Layer.Kind.OBJECTS)) {
      objects.add(layer, !options.layers().isEmpty(), notes::add);
    }
    objects.addMissingEnds(ofKind(others, Layer.Kind.OBJECTS), tiles);
    if (ofKind(counted, Layer.Kind.TILES).isEmpty() && !objects.hasWalls()) {
      throw new BadInputException("found no tile layer in the Tiled map, and no wall as an object");
    }

    PuzzleBuilder builder =
        new PuzzleBuilder(
            Area.isInfinite(map) ? usedArea(map, all, objects, notes::add) : Area.of(map, 0, 0),
            meanings.classes().maySlide());
    Said said = tiles.place(builder, shapes, objects);
    objects.place(builder);
    List<Layer> choices =
        counted.stream().filter(layer -> layer.kind() != Layer.Kind.IMAGE).toList();
    builder.fillOutsideGround();
    tiles.refuseUnsure(builder, shapes, choices);
    objects.refuseUnsure(builder, said, choices);
    return own.check(builder.toPuzzle(rule, notes::add).withNotes(List.copyOf(notes)));
  }

  private static List<Layer> ofKind(List<Layer> layers, Layer.Kind kind) {
    return layers.stream().filter(layer -> layer.kind() == kind).toList();
  }

  private static void requireSquareGrid(Element map) {
    String orientation = map.get("orientation");
    if (orientation.isEmpty() && !map.has("tilewidth")) {
      throw map.refusal(
          "found no 'orientation' or 'tilewidth', expected a Tiled map; any other JSON map must"
              + " hold an array of rows");
    }
    if (!List.of("", "orthogonal", "isometric", "oblique").contains(orientation)) {
      throw map.refusal(
          "the map is "
              + orientation
              + ", so its cells do not lie in rows and columns; expected"
              + " an orthogonal, isometric or oblique map");
    }
    if (!Area.isInfinite(map)) {
      Area.of(map, 0, 0).newBoard(); // Refuses a size past the limits before any layer is decoded.
    }
  }

  private static void requirePlayable(List<Layer> layers, CustomProperties properties) {
    List<Layer> storeys = new ArrayList<>();
    for (Layer layer : layers) {
      Optional<String> oneWay =
          layer
              .collision()
              .oneWay()
              .or(() -> Optional.of(layer.name()).filter(Collision::isOneWay));
      if (oneWay.isPresent()) {
        throw layer.refusal(
            Cause.UNREADABLE_LAYER,
            layer.element(),
            "it " + PuzzleBuilder.collidesOneWay(oneWay.get()));
      }
      if (layer.kind() == Layer.Kind.IMAGE && layer.isNamedForWalls()) {
        throw layer.refusal(
            Cause.UNREADABLE_LAYER,
            layer.element(),
            "its walls are a picture; draw them as tiles or objects");
      }
      if (properties.of(layer.element()).containsKey("ge_charLayer")) {
        storeys.add(layer);
      }
    }
    if (storeys.size() > 1) {
      throw Layer.unsure("'ge_charLayer' gives the map several storeys, expected one", layers);
    }
  }

  /** An infinite map ends where its chunks do, on any layer, so all layers share positions. */
  private static Area usedArea(
      Element map, List<Layer> layers, ObjectLayers objects, Consumer<Remark> notes) {
    List<Area> parts = new ArrayList<>(objects.bounds());
    for (Layer layer : ofKind(layers, Layer.Kind.TILES)) {
      layer.data(map).forEach(data -> parts.add(data.area()));
    }
    Area used =
        parts.stream()
            .reduce(Area::union)
            .orElseThrow(() -> new BadInputException("the infinite map has no tiles"));
    notes.accept(
        Remark.of(
            ("read the infinite map as " + used.height() + " rows of " + used.width() + " cells;")
                + (" cell 1,1 is Tiled's x " + used.x() + ", y " + used.y())));
    return used;
  }
}
