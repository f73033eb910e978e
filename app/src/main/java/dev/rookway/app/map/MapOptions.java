package dev.rookway.app.map;

import dev.rookway.Rule;
import dev.rookway.app.cli.Input;
import dev.rookway.app.cli.Terminal;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.map.MapReader;
import dev.rookway.formats.map.Symbols;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that takes a map. */
public final class MapOptions {
  @Option(names = "--rule", paramLabel = "RULE", description = "How the piece moves.")
  private @Nullable String rule;

  @Option(names = "--symbols", paramLabel = "KIND=SYMBOL,...", description = "Other symbols.")
  private @Nullable String symbols;

  /** Reads a map. {@code --rule} replaces its rule, and refusals name the file. */
  public Puzzle load(String mapArgument, Terminal terminal) {
    String name = Input.name(mapArgument);
    try (InputStream in = Input.open(mapArgument, terminal)) {
      Symbols known = symbols == null ? Symbols.standard() : Symbols.parse(symbols);
      Puzzle map = MapReader.read(in, known, note -> terminal.note(name + ": " + note));
      Optional<Rule> used = rule == null ? map.rule() : Optional.of(Rule.parse(rule));
      return new Puzzle(map.board(), used, map.start(), map.goals());
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInputException(String.valueOf(e.getMessage())).in(name);
    } catch (BadInputException e) {
      throw e.in(name);
    }
  }
}
