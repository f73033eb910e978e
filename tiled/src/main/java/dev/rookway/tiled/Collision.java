package dev.rookway.tiled;

import dev.rookway.Direction;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a tile, an object or a layer says of collisions, in the words that games use.
 *
 * @param sides that cannot be entered, each with the property that says so
 * @param oneWay a property by which it collides in only some directions, which it does not name
 */
record Collision(Passage passage, Map<Direction, String> sides, Optional<String> oneWay) {
  /** Of several statements, the later constant wins. */
  enum Passage {
    UNSAID,
    /** Perhaps a wall. The map is refused unless that makes no difference. */
    UNSURE,
    OPEN,
    /** Open, which a cell without such a statement then is not. */
    WALKABLE,
    WALL;

    Passage or(Passage inherited) {
      return this == UNSAID ? inherited : this;
    }

    Passage and(Passage other) {
      return compareTo(other) < 0 ? other : this;
    }
  }

  static final Collision NONE = new Collision(Passage.UNSAID, Map.of(), Optional.empty());

  private static final String BLOCKING =
      "wall|[ck]oll?isi[oó]n(?:es|en)?|collider|collide|collide?able|colliding|obstacle|solid|block|blocked|blocker"
          + "|blocking|barrier|obstruct|obstruction|staticbody|fixture|墙|墙壁|墙体|碰撞|碰撞层|障碍|障碍物";
  private static final String PASSING =
      "walkable|pass[ai]ble|traversable|navigable|pathable|crossable|enterable|accessible|walk"
          + "|(?<=can)(?:walkon|enter|cross)|(?<=can|no)pass|(?<through>pass|(?:walk|pass|move|go)thr(?:ough|u))";
  private static final String SIDE = "left|right|up|down|top|bottom|north|south|east|west";

  /** For a name in lower case, without anything but its letters. */
  private static final Pattern STATEMENT =
      Pattern.compile(
          ("(?:is|has|can|ge|(?:should|use|enable|player|tile)(?=colli|solid))?"
                  + "(?<not>non|not?|un|im|cannot|cant)?(?<before>"
                  + SIDE
                  + ")?")
              + ("(?:(?<blocks>" + BLOCKING + ")s?|" + PASSING + ")")
              + "(?:movement|move|walking|path|(?:with)?player|enabled?"
              + "|layer|tiles?|map|objects?|blocks?|box|shape|rect|area)?"
              + ("(?:(?:from|on)?(?<after>(?:" + SIDE + ")+)(?:side)?)?"));

  private static final Pattern ONE_WAY = Pattern.compile(".*(?:oneway|jumpthr).*");
  private static final Pattern PARTLY = Pattern.compile("(?:" + SIDE + "|only)+|platform");
  private static final Pattern PART =
      Pattern.compile(SIDE + "|corner|edge|end|middle|segment|section");
  private static final Pattern NO = Pattern.compile("f|false|0+(?:\\.0*)?|no?|none|off|null");

  /** Properties whose value is a class, as in maps from before tiles had one. */
  private static final Pattern KIND =
      Pattern.compile("(?:tile|collision)?(?:type|class|kind)|terrain|material|tags?|name");

  /** A body that reports a touch, and stops nothing. */
  private static final Pattern SENSOR = Pattern.compile("(?:is)?sensor|(?:unity)?istrigger");

  /** With a number or a name as its value, it tells which: {@code collision_layer = 1}. */
  private static final Pattern SELECTS = Pattern.compile(".*(?:layer|tiles)|pass");

  /** What a game's ground lies in, or ends at. */
  private static final Pattern WATER_OR_PIT =
      Pattern.compile("water|sea|ocean|lake|lava|void|abyss|chasm|cliffs?|pits?|holes?");

  /** The classes of shapes that physics engines and Godot's importers do not make solid. */
  private static final Pattern NOT_SOLID =
      Pattern.compile("sensor|trigger|area|navigation|occluder");

  /** Words by which a name such as "Wall shadows" is about something that lies near walls. */
  private static final Pattern SCENERY =
      Pattern.compile(
          "(?:shadow|deco|decor|decoration|detail|light|camera|back|background|bg|behind|above|below"
              + "|over|under|overlay|trigger|sensor|spawn|label)s?");

  /** Further words for a layer of what is walked on, or under. */
  private static final Pattern GROUND =
      Pattern.compile(
          "(?:ground|floor|flooring|grass|dirt|sand|path|road|carpet|rug|flower|decal|wallpaper"
              + "|foreground|fg|overhead|fringe|roof|sky|parallax|zone)s?|tops|地面|地板|背景|装饰");

  /** A layer with such a name is no picture of walls, but the game's own list of what blocks. */
  private static final Pattern COLLISION_LAYER =
      Pattern.compile("[ck]oll?i[sd]|hitbox|boundar|solid|block(?:ed|ing)|walk|pass[ai]ble|碰撞");

