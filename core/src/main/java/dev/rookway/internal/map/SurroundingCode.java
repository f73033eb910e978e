package dev.rookway.internal.map;

import static dev.rookway.internal.map.Phrase.grammar;

import dev.rookway.Direction;
import dev.rookway.Rule;
import dev.rookway.internal.map.MapRemark.Kind;
import dev.rookway.internal.text.Message;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The grammar of the code round a grid, and of a Tiled map's properties. Code is never run, so only
 * the values that it names count. Those that are a legend, a cell or a way to move are {@link
 * Claims}, and the others are the program's own.
 *
 * @param unread refuses a value that the map does not bear out
 */
public record SurroundingCode(Claims claims, Message.Key unread) {
  /** Other ways to write a cell, or {@code name = value}. */
  private static final List<Map.Entry<Pattern, String>> SPELLINGS =
      List.of(
          spelling("\\b(?:new )?(?:Vec(?:tor)?\\d?\\w{0,3}|Coord|Pair|Point)\\(", "("),
          spelling("#define (\\w++)", "$1 ="),
          spelling("\\benum\\b[\\w ]*+\\{ *+(\\w++)(?= *+,)", "$1 = 0"),
          spelling("^(\\w++),[\\w, ]++= *+range\\(", "$1 = 0 ("),
          spelling("^(\\w++), *+(\\w++)[\\w, ]*+= *+(\\d|'.'|\".\"), *+", "$1 = $3; $2 = "));

  private static final String COORDINATE = "(?:[PLACE SYMBOL] [SIGN])? [INTEGER]";
  private static final String CELL = COORDINATE + " COMMA " + COORDINATE;

  /** {@code goal = Point(0, 1)}, {@code add_wall(0, 1)} or {@code goal.x = 1}. */
  private static final Pattern POSITION =
      grammar(
          "[END BLOCKER] (?:COMMA [END])* [SIGN FILLER] [MEANS WORD FILLER]*+"
              + ("(?:" + CELL + " [COMMA FILLER]*+)++")
              + "| (?:[END] FILLER? [PLACE SYMBOL] | [PLACE SYMBOL] [END]) MEANS [INTEGER]");

  /** {@code food = (0, 2)} or {@code locked_door = Point(3, 3)}, but no colour. */
  private static final Pattern OTHER_CELL =
      grammar("[WORD TILE] FILLER? [SIGN] FILLER*+" + CELL + " (?!COMMA NUMBER)");

  /** A search's first cell, a direction, a figure's size, a fraction or a vector of zeros. */
  private static final Pattern NO_CELL =
      Pattern.compile(
          "(?i)^(?:queue|stack|seen|visited|(?:up|down|north|south|east|west)\\b|figsize|[\\D0]*+$)|\\d\\.\\d");

  private static final Pattern STEPS = Pattern.compile("[\\[({,] *+-[12]\\b");

  /** {@code allow_diagonal = True}. */
  private static final Pattern FLAG =
      grammar(
          "MOVEMENT [WORD MOVEMENT STATEMENT DESCRIPTION]* [SIGN] TRUE | STATEMENT [SIGN] MOVEMENT");

  /** {@code mode = "rook"}, but not {@code name = "King"}. */
  private static final Pattern RULE = grammar("(?<!DESCRIPTION) [SIGN] RULE (?![FILLER WORD])");

  /** A rule's number, as in {@code k = 3}, or a list of steps of which one is diagonal. */
  private static final Pattern OF_RULE =
      Pattern.compile(
          "(?i)(?:^|[,{] *+)(?:k|directions|connectivity|neighbou?rs|max_?(?:move|step|jump)s) *+[=:] *+[1-9]"
              + "|-[12], *+-[12]\\W++\\d");

  private static Map.Entry<Pattern, String> spelling(String form, String plain) {
    return Map.entry(Pattern.compile(form), plain);
  }

  public void take(Line line) {
    String code = line.text().strip();
    if (code.length() > Phrase.MAX_CHARACTERS) {
      throw line.remark(Kind.OTHER, unread).refusal();
    }
    for (Map.Entry<Pattern, String> spelling : SPELLINGS) {
      code = spelling.getKey().matcher(code).replaceFirst(spelling.getValue());
    }
    Phrase phrase = claims.takeLegends(Phrase.of(code), line, false);
    for (Phrase position : phrase.parts(POSITION)) {
      Line said = position.quotedIn(line);
      if (position.has(Term.START) || position.has(Term.GOAL)) {
        claims.addEnds(position, said, MapMessage.UNREAD_POSITION);
      } else {
        claims.addNoCell(said, unread);
      }
      phrase = phrase.without(position);
    }
    for (Phrase cell : phrase.parts(OTHER_CELL)) {
      if (!NO_CELL.matcher(cell.written()).find() && !STEPS.matcher(code).find()) {
        claims.addNoCell(cell.quotedIn(line), unread);
      }
    }
    for (Phrase flag : phrase.parts(FLAG)) {
      boolean isDiagonal = flag.written().matches("(?i).*(?:diag|8-way).*");
      claims.require(
          flag.quotedIn(line),
          unread,
          map -> isDiagonal && map.rule().filter(SurroundingCode::movesDiagonally).isPresent());
    }
    if (phrase.has(RULE) || OF_RULE.matcher(code).find()) {
      claims.addRule(line);
    }
  }

  private static boolean movesDiagonally(Rule rule) {
    return rule.moveKinds().stream()
        .flatMap(kind -> kind.directions().stream())
        .anyMatch(Direction::isDiagonal);
  }
}
