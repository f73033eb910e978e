package dev.rookway.internal.map;

import static dev.rookway.internal.map.Phrase.grammar;

import dev.rookway.internal.map.MapRemark.Kind;
import dev.rookway.internal.text.Message;
import java.util.regex.Pattern;

/**
 * The grammar of the text round a map that is neither a row nor a setting. A comment, a description
 * and a title are skipped. A legend, a size, a position and a rule's name are {@link Claims}.
 * Anything else is refused.
 */
public final class SurroundingText {
  private static final Pattern COMMENT = Pattern.compile("//.*|#++ .*|#++[^#.]*");

  private static final Pattern COMMENT_MARK = Pattern.compile("^\\s*+(?:/?[/*]++|#++(?! ?=))");

  /** A bullet, or Markdown's emphasis. */
  private static final Pattern DECORATION =
      Pattern.compile("[=*_]{2,}+|^[-*] (?![=:-])|^\\*(?=\\p{L})|\\*(?<=[\\p{L}.!].)$");

  /** "rows: 4", "size 4x5" or "4 rows". */
  private static final String SIDE =
      "(?:SIZE [SIGN FILLER]*+ [INTEGER] (?:[SYMBOL COMMA]? [INTEGER])? (?!SIZE (?![SIGN INTEGER]))"
          + "| [INTEGER] SIZE)";

  private static final Pattern ONE_SIDE = grammar(SIDE);
  private static final Pattern SIDE_NAME = grammar("SIZE");
  private static final Pattern ONLY_SIDES =
      grammar("^HEADING? (?:SIZE COLON)?? (?:" + SIDE + "[PAUSE SYMBOL]*+)+ $");

  /** "author: Ann" or "tile size: 16", but not "problem: cannon" or "name: Cave, rule: rook". */
  private static final Pattern DESCRIBES =
      grammar(
          "^(?: [^SIGN MOVEMENT STATEMENT MANNER RULE]* (?:[DESCRIPTION PATH] [WORD FILLER]? | [WORD FILLER] SIZE) [SIGN] | DESCRIPTION COMMA)"
              + "(?! RULE $ | .* [END BLOCKER RULE MOVEMENT STATEMENT] [SIGN] | (?=.* [END BLOCKER]) .* NUMBER COMMA NUMBER)");

  /** A question states nothing. */
  private static final String NO_QUESTION = "(?!.* QUESTION $)";

  /** "Max 3 cells" or "diagonal: yes". */
  private static final Pattern STATES_RULE = grammar("[MOVEMENT STATEMENT]" + NO_QUESTION);

  /** "Go left first" or "The sea is deep", but not "Here is my maze". */
  private static final Pattern SENTENCE =
      grammar("(?:[NOT PLACE MANNER] | [^FILLER] IS)" + NO_QUESTION);

  /** "start = (0, 0)" or "exit at the top". */
  private static final Pattern POSITION = grammar("[END] .* [INTEGER PLACE]");

  /** Too long, or with a cell or a value: "k = 3", and "range: 3" but not "Level 2: Caves". */
  private static final Pattern NO_TITLE =
      grammar(
          ".{21} | [MEANS MARK TRUE] | RULE COLON [WORD INTEGER]"
              + "| ^(?! [SYMBOL FILLER]* HEADING .{0,3} COLON | . NUMBER COLON | [PAUSE]* COLON)"
              + "  .* COLON FILLER*+ (?:[INTEGER] | [^COLON] [COMMA FILLER]* $)");

  /** "The Great Wall": every longer word has a capital. */
  private static final Pattern NAME = Pattern.compile("(?!.* \\p{Ll}{4})\\p{Lu}.*");

  private static final Pattern NUMBERED_HEADING = grammar("^[SYMBOL FILLER]* HEADING NUMBER");
  private static final Pattern CELL_WORD = grammar("[BLOCKER]" + NO_QUESTION);

  /** "Tip: you may break one wall". */
  private static final Pattern ADVICE =
      grammar("^(?!.* NOT) (?=.* [MANNER]) .* [BLOCKER]" + NO_QUESTION);

  /** "1,3 is blocked", whose end would do as a legend. */
  private static final Pattern SAID_OF_CELL =
      grammar("(?<![SIGN]) NUMBER COMMA NUMBER [LINK]* [BLOCKER END]");

  private static final Pattern PAIR = grammar("NUMBER COMMA? NUMBER");
  private static final Pattern RULE_LINE = grammar("^STATEMENT [SIGN] RULE");

  /** What is left of {@code "legend": {"#": "wall"}}. */
  private static final Pattern ONLY_LEGEND =
      grammar("^(?:[WORD STATEMENT] COLON FILLER)? [PAUSE]*+ $");

  private static final Pattern HEADING_KEY = grammar("^WORD? HEADING COLON WORD $");
  private static final Pattern END_KEY = grammar("^[^BLOCKER]* [END] [^BLOCKER]* $");