  /** Only a layer is named so for its walls: a class "hitbox" is an enemy's. */
  private static final Pattern OUTLINES = Pattern.compile("boundary|boundaries|hitbox(?:es)?");

  private static final Pattern WORD_BREAK =
      Pattern.compile("[23]D\\b|\\P{L}|(?<=\\p{Ll})(?=\\p{Lu})");

  /** Reads custom properties, which have the paths that {@link CustomProperties} gives them. */
  static Collision of(Map<String, String> properties) {
    Passage passage = Passage.UNSAID;
    boolean isSensor = false;
    Map<Direction, String> sides = new EnumMap<>(Direction.class);
    List<String> openSides = new ArrayList<>();
    List<String> oneWay = new ArrayList<>();
    for (Map.Entry<String, String> property : properties.entrySet()) {
      String path = property.getKey();
      String name = letters(member(path));
      String value = property.getValue().strip().toLowerCase(Locale.ROOT);
      // Old maps have only strings, and often give a name with no value.
      boolean isSet =
          !NO.matcher(value).matches() && !(name.startsWith("colli") && value.matches(PASSING));
      Matcher statement = statement(path);
      if (ONE_WAY.matcher(name).matches()) {
        oneWay.addAll(isSet ? List.of(path) : List.of());
      } else if (KIND.matcher(name).matches()) {
        passage = ofClass(value) == Passage.WALL ? Passage.WALL : passage;
      } else if (!statement.matches()
          || (SELECTS.matcher(name).matches() && !value.matches("true|false|"))) {
        isSensor |= isSet && SENSOR.matcher(name).matches();
        passage = name.equals("bodytype") && value.startsWith("static") ? Passage.WALL : passage;
      } else if (isOneWay(value) || PARTLY.matcher(letters(value)).matches()) {
        oneWay.add(path);
      } else if (sideOf(statement).isEmpty()) {
        passage = passage.and(hasMembers(path, properties) ? passage : passage(statement, isSet));
      } else if (passage(statement, isSet) == Passage.WALL) {
        direction(sideOf(statement))
            .ifPresentOrElse(side -> sides.put(side, path), () -> oneWay.add(path));
      } else if (!name.startsWith("ge")) {
        // In grid-engine, ge_collide wins over a side that is false.
        openSides.add(path);
      }
    }
    if (isSensor) {
      return NONE.with(Passage.OPEN);
    }
    if (passage == Passage.WALL && openSides.size() < 4) {
      oneWay.addAll(openSides);
    }
    Optional<String> unplayable = oneWay.stream().findFirst();
    return passage == Passage.WALL || sides.size() == 4
        ? new Collision(Passage.WALL, Map.of(), unplayable)
        : new Collision(sides.isEmpty() ? passage : passage.or(Passage.OPEN), sides, unplayable);
  }

  /** The classes that properties give, as {@code type = hole} and {@code isHole = true} do. */
  static List<String> namesIn(Map<String, String> properties) {
    List<String> names = new ArrayList<>();
    properties.forEach(
        (path, value) -> {
          String name = member(path);
          if (KIND.matcher(letters(name)).matches()) {
            names.add(value.strip());
          } else if (value.equalsIgnoreCase("true")) {
            names.add(name.replaceFirst("^is(?=[_A-Z])", ""));
          }
        });
    return names;
  }

  /** Whether they suggest a wall, as {@code collisionType = full} and {@code isWater} do. */
  static boolean mayBlock(Map<String, String> properties) {
    return namesIn(properties).stream().anyMatch(Collision::namesWaterOrPit)
        || properties.entrySet().stream()
            .filter(each -> !NO.matcher(each.getValue().toLowerCase(Locale.ROOT)).matches())
            .map(Map.Entry::getKey)
            .anyMatch(name -> namesCollisions(name) && ofLayerName(name) == Passage.WALL);
  }

  static boolean mayBlock(String name) {
    return ofClass(name) == Passage.WALL || namesWaterOrPit(name);
  }

  private static String member(String path) {
    return path.substring(path.lastIndexOf('.') + 1);
  }

  /** A member's name may mean something only after its class's, as in "collision.left". */
  private static Matcher statement(String path) {
    int dot = path.lastIndexOf('.');
    Matcher alone = STATEMENT.matcher(letters(member(path)));
    return alone.matches() || dot < 0
        ? alone
        : STATEMENT.matcher(letters(path.substring(path.lastIndexOf('.', dot - 1) + 1)));
  }

  /** Whether the property is a class whose members speak for it. */
  private static boolean hasMembers(String path, Map<String, String> properties) {
    return properties.keySet().stream()
        .anyMatch(member -> member.startsWith(path + ".") && statement(member).matches());
  }

