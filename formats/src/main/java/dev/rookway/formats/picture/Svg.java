package dev.rookway.formats.picture;

import dev.rookway.formats.picture.Shape.Box;
import dev.rookway.formats.picture.Shape.Label;
import dev.rookway.formats.picture.Shape.Lines;
import dev.rookway.formats.picture.Shape.Polygon;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a drawing as SVG that stands alone: no script, style sheet or link to another file. */
public final class Svg {
  /** A run takes about six bytes, so this keeps a raster of densities under 1 MB. */
  private static final int MAX_DENSITY_RUNS = 150_000;

  /** Browsers draw many short paths several times faster than a few long ones. */
  private static final int RUNS_PER_BAND = 2000;

  private final StringBuilder out = new StringBuilder();

  private Svg() {}

  /** Returns a whole document, to be stored as UTF-8 or put straight into an HTML page. */
  public static String of(Drawing drawing) {
    Svg svg = new Svg();
    svg.open("svg").set("xmlns", "http://www.w3.org/2000/svg");
    svg.set("width", drawing.width()).set("height", drawing.height());
    svg.set("viewBox", "0 0 " + drawing.width() + " " + drawing.height()).set("role", "img");
    svg.set("font-family", "Helvetica, Arial, sans-serif");
    svg.set("stroke-linecap", "round").set("stroke-linejoin", "round").out.append(">\n");
    svg.open("title").closeAround(drawing.title(), "title");
    svg.open("desc").closeAround(drawing.description(), "desc");
    for (Shape shape : drawing.shapes()) {
      svg.add(shape);
    }
    return svg.out.append("</svg>\n").toString();
  }

  private void add(Shape shape) {
    if (shape instanceof Box box) {
      addBox(box);
    } else if (shape instanceof Lines lines) {
      addLines(lines);
    } else if (shape instanceof Polygon polygon) {
      open("path").set("d", path(polygon.corners()) + "z").paint("fill", polygon.fill()).close();
    } else if (shape instanceof Label label) {
      addLabel(label);
    } else {
      addRaster((Raster) shape);
    }
  }

  private void addBox(Box box) {
    open("rect").place(box).paint("fill", box.fill());
    if (box.radius() > 0) {
      set("rx", box.radius());
    }
    if (box.edge() != Shape.NONE) {
      paint("stroke", box.edge()).set("stroke-width", box.edgeWidth());
    }
    close();
  }

  private void addLines(Lines lines) {
    String paths = lines.paths().stream().map(Svg::path).collect(Collectors.joining());
    open("path").set("d", paths).paint("fill", Shape.NONE);
    paint("stroke", lines.colour()).set("stroke-width", lines.width());
    if (lines.dotted()) {
      set("stroke-dasharray", "0 " + number(lines.dotSpacing()));
    }
    close();
  }

  private void addLabel(Label label) {
    open("text").set("x", label.at().x()).set("y", label.baseline());
    set("font-size", label.size()).paint("fill", label.colour());
    if (label.align() != Shape.Align.START) {
      set("text-anchor", label.align() == Shape.Align.END ? "end" : "middle");
    }
    if (label.bold()) {
      set("font-weight", "bold");
    }
    closeAround(label.text(), "text");
  }

  /** Each horizontal run of one shade is a stroke of width 1. A band of rows has a path a shade. */
  private void addRaster(Raster raster) {
    if (raster.isDensity() && raster.countRuns() > MAX_DENSITY_RUNS) {
      addRaster(raster.halved());
      return;
    }
    // A nested viewport scales exactly, where a scale() of two decimals would drift.
    open("svg")
        .place(raster.area())
        .set("viewBox", "0 0 " + raster.width() + " " + raster.height());
    set("preserveAspectRatio", "none").set("stroke-linecap", "butt");
    set("shape-rendering", "crispEdges").out.append(">\n");
    for (int row = 0; row < raster.height(); ) {
      StringBuilder[] paths = new StringBuilder[raster.lastShade() + 1];
      for (int runs = 0; runs < RUNS_PER_BAND && row < raster.height(); row++) {
        runs += addRuns(raster, row, paths);
      }
      for (int shade = 1; shade < paths.length; shade++) {
        if (paths[shade] != null) {
          open("path").set("d", paths[shade].toString());
          paint("stroke", raster.colour(shade)).close();
        }
      }
    }
    out.append("</svg>\n");
  }

  /** Adds a row's runs to the paths of their shades, and returns how many they are. */
  private static int addRuns(Raster raster, int row, StringBuilder[] paths) {
    int runs = 0;
    int[] lastEnd = new int[paths.length];
    for (int start = 0, end = 0; start < raster.width(); start = end) {
      int shade = raster.shade(row, start);
      while (end < raster.width() && raster.shade(row, end) == shade) {
        end++;
      }
      if (shade == Raster.CLEAR) {
        continue;
      }
      if (paths[shade] == null) {
        paths[shade] = new StringBuilder();
      }
      if (lastEnd[shade] == 0) {
        paths[shade].append('M').append(start).append(' ').append(row).append(".5");
      } else {
        paths[shade].append('m').append(start - lastEnd[shade]).append(" 0");
      }
      paths[shade].append('h').append(end - start);
      lastEnd[shade] = end;
      runs++;
    }
    return runs;
  }

  private static String path(List<Point> points) {
    StringBuilder path = new StringBuilder();
    for (Point point : points) {
      path.append(path.length() == 0 ? 'M' : ' ');
      path.append(number(point.x())).append(' ').append(number(point.y()));
    }
    return path.toString();
  }

  /** At most two decimals, and the same on every platform. */
  private static String number(double value) {
    long hundredths = Math.round(Math.abs(value) * 100);
    long fraction = hundredths % 100;
    String whole = (value < 0 ? "-" : "") + hundredths / 100;
    if (fraction == 0) {
      return whole;
    }
    return whole + "." + fraction / 10 + (fraction % 10 == 0 ? "" : String.valueOf(fraction % 10));
  }

  private Svg open(String element) {
    out.append('<').append(element);
    return this;
  }

  /** Never given users' text, which goes only through {@link #closeAround}. */
  private Svg set(String attribute, String value) {
    out.append(' ').append(attribute).append("=\"").append(value).append('"');
    return this;
  }

  private Svg set(String attribute, double value) {
    return set(attribute, number(value));
  }

  private Svg place(Box box) {
    set("x", box.left()).set("y", box.top());
    return set("width", box.width()).set("height", box.height());
  }

  private Svg paint(String attribute, int colour) {
    boolean none = colour == Shape.NONE;
    return set(attribute, none ? "none" : "#" + Integer.toHexString(1 << 24 | colour).substring(1));
  }

  private void close() {
    out.append("/>\n");
  }

  private void closeAround(String text, String element) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    out.append('>').append(escaped).append("</").append(element).append(">\n");
  }
}