  private final Claims claims;

  SurroundingText(Claims claims) {
    this.claims = claims;
  }

  /**
   * Takes a line of words, or refuses it. Returns false for a position, which gets its own note.
   */
  boolean takeWords(Line line) {
    String text = line.content();
    if (COMMENT.matcher(text).matches()) {
      takeComment(new Line(line.number(), text));
      return true;
    }
    refuseIf(text.length() > Phrase.MAX_CHARACTERS, line, MapMessage.NOT_HARMLESS);
    Phrase whole = Phrase.of(DECORATION.matcher(text).replaceAll(" "));
    Phrase phrase = takeProse(whole, line);
    refuseIf(phrase.has(STATES_RULE), line, MapMessage.NOT_HARMLESS);
    if (whole.has(SAID_OF_CELL)) {
      claims.addNoCell(line, MapMessage.NOT_HARMLESS);
    }
    if (takeSize(phrase, line) || (phrase.has(DESCRIBES) && !phrase.has(ADVICE))) {
      return true;
    }
    if (phrase.has(Term.RULE)) {
      claims.addRule(line);
    }
    if (phrase.has(POSITION) && !phrase.has(CELL_WORD)) {
      claims.addEnds(phrase.parts(POSITION).get(0), line, MapMessage.UNREAD_POSITION);
      return false;
    }
    // A level's name may have a word such as "wall", or one such as "no" or "left", but not both.
    boolean isName = phrase.has(Term.HEADING) || NAME.matcher(text).matches();
    boolean states =
        phrase.has(SENTENCE)
            ? phrase.has(CELL_WORD) || !phrase.has(NUMBERED_HEADING)
            : phrase.has(CELL_WORD) && !isName;
    refuseIf(states || phrase.has(NO_TITLE), line, MapMessage.NOT_HARMLESS);
    if (phrase.has(PAIR)) {
      claims.addNoCell(line, MapMessage.NOT_HARMLESS);
    }
    return true;
  }

  /** Takes any words, for only what they say of symbols, of positions and in a line "rule: ...". */
  public void takeComment(Line whole) {
    Line line = whole.upTo(Phrase.MAX_CHARACTERS);
    if (takeProse(Phrase.of(COMMENT_MARK.matcher(line.text()).replaceFirst("")), line)
        .has(RULE_LINE)) {
      claims.addRule(line);
    }
  }

  /** Takes what any words say of symbols and of how positions count, and returns the rest. */
  private Phrase takeProse(Phrase phrase, Line line) {
    takeOrigin(phrase, line);
    return claims.takeLegends(phrase, line, true);
  }

  void takeOrigin(Phrase phrase, Line line) {
    if (phrase.has(Term.ORIGIN)) {
      claims.addOrigin(line.upTo(Phrase.MAX_CHARACTERS));
    }
  }

  /**
   * Takes a member of a JSON object that is no setting.
   *
   * @param unread the refusal of a position, which tells how JSON writes one
   */
  public void takeMember(Line key, String value, Message.Key unread) {
    Line line = new Line(key.number(), key.text() + ": " + value).upTo(Phrase.MAX_CHARACTERS);
    Phrase phrase = claims.takeLegends(Phrase.of(line.text()), line, true);
    // An object may hold a setting. A string or a list does not, whatever its words.
    boolean isObject = value.startsWith("{") && !key.text().equals("solution");
    Phrase member = Phrase.of(key.text() + ":" + (isObject ? value : "text"));
    boolean isUnset =
        value.matches("|null|\\[]|\\{}") || (value.equals("false") && member.has(Term.MOVEMENT));
    if (isUnset
        || phrase.has(ONLY_LEGEND)
        || takeSize(phrase, line)
        || member.has(DESCRIBES)
        || member.has(HEADING_KEY)) {
      return;
    }
    if (Phrase.of(key.text()).has(END_KEY)) {
      claims.addEnds(phrase, line, unread);
    } else {
      // It is refused last: a later format may have other keys, and its own refusal says more.
      claims.require(key.upTo(Phrase.MAX_CHARACTERS), MapMessage.UNKNOWN_KEY, map -> false);
    }
  }

  private static void refuseIf(boolean isUnsure, Line line, Message.Key why) {
    if (isUnsure) {
      throw line.remark(Kind.OTHER, why).refusal();
    }
  }

  private boolean takeSize(Phrase phrase, Line line) {
    if (!phrase.has(ONLY_SIDES)) {
      return false;
    }
    for (Phrase side : phrase.parts(ONE_SIDE)) {
      String key = side.parts(SIDE_NAME).get(0).tokens().get(0).text();
      claims.addSize(
          line,
          Line.numbersIn(side.written()),
          key.matches("rows|height|[hH]"),
          key.matches("columns|cols|width|[wW]"));
    }
    return true;
  }
}