  private static Passage passage(Matcher statement, boolean isSet) {
    boolean isBlocking = statement.group("blocks") != null;
    boolean isDenied = statement.group("not") != null;
    if (isBlocking == (isSet != isDenied)) {
      return Passage.WALL;
    }
    // That a bush can be walked through says nothing of the other tiles.
    return isBlocking || isDenied || statement.group("through") != null
        ? Passage.OPEN
        : Passage.WALKABLE;
  }

  private static String sideOf(Matcher statement) {
    return Optional.ofNullable(statement.group("before")).orElse("")
        + Optional.ofNullable(statement.group("after")).orElse("");
  }

  /** Empty for a corner, or for anything else that is not one side. */
  static Optional<Direction> direction(String side) {
    return switch (side) {
      case "left", "west" -> Optional.of(Direction.LEFT);
      case "right", "east" -> Optional.of(Direction.RIGHT);
      case "up", "top", "north" -> Optional.of(Direction.UP);
      case "down", "bottom", "south" -> Optional.of(Direction.DOWN);
      default -> Optional.empty();
    };
  }

  /**
   * What a class or an object's name says by its last word but for sides and corners: "Stone wall"
   * and "wall_top_01" are walls, and "Wall torch" is not.
   */
  static Passage ofClass(String name) {
    List<String> words =
        words(name).stream().filter(word -> !PART.matcher(word).matches()).toList();
    if (words.isEmpty()) {
      return Passage.UNSAID;
    }
    return NOT_SOLID.matcher(letters(name)).matches()
        ? Passage.OPEN
        : words.get(0).equals("obstacle") ? Passage.WALL : ofWord(words, words.size() - 1);
  }

  static boolean isOneWay(String name) {
    return ONE_WAY.matcher(letters(name)).matches();
  }

  /** "Walls" and "Tree collisions" are named for walls; "Wallpaper" and "Wall shadows" are not. */
  static Passage ofLayerName(String name) {
    List<String> words = words(name);
    // "Top walls" are walls, and "Wall tops" are not.
    boolean isScenery =
        words.stream().anyMatch(word -> SCENERY.matcher(word).matches())
            || words.stream().skip(1).anyMatch(word -> word.equals("top") || word.equals("tops"));
    Passage passage = ofWord(letters(name).replaceAll("layer|tiles?|map", ""));
    for (int i = 0; i < words.size() && passage == Passage.UNSAID; i++) {
      String word = words.get(i);
      Passage said = OUTLINES.matcher(word).matches() ? Passage.WALL : ofWord(words, i);
      // These have too many other senses, unless they are denied.
      boolean isVague = word.matches("walk|pass") && said != Passage.WALL;
      passage = word.matches("colli.*|solid|blocking") || (!isScenery && !isVague) ? said : passage;
    }
    return passage;
  }

  /**
   * Whether a layer's name, such as "Ground" or "Decor", says that nothing on it is a wall.
   * "Background walls" and "Floor holes" do not.
   */
  static boolean namesScenery(String name) {
    return !String.join(" ", words(name))
            .matches("(?!above|behind|below|over|under).* (?:walls|obstacles|holes)")
        && words(name).stream()
            .anyMatch(word -> SCENERY.matcher(word).matches() || GROUND.matcher(word).matches());
  }

  /** Whether it says that its tiles are walked on. "Ground" is also what a platform is called. */
  static boolean namesPaths(String name) {
    return letters(name).matches("(?:floor|path|road)s?");
  }

  static boolean namesWaterOrPit(String name) {
    return words(name).stream().anyMatch(WATER_OR_PIT.asMatchPredicate());
  }

  /** Of the names for walls, "Collision" leaves no room for walls elsewhere, and "Walls" does. */
  static boolean namesCollisions(String name) {
    return COLLISION_LAYER.matcher(letters(name)).find();
  }

  /** The word before may deny it, or be a part of it. */
  private static Passage ofWord(List<String> words, int index) {
    String before = index == 0 ? "" : words.get(index - 1);
    return ofWord(before + words.get(index)).or(ofWord(words.get(index)));
  }

  private static Passage ofWord(String word) {
    Matcher statement = STATEMENT.matcher(word);
    return statement.matches() && sideOf(statement).isEmpty()
        ? passage(statement, true)
        : Passage.UNSAID;
  }

  /** The words of a name, in lower case. */
  static List<String> words(String name) {
    return Stream.of(WORD_BREAK.split(name, -1))
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }

  private static String letters(String name) {
    return String.join("", words(name));
  }

  Collision with(Passage newPassage) {
    return new Collision(newPassage, sides, oneWay);
  }

  /** Whether it keeps a piece out, from any side. */
  boolean blocks() {
    return passage == Passage.WALL || !sides.isEmpty() || oneWay.isPresent();
  }
}
