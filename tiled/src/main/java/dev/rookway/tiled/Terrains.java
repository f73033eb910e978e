package dev.rookway.tiled;

import dev.rookway.tiled.Collision.Passage;
import java.util.ArrayList;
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

  /** Only properties decide. A name such as "Wall", or walls and more in one tile, is unsure. */
  Passage of(Tilesets.Tile tile) {
    Element tileset = tile.tileset();
    Set<Passage> said = EnumSet.noneOf(Passage.class);
    said.addAll(
        wangTerrains
            .computeIfAbsent(tileset, this::readSets)
            .getOrDefault(tile.localId(), List.of()));
    if (tile.element().has("terrain")) {
      // Before Tiled 1.5 a tile listed its terrains, from 0.
      Element types = tileset.child("terraintypes").orElse(tileset);
      listed(tile.element().get("terrain"), passages(types, types.children("terrain")), 0)
          .forEach(said::add);
    }
    boolean isPartly = said.contains(Passage.WALL) && said.size() > 1;
    return isPartly || said.contains(Passage.UNSURE)
        ? Passage.UNSURE
        : said.stream().findFirst().orElse(Passage.UNSAID);
  }

  private Map<Integer, List<Passage>> readSets(Element tileset) {
    Map<Integer, List<Passage>> byId = new HashMap<>();
    for (Element set : tileset.child("wangsets").orElse(tileset).children("wangset")) {
      List<Passage> passages = passages(set, set.children("wangcolor"));
      for (Element tile : set.children("wangtile")) {
        listed(tile.get("wangid"), passages, 1)
            .forEach(byId.computeIfAbsent(tile.whole("tileid"), id -> new ArrayList<>())::add);
      }
    }
    return byId;
  }

  /** A silent terrain is open beside one that collides, and unsure beside one that is walkable. */
  private List<Passage> passages(Element set, List<Element> terrains) {
    List<Passage> all = terrains.stream().map(each -> stated(set, each)).toList();
    List<Passage> passages = new ArrayList<>();
    for (int i = 0; i < terrains.size(); i++) {
      Element terrain = terrains.get(i);
      // A set "Walls" may also have the floor that they stand on.
      boolean mayBlock =
          Stream.of(terrain.get("name"), terrain.className()).anyMatch(Collision::mayBlock)
              || (Collision.mayBlock(set.get("name"))
                  && !Collision.namesScenery(terrain.get("name")));
      Passage silent =
          all.contains(Passage.WALL)
              ? Passage.OPEN
              : mayBlock || all.contains(Passage.WALKABLE) ? Passage.UNSURE : Passage.UNSAID;
      Passage own = all.get(i);
      // It says nothing of the tiles that are in no terrain.
      passages.add(own == Passage.WALKABLE ? Passage.OPEN : own.or(silent));
    }
    return passages;
  }

  private Passage stated(Element set, Element terrain) {
    Collision own = Collision.of(properties.of(set, terrain));
    return own.blocks() ? Passage.WALL : own.passage();
  }

  private static <T> Stream<T> listed(String numbers, List<T> terrains, int first) {
    return Stream.of(numbers.split(",", -1))
        .filter(number -> number.matches("\\d{1,9}"))
        .map(number -> Integer.parseInt(number) - first)
        .filter(index -> index >= 0 && index < terrains.size())
        .map(terrains::get);
  }
}
