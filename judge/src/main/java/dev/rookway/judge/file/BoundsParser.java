package dev.rookway.judge.file;

import dev.rookway.judge.file.ProblemEntries.Entry;
import dev.rookway.judge.file.ProblemEntries.Line;
import dev.rookway.judge.input.Bounds;
import dev.rookway.judge.input.Bounds.Guarantee;
import dev.rookway.judge.input.Bounds.Parameter;
import dev.rookway.judge.input.InputFormat.Field;
import dev.rookway.judge.input.InputFormat.Field.Kind;
import dev.rookway.judge.input.Interval;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the {@code bounds:} block, whose lines are like {@code 1 <= N, M <= 1000}. */
final class BoundsParser {
  private static final String CASES = "cases";
  private static final Interval DEFAULT_CASES = new Interval(1, 10);
  private static final int MAX_CASES = 1_000_000;

  /** A generated test is held in memory, several times over. */
  private static final int MAX_CELLS = 5000 * 5000;

  private final InputFields fields;
  private final boolean hasCases;
  private final Map<String, Parameter> byName = new HashMap<>();
  private long maxCells = Interval.UNBOUNDED;
  private long totalCells = Interval.UNBOUNDED;

  BoundsParser(InputFields fields, boolean hasCases) {
    this.fields = fields;
    this.hasCases = hasCases;
  }

  void add(Line line) {
    Tokens tokens = new Tokens(line);
    boolean isTotal = !fields.has(tokens.peek()) && tokens.skip("total");
    long min = tokens.isAtNumber() ? tokens.number("a number") + strictness(tokens) : 1;
    List<String> names = new ArrayList<>(List.of(boundedName(tokens)));
    if (tokens.skip("*")) {
      requireCells(names.get(0), fields.readName(tokens, "the other side"), tokens);
      long max = -strictness(tokens) + tokens.number("the most cells");
      totalCells = isTotal ? max : totalCells;
      maxCells = Math.min(maxCells, max);
    } else if (isTotal) {
      throw tokens.unexpected("'*', as in 'total N * M <= 10^6'");
    } else {
      while (tokens.skip(",")) {
        names.add(boundedName(tokens));
      }
      addNumbers(names, min, tokens);
    }
    tokens.requireEnd();
  }

  /** Reads {@code <=} as 0 and {@code <} as 1. */
  private static int strictness(Tokens tokens) {
    if (tokens.skip("<")) {
      return 1;
    }
    tokens.require("<=", "'<=', as in '1 <= N, M <= 1000'");
    return 0;
  }

  /** Reads the name of what is bounded. The number of cases has the empty name. */
  private String boundedName(Tokens tokens) {
    if (hasCases && !fields.has(tokens.peek()) && tokens.skip(CASES)) {
      return "";
    }
    String name = fields.readName(tokens, "the name of a number");
    if (fields.isCaseCount(name)) {
      return "";
    }
    if (fields.kind(name) == Kind.PIECES) {
      throw tokens.refusal("'" + name + "' counts the pieces, which the symbols alone bound");
    }
    if (!isSide(name) && fields.kind(name) != Kind.NUMBER && fields.kind(name) != Kind.RANGE) {
      throw tokens.refusal("'" + name + "' is part of a position, which the board alone bounds");
    }
    return name;
  }

  private void addNumbers(List<String> names, long min, Tokens tokens) {
    int strict = strictness(tokens);
    boolean isCapped = !tokens.isAtNumber();
    long max = isCapped ? Interval.UNBOUNDED : tokens.number("a number") - strict;
    String cap = isCapped ? fields.readName(tokens, "a number, or a side of the board") : "";
    boolean byCells = isCapped && tokens.skip("*");
    if (byCells) {
      requireCells(cap, fields.readName(tokens, "the other side"), tokens);
    }
    if (min > max) {
      throw tokens.refusal("no number is from " + min + " to " + max);
    }
    for (String name : names) {
      if (isCapped && (strict == 1 || !isSide(cap) || isSide(name) || name.isEmpty())) {
        throw tokens.refusal(
            "give this bound as a number; only the likes of 'K <= N' and 'K <= N * M' name a side");
      }
      if (min < 1 && (isSide(name) || name.isEmpty() || fields.kind(name) == Kind.RANGE)) {
        throw tokens.refusal("a side, a dash's K and the number of cases are at least 1");
      }
      boolean byColumns = isCapped && fields.kind(cap) == Kind.COLUMNS;
      Parameter bound =
          new Parameter(
              name,
              new Interval(min, max),
              byCells || (isCapped && !byColumns),
              byCells || byColumns);
      if (byName.put(name, bound) != null) {
        throw tokens.refusal("'" + (name.isEmpty() ? CASES : name) + "' already has its bounds");
      }
    }
  }

  private boolean isSide(String name) {
    return fields.kind(name).isSide();
  }

  private void requireCells(String first, String second, Tokens tokens) {
    boolean isSquare = fields.kind(first) == Kind.SIDE;
    if (!isSide(first) || !isSide(second) || first.equals(second) != isSquare) {
      throw tokens.refusal("the only product is that of the rows and the columns");
    }
  }

  /**
   * Builds the bounds from the lines that were added.
   *
   * @param rows the interval of a side that is fixed, or null for one that the input gives
   * @param entry the entry to refuse if the bounds as a whole cannot be met
   */
  Bounds build(
      @Nullable Interval rows,
      @Nullable Interval columns,
      List<Guarantee> guarantees,
      Entry entry) {
    Interval rowValues = rows;
    Interval columnValues = columns;
    List<Parameter> numbers = new ArrayList<>();
    for (Field field : fields.all()) {
      Kind kind = field.kind();
      if (field.index() >= 0) {
        numbers.add(boundOf(field));
      }
      rowValues = kind == Kind.ROWS || kind == Kind.SIDE ? boundOf(field).values() : rowValues;
      columnValues =
          kind == Kind.COLUMNS || kind == Kind.SIDE ? boundOf(field).values() : columnValues;
    }
    int minSide = guarantees.contains(Guarantee.WALLED_ALL_ROUND) ? 3 : 1;
    rowValues = side(rowValues, minSide, entry);
    columnValues = side(columnValues, minSide, entry);
    long cells = Math.min(maxCells, rowValues.max() * columnValues.max());
    if (cells > MAX_CELLS) {
      throw entry.refusal(
          ("these bounds allow " + cells + " cells, and a generated test may have " + MAX_CELLS)
              + "; lower them, or add a line such as 'N * M <= 10^6'");
    }
    Parameter counted = byName.get("");
    Interval cases =
        counted != null ? counted.values() : hasCases ? DEFAULT_CASES : new Interval(1, 1);
    if (cases.max() > MAX_CASES) {
      throw entry.refusal("a generated test may have " + MAX_CASES + " cases");
    }
    return new Bounds(rowValues, columnValues, cells, cases, totalCells, numbers, guarantees);
  }

  private static Interval side(@Nullable Interval values, int min, Entry entry) {
    if (values == null || values.max() < min || values.max() > Bounds.MAX_SIDE) {
      throw entry.refusal(
          "a side of this board must have " + min + " to " + Bounds.MAX_SIDE + " cells");
    }
    return new Interval(Math.max(values.min(), min), values.max());
  }

  private Parameter boundOf(Field field) {
    Parameter bound = byName.get(field.name());
    if (bound == null) {
      throw fields
          .lineOf(field.name())
          .refusal(
              ("nothing says what '" + field.name() + "' may be; give it a line in 'bounds', such")
                  + (" as '1 <= " + field.name() + " <= 100', or name it in 'start' or 'goal'"));
    }
    return bound;
  }
}
