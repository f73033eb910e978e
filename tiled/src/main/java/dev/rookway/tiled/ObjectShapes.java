package dev.rookway.tiled;

import dev.rookway.formats.text.Quote;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Works out where Tiled draws an object. */
record ObjectShapes(Element map, Projection grid) {
  /** The straight pieces that stand in for a quarter of an ellipse. */
  private static final int ARC_STEPS = 12;

  /**
   * The object's outline, measured in cells.
   *
   * @param offset of its layer, on the screen
   */
  Outline of(Element object, Vector offset, Tilesets tilesets) {
    Outline onScreen =
        object.has("gid")
            ? new Outline(tileMiddle(object, tilesets), List.of())
            : drawn(object).map(grid::toScreen);
    Vector position = grid.toScreen(Vector.of(object)).plus(offset);
    double rotation = object.number("rotation", 0);
    return onScreen.map(point -> grid.toCells(position.plus(point.turned(rotation))));
  }

  /** In pixels from the object's position. */
  private Outline drawn(Element object) {
    List<Vector> polygon = points(object, "polygon");
    if (!polygon.isEmpty()) {
      return new Outline(middleOf(polygon), polygon);
    }
    List<Vector> line = points(object, "polyline");
    if (!line.isEmpty()) {
      return new Outline(middleOf(line), List.of());
    }
    double width = object.number("width", 0);
    double height = object.number("height", 0);
    Vector middle = new Vector(width / 2, height / 2);
    if (width <= grid.cell().x() && height <= grid.cell().y()) {
      return new Outline(middle, List.of());
    }
    // A thin bar is made a cell thick, so that it marks the cells along it.
    Vector half =
        new Vector(Math.max(width, grid.cell().x()) / 2, Math.max(height, grid.cell().y()) / 2);
    double least = object.hasShape("capsule") ? Math.min(half.x(), half.y()) : 0;
    Vector radius = object.hasShape("ellipse") ? half : new Vector(least, least);
    return new Outline(middle, roundedBox(half, radius).stream().map(middle::plus).toList());
  }

  private static List<Vector> roundedBox(Vector half, Vector radius) {
    int steps = radius.x() > 0 ? ARC_STEPS : 0;
    List<Vector> corners = new ArrayList<>();
    for (int quarter = 0; quarter < 4; quarter++) {
      double x = (quarter == 0 || quarter == 3 ? 1 : -1) * (half.x() - radius.x());
      double y = (quarter < 2 ? 1 : -1) * (half.y() - radius.y());
      for (int step = 0; step <= steps; step++) {
        Vector out = new Vector(1, 0).turned(90 * (quarter + (double) step / ARC_STEPS));
        corners.add(new Vector(x + out.x() * radius.x(), y + out.y() * radius.y()));
      }
    }
    return corners;
  }

  /** TMX has the points in one attribute, and JSON an object for each. */
  private static List<Vector> points(Element object, String shape) {
    List<Vector> points = new ArrayList<>();
    for (Element part : object.children(shape)) {
      if (!part.has("points")) {
        points.add(Vector.of(part));
        continue;
      }
      for (String pair : part.get("points").split("\\s+", -1)) {
        String[] numbers = pair.split(",", -1);
        if (numbers.length != 2) {
          throw part.refusal(Quote.found(pair, "a point of the " + shape + ", as in 16,-8"));
        }
        points.add(new Vector(part.parse("x", numbers[0]), part.parse("y", numbers[1])));
      }
    }
    return points;
  }

  private static Vector middleOf(List<Vector> points) {
    DoubleSummaryStatistics x = points.stream().mapToDouble(Vector::x).summaryStatistics();
    DoubleSummaryStatistics y = points.stream().mapToDouble(Vector::y).summaryStatistics();
    return new Vector((x.getMin() + x.getMax()) / 2, (y.getMin() + y.getMax()) / 2);
  }

  /** From the position of a tile object to its middle, on the screen. */
  private Vector tileMiddle(Element object, Tilesets tilesets) {
    int id = TileData.parseId(object.get("gid"), object);
    Vector natural = tilesets.sizeOf(id, map);
    double width = object.number("width", 0) == 0 ? natural.x() : object.number("width", 0);
    double height = object.number("height", 0) == 0 ? natural.y() : object.number("height", 0);
    Vector offset = tilesets.offsetOf(id);
    double shiftX = offset.x() * width / natural.x();
    double shiftY = offset.y() * height / natural.y();

    String anchor = tilesets.alignmentOf(id).orElse(grid.isIsometric() ? "bottom" : "bottomleft");
    double right = anchor.endsWith("left") ? width / 2 : anchor.endsWith("right") ? -width / 2 : 0;
    double down =
        anchor.startsWith("top") ? height / 2 : anchor.startsWith("bottom") ? -height / 2 : 0;
    if (!grid.isIsometric()) {
      return grid.toScreen(new Vector(right + shiftX, down + shiftY));
    }
    // A character stands on the ground with its feet, however tall its picture is. Tilesets lower
    // such a picture to make room under the feet, which leaves those where they were.
    double toFeet = (height - grid.cell().y()) / 2;
    double room = Math.max(0, Math.min(shiftY, toFeet));
    return new Vector(right + shiftX, down + toFeet + shiftY - room);
  }
}
