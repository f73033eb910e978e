package dev.rookway.tiled;

import static dev.rookway.tiled.Tmx.layer;
import static dev.rookway.tiled.Tmx.map;
import static dev.rookway.tiled.Tmx.objects;
import static dev.rookway.tiled.Tmx.properties;
import static dev.rookway.tiled.Tmx.tiles;
import static dev.rookway.tiled.Tmx.tileset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How layers lie over each other, and what their tiles are where they do not say. */
class LayersTest {
  private static final String GRASS = layer("Ground", "2,2,2,2,2,2");
  private static final String FIRST = "1,0,0,0,0,0";
  private static final String LAST = "0,0,0,0,0,1";
  private static final String COLLIDES = tiles(properties("collides=true"));

  @Test
  void aCellIsAWallIfAnyLayerSaysSo() {
    String text =
        map(
            COLLIDES,
            layer("Ground", "1,2,2,2,2,2"),
            layer("Houses", "2,1,2,0,0,0").replace("<layer", "<layer visible='0'"),
            "<group name='Collision'>" + layer("A", "0,0,0,2,0,0") + "</group>",
            objects("Obstacles", "x='32' y='16' width='16' height='16'"));
    assertThat(Loaded.from(text).board()).isEqualTo("##.|#.#");
    assertThat(Loaded.from(text).notes()).isEmpty();
    assertThat(Loaded.withLayer(text, "houses").board()).isEqualTo(".#.|...");
    assertThat(Loaded.withLayer(text, "Ground", "Obstacles").board()).isEqualTo("#..|..#");
    assertThat(Loaded.withLayer(text, "Collision").board()).isEqualTo("...|#..");
    assertThatThrownBy(() -> Loaded.withLayer(text, "Ground", "Roof"))
        .hasMessageContainingAll("'Roof'", "'Collision/A'", "'Obstacles'");
  }

  @ParameterizedTest
  @CsvSource({
    "Collision Layer 1, #",
    "walltiles, #",
    "StoneWalls, #",
    "Walls and doors, #",
    "collision_top, #",
    "Not walkable, #",
    "No walk zone, #",
    "Colisiones, #",
    "Kollision, #",
    "碰撞层, #",
    "Boundaries, #",
    "Hitboxes, #",
    "Top walls, #",
    "Decor solid, #",
    "Blocking decor, #",
    "Wall tops, .",
    "Decor, .",
    "Floor 2, .",
    "Camera boundary, .",
    "Wallpaper, .",
    "Wall shadows, .",
    "Above walls, .",
    "No collision, ."
  })
  void knowsALayerOfWallsByItsName(String name, String cell) {
    assertThat(Loaded.from(map(GRASS, layer("Walls", LAST), layer(name, FIRST))).board())
        .isEqualTo(cell + "..|..#");
  }

  @ParameterizedTest
  @CsvSource({
    "Trees",
    "Bounds",
    "Walls top",
    "Mountain pass",
    "Background walls",
    "Floor holes",
    "Tile Layer 2"
  })
  void refusesSilentTilesBesideWalls(String name) {
    String text = map(GRASS, layer("Walls", LAST), layer(name, "0,3,0,0,0,0"));
    assertThatThrownBy(() -> Loaded.from(text))
        .hasMessageContainingAll(
            "line 9: layer '" + name + "': tile 3 at cell 1,2 does not say", "'Ground', 'Walls'");
    assertThat(Loaded.withLayer(text, "Walls").board()).isEqualTo("...|..#");
    assertThat(Loaded.withLayer(text, "Walls", name).board()).isEqualTo(".#.|..#");
  }

  @Test
  void aLoneLayerOfPathsIsNotTakenForWalls() {
    String text = map(layer("Paths", "1,1,0,0,1,1"));
    assertThatThrownBy(() -> Loaded.from(text)).hasMessageContaining("does not say");
    assertThat(Loaded.withLayer(text, "Paths").board()).isEqualTo("##.|.##");
  }

  @Test
  void aRectangleRoundTheWholeMapIsItsBorder() {
    String border = objects("Boundaries", "x='0' y='0' width='48' height='32'");
    assertThat(Loaded.from(map(GRASS, layer("Walls", LAST), border)).board()).isEqualTo("...|..#");
  }

  @ParameterizedTest
  @CsvSource({"name=wall, #", "accessible=false, #", "collision=walkable, ."})
  void readsWhatAPropertysValueSays(String property, String cell) {
    String tiles = tiles(properties("collides=true"), properties(property));
    assertThat(Loaded.from(map(tiles, layer("Map", "2,0,0,0,0,1"))).board())
        .isEqualTo(cell + "..|..#");
  }

