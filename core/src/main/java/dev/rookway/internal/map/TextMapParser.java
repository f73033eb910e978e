package dev.rookway.internal.map;

import dev.rookway.Rule;
import dev.rookway.internal.map.MapRemark.Kind;
import dev.rookway.internal.text.CoreMessage;
import dev.rookway.internal.text.LookAlikes;
import dev.rookway.internal.text.Message;
import dev.rookway.internal.text.MessageException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The parser of text maps, by the grammar in docs/maps.md: each line is a setting, a row or
 * {@linkplain SurroundingText harmless text}, or else is refused. It holds only the first lines,
 * from which it tells what the rows look like.
 */
public final class TextMapParser {
  private static final int HEAD_CHARACTERS = 1 << 16;

  /** What a line is. */
  private enum Role {
    SETTING,
    ROW,
    /** Empty, or a sheet's empty cells that are no row. */
    BLANK,
    /** Under the head of a Markdown table. */
    TABLE_RULE,
    TEXT
  }

  private final MapBuilder map;
  private final MapRows rows;
  private final RowFormat format;
  private final @Nullable Lattice lattice;

  private Line previous = new Line(0, "");
  private long lastRowLine;
  private int emptyLines;

  /** The fence or text that ended the rows, or 0. */
  private long endLine;

  /** A row of empty cells that may only set off a title or a setting, or head a table; or 0. */
  private long spacerLine;

  /** The first line that reads as words and was taken for a row, or 0. */
  private long wordsLine;

  private TextMapParser(MapBuilder map, List<Line> head) {
    this.map = map;
    this.rows = map.rows();
    this.format = RowFormat.of(head, map.symbols());
    // Mazes for the rules that have no thin walls are drawn alike, with the signs as wall cells.
    boolean isMaze =
        map.symbols().names("+")
            || (map.rule()
                    .filter(rule -> !rule.isSlide() && rule.kind() != Rule.Kind.STEP)
                    .isPresent()
                && head.stream().anyMatch(line -> line.content().matches("\\|.*  .*")));
    this.lattice =
        head.stream()
            .filter(line -> !line.text().isBlank() && !isText(line))
            .findFirst()
            .filter(top -> Lattice.beginsWith(top) && !isMaze)
            .map(top -> new Lattice(top, rows))
            .orElse(null);
  }

  /**
   * Parses a whole text, or throws a {@link MessageException}.
   *
   * @param keepsPortals whether digits are portals, playable or not, in a text that is as printed
   */
  public static ParsedMap parse(CharSequence text, boolean keepsPortals) {
    List<Line> lines = Line.split(LookAlikes.plain(text.toString()), 1);
    Optional<String> portals =
        Optional.of(MapPrinter.DIGITS_AS_PORTALS)
            .filter(
                names ->
                    keepsPortals
                        && lines.stream().map(Line::content).allMatch(MapPrinter::couldPrint));
    return parse(lines.iterator(), new MapBuilder(new Symbols(portals, null), Optional.empty()));
  }

  /** Parses lines whose look-alikes are ASCII already. */
  public static ParsedMap parse(Iterator<Line> lines, MapBuilder map) {
    List<Line> head = new ArrayList<>();
    Set<Line> settings = new HashSet<>();
    for (int characters = 0; characters < HEAD_CHARACTERS && lines.hasNext(); ) {
      Line line = lines.next();
      boolean isSetting = map.takeSetting(line);
      // Settings, comments and empty lines above the map may be any number, so only the last is
      // kept.
      if (characters == 0 && (isSetting || line.text().isEmpty() || line.isComment())) {
        head.stream().filter(Line::isComment).forEach(map::skip);
        head.clear();
        settings.clear();
      } else {
        characters += line.text().length() + 1;
      }
      head.add(line);
      settings.addAll(isSetting ? List.of(line) : List.of());
    }
    TextMapParser parser =
        new TextMapParser(map, head.stream().filter(line -> !settings.contains(line)).toList());
    for (int i = parser.marginAboveTitle(head, settings); i < head.size(); i++) {
      Line line = head.get(i);
      Line next = head.get(Math.min(i + 1, head.size() - 1));
      boolean isSetOff =
          parser.lastRowLine == 0 && (settings.contains(next) || parser.setsOff(next));
      parser.accept(
          line,
          settings.contains(line)
              ? Role.SETTING
              : parser.continuesRows(line) ? Role.ROW : parser.roleOf(line, isSetOff));
    }
    while (lines.hasNext()) {
      Line line = lines.next();
      parser.accept(
          line,
          parser.continuesRows(line)
              ? Role.ROW
              : map.takeSetting(line) ? Role.SETTING : parser.roleOf(line, false));
    }
    return parser.finish();
  }

  /** How many of a sheet's first rows are empty, and stand above a title or a setting. */
  private int marginAboveTitle(List<Line> head, Set<Line> settings) {
    int first = 0;
    while (first < head.size() - 1 && head.get(first).content().isEmpty()) {
      first++;
    }
    return first > 0 && (settings.contains(head.get(first)) || isTitle(head.get(first)))
        ? first
        : 0;
  }

  private boolean isTitle(Line line) {
    return isText(line) && !RowFormat.isNumbers(line) && !format.mayBeRow(line, false);
  }

