package dev.rookway.internal.block;

/**
 * Cuts the eight lanes of a ray off at their range, with no counter for each lane.
 *
 * <p>A lane that leaves a block comes from its foremost source. Take the cells up to that source,
 * and shift them on by the range less 8 for each block crossed: they are the cells in range.
 */
final class RangeLimit {
  private final int shift;
  private final long[] firstLines = new long[9];

  RangeLimit(Heading heading) {
    shift = heading.shift();
    for (int count = 0; count <= 8; count++) {
      firstLines[count] = heading.firstLines(count);
    }
  }

  /** The cells up to the sources, shifted on by {@code spare}, which is less than 8. */
  long within(long upToSources, int spare) {
    long shifted = Long.rotateLeft(upToSources, spare * shift);
    return spare >= 0 ? shifted | firstLines[spare] : shifted & firstLines[Math.max(0, 8 + spare)];
  }
}
