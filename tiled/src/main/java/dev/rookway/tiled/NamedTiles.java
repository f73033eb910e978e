package dev.rookway.tiled;

import dev.rookway.Tile;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Remark;
import dev.rookway.formats.map.MapOptions;
import dev.rookway.formats.map.WallTiles;
import dev.rookway.internal.map.CellNames;
import dev.rookway.internal.map.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** What the options say of tile ids: the list of symbols, and after it the list of walls. */
final class NamedTiles {
  private final Optional<WallTiles> walls;
  private final Map<Integer, Character> codes = new TreeMap<>();

  NamedTiles(MapOptions options, Consumer<Remark> notes) {
    this.walls = options.wallTiles();
    Map<String, Character> listed = options.symbols().map(Symbols::parse).orElse(Map.of());
    listed.forEach(
        (symbol, code) -> {
          if (symbol.matches("\\d{0,9}")) {
            codes.put(symbol.isEmpty() ? 0 : Integer.parseInt(symbol), code);
          }
        });
    if (codes.size() < listed.size()) {
      String text = "a Tiled map has no symbols but the ids of its tiles";
      notes.accept(codes.isEmpty() ? Remark.of(Cause.SYMBOLS_UNUSED, text) : Remark.of(text));
    }
  }

  /** Whether a list of walls replaces all that the tiles say of collisions. */
  boolean listsWalls() {
    return walls.isPresent();
  }

  /** The {@linkplain CellNames code} that an id is given. */
  Optional<Character> codeOf(int id) {
    return Optional.ofNullable(codes.get(id))
        .or(() -> walls.filter(list -> list.contains(id)).map(list -> Tile.WALL.symbol()));
  }

  Tile emptyCell() {
    return CellNames.tileOf(codeOf(0).orElse(Tile.OPEN.symbol()))
        .orElseThrow(
            () -> new BadInputException("the empty cell, 0, cannot be a start, a goal or a piece"));
  }

  /** Tells of the ids that are named, and are not among those in use. */
  void noteUnused(Set<Integer> used, Consumer<Remark> notes) {
    List<String> unused = walls.map(list -> list.unusedBy(used)).orElse(List.of());
    if (!unused.isEmpty()) {
      notes.accept(Remark.of(Cause.UNUSED_WALL_TILE, noTile(unused)));
    }
    List<String> unseen = new ArrayList<>();
    codes.keySet().stream().filter(id -> !used.contains(id)).forEach(id -> unseen.add("" + id));
    if (!unseen.isEmpty()) {
      notes.accept(Remark.of(noTile(unseen) + "; the first tile of the first tileset is 1"));
    }
  }

  private static String noTile(List<String> ids) {
    return "the map has no tile " + String.join(" or ", ids);
  }
}
