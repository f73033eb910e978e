package dev.rookway.internal.generate;

import dev.rookway.internal.grid.SlideGraph;
import dev.rookway.internal.search.IntList;
import java.util.Arrays;

/**
 * The thin walls of a candidate. A <em>corner</em> is two of them that meet on one cell, or a
 * single one, and moves as a whole. A cell's <em>sides</em> are bits, one for each heading.
 */
final class MutableThinWalls {
  private final int[] steps;

  /** By cell, the sides that have a thin wall, whichever cell's corner it belongs to. */
  private final byte[] walled;

  /** Each is its cell, and in the low bits its sides. */
  private int[] corners = new int[16];

  private int count;

  /** An index and its former corner for each change since the last {@link #commit}. */
  private final IntList changes = new IntList();

  /** Takes what one step adds to a cell's number, by heading. */
  MutableThinWalls(int cells, int[] steps) {
    this.steps = steps;
    walled = new byte[cells];
  }

  int count() {
    return count;
  }

  int cell(int index) {
    return corners[index] >>> SlideGraph.HEADINGS;
  }

  int sides(int index) {
    return corners[index] & ((1 << SlideGraph.HEADINGS) - 1);
  }

  int walledSides(int cell) {
    return walled[cell];
  }

  /**
   * Adds a corner, which {@link #undo} does not remove. Here and in {@link #set} the sides must be
   * free.
   */
  void add(int cell, int sides) {
    if (count == corners.length) {
      corners = Arrays.copyOf(corners, 2 * count);
    }
    corners[count] = 0;
    write(count++, cell << SlideGraph.HEADINGS | sides);
  }

  /** Moves a corner, or with no sides removes it. */
  void set(int index, int cell, int sides) {
    changes.add(corners[index]);
    changes.add(index);
    write(index, cell << SlideGraph.HEADINGS | sides);
  }

  void commit() {
    changes.clear();
  }

  void undo() {
    while (!changes.isEmpty()) {
      write(changes.removeLast(), changes.removeLast());
    }
  }

  /** Linear in the corners. */
  void copy(MutableThinWalls other) {
    while (count > 0) {
      flip(--count);
    }
    for (int i = 0; i < other.count; i++) {
      add(other.cell(i), other.sides(i));
    }
  }

  private void write(int index, int corner) {
    flip(index);
    corners[index] = corner;
    flip(index);
  }

  private void flip(int index) {
    for (int heading = 0; heading < SlideGraph.HEADINGS; heading++) {
      if ((sides(index) >> heading & 1) != 0) {
        walled[cell(index)] ^= (byte) (1 << heading);
        walled[cell(index) + steps[heading]] ^= (byte) (1 << (heading ^ 1));
      }
    }
  }
}
