package dev.rookway.tiled;

import dev.rookway.tiled.Collision.Passage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What the terrains that are painted on the corners and edges of a tile say of collisions. */
final class Terrains {
  private final CustomProperties properties;

  /** For each tileset, by the ids in it. */
  private final Map<Element, Map<Integer, List<Passage>>> wangTerrains = new HashMap<>();

  Terrains(CustomProperties properties) {
    this.properties = properties;
  }

  /** A tile that has walls and another terrain is unsure. */
  Passage of(Tilesets.Tile tile) {
    Element tileset = tile.tileset();
    Set<Passage> said = EnumSet.noneOf(Passage.class);
    said.addAll(
        wangTerrains
            .computeIfAbsent(tileset, this::readSets)
            .getOrDefault(tile.localId(), List.of()));
    if (tile.element().has("terrain")) {
      // Before Tiled 1.5 a tile listed its terrains, from 0.
      List<Element> terrains = tileset.child("terraintypes").orElse(tileset).children("terrain");
      listed(tile.element().get("terrain"), passages(terrains), 0).forEach(said::add);
    }
    return said.size() == 1
        ? said.iterator().next()
        : said.contains(Passage.WALL) ? Passage.UNSURE : Passage.UNSAID;
  }

  private Map<Integer, List<Passage>> readSets(Element tileset) {
    Map<Integer, List<Passage>> byId = new HashMap<>();
    for (Element set : tileset.child("wangsets").orElse(tileset).children("wangset")) {
      List<Element> colours = set.children("wangcolor");
      // A set "Walls" may also have the floor that they stand on.
      boolean areWalls = colours.size() == 1 ? isWall(set) : collides(set);
      List<Passage> passages =
          areWalls ? Collections.nCopies(colours.size(), Passage.WALL) : passages(colours);
      for (Element tile : set.children("wangtile")) {
        listed(tile.get("wangid"), passages, 1)
            .forEach(byId.computeIfAbsent(tile.whole("tileid"), id -> new ArrayList<>())::add);
      }
    }
    return byId;
  }

  /** Beside a terrain that has a property that collides, one without is open. */
  private List<Passage> passages(List<Element> terrains) {
    Passage other = terrains.stream().anyMatch(this::collides) ? Passage.OPEN : Passage.UNSAID;
    return terrains.stream().map(terrain -> isWall(terrain) ? Passage.WALL : other).toList();
  }

  private boolean collides(Element terrain) {
    return Collision.of(properties.of(terrain)).blocks();
  }

  private static <T> Stream<T> listed(String numbers, List<T> terrains, int first) {
    return Stream.of(numbers.split(",", -1))
        .filter(number -> number.matches("\\d{1,9}"))
        .map(number -> Integer.parseInt(number) - first)
        .filter(index -> index >= 0 && index < terrains.size())
        .map(terrains::get);
  }

  private boolean isWall(Element terrain) {
    Collision own = Collision.of(properties.of(terrain));
    return own.blocks()
        || own.passage()
                .or(Collision.ofClass(terrain.className()))
                .or(Collision.ofClass(terrain.get("name")))
            == Passage.WALL;
  }
}