  private boolean isText(Line line) {
    return RowFormat.isFence(line, map.symbols())
        || RowFormat.isNumbers(line)
        || RowFormat.isWords(line, map.symbols());
  }

  /** Whether a line, being no row, parts a title above it from the rows. */
  private boolean setsOff(Line line) {
    return format.isEmpty(line)
        || RowFormat.isFence(line, map.symbols())
        || RowFormat.UNDERLINE.matcher(line.content()).matches()
        || (RowFormat.isNumbers(line) && !format.isFirstRow(line, previous));
  }

  private boolean continuesRows(Line line) {
    return lattice == null
        && lastRowLine == previous.number()
        && rows.continuesWith(line, previous);
  }

  /** The second parameter tells whether the next line {@linkplain #setsOff sets it off}. */
  private Role roleOf(Line line, boolean isSetOffBelow) {
    boolean isPadding =
        line.content().isEmpty()
            && (lattice != null
                || endLine > 0
                || (lastRowLine == 0
                    && !format.hasBlankCells()
                    && format.cells(line).size() != format.width()));
    if (isPadding || format.isEmpty(line)) {
      return Role.BLANK;
    }
    if (lattice != null || RowFormat.isFence(line, map.symbols())) {
      return isText(line) ? Role.TEXT : Role.ROW;
    }
    if (format.separator() == Separator.BAR
        && rows.count() == 1
        && RowFormat.TABLE_RULE.matcher(line.text()).matches()) {
      return Role.TABLE_RULE;
    }
    return isRow(line, isSetOffBelow) ? Role.ROW : Role.TEXT;
  }

  private void accept(Line line, Role role) {
    boolean followsRow = lastRowLine > 0 && lastRowLine == previous.number();
    if (role == Role.ROW && !followsRow && !previous.content().isEmpty()) {
      checkSpacer(line, previous);
    } else if (role != Role.ROW && role != Role.BLANK && followsRow) {
      checkSpacer(previous, line);
    }
    switch (role) {
      case SETTING -> {}
      case ROW -> addRow(line);
      case BLANK -> emptyLines++;
      case TABLE_RULE -> lastRowLine = line.number();
      case TEXT -> {
        map.skip(line);
        if (!line.isFence() && !RowFormat.isNumbers(line)) {
          rows.addWords(line);
        }
        endLine = endLine == 0 && lastRowLine > 0 && !line.isComment() ? line.number() : endLine;
      }
    }
    previous = line;
  }

  private boolean isRow(Line line, boolean isSetOffBelow) {
    boolean isAbove = lastRowLine == 0;
    boolean isSetOff =
        isAbove
            ? isSetOffBelow && !RowFormat.UNDERLINE.matcher(line.content()).matches()
            : endLine > 0 || (line.number() > lastRowLine + 1 && !rows.hasGaps());
    if (RowFormat.isNumbers(line)) {
      boolean isComplete = endLine > 0 || map.claims().givesSize();
      return isAbove
          ? format.isFirstRow(line, previous)
          : format.isLastRow(line, isComplete, isSetOff);
    }
    if (!RowFormat.isWords(line, map.symbols())) {
      return true;
    }
    boolean isUnderline =
        isAbove
            && !previous.content().isEmpty()
            && RowFormat.UNDERLINE.matcher(line.content()).matches();
    boolean isRow = format.mayBeRow(line, isSetOff || isUnderline);
    wordsLine = wordsLine == 0 && isRow && !format.isOfWords() ? line.number() : wordsLine;
    return isRow;
  }

  /** A sheet may have an empty row between its map and any other line of as many cells. */
  private void checkSpacer(Line row, Line other) {
    if (format.separator().allowsEmptyCells()
        && format.cells(other).size() == format.width()
        && format.cells(row).stream().allMatch(String::isEmpty)) {
      spacerLine = row.number();
    }
  }

  private void addRow(Line line) {
    if (endLine > 0) {
      Message end = MapMessage.END_OF_ROWS.with(endLine);
      throw line.expected(
          wordsLine == 0
              ? end
              : CoreMessage.SEMICOLON.with(end, MapMessage.IF_NO_ROW.with(wordsLine)));
    }
    if (lattice != null) {
      lattice.add(line);
    } else {
      if (lastRowLine > 0 && line.number() > lastRowLine + 1) {
        rows.addGap(format.hasBlankCells() ? emptyLines : 0, line);
      }
      rows.addRow(line, format.separator(), 1, true);
    }
    emptyLines = 0;
    lastRowLine = line.number();
  }

  private ParsedMap finish() {
    if (lattice != null) {
      return lattice.finish(map);
    }
    ParsedMap parsed;
    try {
      parsed = map.build();
    } catch (MessageException e) {
      if (wordsLine > 0
          && MessageException.reasonOf(e) instanceof MapRemark reason
          && reason.kind() == Kind.UNKNOWN_SYMBOL) {
        throw reason.and(MapMessage.IF_NO_ROW.with(wordsLine)).refusal();
      }
      throw e;
    }
    if (spacerLine > 0
        && parsed.board().rows() == rows.count()
        && !map.claims().givesSize()
        && !map.symbols().names("")) {
      throw Kind.EMPTY_MAY_BE_OPEN.says(MapMessage.SPACER_OR_ROW).at(spacerLine).refusal();
    }
    return parsed;
  }
}
