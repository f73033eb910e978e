package dev.rookway.judge.file;

import dev.rookway.judge.answer.Formula;
import dev.rookway.judge.answer.Quantity;
import dev.rookway.judge.answer.Value;
import dev.rookway.judge.input.InputFormat;
import dev.rookway.judge.input.InputFormat.Field;
import java.util.ArrayList;
import java.util.List;

/** Reads one line of an answer, such as {@code "YES" if turns <= k else "NO"}. */
final class ValueParser {
  private static final List<String> COMPARISONS = List.of("<", "<=", "=", ">=", ">");

  private final InputFormat format;
  private final Tokens tokens;

  private ValueParser(InputFormat format, FileLine line) {
    this.format = format;
    this.tokens = new Tokens(line);
  }

  static Value parse(FileLine line, InputFormat format) {
    ValueParser parser = new ValueParser(format, line);
    Value value = parser.tokens.skip("route") ? parser.directions() : parser.choice();
    parser.tokens.requireEnd();
    return value;
  }

  private Value directions() {
    if (!tokens.skip("as")) {
      return new Value.Directions("UDLR");
    }
    String letters = tokens.isAtQuote() ? tokens.next().substring(1) : "";
    boolean differ = letters.length() == 4 && !letters.contains(" ");
    for (int at = 0; at < letters.length(); at++) {
      differ &= letters.indexOf(letters.charAt(at)) == at;
    }
    if (!differ) {
      throw tokens.refusal(
          "expected four letters in quotes, for up, down, left and right: route as \"NSWE\"");
    }
    return new Value.Directions(letters);
  }

  private Value choice() {
    Value met = plain();
    if (!tokens.skip("if")) {
      return met;
    }
    Formula left = formula();
    if (!COMPARISONS.contains(tokens.peek())) {
      throw tokens.unexpected("one of " + String.join(" ", COMPARISONS));
    }
    String comparison = tokens.next();
    Formula right = formula();
    tokens.skip(",");
    if (!tokens.skip("else")) {
      throw tokens.unexpected("'else', and the answer in that case");
    }
    return new Value.Conditional(met, left, comparison, right, plain());
  }

  private Value plain() {
    return tokens.isAtQuote() ? new Value.Literal(tokens.next().substring(1)) : formula();
  }

  private Formula formula() {
    int mark = tokens.mark();
    List<Formula.Term> terms = new ArrayList<>();
    boolean negative = tokens.skip("-");
    do {
      terms.add(term(negative ? -1 : 1));
      negative = tokens.skip("-");
    } while (negative || tokens.skip("+"));
    return new Formula(tokens.since(mark), terms);
  }

  private Formula.Term term(int sign) {
    long factor = sign;
    List<Quantity> quantities = new ArrayList<>();
    List<Integer> numbers = new ArrayList<>();
    do {
      if (tokens.isAtNumber()) {
        factor = tokens.times(factor, tokens.number("a whole number"));
      } else if (!takeField(quantities, numbers)) {
        quantities.add(quantity());
      }
    } while (tokens.skip("*"));
    return new Formula.Term(factor, quantities, numbers);
  }

  private boolean takeField(List<Quantity> quantities, List<Integer> numbers) {
    for (List<Field> line : format.lines()) {
      for (Field field : line) {
        if (field.name().equals(tokens.peek())) {
          switch (field.kind()) {
            case ROWS, SIDE -> quantities.add(Quantity.ROWS);
            case COLUMNS -> quantities.add(Quantity.COLUMNS);
            case RANGE, NUMBER -> numbers.add(field.index());
            default -> throw tokens.refusal("an answer cannot use '" + field.name() + "'");
          }
          tokens.next();
          return true;
        }
      }
    }
    return false;
  }

  private Quantity quantity() {
    List<String> known = new ArrayList<>();
    for (Quantity quantity : Quantity.values()) {
      if (tokens.skip(quantity.notation())) {
        return quantity;
      }
      known.add(quantity.notation());
    }
    throw tokens.unexpected(
        "the judge's words in quotes, a number, a name from 'input', or one of: "
            + String.join(", ", known));
  }
}
