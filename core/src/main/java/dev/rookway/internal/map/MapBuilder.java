package dev.rookway.internal.map;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Positions;
import dev.rookway.Rule;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.Message;
import dev.rookway.internal.text.MessageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Collects one map of any format: its settings, its {@linkplain #rows rows} and its {@linkplain
 * #surroundings surrounding text}. Every refusal is a {@link MessageException}.
 */
public final class MapBuilder {
  private static final int MAX_NOTES = 100;

  private final Symbols symbols;
  private final Optional<Rule> givenRule;
  private final List<MapRemark> notes = new ArrayList<>();
  private final MapRows rows;
  private final Claims claims;

  private @Nullable Rule rule;
  private final List<Line> furtherKinds = new ArrayList<>();
  private final List<Place> places = new ArrayList<>();

  private record Place(char code, Cell cell, long line) {}

  /** The given symbols and rule win over the map's own. */
  public MapBuilder(Symbols symbols, Optional<Rule> givenRule) {
    this.symbols = symbols;
    this.givenRule = givenRule;
    this.rows = new MapRows(symbols, this::note);
    this.claims = new Claims(rows, this::note);
  }

  public Symbols symbols() {
    return symbols;
  }

  public MapRows rows() {
    return rows;
  }

  public Claims claims() {
    return claims;
  }

  public SurroundingText surroundings() {
    return new SurroundingText(claims);
  }

  /** Takes a line that is no row and no setting, or refuses it. */
  public void skip(Line line) {
    if (RowFormat.isNumbers(line)) {
      claims.addNumbers(line);
    } else if (!line.text().isBlank()
        && !line.isFence()
        && surroundings().takeWords(line)
        && !symbols.isMovingAi()) {
      note(
          line.remark(
              MapRemark.Kind.OTHER,
              rows.count() == 0 ? MapMessage.SKIPPED_TITLE : MapMessage.SKIPPED_UNDER_MAP));
    }
  }

  public List<MapRemark> notes() {
    return notes;
  }

  public void note(MapRemark note) {
    if (notes.size() < MAX_NOTES) {
      notes.add(note);
    }
  }

  Optional<Rule> rule() {
    return givenRule.isPresent() ? givenRule : Optional.ofNullable(rule);
  }

  /** Takes the line if it is a setting, and says whether it was. */
  public boolean takeSetting(Line line) {
    Optional<Setting.Written> found = Setting.in(line, symbols);
    found.ifPresent(written -> set(written.setting(), written.value(), line));
    found
        .map(Setting.Written::words)
        .filter(words -> !words.isEmpty())
        .ifPresent(words -> surroundings().takeWords(new Line(line.number(), words)));
    if (found.isPresent() && (line.text().contains("#") || line.text().contains("//"))) {
      surroundings().takeOrigin(Phrase.of(line.text()), line);
    }
    return found.isPresent();
  }

  /** Takes a setting whose value is written as in a text map. */
  public void set(Setting setting, String value, Line line) {
    switch (setting) {
      case RULE -> {
        if (rule != null) {
          throw line.expected(MapMessage.THE_ONLY_RULE);
        }
        rule = line.checking(() -> Rule.parse(value));
      }
      case SYMBOLS -> {
        Map<String, Character> list = line.checking(() -> symbols.declare(Symbols.parse(value)));
        if (list.keySet().stream().anyMatch(rows::dependOn)) {
          throw line.refusal(MapMessage.LATE_SYMBOLS);
        }
      }
      case ALSO -> {
        // A fault is named at once, and the limit on kinds bounds the list.
        Rule sofar = withFurtherKinds(rule == null ? Rule.step() : rule);
        if (!line.checking(() -> sofar.also(value)).equals(sofar)) {
          furtherKinds.add(new Line(line.number(), value));
        }
      }
      case START, GOAL, PIECE -> {
        if (places.size() > MapLimits.GOALS + Board.MAX_HELPERS) {
          throw line.refusal(MapLimits.TOO_MANY_GOALS);
        }
        char code = CellNames.listedSymbolOf(setting.name()).orElseThrow();
        places.add(new Place(code, line.checking(() -> Positions.parse(value)), line.number()));
      }
    }
  }

  /** Returns a cell that a line names, or refuses it if it is off the board. */
  public static Cell requireOn(Board board, Cell cell, Line line) {
    if (!board.contains(cell)) {
      Message onBoard = MapMessage.A_CELL_OF_THE_MAP.with(board.rows(), board.columns());
      throw line.refusal(CoreMessage.FOUND_EXPECTED.with(Positions.format(cell), onBoard));
    }
    return cell;
  }

  public ParsedMap build() {
    return applyTo(rows.finish(rule(), claims.givesSize(), rule != null));
  }

  /**
   * Adds the settings to a map that is drawn, and checks that no surrounding text says otherwise.
   */
  public ParsedMap applyTo(ParsedMap drawn) {
    Markers markers = new Markers(drawn);
    for (Place place : places) {
      Line line = new Line(place.line, "");
      markers.add(place.code, requireOn(drawn.board(), place.cell, line), line);
    }
    ParsedMap map = markers.on(drawn.board(), wholeRule(drawn.rule()));
    claims.verify(map, !places.isEmpty());
    return map;
  }

  /** A given rule replaces the map's own, with the further kinds that add to that. */
  private Optional<Rule> wholeRule(Optional<Rule> drawn) {
    Optional<Rule> own = Optional.ofNullable(rule).or(() -> drawn).map(this::withFurtherKinds);
    if (own.isEmpty() && givenRule.isEmpty() && !furtherKinds.isEmpty()) {
      throw furtherKinds.get(0).refusal(MapMessage.ALSO_WITHOUT_RULE);
    }
    if (own.isEmpty()) {
      return givenRule.map(this::withFurtherKinds);
    }
    if (givenRule.isPresent() && own.get().parts().size() > 1 && !own.equals(givenRule)) {
      note(MapRemark.Kind.OTHER.says(MapMessage.RULE_REPLACED.with("'" + own.get() + "'")));
    }
    return givenRule.or(() -> own);
  }

  private Rule withFurtherKinds(Rule first) {
    Rule whole = first;
    for (Line line : furtherKinds) {
      Rule sofar = whole;
      whole = line.checking(() -> sofar.also(line.text()));
    }
    return whole;
  }
}
