package dev.rookway.app.solve;

import dev.rookway.Route;
import java.io.IOException;

/** A way to print what {@code solve} found. */
interface SolutionReport {
  void printRoute(Route route) throws IOException;

  void printNoRoute(long reachableCells) throws IOException;
}
