package dev.rookway.internal.block;

import static dev.rookway.internal.block.Heading.DOWN;
import static dev.rookway.internal.block.Heading.DOWN_LEFT;
import static dev.rookway.internal.block.Heading.DOWN_RIGHT;
import static dev.rookway.internal.block.Heading.LEFT;
import static dev.rookway.internal.block.Heading.RIGHT;
import static dev.rookway.internal.block.Heading.UP;
import static dev.rookway.internal.block.Heading.UP_LEFT;
import static dev.rookway.internal.block.Heading.UP_RIGHT;

import dev.rookway.Rule;
import dev.rookway.internal.block.BlockBfs.Kernel;
import org.jspecify.annotations.Nullable;

/**
 * The kernel for the bishop and, with a rook's moves added, the queen. Rays stop as in {@link
 * DashKernel}.
 */
final class DiagonalKernel implements Kernel {
  private final Bitboards bitboards;
  private final @Nullable DashKernel rook;

  DiagonalKernel(Bitboards bitboards, boolean queen) {
    this.bitboards = bitboards;
    rook = queen ? new DashKernel(bitboards, Rule.UNLIMITED) : null;
  }

  @Override
  public void advance(BlockBfs bfs) {
    for (int i = 0; i < bfs.size(); i++) {
      follow(UP_LEFT, UP, LEFT, bfs.unseen, bfs.blocks[i], bfs.cells[i]);
      follow(UP_RIGHT, UP, RIGHT, bfs.unseen, bfs.blocks[i], bfs.cells[i]);
      follow(DOWN_LEFT, DOWN, LEFT, bfs.unseen, bfs.blocks[i], bfs.cells[i]);
      follow(DOWN_RIGHT, DOWN, RIGHT, bfs.unseen, bfs.blocks[i], bfs.cells[i]);
    }
    if (rook != null) {
      rook.expand(bfs);
    }
    bfs.nextDepth();
  }

  /**
   * Follows a ray along a diagonal of blocks. The middle lane goes from corner to corner; the
   * others cut through the block beside or below, and rejoin it in the next block of the diagonal.
   */
  private void follow(
      Heading heading, Heading vertical, Heading sideways, int unseen, int at, long ray) {
    while (ray != 0) {
      long free = bitboards.bits[at + unseen];
      ray = heading.fill(ray, free);
      bitboards.addToNext(at, ray & free);
      long viaSide = cutThrough(heading, sideways, vertical, unseen, at, ray);
      long viaEnd = cutThrough(heading, vertical, sideways, unseen, at, ray);
      at += bitboards.offset(heading);
      ray = (viaSide | viaEnd | vertical.cross(sideways.cross(ray))) & bitboards.bits[at + unseen];
    }
  }

  /** The lanes that cross one edge and then the other, as they enter the diagonal neighbour. */
  private long cutThrough(
      Heading heading, Heading first, Heading second, int unseen, int at, long ray) {
    int beside = at + bitboards.offset(first);
    long free = bitboards.bits[beside + unseen];
    long entering = second.step(first.cross(ray)) & free;
    if (entering == 0) {
      return 0;
    }
    long lanes = heading.fill(entering, free);
    bitboards.addToNext(beside, lanes);
    return first.step(second.cross(lanes));
  }
}
