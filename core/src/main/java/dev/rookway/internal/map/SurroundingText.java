package dev.rookway.internal.map;

import static dev.rookway.internal.map.Phrase.grammar;

import dev.rookway.internal.map.MapRemark.Kind;
import dev.rookway.internal.text.Message;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The grammar of the text round a map that is neither a row nor a setting. A comment, a description
 * and a title are skipped. A legend, a size, a position and a rule's name are {@link Claims}.
 * Anything else is refused.
 */
public final class SurroundingText {
  private static final Pattern COMMENT = Pattern.compile("//.*|#++ .*|#++[^#.]*");

  private static final String SIDE =
      "SIZE [SIGN FILLER]*+ [INTEGER] (?:[SYMBOL COMMA]? [INTEGER])?";
  private static final Pattern SIDES = grammar(SIDE);
  private static final Pattern SIZE = grammar("^HEADING? (?:[PAUSE]*+" + SIDE + ")++ [PAUSE]*+ $");

  /** A key that only describes, with a value that is no rule and holds no setting or position. */
  private static final Pattern DESCRIPTION =
      grammar(
          "^(?: [^SIGN MOVEMENT STATEMENT RULE]* (?:[DESCRIPTION PATH] WORD? | WORD SIZE) [SIGN] | DESCRIPTION COMMA)"
              + "(?! RULE $ | .* [END BLOCKER RULE MOVEMENT STATEMENT] [SIGN] | .* [END BLOCKER] .* NUMBER COMMA NUMBER)");

  /** A question states nothing. */
  private static final String NO_QUESTION = "(?!.* QUESTION $)";

  private static final Pattern STATEMENT = grammar("[MOVEMENT STATEMENT]" + NO_QUESTION);
  private static final Pattern POSITION = grammar("[END] .* [INTEGER PLACE]");
  private static final Pattern BLOCKER = grammar("[BLOCKER]");
  private static final Pattern PAIR = grammar("NUMBER COMMA? NUMBER");

  private static final Pattern NO_TITLE =
      grammar(
          ".{21} | [MEANS MARK TRUE] | RULE COLON [WORD INTEGER]"
              + ("| (?:[NOT PLACE] | [^FILLER] IS)" + NO_QUESTION)
              // A key with a short value, as "range: 3" has and "Level 2: Caves" has not.
              + "| ^(?! [SYMBOL FILLER]* HEADING .{0,3} COLON | . NUMBER COLON | [PAUSE]* COLON)"
              + "  .* COLON FILLER*+ (?:[INTEGER] | [^COLON] [COMMA FILLER]* $)");

  /** In a name, as beside a heading, a word such as "wall" states nothing: "The Great Wall". */
  private static final Pattern NAME = Pattern.compile("(?!.* \\p{Ll}{4})\\p{Lu}.*");

  private static final Pattern RULE_IN_COMMENT = grammar("^STATEMENT COLON RULE");

  private static final String COORDINATE = "(?:[PLACE SYMBOL] [SIGN])? [INTEGER]";

  /** {@code goal = Point(0, 1)}, {@code add_wall(0, 1)} or {@code goal.x = 1}. */
  private static final Pattern POSITION_IN_CODE =
      grammar(
          "[END BLOCKER] (?:COMMA [END])* [SIGN FILLER] [MEANS WORD FILLER]*+"
              + ("(?:" + COORDINATE + " COMMA " + COORDINATE + " [COMMA FILLER]*+)++")
              + "| (?:[END] FILLER? [PLACE SYMBOL] | [PLACE SYMBOL] [END]) MEANS [INTEGER]");

  private static final Pattern PAIR_IN_CODE =
      grammar("^[COMMA FILLER]*+ WORD [SIGN] FILLER*+ NUMBER COMMA NUMBER (?!COMMA NUMBER)");
  private static final Pattern MOVEMENT_IN_CODE =
      grammar("MOVEMENT [WORD MOVEMENT STATEMENT DESCRIPTION]* [SIGN] TRUE");
  private static final Pattern RULE_IN_CODE = grammar("[SIGN] RULE (?![FILLER WORD])");

  private static final Pattern ONLY_LEGEND = grammar("^(?:WORD COLON FILLER)? [PAUSE]*+ $");
  private static final Pattern HEADING_KEY = grammar("^HEADING COLON WORD $");
  private static final Pattern END_KEY = grammar("^[^BLOCKER]* [END] [^BLOCKER]* $");

  private final Claims claims;

  SurroundingText(Claims claims) {
    this.claims = claims;
  }

