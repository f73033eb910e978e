package dev.rookway.playground;

import dev.rookway.Level;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.map.SniffedInput;
import dev.rookway.formats.map.Symbols;
import dev.rookway.formats.map.TextMapReader;
import dev.rookway.judge.Problem;
import dev.rookway.judge.input.Instance;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/**
 * Reads maps and judges' inputs as the command line does. A reply has a level and its notes, or a
 * refusal.
 */
public final class ReaderExports {
  ReaderExports() {}

  /**
   * Every problem, including those without an answer, so that their inputs are not taken for
   * something else.
   */
  @JSExport
  public JSObject problems() {
    JSArray<JSObject> problems = new JSArray<>();
    for (Problem problem : Problem.all()) {
      problems.push(
          new Reply()
              .put("name", problem.name())
              .put("knownAs", problem.knownAs())
              .put("example", problem.example())
              .put("hasAnswer", problem.hasAnswer())
              .put("hasRange", problem.hasRange())
              .put("extraTools", extraTools(problem))
              .object());
    }
    return problems;
  }

  /** Which tools besides the plain ones its boards can use, as in {@code tools.js}. */
  private static String extraTools(Problem problem) {
    return (problem.symbols().hasFloor() ? " floor" : "")
        + (problem.symbols().hasHelpers() ? " helper" : "")
        + (problem.symbols().mayHaveSeveralStarts() ? " extraStart" : "");
  }

  /** The names of the problems that could have this input, with a blank after each. */
  @JSExport
  public String matchingProblems(byte[] bytes) throws IOException {
    StringBuilder names = new StringBuilder();
    for (Problem problem : Problem.all()) {
      try {
        names.append(
            problem.readCases(new ByteArrayInputStream(bytes)).isEmpty()
                ? ""
                : problem.name() + " ");
      } catch (BadInputException mismatch) {
        // Most do not match.
      }
    }
    return names.toString();
  }

  /** The reply has a level for each case. */
  @JSExport
  public JSObject readInput(byte[] bytes, String problem) throws IOException {
    try {
      List<Instance> cases = Problem.named(problem).readCases(new ByteArrayInputStream(bytes));
      return new Reply().put("cases", LevelCodec.encode(cases)).object();
    } catch (BadInputException e) {
      return Reply.refusal(e);
    }
  }

  /** The reply has neither a level nor a refusal for a Tiled map, or any other XML or JSON. */
  @JSExport
  public JSObject readMap(byte[] bytes, String symbols) throws IOException {
    SniffedInput input = new SniffedInput(new ByteArrayInputStream(bytes));
    JSArray<JSObject> notes = new JSArray<>();
    Reply reply = new Reply().put("notes", notes);
    try {
      if (input.format() == SniffedInput.Format.TEXT) {
        Symbols known = symbols.isEmpty() ? Symbols.standard() : Symbols.parse(symbols);
        Puzzle map =
            TextMapReader.read(input, known, Optional.empty(), note -> notes.push(Reply.of(note)));
        reply.put("level", LevelCodec.encode(map).object());
      }
    } catch (BadInputException e) {
      return Reply.refusal(e);
    }
    return reply.object();
  }

  /**
   * Reads the strict form that {@link SolverExports#print} writes, as in examples and version 1
   * links.
   */
  @JSExport
  public JSObject parse(String map) {
    try {
      Level level = BadInputException.checking(() -> Level.parse(map), BadInputException::new);
      return LevelCodec.encode(Puzzle.of(level)).object();
    } catch (BadInputException e) {
      return Reply.refusal(e);
    }
  }
}
