package dev.rookway.internal.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Words beside a map, as tokens. Its shape has one letter for each token's {@link Term}, so that a
 * regular expression can be a grammar: "Level 2: Caves" is {@code HEADING NUMBER COLON WORD}.
 */
record Phrase(String text, List<Token> tokens, String shape) {
  record Token(String text, Term term, int from, int to) {}

  static final int MAX_CHARACTERS = 1000;
  private static final char FIRST_IDEOGRAPH = '⺀';
  private static final Map<String, Term> TERMS = terms();

  private static final Map<String, String> SPELLED_SYMBOLS =
      Map.of("zeros", "0", "zeroes", "0", "ones", "1", "dots", ".", "hashes", "#");

  /** Names for several terms, to be used in brackets. */
  private static final Map<String, String> GROUPS =
      Map.of(
          "END", "START GOAL",
          "BLOCKER", "WALL PIECE TRAP",
          "MANNER", "WAY ENTER",
          "CELL", "START GOAL WALL PIECE TRAP OPEN TILE PATH",
          "INTEGER", "NUMBER LONG_NUMBER",
          "SIGN", "MEANS COLON",
          "LINK", "MEANS COLON IS DASH FILLER",
          "PAUSE", "COMMA COLON DASH FILLER");

  /** Only the vocabulary tells where a word ends that is Chinese, or has signs in it. */
  private static final Pattern TOKEN =
      Pattern.compile(
          TERMS.keySet().stream()
                  .filter(word -> word.charAt(0) >= FIRST_IDEOGRAPH || hasSignInside(word))
                  .map(word -> word.replace(".", "\\.").replace(",", ", ?"))
                  .sorted(Comparator.comparing(word -> -word.length()))
                  .collect(Collectors.joining("|"))
              + "|((?:-(?<!\\w-))?\\d++(?:\\.\\d++)*+)(?:'?s(?![a-z]))?"
              + "|\\p{Lu}?[\\p{Ll}\uFFFD]++|\\p{Lu}+(?!\\p{Ll})|\\S");

  private static final Pattern NAME_OR_SIGN = Pattern.compile("([A-Z_]++)|\\S");

  private static final Pattern LABEL =
      grammar(
          "^MARK*+ (?: HEADING | DESCRIPTION COMMA | [^PAUSE MEANS INTEGER] [SIGN] (?![SIGN MARK]))"
              + "| ^[SYMBOL MARK] [CELL] $ | ^[SYMBOL MARK NUMBER] [SIGN DASH] [CELL]");

  private static boolean hasSignInside(String word) {
    for (int at = 0; word.length() > 1 && at < word.length(); at++) {
      if (!Character.isLetter(word.charAt(at))) {
        return true;
      }
    }
    return false;
  }

  private static Map<String, Term> terms() {
    Map<String, Term> terms = new HashMap<>();
    for (Term term : Term.values()) {
      for (String word : term.words.split("[ \n]", -1)) {
        terms.put(word, term);
      }
    }
    terms.remove("");
    return terms;
  }

  /** Compiles a regular expression in which terms stand by their names, with blanks between. */
  static Pattern grammar(String expression) {
    return Pattern.compile(withLetters(expression));
  }

  private static String withLetters(String expression) {
    StringBuilder regex = new StringBuilder();
    for (Matcher part = NAME_OR_SIGN.matcher(expression); part.find(); ) {
      String name = part.group(1);
      regex.append(
          name == null
              ? part.group()
              : GROUPS.containsKey(name)
                  ? withLetters(GROUPS.get(name))
                  : Term.valueOf(name).letter());
    }
    return regex.toString();
  }

  /** Takes the first thousand characters apart. */
  static Phrase of(String whole) {
    String text = whole.substring(0, Math.min(whole.length(), MAX_CHARACTERS));
    List<Token> tokens = new ArrayList<>();
    StringBuilder shape = new StringBuilder();
    for (Matcher found = TOKEN.matcher(text); found.find(); ) {
      String written = found.group(1) == null ? found.group() : found.group(1);
      String word =
          written.length() > 1 ? written.toLowerCase(Locale.ROOT).replace(" ", "") : written;
      char before = found.start() > 0 ? text.charAt(found.start() - 1) : ' ';
      char after = found.end() < text.length() ? text.charAt(found.end()) : ' ';
      // Quotes, and the signs in wall_count and Level #3, are no tokens.
      if (!"'\"`‘’“”".contains(word)
          && !(word.equals("_") && Character.isLetter(before))
          && !(word.equals("#") && before == ' ' && Character.isDigit(after))) {
        Term term =
            found.group(1) == null
                ? termOf(word, before, after)
                : word.length() > 3 ? Term.LONG_NUMBER : Term.NUMBER;
        term = SPELLED_SYMBOLS.containsKey(word) ? Term.MARK : term;
        tokens.add(
            new Token(SPELLED_SYMBOLS.getOrDefault(word, word), term, found.start(), found.end()));
        shape.append(term.letter());
      }
    }
    return new Phrase(text, tokens, shape.toString());
  }

  private static Term termOf(String word, char before, char after) {
    boolean followsWord = Character.isLetterOrDigit(before);
    if (word.startsWith(".") && after == ' ' && (followsWord || ")'\"".indexOf(before) >= 0)) {
      return Term.COMMA;
    }
    // As in maze.txt, T-junction and World 1-2.
    if (followsWord
        && Character.isLetterOrDigit(after)
        && (word.equals("-") || (word.equals(".") && Character.isLetter(after)))) {
      return Character.isDigit(after) ? Term.WORD : Term.FILLER;
    }
    boolean isWord =
        Character.isLetter(word.charAt(0))
            && (word.length() > 1 || word.charAt(0) >= FIRST_IDEOGRAPH);
    return TERMS.getOrDefault(word, isWord ? Term.WORD : Term.SYMBOL);
  }

  /** Whether it begins as "Level 3" or "range:" does, and no row would. */
  boolean isLabel() {
    return has(LABEL);
  }

  boolean has(Pattern grammar) {
    return grammar.matcher(shape).find();
  }

  boolean has(Term term) {
    return shape.indexOf(term.letter()) >= 0;
  }

  /** Each part that a grammar matches. */
  List<Phrase> parts(Pattern grammar) {
    List<Phrase> parts = new ArrayList<>();
    for (Matcher found = grammar.matcher(shape); found.find(); ) {
      List<Token> part = tokens.subList(found.start(), found.end());
      parts.add(new Phrase(text, part, found.group()));
    }
    return parts;
  }

  /** The same with a filler in the place of each token of a part. */
  Phrase without(Phrase part) {
    int from = tokens.indexOf(part.tokens.get(0));
    String fillers = String.valueOf(Term.FILLER.letter()).repeat(part.tokens.size());
    return new Phrase(
        text,
        tokens,
        shape.substring(0, from) + fillers + shape.substring(from + fillers.length()));
  }

  /** The text of its tokens. It must have some. */
  String written() {
    return text.substring(tokens.get(0).from, tokens.get(tokens.size() - 1).to);
  }

  /** The same for a message, from the start of a name such as wallJump. */
  Line quotedIn(Line line) {
    int from = tokens.get(0).from;
    while (from > 0
        && (Character.isLetter(text.charAt(from - 1)) || text.charAt(from - 1) == '_')) {
      from--;
    }
    return new Line(line.number(), text.substring(from, tokens.get(0).from) + written());
  }
}