  @ParameterizedTest
  @CsvSource({"WallSegment, #", "obstacle_tree, #", "WallTorch, ."})
  void knowsAnObjectThatIsAWallByItsClass(String name, String cell) {
    String things = objects("Things", "type='" + name + "' x='0' y='0' width='16' height='16'");
    assertThat(Loaded.from(map(GRASS, layer("Walls", LAST), things)).board())
        .isEqualTo(cell + "..|..#");
  }

  @Test
  void silentTilesAreSkippedWhereTheyCannotBeFurtherWalls() {
    String walls = layer("Walls", "1,1,1,0,0,1");
    String fence = objects("Obstacles", "y='16' width='16' height='16'");
    assertThat(Loaded.from(map(layer("Torches", "2,0,3,2,0,0"), walls, fence)).board())
        .isEqualTo("###|#.#");
    assertThat(Loaded.from(map(layer("Rooms", "0,0,2,2,3,0"), walls)).board()).isEqualTo("###|..#");
  }

  @Test
  void whatIsNotMarkedIsOpenWhereTheMapMarksCollisions() {
    String trees = layer("Trees", "0,3,0,0,0,0") + objects("Huts", "width='16' height='16'");
    String last = "x='32' y='16' width='16' height='16'";
    for (String marks :
        List.of(
            layer("Collision", LAST),
            "<group name='Solid'>" + layer("A", LAST) + "</group>",
            COLLIDES + layer("Rocks", LAST),
            objects("Hitboxes", last),
            objects("Rocks", last + ">" + properties("collides=true")))) {
      assertThat(Loaded.from(map(marks, trees)).board()).as(marks).isEqualTo("...|..#");
    }
  }

  @Test
  void refusesAShapeWithoutANameBesideWalls() {
    String walls = layer("Walls", LAST);
    String shape = "id='7' x='16' width='16' height='16'";
    assertThatThrownBy(() -> Loaded.from(map(walls, objects("Trees", shape))))
        .hasMessageContaining("layer 'Trees': object 7 at cell 1,2 does not say");
    for (String harmless :
        List.of(
            objects("Triggers", shape),
            objects("Trees", "x='16'", "x='32' y='16' width='16' height='16'"),
            objects("Units", shape + " name='Guard'"))) {
      assertThat(Loaded.from(map(walls, harmless)).board()).as(harmless).isEqualTo("...|..#");
    }
  }

  @Test
  void aLayersPropertyWinsOverItsName() {
    String text =
        map(
            layer("Walls", FIRST).replace("<data", properties("collides=false") + "<data"),
            layer("Trees", LAST).replace("<data", properties("solid=true") + "<data"));
    assertThat(Loaded.from(text).board()).isEqualTo("...|..#");
  }

  @Test
  void aSilentTileOnALayerOfWallsIsOneUnlessTheLayerHoldsTheGroundToo() {
    assertThat(Loaded.from(map(COLLIDES, layer("Walls", "1,2,0,0,0,0"))).board())
        .isEqualTo("##.|...");
    assertThat(Loaded.from(map(COLLIDES, layer("Walls", "1,2,2,2,2,2"))).board())
        .isEqualTo("#..|...");
  }

  @Test
  void silentTilesAreWallsOnlyWhereNothingElseCouldBe() {
    String crate = objects("Things", "type='wall' x='16' width='16' height='16'");
    assertThat(Loaded.from(map(layer("L", FIRST))).board()).isEqualTo("#..|...");
    assertThat(Loaded.from(map(GRASS)).board()).isEqualTo("...|...");
    assertThatThrownBy(() -> Loaded.from(map(GRASS, objects("Huts", "width='16' height='16'"))))
        .hasMessageContaining("layer 'Huts': the object at cell 1,1");
    assertThat(Loaded.from(map(GRASS, crate)).board()).isEqualTo(".#.|...");
    assertThat(Loaded.from(map(tileset("wall"), layer("L", "1,2,2,2,2,2"))).board())
        .isEqualTo("#..|...");
    assertThatThrownBy(() -> Loaded.from(map(layer("L", "1,2,2,2,2,2"))))
        .hasMessageContainingAll("line 3: layer 'L': tile 1", "does not say whether it is a wall");
    assertThatThrownBy(() -> Loaded.from(map(layer("L", FIRST), crate)))
        .hasMessageContaining("tile 1 at cell 1,1 does not say");
    assertThat(Loaded.withLayer(map(layer("L", FIRST), crate), "L", "Things").board())
        .isEqualTo("##.|...");
  }

