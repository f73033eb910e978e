package dev.rookway.internal.map;

import dev.rookway.Rule;
import dev.rookway.Tile;
import dev.rookway.internal.map.CellStore.Symbol;
import dev.rookway.internal.map.MapRemark.Kind;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Message;
import dev.rookway.internal.text.Quoting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * What each symbol of a finished map means, by the tables in docs/maps.md. Only the whole map tells
 * what 0 and 1 are, and one refusal names every symbol that has no meaning.
 */
final class SymbolMeanings {
  /** Enough for every letter in both cases. */
  private static final int MOST_LISTED = 64;

  private final CellStore store;
  private final Symbols symbols;
  private final Map<String, String> legends;
  private final boolean hasDots;
  private final boolean hasHashes;
  private final boolean hasTiles;
  private final char zero;
  private final char one;

  /**
   * Refuses a map in which a symbol has no sure meaning.
   *
   * @param legends the names that the text round the map gives, which only a remedy follows
   */
  SymbolMeanings(
      CellStore store,
      Symbols symbols,
      Map<String, String> legends,
      Optional<Rule> rule,
      boolean isSideBySide) {
    this.store = store;
    this.symbols = symbols;
    this.legends = legends;
    hasDots = store.count(".") > 0 && symbols.code(".") != '#';
    hasHashes = (store.count("#") > 0 && !symbols.names("#")) || (store.count(".") > 0 && !hasDots);
    hasTiles =
        !unnamed(
                symbol ->
                    !List.of("0", "1").contains(symbol.text) && tile(symbol).kind().isSpecial())
            .isEmpty();
    zero = hasDots || symbols.code("1") == '.' ? '#' : '.';
    one =
        meaningOfOne(
            store.count("1") == 2 && isSideBySide && rule.filter(Rule::isSlide).isPresent());
    requireKnown(rule.orElse(Rule.slide()));
    requireSureDigits();
    requireOneGoalLetter();
  }

  /** Two 1s in cells side by side, under a slide rule, may be a portal. */
  private char meaningOfOne(boolean mayBePortal) {
    boolean zeroIsOpen = symbols.names("0") ? isGround(code("0")) : hasBare("0") && !hasDots;
    if (symbols.code("0") == '#' && !hasDots) {
      return '.';
    }
    if (zeroIsOpen && !hasHashes && !(hasDots && mayBePortal)) {
      return '#';
    }
    return isLevel() || mayBePortal ? '1' : '#';
  }

  /** Whether it is drawn with a level's own symbols, and not with digits alone. */
  private boolean isLevel() {
    return hasDots || hasHashes || hasTiles;
  }

  private void requireSureDigits() {
    if (hasBare("0") && zero == '.' && symbols.code("1") != '#' && (hasHashes || hasTiles)) {
      throw Kind.UNSURE_ZERO.says(MapMessage.UNSURE_ZERO).in(store.place("0")).refusal();
    }
    // Named walls or weights leave 1 as the likeliest ground.
    boolean hasOtherGround = store.count("0") > 0 || hasEmptyCells() || writes(code -> code == '.');
    boolean namesTerrain =
        store.palette().stream()
            .anyMatch(each -> symbols.names(each.text) && !tile(each).equals(Tile.OPEN));
    if (hasBare("1") && one == '#' && !hasOtherGround && namesTerrain && !symbols.names("0")) {
      throw Kind.UNSURE_SYMBOL
          .says(MapMessage.UNSURE_ONE)
          .about("open=1")
          .in(store.place("1"))
          .refusal();
    }
  }

  /** The {@linkplain CellNames code} of a symbol in this map. */
  char code(String symbol) {
    char code = symbols.code(symbol);
    return code == '0' ? zero : code == '1' && !symbols.names(symbol) ? one : code;
  }

  /** The tile under a cell. */
  Tile tile(Symbol symbol) {
    return CellNames.tileOf(code(symbol.text)).orElse(Tile.OPEN);
  }

  /** A coin or a weight is an open cell too. */
  private static boolean isGround(int code) {
    return code == '.' || code >= CellNames.FIRST_WITHOUT_SYMBOL;
  }

  boolean hasBare(String digit) {
    return store.count(digit) > 0 && symbols.isBareDigit(digit);
  }

  /** Whether nothing is written in some cell, and no list says what that means. */
  boolean hasEmptyCells() {
    return store.count("") > 0 && !symbols.names("") && !symbols.names(" ");
  }

