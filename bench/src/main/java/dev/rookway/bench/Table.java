package dev.rookway.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;

/** A Markdown table that is printed row by row, which also shows how far the run has got. */
final class Table {
  private static final PrintStream OUT = new PrintStream(System.out, true, UTF_8);
  private static final int NAME_WIDTH = 24;

  private final String[] headings;

  Table(String title, String... headings) {
    this.headings = headings;
    OUT.print("\n### " + title + "\n\n");
    row((Object[]) headings);
    StringBuilder rule = new StringBuilder("|" + "-".repeat(NAME_WIDTH + 2) + "|");
    for (int i = 1; i < headings.length; i++) {
      rule.append("-".repeat(headings[i].length() + 1)).append(":|");
    }
    OUT.print(rule + "\n");
  }

  void row(Object... cells) {
    StringBuilder line = new StringBuilder("|");
    for (int i = 0; i < cells.length; i++) {
      String text =
          cells[i] instanceof Double number ? Samples.format(number) : cells[i].toString();
      int width = i == 0 ? NAME_WIDTH : headings[i].length();
      String padding = " ".repeat(Math.max(0, width - text.length()));
      line.append(' ').append(i == 0 ? text + padding : padding + text).append(" |");
    }
    OUT.print(line + "\n");
  }
}
