package dev.rookway.internal.block;

import static java.lang.Long.rotateLeft;

import dev.rookway.Direction;

/** The bit operations that move the cells of a block in one direction. */
final class Heading {
  final int shift;
  final long inner;
  final long sideExit;
  final long endExit;
  final int sideShift;
  final int sideStep;
  final int endStep;

  Heading(Direction d, int stride) {
    shift = d.rowStep() * 8 + d.columnStep();
    sideExit = d.columnStep() == 0 ? 0 : 0x0101010101010101L << (d.columnStep() > 0 ? 7 : 0);
    endExit = d.rowStep() == 0 ? 0 : 0xFFL << (d.rowStep() > 0 ? 56 : 0);
    inner = rotateLeft(~(sideExit | endExit), shift);
    sideShift = shift - 8 * d.columnStep();
    sideStep = d.columnStep() * Planes.SLOTS;
    endStep = d.rowStep() * stride * Planes.SLOTS;
  }

  long step(long cells) {
    return rotateLeft(cells, shift) & inner;
  }

  long fill(long cells, long through) {
    long pass = through & inner;
    cells |= pass & rotateLeft(cells, shift);
    pass &= rotateLeft(pass, shift);
    cells |= pass & rotateLeft(cells, 2 * shift);
    pass &= rotateLeft(pass, 2 * shift);
    return cells | (pass & rotateLeft(cells, 4 * shift));
  }

  long cross(long cells) {
    return rotateLeft(cells & (sideExit | endExit), -7 * shift);
  }
}
