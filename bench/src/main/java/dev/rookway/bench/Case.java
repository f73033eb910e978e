package dev.rookway.bench;

import dev.rookway.formats.Puzzle;
import dev.rookway.judge.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** One judge input on disk, with the baseline's answer to it. */
record Case(String name, String problem, Path file, String answer) {
  static Puzzle read(String problem, Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Problem.named(problem).read(in);
    }
  }

  Puzzle read() throws IOException {
    return read(problem, file);
  }

  /** Stops the benchmark unless a number of moves gives the baseline's answer. */
  void requireMoves(String who, int moves) {
    requireEqual(name + ": " + who, answer, problem.equals("slide") ? moves - 1 : moves);
  }

  static void requireEqual(String who, Object expected, Object actual) {
    if (!expected.toString().equals(actual.toString())) {
      throw new IllegalStateException(who + " gives " + actual + ", not " + expected);
    }
  }
}
