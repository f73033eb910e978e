package dev.rookway.formats.map;

/** How the cells of a row are set apart. */
enum Layout {
  COMMAS(','),
  SEMICOLONS(';'),
  TABS('\t'),
  BLANKS(' '),
  SIDE_BY_SIDE('\0');

  private final char separator;

  Layout(char separator) {
    this.separator = separator;
  }

  char separator() {
    return separator;
  }

  boolean allowsEmptyCells() {
    return this != BLANKS && this != SIDE_BY_SIDE;
  }

  /** The layout under which a line is a row of known symbols or, failing that, the likeliest. */
  static Layout of(String text, Symbols symbols) {
    Layout likeliest = SIDE_BY_SIDE;
    int mostKnown = 0;
    for (Layout layout : values()) {
      if (layout.canSplit(text, symbols)) {
        Cells.Count count = new Cells(text, layout, symbols).count();
        if (count.allKnown()) {
          return layout;
        }
        // Side by side, separators count as unknown cells, so the separated reading wins.
        int known = 2 * count.known() - count.cells();
        if (known > mostKnown || (known == mostKnown && likeliest == SIDE_BY_SIDE)) {
          likeliest = layout;
          mostKnown = known;
        }
      }
    }
    return likeliest;
  }

  private boolean canSplit(String text, Symbols symbols) {
    return this == SIDE_BY_SIDE
        || (!symbols.names(separator) && new Cells(text, this, symbols).count().cells() > 1);
  }
}
