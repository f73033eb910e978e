package dev.rookway.formats.picture;

import java.util.List;

/** A part of a {@link Drawing}. Colours are {@code 0xRRGGBB}, or {@link #NONE}. */
public sealed interface Shape permits Shape.Box, Shape.Lines, Shape.Polygon, Shape.Label, Raster {
  /** The colour that paints nothing. */
  int NONE = -1;

  /** A rectangle with rounded corners; with the largest radius, a disc or a pill. */
  record Box(
      Point centre,
      double width,
      double height,
      double radius,
      int fill,
      int edge,
      double edgeWidth)
      implements Shape {
    static Box plain(double left, double top, double width, double height, int fill) {
      return new Box(
          new Point(left + width / 2, top + height / 2), width, height, 0, fill, NONE, 0);
    }

    static Box disc(Point centre, double radius, int fill) {
      return new Box(centre, 2 * radius, 2 * radius, radius, fill, NONE, 0);
    }

    static Box square(Point centre, double side, int fill) {
      return new Box(centre, side, side, side / 7, fill, NONE, 0);
    }

    Box edged(int colour, double thickness) {
      return new Box(centre, width, height, radius, fill, colour, thickness);
    }

    public double left() {
      return centre.x() - width / 2;
    }

    public double top() {
      return centre.y() - height / 2;
    }
  }

  /** Polylines with round ends and joints: solid, or a row of dots {@link #dotSpacing} apart. */
  record Lines(List<List<Point>> paths, int colour, double width, boolean dotted) implements Shape {
    static Lines through(int colour, double width, Point... points) {
      return new Lines(List.of(List.of(points)), colour, width, false);
    }

    public double dotSpacing() {
      return 1.9 * width;
    }
  }

  /** A filled polygon. */
  record Polygon(List<Point> corners, int fill) implements Shape {}

  /** One line of sans-serif text. {@code at} is halfway up its digits and capitals. */
  record Label(String text, Point at, Align align, double size, boolean bold, int colour)
      implements Shape {
    public double baseline() {
      return at.y() + 0.355 * size;
    }
  }

  /** Which part of a label is at its point. */
  enum Align {
    START,
    MIDDLE,
    END
  }
}