  boolean writes(IntPredicate test) {
    return store.palette().stream()
        .anyMatch(
            symbol -> !(symbol.text.isEmpty() && hasEmptyCells()) && test.test(code(symbol.text)));
  }

  boolean writesOpenCells() {
    return writes(SymbolMeanings::isGround);
  }

  /** Whether it has only walls and ends, so that blanks between them may be the open cells. */
  boolean lacksGround() {
    return !writesOpenCells() && !hasTiles && !hasBare("1");
  }

  private List<Symbol> unnamed(Predicate<Symbol> test) {
    return store.palette().stream().filter(each -> !symbols.names(each.text)).filter(test).toList();
  }

  /** In a grid of numbers, 2 to 9 are no likelier to be portals than 12 is, and so are unknown. */
  private void requireKnown(Rule rule) {
    List<Symbol> unknown = unnamed(symbol -> !symbols.knows(symbol.text));
    Predicate<Symbol> isDigit = symbol -> code(symbol.text) > '1' && code(symbol.text) <= '9';
    boolean isMatrix =
        !hasDots
            && (hasBare("0")
                || unknown.stream().anyMatch(SymbolMeanings::isNumber)
                || !(rule.isSlide() || hasHashes));
    if (unknown.isEmpty() && !(isMatrix && !unnamed(isDigit).isEmpty())) {
      return;
    }
    for (Symbol symbol : unknown) {
      if (symbol.text.indexOf(Quoting.UNDECODABLE) >= 0) {
        throw Kind.OTHER.says(CoreMessage.NOT_UTF8).in(symbol.place).refusal();
      }
    }
    // What the rule forbids would be the next refusal, so it joins this one.
    List<Symbol> all =
        unnamed(
            symbol ->
                (isDigit.test(symbol) || code(symbol.text) == CellNames.HELPER)
                    ? !rule.isSlide() || (isMatrix && isDigit.test(symbol))
                    : !symbols.knows(symbol.text) || !rule.allows(tile(symbol)));
    List<Symbol> listed = all.subList(0, Math.min(all.size(), MOST_LISTED));
    List<Object> names = new ArrayList<>();
    listed.forEach(
        each -> names.add(each.text.equals(" ") ? MapMessage.A_BLANK : Quoting.of(each.text)));
    names.addAll(all.size() > MOST_LISTED ? List.of(MapMessage.MORE_SYMBOLS) : List.of());
    Message found = CoreMessage.allOf(names);
    Message expected =
        symbols.isMovingAi() ? MapMessage.A_MOVING_AI_SYMBOL : MapMessage.A_STANDARD_SYMBOL;
    MapRemark remark =
        listed.stream().allMatch(SymbolMeanings::isNumber)
            ? Kind.UNKNOWN_NUMBER.says(MapMessage.UNKNOWN_NUMBERS.with(found))
            : Kind.UNKNOWN_SYMBOL.says(CoreMessage.FOUND_EXPECTED.with(found, expected));
    throw remark.about(suggestion(listed)).in(listed.get(0).place).refusal();
  }

  private static boolean isNumber(Symbol symbol) {
    return Symbols.isInteger(symbol.text);
  }

  /** Gives each symbol its legend's role, or one that the map lacks. The rest are walls. */
  private String suggestion(List<Symbol> listed) {
    // In Tiled's CSV export -1 is the empty cell, and the first tile is 0.
    boolean isExport =
        store.count("-1") > 0 && !hasDots && listed.stream().allMatch(SymbolMeanings::isNumber);
    boolean isInverted = "wall".equals(legends.get("0")) || "open".equals(legends.get("1"));
    List<String> pairs = new ArrayList<>(isExport ? List.of("open=-1") : List.of());
    if (hasBare("0") && !hasDots) {
      pairs.add(isExport || isInverted ? "wall=0" : "open=0");
    }
    if (hasBare("1") && !pairs.isEmpty()) {
      pairs.add(isInverted ? "open=1" : "wall=1");
    }
    List<String> ends = new ArrayList<>(isExport ? List.of() : List.of("start", "goal"));
    ends.removeIf(end -> writes(code -> code == CellNames.symbolOf(end).orElseThrow()));
    ends.removeAll(legends.values());
    boolean hasWall = writes(code -> code == '#') || legends.containsValue("wall");
    boolean hasOpen =
        isExport || writesOpenCells() || store.count(" ") > 0 || legends.containsValue("open");
    for (Symbol symbol : listed) {
      if (symbol.text.equals(" ")) {
        pairs.add("open=space");
      } else if (symbol.text.length() <= Quoting.LONGEST
          && !(isExport && symbol.text.equals("-1"))) {
        String name =
            legends.containsKey(symbol.text)
                ? legends.get(symbol.text)
                : symbol.count == 1 && !ends.isEmpty()
                    ? ends.remove(0)
                    : !hasOpen && (hasWall || symbol.text.matches("[Oo⬜□-]")) ? "open" : "wall";
        hasWall |= name.equals("wall");
        hasOpen |= name.equals("open");
        pairs.add(name + "=" + symbol.text);
      }
    }
    return pairs.isEmpty() ? "wall=X" : String.join(",", pairs);
  }

