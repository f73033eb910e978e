package dev.rookway.tiled;

import static dev.rookway.tiled.Tmx.json;
import static dev.rookway.tiled.Tmx.layer;
import static dev.rookway.tiled.Tmx.map;
import static dev.rookway.tiled.Tmx.objects;
import static dev.rookway.tiled.Tmx.properties;
import static dev.rookway.tiled.Tmx.tiles;
import static dev.rookway.tiled.Tmx.tileset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rookway.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CollisionTest {
  private static final String CELLS = "1,2,0,2,2,1";

  @ParameterizedTest
  @CsvSource({
    "collides, true, #..|..#",
    "Collision, 1, #..|..#",
    "isSolid, true, #..|..#",
    "is_wall, yes, #..|..#",
    "ge_collide, true, #..|..#",
    "blocked, '', #..|..#",
    "blocksMovement, true, #..|..#",
    "blocks_walking, true, #..|..#",
    "shouldCollide, true, #..|..#",
    "playerCollision, true, #..|..#",
    "canWalkOn, false, #..|..#",
    "canWalkThrough, false, #..|..#",
    "canWalkThrough, true, .#.|##.",
    "navigable, false, #..|..#",
    "collisionType, solid, #..|..#",
    "type, Stone wall, #..|..#",
    "bodyType, static, #..|..#",
    "walkable, false, #..|..#",
    "canPass, 0.0, #..|..#",
    "pass, false, #..|..#",
    "name, Cracked Wall, #..|..#",
    "material, wall, #..|..#",
    "walkable, true, .##|##.",
    "collides, false, .#.|##.",
    "no_collision, true, .#.|##.",
    "colour, true, ##.|###"
  })
  void honoursATilesProperty(String name, String value, String board) {
    assertThat(Loaded.from(map(firstTile("", name, value), layer("Ground", CELLS))).board())
        .isEqualTo(board);
  }

  @ParameterizedTest
  @CsvSource({"wall, false, .", "floor, true, #", "floor, false, _", "hole, true, !"})
  void aPropertyWinsOverAPlainClass(String type, String collides, String cell) {
    assertThat(Loaded.from(map(firstTile(type, "collides", collides), layer("L", CELLS))).board())
        .startsWith(cell);
  }

  @Test
  void aListOfWallTilesWinsOverProperties() {
    String text = map(firstTile("", "collides", "true"), layer("L", CELLS));
    assertThat(Loaded.withWallTiles(text, "2").board()).isEqualTo(".#.|##.");
  }

  @Test
  void aWalkableTileOnAnyLayerOpensItsCellUnlessAnotherBlocks() {
    String tiles = tiles(properties("walkable=true"), "", properties("walkable=false"));
    assertThat(
            Loaded.from(map(tiles, layer("A", "1,1,0,1,2,0"), layer("B", "2,3,1,0,0,0"))).board())
        .isEqualTo(".#.|.##");
    assertThat(Loaded.from(map(layer("Walkable", CELLS))).board()).isEqualTo("..#|...");
    assertThat(Loaded.from(map(tiles, layer("Walls", "1,2,0,0,0,0"))).board()).isEqualTo(".#.|...");
  }

  @Test
  void readsAPropertyInsideAClass() {
    String body = "<properties><property name='%s' type='class'>%s</property></properties>";
    String tiles =
        tiles(
            body.formatted("a", body.formatted("physics", properties("collides=true"))),
            body.formatted("collision", properties("enabled=false")),
            body.formatted("collider", properties("friction=1")));
    assertThat(Loaded.from(map(tiles, layer("L", "1,2,3,4,0,0"))).board()).isEqualTo("#.#|...");
    String json =
        json(
            """
            'tilesets': [{'firstgid': 1, 'tiles': [{'id': 0, 'properties':
              [{'name': 'a', 'type': 'class', 'value': {'physics': {'collides': true}}}]}]}],
            'layers': [{'type': 'tilelayer', 'data': [1, 2, 0, 0, 0, 0]}]
            """);
    assertThat(Loaded.from(json).board()).isEqualTo("#..|...");
  }

  @Test
  void aSolidShapeMakesItsTileAWall() {
    String box = "width='4' height='4'";
    String tiles =
        tiles(
            objects("", box),
            objects("", box + " type='navigation'", "><point/>"),
            objects("", box + ">" + properties("isSensor=true")),
            properties("collides=false") + objects("", box),
            objects("", "><polygon points='0,0 16,0 0,16'/>"));
    assertThat(Loaded.from(map(tiles, layer("L", "1,2,3,4,5,6"))).board()).isEqualTo("#..|.#.");
  }

  @ParameterizedTest
  @CsvSource({"1, ..#|...", "2147483649, .#.|...", "1073741825, ...|..#", "536870913, ...|.#."})
  void theShapeOfALargeTileLiesWhereItIsDrawn(String id, String board) {
    String tiles =
        tiles(objects("", "x='16' width='16' height='16'"))
            .replace("firstgid", "tilewidth='32' tileheight='32' firstgid");
    assertThat(Loaded.from(map(tiles, layer("L", "0,0,0,0," + id + ",0"))).board())
        .isEqualTo(board);
    assertThat(Loaded.from(map(tiles, objects("O", "gid='" + id + "' x='16' y='32'"))).board())
        .isEqualTo(board);
  }

  @ParameterizedTest
  @CsvSource({
    "ge_collide_left=true, ge_collide_left",
    "collideDown=true, collideDown",
    "topBlocked=1;leftBlocked=1, leftBlocked",
    "ge_collide_up-left=true, ge_collide_up-left",
    "collides=true;one_way=true, one_way",
    "collides=true;collideUp=false, collideUp",
    "collision=top, collision"
  })
  void refusesASideThatCollidesOneWay(String pairs, String name) {
    String text = map(tiles(properties(pairs.split(";", -1))), layer("L", "2,1,2,2,2,2"));
    assertThatThrownBy(() -> Loaded.from(text))
        .hasMessageContainingAll("line 4: layer 'L'", "collides one way, by '" + name + "'");
    assertThat(Loaded.withWallTiles(text, "1").board()).isEqualTo(".#.|...");
  }

  @Test
  void readsTheSidesThatCanBePlayed() {
    String tiles =
        tiles(
            properties("ge_collide_left=true"),
            properties("ge_collide_right=true"),
            properties("ge_collide=true", "ge_collide_up=false"),
            properties("collideLeft=1", "collideRight=1", "collideUp=1", "collideDown=1"));
    assertThat(Loaded.from(map(tiles, layer("L", "1,3,1,2,4,5"))).board()).isEqualTo(".#.|.#.");
    assertThat(Loaded.from(map(tiles, layer("L", "0,2,1,0,0,0"))).thinWalls())
        .isEqualTo("1,2 right");
  }

  @Test
  void aTileOfATerrainThatCollidesIsAWallAndOneOfTwoTerrainsIsRefused() {
    String tiles =
        """
        <tileset firstgid='1'><wangsets><wangset>
          <wangcolor name='Lake'>%s</wangcolor><wangcolor name='Lawn'/>
          <wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/>
          <wangtile tileid='1' wangid='0,2,0,2,0,2,0,2'/>
          <wangtile tileid='2' wangid='0,1,0,2,0,2,0,1'/>
        </wangset></wangsets></tileset>
        """
            .formatted(properties("collides=true"));
    assertThat(Loaded.from(map(tiles, layer("L", CELLS))).board()).isEqualTo("#..|..#");
    assertThatThrownBy(() -> Loaded.from(map(tiles, layer("L", "1,3,2,2,2,2"))))
        .hasMessageContaining("tile 3 at cell 1,2 does not say whether it is a wall");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<terraintypes><terrain name='Wall'/></terraintypes><tile id='0' terrain='0,0,0,0'/>",
        "<wangset name='Walls'><wangcolor/><wangtile tileid='0' wangid='1'/></wangset>",
        "<wangset><wangcolor name='Hole'/><wangtile tileid='0' wangid='1'/></wangset>",
        "<wangset><wangcolor/><wangcolor><properties><property name='walkable' value='true'/>"
            + "</properties></wangcolor><wangtile tileid='0' wangid='1,2'/></wangset>",
        "<tile id='0' class='water_top_left'/>",
        "<tile id='0'><properties><property name='isWater' value='true'/></properties></tile>",
        "<tile id='0'><properties><property name='collisionType' value='full'/></properties></tile>"
      })
  void whatOnlySuggestsAWallIsUnsureUnlessTheMapMarksItsCollisions(String hint) {
    String ground = "<tileset firstgid='1'>" + hint + "</tileset>" + layer("Ground", "1,2,2,2,2,2");
    String walls = "0,0,0,0,0,3";
    assertThatThrownBy(() -> Loaded.from(map(ground, layer("Walls", walls))))
        .hasMessageContainingAll("layer 'Ground'", "at cell 1,1 does not say whether it is a wall");
    assertThat(Loaded.from(map(ground, layer("Collision", walls))).board()).isEqualTo("...|..#");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<wangset name='Floors and walls'><wangcolor name='Floor'/><wangtile tileid='0' wangid='1'/></wangset>",
        "<properties><property name='name' value='Dungeon walls'/></properties>",
        "<tile id='0'><objectgroup><object width='16' height='16'><properties>"
            + "<property name='navigation_layer' value='0'/></properties></object></objectgroup></tile>"
      })
  void whatSaysNothingOfATileLeavesItOpen(String words) {
    String tiles = "<tileset firstgid='1'>" + words + "</tileset>";
    String layers = layer("Ground", "1,1,1,1,1,1") + layer("Walls", "0,0,0,0,0,3");
    assertThat(Loaded.from(map(tiles, layers)).board()).isEqualTo("...|..#");
  }

  @ParameterizedTest
  @ValueSource(strings = {"navigation_layer=1", "occlusion_layer=0", "pass=x", "pass=1"})
  void aNumberedLayerOrPassOpensNoTileOnALayerOfWalls(String property) {
    assertThat(Loaded.from(map(tiles(properties(property)), layer("Walls", "1,0,0,0,0,1"))).board())
        .isEqualTo("#..|..#");
  }

  @Test
  void aPropertyMakesNoMarkerOfAnObjectWithAClass() {
    String npc = "class='npc' x='20' y='4'>" + properties("isStart=true");
    String text = map(layer("Walls", "0,0,0,0,0,3"), objects("O", "name='start' x='4' y='4'", npc));
    assertThat(Loaded.from(text).ends()).isEqualTo("1,1 > ");
  }

  @Test
  void aPhysicsLayersNumberMakesNoWall() {
    String tiles =
        tiles(objects("", "width='16' height='16'"))
            .replace("<tile ", properties("collision_layer=1") + "<tile ");
    assertThat(Loaded.from(map(tiles, layer("L", CELLS))).board()).isEqualTo("#..|..#");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "name='open_secret_wall' class='trigger'; ...|..#",
        "name='Holy Water' class='item'; ...|..#",
        "name='Zone' class='Area2D'; ...|..#",
        "name='Crate' class='StaticBody2D'; #..|..#",
        "name='North wall'; #..|..#"
      })
  void anObjectsClassWinsOverItsName(String names, String board) {
    String things = objects("O", names + " width='16' height='16'");
    assertThat(Loaded.from(map(layer("Walls", "0,0,0,0,0,3"), things)).board()).isEqualTo(board);
  }

  @ParameterizedTest
  @ValueSource(strings = {"name='Mr Wall' class='npc'", "name='Invisible wall' class='static'"})
  void anObjectWhoseNameOnlySuggestsAWallIsUnsure(String names) {
    String things = objects("O", names + " width='16' height='16'");
    assertThatThrownBy(() -> Loaded.from(map(layer("Walls", "0,0,0,0,0,3"), things)))
        .hasMessageContaining("at cell 1,1 does not say whether it is a wall");
  }

  @ParameterizedTest
  @CsvSource({"type, hole", "isHole, true", "hole, true"})
  void aPropertyMayGiveTheClass(String name, String value) {
    assertThat(Loaded.from(map(firstTile("", name, value), layer("L", "1,0,0,0,0,0"))).board())
        .isEqualTo("!..|...");
  }

  @Test
  void aLayerThatTheMapNamesForItsCollisionsMustBeNamedForWallsOrChosen() {
    String layers = layer("Flowers", "0,1,0,0,0,0") + layer("Trees", "1,0,0,0,0,0");
    String text = map(properties("collisionLayer=Trees"), layers);
    assertThatThrownBy(() -> Loaded.from(text)).hasMessageContaining("'collisionLayer'");
    assertThat(Loaded.withLayer(text, "Trees").board()).isEqualTo("#..|...");
    assertThat(Loaded.from(text.replace("Trees", "Walls")).board()).isEqualTo("#..|...");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"solidTiles=1,2; solidTiles", "wrap=true; wrap", "symbols=wall=1; symbols"})
  void refusesAPropertyOfTheMapThatMayChangeTheAnswer(String property, String named) {
    assertThatThrownBy(() -> Loaded.from(map(properties(property), layer("Walls", CELLS))))
        .hasMessageContaining(named);
  }

  @Test
  void refusesATilesetThatListsItsWalls() {
    String tiles = "<tileset firstgid='1'>" + properties("solidTiles=1") + "</tileset>";
    assertThatThrownBy(() -> Loaded.from(map(tiles, layer("L", CELLS))))
        .hasMessageContaining("a tileset's property 'solidTiles' may list the walls");
  }

  @Test
  void skipsTheGamesOwnPropertiesOfTheMap() {
    String own =
        properties(
            "music=cave.ogg",
            "gravity=9.8",
            "nextLevel=2",
            "title=No way out",
            "blockTileSize=16",
            "scrollSpeed=1,0",
            "playerX=16",
            "doubleJump=true",
            "wallTexture=Walls");
    assertThat(Loaded.from(map(own, layer("Walls", CELLS))).board()).isEqualTo("##.|###");
  }

  @Test
  void waterUnderTheGroundIsUnsureWhereItShows() {
    String water = layer("Water", "1,1,1,1,1,1");
    String walls = layer("Walls", "3,0,0,0,0,0");
    assertThat(Loaded.from(map(water, layer("Ground", "0,2,2,2,2,2"), walls)).board())
        .isEqualTo("#..|...");
    assertThatThrownBy(() -> Loaded.from(map(water, layer("Ground", "0,2,0,2,2,2"), walls)))
        .hasMessageContainingAll("layer 'Water'", "cell 1,3");
  }

  @Test
  void notesTheClassesThatWereTakenForWalls() {
    Loaded loaded = Loaded.from(map(tileset("grass", "tree", "unused"), layer("Walls", CELLS)));
    assertThat(loaded.notes()).singleElement().asString().endsWith("class 'grass', 'tree'");
  }

  @Test
  void readsThePropertiesOfOldAndNewJson() {
    String layers = ", 'layers': [{'type': 'tilelayer', 'data': [" + CELLS + "]}]";
    String old =
        """
        'version': 1, 'properties': {'rule': 'rook'}, 'propertytypes': {'rule': 'string'},
        'tilesets': [{'firstgid': 1, 'tileproperties': {'0': {'collides': true}},
          'tilepropertytypes': {'0': {'collides': 'bool'}}}]
        """;
    String recent =
        """
        'properties': [{'name': 'rule', 'value': 'rook'}], 'tilesets': [{'firstgid': 1,
          'tiles': [{'id': 0, 'properties': [{'name': 'collides', 'value': true}]}]}]
        """;
    for (String fields : new String[] {old, recent}) {
      Loaded loaded = Loaded.from(json(fields + layers));
      assertThat(loaded.board()).isEqualTo("#..|..#");
      assertThat(loaded.puzzle().rule()).contains(Rule.rook());
    }
  }

  private static String firstTile(String type, String name, String value) {
    return ("<tileset firstgid='1'><tile id='0' type='" + type + "'><properties>")
        + ("<property name='" + name + "' value='" + value + "'/></properties></tile></tileset>");
  }
}
