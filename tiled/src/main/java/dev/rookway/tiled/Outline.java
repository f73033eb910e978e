package dev.rookway.tiled;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * An object's shape as a polygon, and the scanline fill that finds the cells under it.
 *
 * @param corners of the polygon, or none if it marks only its middle
 */
record Outline(Vector middle, List<Vector> corners) {
  /** Far past any board, and small enough that sums of coordinates cannot overflow. */
  private static final double MAX_COORDINATE = 1e12;

  /** Keeps a rounding error from moving what lies exactly on a line to the cell before it. */
  private static final double EPSILON = 1e-7;

  Outline map(UnaryOperator<Vector> change) {
    return new Outline(change.apply(middle), corners.stream().map(change).toList());
  }

  Outline onlyMiddle() {
    return new Outline(middle, List.of());
  }

  /** How many rows {@link #forEachRun} looks at. Each costs a step for every corner. */
  long rows() {
    return corners.isEmpty() ? 0 : endRow() - firstRow();
  }

  /**
   * For an outline that is measured in cells, gives those whose middles it covers, a run along a
   * row at a time. If there are none, it gives the cell under its own middle.
   */
  void forEachRun(Consumer<Area> runs) {
    boolean coversAny = false;
    double[] crossings = new double[corners.size()];
    long end = corners.isEmpty() ? 0 : endRow();
    for (long row = end - rows(); row < end; row++) {
      int count = cross(row + 0.5 - EPSILON, crossings);
      for (int i = 0; i + 1 < count; i += 2) {
        long left = floor(crossings[i] + 0.5);
        long right = floor(crossings[i + 1] + 0.5);
        if (left < right) {
          runs.accept(new Area(left, row, right - left, 1));
          coversAny = true;
        }
      }
    }
    if (!coversAny) {
      runs.accept(new Area(floor(middle.x()), floor(middle.y()), 1, 1));
    }
  }

  /** The smallest rectangle that holds those cells. */
  Area bounds() {
    Area[] all = new Area[1];
    forEachRun(run -> all[0] = all[0] == null ? run : all[0].union(run));
    return all[0];
  }

  /** Writes where the outline crosses a horizontal line, from the left, and returns how often. */
  private int cross(double y, double[] crossings) {
    int count = 0;
    Vector from = corners.get(corners.size() - 1);
    for (Vector to : corners) {
      if ((from.y() < y) != (to.y() < y)) {
        crossings[count++] = from.x() + (y - from.y()) * (to.x() - from.x()) / (to.y() - from.y());
      }
      from = to;
    }
    Arrays.sort(crossings, 0, count);
    return count;
  }

  private long firstRow() {
    return floor(corners.stream().mapToDouble(Vector::y).min().orElseThrow() + 0.5);
  }

  private long endRow() {
    return floor(corners.stream().mapToDouble(Vector::y).max().orElseThrow() + 0.5);
  }

  private static long floor(double cells) {
    return (long) Math.floor(Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, cells + EPSILON)));
  }
}
