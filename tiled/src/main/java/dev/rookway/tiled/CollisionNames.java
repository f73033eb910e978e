package dev.rookway.tiled;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The words by which games mark a tile or a layer as walls. */
final class CollisionNames {
  private static final Set<String> BLOCKING =
      Set.of(
          ("wall collision collider collide collidable collideable obstacle solid block blocked"
                  + " blocking barrier impassable unwalkable 墙 墙壁 碰撞 碰撞层 障碍 障碍物")
              .split(" "));
  private static final Set<String> PASSING = Set.of("walkable", "passable", "traversable", "walk");
  private static final Set<String> NO = Set.of("false", "0", "no", "none", "off");

  private CollisionNames() {}

  /** "Walls" and "CollisionNames Layer 1" are; "Wallpaper" and "Wall shadows" are not. */
  static boolean isLayerName(String name) {
    return BLOCKING.contains(
        stem(name.toLowerCase(Locale.ROOT).replaceAll("layer|tiles?|map", "")));
  }

  /**
   * Whether custom properties such as {@code collides}, {@code isSolid} or {@code walkable} say
   * that their owner blocks. Old maps have only strings, and often give a name with no value.
   */
  static Optional<Boolean> fromProperties(Map<String, String> properties) {
    Optional<Boolean> blocks = Optional.empty();
    for (Map.Entry<String, String> property : properties.entrySet()) {
      String word = stem(property.getKey()).replaceFirst("^(?:is|has|can|ge)", "");
      boolean isSet = !NO.contains(property.getValue().strip().toLowerCase(Locale.ROOT));
      if (BLOCKING.contains(word) || PASSING.contains(word)) {
        blocks = Optional.of(blocks.orElse(false) || isSet == BLOCKING.contains(word));
      }
    }
    return blocks;
  }

  private static String stem(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("\\P{L}", "").replaceFirst("s$", "");
  }
}
