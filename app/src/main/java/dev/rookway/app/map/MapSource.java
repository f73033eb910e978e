package dev.rookway.app.map;

import dev.rookway.app.cli.Input;
import dev.rookway.app.cli.Progress;
import dev.rookway.app.cli.Terminal;
import java.io.File;
import java.io.FilterInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A map's bytes as they are read, with a progress bar. It keeps the reader's notes until it is
 * closed, so that they do not run into the bar.
 */
final class MapSource extends FilterInputStream implements Consumer<String> {
  private static final int MAX_NOTES = 20;

  private final String argument;
  private final Terminal terminal;
  private final Progress progress;
  private final List<String> notes = new ArrayList<>();
  private long bytesRead;

  MapSource(String argument, Terminal terminal) {
    super(Input.open(argument, terminal));
    this.argument = argument;
    this.terminal = terminal;
    // No bar for a pipe or standard input: somebody may be typing, and the length is not known.
    long length = argument.equals(Input.STANDARD) ? 0 : new File(argument).length();
    this.progress = Progress.start(length > 0 ? terminal : unwatched(), "Reading", length >> 10);
  }

  private Terminal unwatched() {
    return new Terminal(in, terminal.out(), terminal.err(), false, false, false, terminal.width());
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count = in.read(bytes, offset, length);
    bytesRead += Math.max(0, count);
    progress.update(bytesRead >> 10, "KB");
    return count;
  }

  @Override
  public void accept(String note) {
    if (notes.size() <= MAX_NOTES) {
      notes.add(notes.size() < MAX_NOTES ? note : "more notes are left out");
    }
  }

  @Override
  public void close() throws IOException {
    progress.close();
    for (String note : notes) {
      terminal.note(Input.name(argument) + ": " + note);
    }
    in.close();
  }
}
