package dev.rookway.app.map;

import dev.rookway.app.cli.Input;
import dev.rookway.app.cli.MeteredInput;
import dev.rookway.app.cli.Terminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A map's bytes as they are read, with a progress bar. It keeps the reader's notes until it is
 * closed, so that they do not run into the bar.
 */
final class MapSource extends MeteredInput implements Consumer<String> {
  private static final int MAX_NOTES = 20;

  private final String argument;
  private final Terminal terminal;
  private final List<String> notes = new ArrayList<>();

  MapSource(String argument, Terminal terminal) {
    super(argument, terminal);
    this.argument = argument;
    this.terminal = terminal;
  }

  @Override
  public void accept(String note) {
    if (notes.size() <= MAX_NOTES) {
      notes.add(notes.size() < MAX_NOTES ? note : "more notes are left out");
    }
  }

  @Override
  public void close() throws IOException {
    super.close();
    for (String note : notes) {
      terminal.note(Input.name(argument) + ": " + note);
    }
  }
}
