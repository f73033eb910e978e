package dev.rookway.formats.picture;

/**
 * A paletted bitmap, stretched over a rectangle. Each of its pixels is a cell or, on a large board,
 * a block of cells, so its size is bounded by the picture and not by the board.
 */
public final class Raster implements Shape {
  /** The shade of a transparent pixel. Shade {@code n} has the {@code n}th colour. */
  public static final int CLEAR = 0;

  private final Box area;
  private final int width;
  private final byte[] shades;
  private final int[] colours;
  private final int densityShades;

  /**
   * Takes over both arrays. The shades are in reading order; there are at most 127 colours.
   *
   * @param densityShades the shades up to this one stand for a density, and may be averaged
   */
  Raster(Box area, int width, byte[] shades, int[] colours, int densityShades) {
    this.area = area;
    this.width = width;
    this.shades = shades;
    this.colours = colours;
    this.densityShades = densityShades;
  }

  public Box area() {
    return area;
  }

  public int width() {
    return width;
  }

  public int height() {
    return shades.length / width;
  }

  public int shade(int row, int column) {
    return shades[row * width + column];
  }

  public void copyRow(int row, byte[] target, int at) {
    System.arraycopy(shades, row * width, target, at, width);
  }

  public int lastShade() {
    return colours.length;
  }

  /** The colour of a shade from 1 to {@link #lastShade}. */
  public int colour(int shade) {
    return colours[shade - 1];
  }

  /** Whether pixels are averages of several cells already, so that a coarser one hides no cell. */
  boolean isDensity() {
    return densityShades > 0;
  }

  /** The horizontal runs of one shade, but for the clear ones. */
  int countRuns() {
    int runs = 0;
    for (int pixel = 0; pixel < shades.length; pixel++) {
      boolean begins = pixel % width == 0 || shades[pixel] != shades[pixel - 1];
      runs += begins && shades[pixel] != CLEAR ? 1 : 0;
    }
    return runs;
  }

  /** Half the pixels each way. Densities are averaged; otherwise the highest shade is kept. */
  Raster halved() {
    int newWidth = (width + 1) / 2;
    byte[] merged = new byte[newWidth * ((height() + 1) / 2)];
    for (int pixel = 0; pixel < merged.length; pixel++) {
      int sum = 0;
      int highest = CLEAR;
      for (int corner = 0; corner < 4; corner++) {
        int row = Math.min(pixel / newWidth * 2 + corner / 2, height() - 1);
        int shade = shade(row, Math.min(pixel % newWidth * 2 + corner % 2, width - 1));
        sum += shade;
        highest = Math.max(highest, shade);
      }
      merged[pixel] = (byte) (highest > densityShades ? highest : (sum + 3) / 4);
    }
    return new Raster(area, newWidth, merged, colours, densityShades);
  }
}
