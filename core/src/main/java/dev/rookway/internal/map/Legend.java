package dev.rookway.internal.map;

import dev.rookway.Rule;
import dev.rookway.internal.map.MapRemark.Kind;
import dev.rookway.internal.map.Phrase.Token;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What a text says that one symbol means. It is never applied, only held against the map.
 *
 * @param name as a list of symbols has it, or its beginning, or "" for an unknown word
 */
record Legend(String symbol, String name, Line line) {
  private static final String A_SYMBOL = "[SYMBOL MARK INTEGER SIZE]";

  /** "0 = wall", anywhere; at the start of a clause also "0 is a wall" or "0 (wall)". */
  private static final String SYMBOL_FIRST =
      ("(?:" + A_SYMBOL + "(?= MEANS)")
          + ("| (?<![^PAUSE CELL]) (?:" + A_SYMBOL + "(?= FILLER* [COLON IS DASH NOT])")
          + "| [NUMBER MARK] (?= FILLER* [BLOCKER OPEN TILE PATH]++ (?!WORD)) | ^SYMBOL (?= [CELL]++ $)))"
          + "[LINK]*+ NOT? [DASH FILLER]*+ [CELL WORD STATEMENT] [CELL]*+";

  /** "wall = 0" or "walls are 0". "goal: 5" is likelier a position. */
  private static final String NAME_FIRST =
      "(?: (?=[CELL]+ MEANS) | (?<![^PAUSE SYMBOL NUMBER MARK])) (?![END] [LINK]* [INTEGER])"
          + ("[CELL]++ [LINK]++" + A_SYMBOL + "(?![INTEGER WORD SIGN] | COMMA [INTEGER])");

  /** "move through cells with value 1", but not "pass through 1 wall". */
  private static final String ENTERED = "(?:NOT WORD?)? ENTER FILLER*+ [NUMBER MARK] (?![^PAUSE])";

  static final Pattern ENTRY = Phrase.grammar(SYMBOL_FIRST + "|" + NAME_FIRST + "|" + ENTERED);
  private static final Pattern NAME = Phrase.grammar("[CELL ENTER]");

  /** Of a part of a phrase that {@link #ENTRY} matches. */
  static Legend of(Phrase entry, Line line) {
    Token word = entry.parts(NAME).stream().findFirst().orElse(entry).tokens().get(0);
    boolean isNameFirst =
        entry.has(Term.ENTER) || (entry.has(NAME) && word.equals(entry.tokens().get(0)));
    boolean isDenied = entry.has(Term.NOT);
    String name =
        switch (word.term()) {
          case WALL -> isDenied ? "open" : "wall";
          case OPEN, PATH, ENTER -> isDenied ? "wall" : "open";
          case START, GOAL, PIECE -> isDenied ? "" : word.term().name().toLowerCase(Locale.ROOT);
          case TRAP, TILE -> isDenied ? "" : word.text().replaceFirst("s$", "");
          default -> "";
        };
    return new Legend(
        entry.tokens().get(isNameFirst ? entry.tokens().size() - 1 : 0).text(), name, line);
  }

  /** Refuses a map in which a convention made the symbol something else. */
  void verify(String readAs, ParsedMap map) {
    // The ends are open cells, and only a slide tells floor from those.
    boolean isOpen =
        name.equals("open")
            || (name.equals("floor") && !map.rule().map(Rule::isSlide).orElse(true));
    boolean isOnlyGoal = readAs.equals("goal") && map.goals().size() == 1;
    if ((name.isEmpty() || !readAs.startsWith(name))
        && !(isOpen && (isOnlyGoal || readAs.matches("open|start|floor")))) {
      boolean isName = CellNames.listedSymbolOf(name).isPresent();
      throw line.remark(
              Kind.UNSURE_SYMBOL, isName ? MapMessage.OTHER_LEGEND : MapMessage.UNREAD_LEGEND)
          .about((isName ? name : readAs) + "=" + symbol)
          .refusal();
    }
  }
}
