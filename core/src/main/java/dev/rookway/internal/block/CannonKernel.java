package dev.rookway.internal.block;

import static dev.rookway.internal.block.Heading.DOWN;
import static dev.rookway.internal.block.Heading.LEFT;
import static dev.rookway.internal.block.Heading.RIGHT;
import static dev.rookway.internal.block.Heading.UP;

import dev.rookway.internal.Sense;

/**
 * The cannon. A ray has a near part, up to a screen, and a far part, from there to the next wall.
 *
 * <pre>
 * forward, from x:         x n n # f f #    it lands on near cells, and on the last wall
 * backward, from a wall:   X n n # f f #    it lands on far cells, and on the last wall
 * backward, from open x:         x f f #    the same, with no near part
 * </pre>
 *
 * <p>The part that lands stops at seen cells, as in {@link DashKernel}, so it enters a cell once
 * from each side. The other part starts only from the end of such a run, or from a wall, so it too
 * passes a cell at most twice. Cells off the board count as seen walls, which ends every ray.
 */
final class CannonKernel implements Kernel {
  private final Planes planes;

  /** The cells without a wall, by block number. */
  private final long[] open;

  private CannonKernel(Planes planes, Layout layout) {
    this.planes = planes;
    open = new long[layout.blocks];
    layout.cut(false, open, 1, 1);
  }

  static Kernel of(Planes planes, Layout layout) {
    return new CannonKernel(planes, layout);
  }

  @Override
  public void advance(Wave wave) {
    long backward = wave.sense == Sense.BACKWARD ? -1L : 0;
    for (int i = 0; i < wave.size; i++) {
      shoot(UP, wave.unseen, backward, wave.blocks[i], wave.cells[i]);
      shoot(DOWN, wave.unseen, backward, wave.blocks[i], wave.cells[i]);
      shoot(LEFT, wave.unseen, backward, wave.blocks[i], wave.cells[i]);
      shoot(RIGHT, wave.unseen, backward, wave.blocks[i], wave.cells[i]);
    }
    wave.settle();
  }

  /** {@code backward} is all ones or all zeros, so that one loop serves both senses. */
  private void shoot(Heading heading, int unseen, long backward, int at, long sources) {
    long empty = open[at / Planes.SLOTS];
    long free = planes.bits[at + unseen];
    long far = sources & empty & backward;
    long near = sources & ~far;
    long nearEntering = 0;
    long farEntering = 0;
    do {
      long nearPass = empty & (free | backward);
      long farPass = empty & (free | ~backward);
      near = heading.fill(near | (nearEntering & nearPass), nearPass);
      long screens = (heading.step(near) | nearEntering) & ~empty;
      far = heading.fill(far | screens | (farEntering & farPass), farPass);
      long targets = (heading.step(far) | farEntering) & ~empty;
      long landing = (near & ~backward) | (far & backward);
      planes.arrive(at, ((landing & empty) | targets) & free);

      nearEntering = heading.cross(near);
      farEntering = heading.cross(far);
      near = 0;
      far = 0;
      if ((nearEntering | farEntering) == 0) {
        return;
      }
      at += planes.offset(heading);
      empty = open[at / Planes.SLOTS];
      free = planes.bits[at + unseen];
      nearEntering &= ~empty | free | backward;
    } while ((nearEntering | farEntering) != 0);
  }
}
