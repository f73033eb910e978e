package dev.rookway.judge.file;

import dev.rookway.Rule;
import dev.rookway.judge.input.Bounds;
import dev.rookway.judge.input.Bounds.Guarantee;
import dev.rookway.judge.input.GridSymbols;
import dev.rookway.judge.input.InputFormat;
import dev.rookway.judge.input.InputFormat.Endpoint;
import dev.rookway.judge.input.InputFormat.Field;
import dev.rookway.judge.input.InputFormat.Repetition;
import dev.rookway.judge.input.Interval;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the keys that describe the input. */
public final class FormatParser {
  private final Entries entries;
  private final Entry input;
  private final Fields fields;

  private FormatParser(Entries entries) {
    this.entries = entries;
    this.input = entries.require("input", "which names the parts of the input, line by line");
    this.fields = new Fields(input);
  }

  public static InputFormat parse(Entries entries) {
    InputFormat format = new FormatParser(entries).parse();
    Contradictions.refuse(format, entries);
    return format;
  }

  private InputFormat parse() {
    Repetition repetition = repetition();
    Interval rows = side("rows", Field.Kind.ROWS);
    Interval columns = side("columns", Field.Kind.COLUMNS);
    GridSymbols symbols = symbols();
    pieces(symbols);
    int origin = origin();
    Endpoint start = EndParser.parse(entries.get("start"), symbols.start() != null, fields, origin);
    Endpoint goal = EndParser.parse(entries.get("goal"), symbols.goal() != null, fields, origin);
    Rule rule = rule();
    Field range = fields.find(Field.Kind.RANGE);
    Bounds bounds = bounds(rows, columns, !repetition.isSingle());
    return new InputFormat(
        fields.lines(),
        repetition,
        fields.isSpaced(),
        origin,
        symbols,
        start,
        goal,
        rule,
        range == null ? -1 : range.index(),
        bounds);
  }

  private Repetition repetition() {
    Entry entry = entries.get("cases");
    if (entry == null) {
      return new Repetition(Repetition.Kind.SINGLE, List.of());
    }
    Tokens tokens = new Tokens(entry.single());
    Repetition.Kind kind = Repetition.Kind.COUNTED;
    List<String> sentinel = new ArrayList<>();
    if (tokens.skip("until the end")) {
      kind = Repetition.Kind.UNTIL_END;
    } else if (tokens.skip("until")) {
      kind = Repetition.Kind.UNTIL_SENTINEL;
      do {
        sentinel.add(Long.toString(tokens.number("'the end', or numbers such as '0 0'")));
      } while (!tokens.isAtEnd());
    } else {
      String expected =
          "the name that 'input' gives to the number of cases, 'until 0 0' or 'until the end'";
      fields.countCasesBy(fields.take(tokens, expected), tokens);
    }
    tokens.requireEnd();
    return new Repetition(kind, sentinel);
  }

  /** Returns the span of a side that is fixed, and null for one that the input gives. */
  private @Nullable Interval side(String key, Field.Kind kind) {
    String purpose = "which says which number of the input is the number of " + key;
    Tokens tokens = new Tokens(entries.require(key, purpose).single());
    Interval fixed = null;
    if (tokens.isAtNumber()) {
      long side = tokens.number("a whole number");
      fixed = new Interval(side, side);
    } else {
      fields.assign(fields.take(tokens, "a name or a number"), kind, tokens);
    }
    tokens.requireEnd();
    return fixed;
  }

  private GridSymbols symbols() {
    if (!fields.hasGrid()) {
      entries.forbid("symbols", "'input' has no line 'grid'");
      return SymbolsParser.none();
    }
    Entry entry = entries.require("symbols", "which says what the grid's symbols mean");
    return SymbolsParser.parse(entry, fields.isSpaced(), entries.get("rule") != null);
  }

  private void pieces(GridSymbols symbols) {
    if (!symbols.hasHelpers()) {
      entries.forbid("pieces", "no symbol is a 'helper'");
    }
    Entry entry = entries.get("pieces");
    if (entry != null) {
      Tokens tokens = new Tokens(entry.single());
      fields.assign(
          fields.take(tokens, "the name that 'input' gives to the number of pieces"),
          Field.Kind.PIECES,
          tokens);
      tokens.requireEnd();
    }
  }

  private int origin() {
    Entry entry = entries.get("count from");
    if (entry != null && !List.of("0", "1").contains(entry.single().text())) {
      throw entry.single().unexpected("0 or 1");
    }
    return entry != null && entry.single().text().equals("0") ? 0 : 1;
  }

  /** With no rule it is {@code step}, which then only defines what is connected. */
  private Rule rule() {
    Entry entry = entries.get("rule");
    if (entry == null) {
      return Rule.step();
    }
    Tokens tokens = new Tokens(entry.single());
    if (tokens.skip("dash :") && !tokens.isAtNumber()) {
      String name = fields.take(tokens, "a number, or the name of the longest move");
      fields.assign(name, Field.Kind.RANGE, tokens);
      tokens.requireEnd();
      return Rule.rook();
    }
    try {
      return Rule.parse(entry.single().text());
    } catch (IllegalArgumentException e) {
      throw entry.refusal(String.valueOf(e.getMessage()));
    }
  }

  private Bounds bounds(@Nullable Interval rows, @Nullable Interval columns, boolean hasCases) {
    BoundsParser parser = new BoundsParser(fields, hasCases);
    Entry entry = entries.get("bounds");
    for (FileLine line : entry == null ? List.<FileLine>of() : entry.items()) {
      parser.add(line);
    }
    return parser.finish(rows, columns, guarantees(), entry == null ? input : entry);
  }

  private List<Guarantee> guarantees() {
    List<Guarantee> guarantees = new ArrayList<>();
    Entry entry = entries.get("guarantees");
    for (FileLine line : entry == null ? List.<FileLine>of() : entry.items()) {
      Tokens tokens = new Tokens(line);
      do {
        guarantees.add(guarantee(tokens));
      } while (tokens.skip(","));
      tokens.requireEnd();
    }
    return guarantees;
  }

  private static Guarantee guarantee(Tokens tokens) {
    List<String> known = new ArrayList<>();
    for (Guarantee guarantee : Guarantee.values()) {
      if (tokens.skip(guarantee.notation())) {
        return guarantee;
      }
      known.add(guarantee.notation());
    }
    throw tokens.unexpected("one of: " + String.join(", ", known));
  }
}