  @Test
  void layersThatSayNothingAreRefusedUntilSomeAreChosen() {
    String text =
        map(
            GRASS,
            layer("Trees", FIRST),
            layer("Rocks", LAST),
            objects("Huts", "x='16' width='16' height='16'"));
    assertThatThrownBy(() -> Loaded.from(text))
        .hasMessageContainingAll("layer 'Trees'", "are 'Ground', 'Trees', 'Rocks', 'Huts'");
    assertThat(Loaded.withLayer(text, "Ground", "Trees", "Rocks").board()).isEqualTo("#..|..#");
    assertThat(Loaded.withLayer(text, "Ground").board()).isEqualTo("...|...");
    assertThat(Loaded.withLayer(text, "Huts").board()).isEqualTo(".#.|...");
    assertThat(Loaded.withWallTiles(text, "1").board()).isEqualTo("#..|..#");
  }

  @Test
  void aChosenNameMustBeOneLayers() {
    String text =
        map(
            "<group name='A'>" + layer("L", FIRST) + objects("M", "name='start'") + "</group>",
            "<group name='B'>"
                + layer("L", LAST)
                + objects("M", "name='start' x='16'")
                + "</group>",
            objects("Ends", "name='goal' x='32'", "type='helper' y='16'"));
    assertThatThrownBy(() -> Loaded.withLayer(text, "L")).hasMessageContaining("several layers");
    assertThatThrownBy(() -> Loaded.withLayer(text, "B/L")).hasMessageContaining("another at 1,2");
    assertThat(Loaded.withLayer(text, "B").board()).isEqualTo("...|..#");
    assertThat(Loaded.withLayer(text, "B").ends()).isEqualTo("1,2 > 1,3");
  }

  @Test
  void aListedEmptyCellIsEmptyOnEveryLayerOrOnThoseOfWalls() {
    assertThat(Loaded.withWallTiles(map(layer("A", FIRST), layer("B", LAST)), "0").board())
        .isEqualTo(".##|##.");
    assertThat(Loaded.withWallTiles(map(GRASS, layer("Collision", LAST)), "0").board())
        .isEqualTo("###|##.");
  }

  @Test
  void aTileReplacesTheGroundUnderItAndAWallWinsOverAll() {
    String tiles = tileset("floor", "ice", "hole", "wall", "arrow-up");
    assertThat(
            Loaded.from(map(tiles, layer("A", "1,1,1,4,3,1"), layer("Decor", "0,2,3,3,4,6")))
                .board())
        .isEqualTo("_.!|##_");
    assertThatThrownBy(
            () -> Loaded.from(map(tiles, layer("A", "0,3,0,0,0,0"), layer("B", "0,5,0,0,0,0"))))
        .hasMessageContainingAll("layer 'B': cell 1,2", "'^' over the tile '!'");
    assertThat(Loaded.from(map(layer("Walls", LAST), layer("Holes", FIRST))).board())
        .isEqualTo("!..|..#");
  }

  @Test
  void aLayerLiesWhereItsOffsetPutsIt() {
    String moved = layer("B", "1,0,1,0,0,0").replace("<layer", "<layer offsetx='15' offsety='-2'");
    assertThat(Loaded.from(map(COLLIDES, layer("A", LAST), moved)).board()).isEqualTo(".#.|..#");
  }

  @Test
  void thinWallsTurnWithTheirTiles() {
    String tiles = tileset("thin-wall-right", "ThinWallLeftDown");
    assertThat(Loaded.from(map(tiles, layer("L", "2684354561,0,2,1,0,0"))).thinWalls())
        .isEqualTo("1,1 down; 1,2 right; 1,3 down; 2,1 right");
  }

  @Test
  void refusesLayersThatCannotBePlayed() {
    String picture = map(GRASS, "<imagelayer name='Collision'/>");
    assertThatThrownBy(() -> Loaded.from(picture)).hasMessageContaining("walls are a picture");
    assertThat(Loaded.withLayer(picture, "Ground").board()).isEqualTo("...|...");
    assertThatThrownBy(() -> Loaded.from(map(layer("Walls", LAST), layer("One-way", FIRST))))
        .hasMessageContaining("collides one way");
    String storey = GRASS.replace("<data", properties("ge_charLayer=a") + "<data");
    assertThatThrownBy(() -> Loaded.from(map(COLLIDES, storey, storey.replace("'a'", "'b'"))))
        .hasMessageContaining("'ge_charLayer'");
  }
}