  /** Takes a line of words, or refuses it. */
  public void check(Line line) {
    String text = line.content();
    if (COMMENT.matcher(text).matches()) {
      takeComment(new Line(line.number(), text));
      return;
    }
    Phrase phrase = withoutLegend(Phrase.of(text.replaceAll("[=*_]{2,}+", " ")), line, true);
    if (takeSize(phrase, line) || (phrase.has(DESCRIPTION) && !phrase.has(STATEMENT))) {
      return;
    }
    boolean isName = phrase.has(Term.HEADING) || NAME.matcher(text).matches();
    boolean isPosition = phrase.has(POSITION) && !phrase.has(BLOCKER);
    if (phrase.has(STATEMENT)
        || (!isPosition && (phrase.has(NO_TITLE) || (phrase.has(BLOCKER) && !isName)))) {
      throw line.remark(Kind.OTHER, MapMessage.NOT_HARMLESS).refusal();
    } else if (isPosition) {
      claims.addEnds(phrase.parts(POSITION).get(0), line, MapMessage.UNREAD_POSITION);
    } else if (phrase.has(PAIR)) {
      claimNoCell(line);
    }
    if (phrase.has(Term.RULE)) {
      claimRule(line);
    }
  }

  /** Takes any words, for only their legend and a line "rule: ...". */
  public void takeComment(Line line) {
    Phrase phrase = Phrase.of(line.text().replaceFirst("^\\s*+(?:/[/*]++|#++(?! ?=))", ""));
    if (withoutLegend(phrase, line, true).has(RULE_IN_COMMENT)) {
      claimRule(line);
    }
  }

  /** Takes a line of code. It is never run, so only values that it names count. */
  public void takeCode(Line line) {
    Phrase phrase =
        withoutLegend(Phrase.of(line.text().replaceFirst("#define (\\w+)", "$1 =")), line, false);
    for (Phrase position : phrase.parts(POSITION_IN_CODE)) {
      Line said = new Line(line.number(), position.written());
      if (position.has(BLOCKER)) {
        throw said.remark(Kind.OTHER, MapMessage.NOT_HARMLESS).refusal();
      }
      claims.addEnds(position, said, MapMessage.UNREAD_POSITION);
    }
    for (Phrase flag : phrase.parts(MOVEMENT_IN_CODE)) {
      claims.require(
          new Line(line.number(), flag.written()), MapMessage.NOT_HARMLESS, map -> false);
    }
    if (phrase.has(PAIR_IN_CODE)) {
      claimNoCell(line);
    }
    if (phrase.has(RULE_IN_CODE)) {
      claimRule(line);
    }
  }

  /**
   * Takes a member of a JSON object that is no setting.
   *
   * @param unread the refusal of a position, which tells how JSON writes one
   */
  public void takeMember(Line key, String value, Message.Key unread) {
    Line line = new Line(key.number(), key.text() + ": " + value);
    Phrase phrase = withoutLegend(Phrase.of(line.text()), line, true);
    // An object may hold a setting. A string or a list does not, whatever its words.
    boolean isObject = value.startsWith("{") && !key.text().equals("solution");
    Phrase member = Phrase.of(key.text() + ":" + (isObject ? value : "text"));
    if (value.matches("|null|\\[]|\\{}")
        || phrase.has(ONLY_LEGEND)
        || takeSize(phrase, line)
        || member.has(DESCRIPTION)
        || member.has(HEADING_KEY)) {
      return;
    }
    if (Phrase.of(key.text()).has(END_KEY)) {
      claims.addEnds(phrase, line, unread);
    } else {
      // A later format may have other keys, and its own refusal comes first.
      claims.require(key, MapMessage.UNKNOWN_KEY, map -> false);
    }
  }

  /** In code, an unknown word after a symbol is no meaning, and a name in the plural is a count. */
  private Phrase withoutLegend(Phrase phrase, Line line, boolean isProse) {
    Phrase rest = phrase;
    for (Phrase entry : phrase.parts(Legend.ENTRY)) {
      Legend legend = Legend.of(entry, line);
      if (isProse || !(legend.name().isEmpty() || entry.tokens().get(0).text().matches(".+s"))) {
        claims.addLegend(legend);
        rest = rest.without(entry);
      }
    }
    return rest;
  }

  private boolean takeSize(Phrase phrase, Line line) {
    for (Phrase side : phrase.has(SIZE) ? phrase.parts(SIDES) : List.<Phrase>of()) {
      String key = side.tokens().get(0).text();
      claims.addSize(
          line,
          new Line(0, side.written()).numbers(),
          key.matches("rows|height|[hH]"),
          key.matches("columns|cols|width|[wW]"));
    }
    return phrase.has(SIZE);
  }

  /** Two numbers that are said of something unknown must be too large for a cell. */
  private void claimNoCell(Line line) {
    claims.require(
        line,
        MapMessage.NOT_HARMLESS,
        map ->
            line.numbers().stream()
                    .filter(number -> number <= Math.max(map.board().rows(), map.board().columns()))
                    .count()
                < 2);
  }

  /** A rule that is a setting, or is given, wins over one that is only mentioned. */
  private void claimRule(Line line) {
    claims.require(line, MapMessage.UNREAD_RULE, map -> map.rule().isPresent());
  }
}
