package dev.rookway.app.map;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rookway.app.cli.Terminal;
import dev.rookway.formats.Positions;
import dev.rookway.formats.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.stream.Collectors;
import picocli.CommandLine;

/** A map as the commands load it, and the notes that came with it. */
record Loaded(Puzzle puzzle, String notes) {
  static Loaded from(String stdin, String... options) {
    return from(stdin.getBytes(UTF_8), options);
  }

  static Loaded from(byte[] stdin, String... options) {
    return load("-", stdin, options);
  }

  static Loaded from(Path file, String... options) {
    return load(file.toString(), new byte[0], options);
  }

  private static Loaded load(String argument, byte[] stdin, String[] options) {
    var printed = new ByteArrayOutputStream();
    var stream = new PrintStream(printed, true, UTF_8);
    var terminal =
        new Terminal(new ByteArrayInputStream(stdin), stream, stream, false, false, false, 100);
    MapOptions parsed =
        options.length == 0
            ? new MapOptions()
            : CommandLine.populateCommand(new MapOptions(), options);
    Puzzle puzzle = parsed.load(argument, terminal);
    return new Loaded(puzzle, printed.toString(UTF_8));
  }

  /** The board, with a bar between the rows. */
  String board() {
    return puzzle.board().toString().replace('\n', '|');
  }

  /** The start and the goals, as in "1,1 > 2,3 2,4". */
  String ends() {
    return puzzle.start().map(Positions::format).orElse("none")
        + puzzle.goals().stream()
            .map(Positions::format)
            .collect(Collectors.joining(" ", " > ", ""));
  }
}
