package dev.rookway.internal.search;

import dev.rookway.internal.grid.Grid;
import java.util.Arrays;

/** The cells that a finished search reached and their depths, in the search's own storage. */
public interface ReachedCells {
  /** Takes a cell's number and a depth at which it was reached. */
  interface Visitor {
    void visit(int cell, int depth);
  }

  Grid grid();

  /** How many visits {@link #forEach} makes. */
  long visits();

  /** Visits the cells in any order, and some perhaps more than once. */
  void forEach(Visitor visitor);

  /** A new array of each cell's lowest depth, or {@link Engine#NO_ROUTE}, by cell number. */
  default int[] table() {
    int[] table = emptyTable(grid());
    forEach(
        new Visitor() {
          @Override
          public void visit(int cell, int depth) {
            table[cell] = lower(table[cell], depth);
          }
        });
    return table;
  }

  /** A table in which no cell has a route. */
  static int[] emptyTable(Grid grid) {
    int[] table = new int[grid.cells()];
    Arrays.fill(table, Engine.NO_ROUTE);
    return table;
  }

  /** Compares without sign, so that {@link Engine#NO_ROUTE} is higher than any depth. */
  static int lower(int depth, int other) {
    return Math.min(depth ^ Integer.MIN_VALUE, other ^ Integer.MIN_VALUE) ^ Integer.MIN_VALUE;
  }
}
