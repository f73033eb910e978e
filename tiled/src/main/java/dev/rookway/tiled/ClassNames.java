package dev.rookway.tiled;

import dev.rookway.Direction;
import dev.rookway.Rule;
import dev.rookway.Tile;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.Quote;
import dev.rookway.internal.map.CellNames;
import dev.rookway.tiled.Collision.Passage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The classes and names that Rookway plays, such as "start", "arrow-up" and "portal". */
final class ClassNames {
  /** The symbol of a portal whose class does not say which, until it is given a number. */
  static final char ANY_PORTAL = '0';

  private static final Pattern NUMBERED = Pattern.compile("(?:key|door|weight|portal)-\\d+");

  private final Optional<Rule> rule;
  private final Set<Character> takenSymbols = new HashSet<>();
  private final Map<String, Character> portalCodes = new HashMap<>();

  ClassNames(Optional<Rule> rule) {
    this.rule = rule;
  }

  boolean maySlide() {
    return rule.map(Rule::isSlide).orElse(true);
  }

  Optional<Meaning> byName(List<String> names, TileOrObject subject, Flips flips) {
    for (String name : names) {
      List<String> words = Collision.words(name);
      if (words.size() > 2 && words.subList(0, 2).equals(List.of("thin", "wall"))) {
        return Optional.of(Meaning.of(Optional.empty(), thinWalls(name, subject, flips)));
      }
      if (maySlide() && (name.equalsIgnoreCase("arrow") || name.equalsIgnoreCase("mirror"))) {
        throw subject.refusal(
            subject.cause(),
            "is an arrow or a mirror that does not say which way it points; expected the class"
                + " arrow-up, arrow-down, arrow-left, arrow-right, mirror-rising or mirror-falling");
      }
      Optional<Character> symbol = symbolOf(name);
      if (symbol.isEmpty() && NUMBERED.matcher(name).matches()) {
        throw subject.refusal(
            subject.cause(),
            "is " + Quote.of(name) + ", expected one of " + String.join(", ", CellNames.list()));
      }
      if (symbol.isPresent() && !isGamesOwn(name, symbol.get(), subject)) {
        return Optional.of(played(symbol.get(), words, subject, flips));
      }
    }
    return Optional.empty();
  }

  /** Games give names such as "Door1" and "Fire" to objects that are no tiles with state. */
  private static boolean isGamesOwn(String name, char symbol, TileOrObject subject) {
    return CellNames.tileOf(symbol)
            .filter(tile -> tile.kind().hasState() && !CellNames.nameOf(tile).equals(name))
            .isPresent()
        && Stream.concat(
                subject.object().stream(), subject.tile().map(Tilesets.Tile::element).stream())
            .noneMatch(owner -> owner.className().equals(name));
  }

  /** Goals, helpers and holes may be numbered, as in "goal 2". */
  static Optional<Character> symbolOf(String name) {
    return switch (String.join("", Collision.words(name))) {
      case "goal" -> Optional.of(CellNames.GOAL);
      case "hole" -> Optional.of(Tile.HOLE.symbol());
      case "piece", "helper" -> Optional.of(CellNames.HELPER);
      default ->
          name.equalsIgnoreCase("portal") ? Optional.of(ANY_PORTAL) : CellNames.symbolOf(name);
    };
  }

  private Meaning played(char symbol, List<String> words, TileOrObject subject, Flips flips) {
    // Where nothing slides, the other pieces are the walls, as they are for a cannon.
    boolean isBlocker =
        symbol == CellNames.HELPER
            && words.get(0).startsWith("piece")
            && rule.filter(
                    known -> subject.object().isEmpty() ? !known.isSlide() : known.captures())
                .isPresent();
    // In a platform game, the floor is one of the walls.
    boolean isPlatform =
        subject.object().isPresent()
            && subject.layer().isNamedForWalls()
            && Tile.ofSymbol(symbol).filter(Meaning::isGround).isPresent();
    if (symbol == Tile.WALL.symbol() || isBlocker || isPlatform) {
      return Meaning.of(Passage.WALL);
    }
    return placed(symbol, flips);
  }

  Meaning placed(char symbol, Flips flips) {
    char turned = CellNames.tileOf(symbol).map(flips::apply).map(CellNames::codeOf).orElse(symbol);
    takenSymbols.add(turned);
    return Meaning.of(Optional.of(turned), List.of());
  }

  private static List<Direction> thinWalls(String name, TileOrObject subject, Flips flips) {
    List<Direction> sides = new ArrayList<>();
    for (String word : Collision.words(name).stream().skip(2).toList()) {
      String problem = "is " + Quote.of(name) + ", expected sides as in thin-wall-right-down";
      sides.add(
          flips.apply(
              Collision.direction(word)
                  .orElseThrow(() -> subject.refusal(subject.cause(), problem))));
    }
    return sides;
  }

  Meaning byLayerName(TileOrObject subject) {
    List<String> words = Collision.words(subject.layer().name());
    String name = String.join("", words);
    return List.of("holes", "goals", "helpers", "pieces").contains(name)
        ? symbolOf(name.substring(0, name.length() - 1))
            .map(symbol -> played(symbol, words, subject, Flips.NONE))
            .orElseThrow()
        : Meaning.NONE;
  }

  /**
   * Gives a number to a portal that lacks one. Call it once all meanings are known, so that it
   * takes no number that is in use.
   *
   * @param twins is the same for the two ends of a portal
   */
  Meaning withPortalNumber(Meaning meaning, String twins) {
    if (!meaning.is(ANY_PORTAL)) {
      return meaning;
    }
    char code = portalCodes.computeIfAbsent(twins, key -> freePortalNumber());
    return Meaning.of(Optional.of(code), List.of());
  }

  private char freePortalNumber() {
    for (Tile portal : Tile.Kind.PORTAL.tiles()) {
      if (takenSymbols.add(CellNames.codeOf(portal))) {
        return CellNames.codeOf(portal);
      }
    }
    throw new BadInputException(
        "found more than " + Tile.Kind.PORTAL.tiles().size() + " kinds of portal");
  }
}