  /** F, G and E are also how maps write floor, grass and empty cells, and T a tree. */
  private void requireOneGoalLetter() {
    List<Symbol> goals =
        store.palette().stream().filter(each -> code(each.text) == CellNames.GOAL).toList();
    // The likeliest to be ground comes last.
    List<Symbol> letters =
        goals.stream()
            .filter(goal -> !symbols.names(goal.text) && goal.text.matches("(?i)[TFGE]"))
            .sorted(
                Comparator.comparing(
                    goal -> 10 * Math.min(goal.count, 2) + "tTgGeEfF".indexOf(goal.text)))
            .toList();
    // To name a standard letter confirms it. Then only T, which may be a tree, is still in doubt.
    List<String> rivals =
        goals.stream()
            .filter(
                goal ->
                    letters.contains(goal)
                        || !goal.text.matches("(?i)[TFGE]")
                        || (store.count("T") > 1 && !symbols.names("T")))
            .map(goal -> goal.text.toUpperCase(Locale.ROOT))
            .distinct()
            .toList();
    Symbol doubtful = letters.isEmpty() ? null : letters.get(letters.size() - 1);
    boolean lacksGround = !writesOpenCells() && !hasEmptyCells() && !rivals.contains("T");
    // A legend that calls one of them a wall is refused later, with that as the remedy.
    boolean isExplained = letters.stream().anyMatch(goal -> "wall".equals(legends.get(goal.text)));
    if (doubtful != null
        && !isExplained
        && (rivals.size() > 1 || (doubtful.count > 1 && lacksGround))) {
      throw Kind.LETTER_AS_GOAL
          .says(MapMessage.GOALS_OR_GROUND.with(CoreMessage.allOf(rivals), doubtful.text))
          .about(doubtful.text)
          .in(goals.get(0).place)
          .refusal();
    }
  }

  /** How the digits were read. Nothing need be said of a portal among '.' and '#'. */
  Optional<MapRemark> digitNote() {
    boolean isPlainOne = hasBare("1") && one != '1';
    if (hasBare("0")) {
      Message both = MapMessage.READ_DIGITS.with(says("0"), says("1"));
      return note(isPlainOne ? both : MapMessage.READ_DIGIT.with(says("0")), other("0"));
    }
    if (isPlainOne) {
      return one == '#' && store.count("1") == 2 && !writesOpenCells()
          ? note(MapMessage.ONES_AS_WALLS, "portal-1=1")
          : note(MapMessage.READ_DIGIT.with(says("1")), other("1"));
    }
    return hasBare("1") && !isLevel()
        ? note(MapMessage.ONES_AS_PORTAL, "wall=1")
        : Optional.empty();
  }

  private static Optional<MapRemark> note(Message reading, String otherwise) {
    return Optional.of(Kind.DIGITS_ASSUMED.says(reading).about(otherwise));
  }

  private Message says(String digit) {
    return (code(digit) == '#' ? MapMessage.AS_WALL : MapMessage.AS_OPEN).with(digit);
  }

  private String other(String digit) {
    return (code(digit) == '#' ? "open=" : "wall=") + digit;
  }

  /** The name of what a symbol was read as, if the map has it and only a convention gives that. */
  Optional<String> assumedFor(String symbol) {
    boolean isListed =
        symbols.names(symbol) || (symbols.hasWallTiles() && Symbols.isInteger(symbol));
    return Optional.of(symbol)
        .filter(text -> store.count(text) > 0 && !isListed)
        .map(text -> CellNames.nameOf(code(text)));
  }
}
