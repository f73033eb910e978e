package dev.rookway.internal.block;

import dev.rookway.Cell;
import dev.rookway.internal.IntList;
import dev.rookway.internal.Journal;
import dev.rookway.internal.Sense;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A breadth-first search from one end. */
final class Wave {
  private final Planes planes;
  private final Layout layout;
  private final IntList touched = new IntList();
  private @Nullable Journal journal;
  private final int unseenByOther;
  final Sense sense;
  final int unseen;
  int[] blocks = new int[16];
  long[] cells = new long[16];
  int size;
  int level;
  long count;
  boolean met;

  Wave(Planes planes, Layout layout, Sense sense) {
    this.planes = planes;
    this.layout = layout;
    this.sense = sense;
    unseen = sense == Sense.FORWARD ? Planes.UNSEEN_FORWARD : Planes.UNSEEN_BACKWARD;
    unseenByOther = Planes.UNSEEN_FORWARD + Planes.UNSEEN_BACKWARD - unseen;
  }

  void reset(@Nullable Journal journal) {
    while (!touched.isEmpty()) {
      int at = touched.removeLast();
      planes.bits[at + unseen] = planes.bits[at + Planes.STANDABLE];
    }
    this.journal = journal;
    level = -1;
    size = 0;
    count = 0;
    met = false;
  }

  void seed(Cell cell) {
    int at = layout.block(cell.row(), cell.column()) * Planes.SLOTS;
    planes.arrive(at, planes.bits[at] & (1L << Layout.bit(cell.row(), cell.column())));
  }

  void settle() {
    long[] bits = planes.bits;
    size = planes.arrivals.size();
    if (size > blocks.length) {
      blocks = Arrays.copyOf(blocks, 2 * size);
      cells = Arrays.copyOf(cells, 2 * size);
    }
    level++;
    for (int i = 0; i < size; i++) {
      int at = planes.arrivals.get(i);
      long arrived = bits[at + Planes.NEXT];
      bits[at + Planes.NEXT] = 0;
      touched.addIfZero(at, bits[at + unseen] ^ bits[at]);
      bits[at + unseen] &= ~arrived;
      met |= (arrived & ~bits[at + unseenByOther]) != 0;
      blocks[i] = at;
      cells[i] = arrived;
      count += Long.bitCount(arrived);
      if (journal != null) {
        journal.note(at / Planes.SLOTS, arrived, level);
      }
    }
    planes.arrivals.clear();
  }

  Cell meeting() {
    for (int i = 0; ; i++) {
      long common = cells[i] & ~planes.bits[blocks[i] + unseenByOther];
      if (common != 0) {
        return layout.cell(blocks[i] / Planes.SLOTS, Long.numberOfTrailingZeros(common));
      }
    }
  }
}
