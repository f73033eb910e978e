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
import dev.rookway.formats.Remark;
import dev.rookway.internal.map.CellNames;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Keys, doors, coins, fire and weights, further kinds of move, and ids named as symbols. */
class StateTest {
  private static final String WALLS = layer("Walls", "0,0,0,0,0,1");
  private static final String NO_TILESET = "<tileset firstgid='1' source='lost.tsx'/>";

  private static String names(Loaded map) {
    return map.puzzle().board().cells().stream()
        .map(cell -> CellNames.nameOf(map.puzzle().board().tile(cell)))
        .collect(Collectors.joining(" "));
  }

  @Test
  void aClassNamesATileWithState() {
    String tiles = tileset("key-1", "Door 9", "Coin", "fire", "weight_255", "portal-26");
    assertThat(names(Loaded.from(map(tiles, layer("L", "1,2,3,4,5,6")))))
        .isEqualTo("key-1 door-9 coin fire weight-255 portal-26");
    assertThatThrownBy(() -> Loaded.from(map(tileset("weight-256"), layer("L", "1,0,0,0,0,0"))))
        .hasMessageContainingAll("layer 'L': tile 1 is 'weight-256'", "weight-0..255");
  }

  @Test
  void aCostPropertyIsRefusedWhereAWeightCouldChangeTheAnswer() {
    String tiles =
        tiles(properties("cost=1"), properties("moveCost=5"), properties("solid=1", "cost=-1"));
    String text = map(tiles, layer("L", "1,2,3,1,1,1"));
    assertThatThrownBy(() -> Loaded.under("step", text))
        .hasMessageContainingAll("tile 2 has the property 'moveCost' = '5'", "weight-N=2");
    assertThat(names(Loaded.withSymbols(text, "weight-5=2"))).startsWith("open weight-5 wall");
    assertThat(names(Loaded.withSymbols(text, "open=2"))).startsWith("open open wall");
    assertThat(names(Loaded.under("rook", text))).startsWith("open open wall");
  }

  @Test
  void anObjectsNameCountsOnlyAsTheTableSpellsIt() {
    String things =
        objects(
            "Things",
            "type='weight-3' width='32' height='16'",
            "name='key-2' x='40' y='8'",
            "name='Door1' y='16' width='16' height='16'",
            "name='Fire' class='Coin' x='16' y='16'");
    assertThat(names(Loaded.from(map(WALLS, things))))
        .isEqualTo("weight-3 weight-3 key-2 open coin wall");
  }

  @Test
  void aCoinReplacesFloorOnlyWhereFloorStopsNothing() {
    String text =
        map(tileset("floor"), layer("L", "1,1,1,1,1,1"), objects("Things", "type='coin'"));
    assertThat(names(Loaded.under("step", text))).startsWith("coin floor");
    assertThatThrownBy(() -> Loaded.under("slide", text))
        .hasMessageContaining("cell 1,1 has the tile 'coin' over the tile '_'");
  }

  @Test
  void furtherKindsOfMoveAreReadInEveryFormOfProperty() {
    String rule = "<property name='rule' value='step'/>";
    String fields = "'layers': [{'type': 'tilelayer', 'data': [0,0,0,0,0,0]}], 'properties': ";
    for (String text :
        List.of(
            map(properties("rule=step; knight, at most 1 time; warp:2"), WALLS),
            map(properties("also=knight, at most 1 time; warp:2", "rule=step"), WALLS),
            map(properties("rule=step", "also=knight, at most 1 time", "also=warp:2"), WALLS),
            map(properties("rule=step", "Also 1=knight, at most 1 time", "also2=warp:2"), WALLS),
            map(
                "<properties>" + rule,
                "<property name='also'>knight, at most 1 time\nwarp:2</property></properties>",
                WALLS),
            map(
                "<properties>" + rule + "<property name='also' type='list'>",
                "<item value='knight, at most 1 time'/><item value='warp:2'/>",
                "</property></properties>",
                WALLS),
            json(
                (fields + "[{'name': 'rule', 'value': 'step'}, {'name': 'also', 'type': 'list',")
                    + " 'value': [{'value': 'knight, at most 1 time'}, {'value': 'warp:2'}]}]"))) {
      assertThat(Loaded.from(text).puzzle().rule())
          .as(text)
          .contains(Rule.parse("step; knight, at most 1 time; warp:2"));
    }
  }

  @Test
  void aGivenRuleReplacesTheMapsWholeRule() {
    Loaded replaced = Loaded.under("king", map(properties("rule=step", "also=knight"), WALLS));
    assertThat(replaced.puzzle().rule()).contains(Rule.king());
    assertThat(replaced.notes())
        .singleElement()
        .extracting(Remark::text)
        .asString()
        .contains("'knight'");
    String alone = map(properties("also=knight"), WALLS);
    assertThat(Loaded.under("king", alone).puzzle().rule()).contains(Rule.parse("king; knight"));
    assertThatThrownBy(() -> Loaded.from(alone)).hasMessageContaining("no property 'rule'");
    assertThatThrownBy(() -> Loaded.from(map(properties("rule=step", "also=fly"), WALLS)))
        .hasMessageContainingAll("property 'also'", "fly");
  }

  @Test
  void symbolsNameTheIdsOfAMapWithoutItsTileset() {
    String paths = map(NO_TILESET, layer("L", "1,1,0,0,1,2"));
    Loaded painted = Loaded.withSymbols(paths, "wall=0,coin=1,start=2");
    assertThat(names(painted)).isEqualTo("coin coin wall wall coin open");
    assertThat(painted.ends()).isEqualTo("2,3 > ");
    assertThat(painted.notes()).isEmpty();
    assertThat(names(Loaded.withSymbols(paths, "coin=empty,wall=1,key-1=2")))
        .isEqualTo("wall wall coin coin wall key-1");
    assertThatThrownBy(() -> Loaded.withSymbols(paths, "wall=0,coin=1"))
        .hasMessageContainingAll("tile 2", "lost.tsx");
  }

  @Test
  void tilesAreTheGroundWhereEmptyCellsAreNamedAsWalls() {
    assertThat(Loaded.withSymbols(map(layer("L", "1,1,0,0,1,2")), "wall=0").board())
        .isEqualTo("..#|#..");
    assertThat(names(Loaded.withSymbols(map(layer("L", "1,1,0,0,1,2")), "wall=0,coin=2")))
        .isEqualTo("open open wall wall open coin");
  }

  @Test
  void symbolsThatCannotApplyAreNotedOrRefused() {
    assertThat(Loaded.withSymbols(map(WALLS), "wall=X,coin=7").notes())
        .map(Remark::text)
        .anyMatch(note -> note.contains("no symbols but the ids"))
        .anyMatch(note -> note.contains("no tile 7"));
    assertThatThrownBy(() -> Loaded.withSymbols(map(WALLS), "start=0"))
        .hasMessageContaining("the empty cell");
    String walkable = map(tiles(properties("walkable=true")), layer("L", "1,1,0,0,1,2"));
    assertThat(Loaded.withSymbols(walkable, "wall=0").board()).isEqualTo("..#|#.#");
    assertThatThrownBy(() -> Loaded.withSymbols(walkable, "coin=0"))
        .hasMessageContaining("its empty cells are walls");
    assertThatThrownBy(() -> Loaded.from("symbols: coin=1\n" + map(WALLS)))
        .hasMessageContainingAll("line 1", "no list of symbols");
  }
}
