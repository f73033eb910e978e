package dev.rookway.formats.picture;

/** A place in a drawing, or a step between two: pixels rightwards and downwards. */
public record Point(double x, double y) {
  Point plus(double right, double down) {
    return new Point(x + right, y + down);
  }

  Point plus(Point step) {
    return plus(step.x, step.y);
  }

  Point times(double factor) {
    return new Point(x * factor, y * factor);
  }

  /** This step, turned a quarter clockwise. */
  Point turned() {
    return new Point(-y, x);
  }

  double distanceTo(Point other) {
    return Math.sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
  }

  /** The point that lies a share of the way to another. */
  Point towards(Point other, double share) {
    return plus((other.x - x) * share, (other.y - y) * share);
  }

  /** The step of length 1 that heads for another point, which must differ from this one. */
  Point headingTo(Point other) {
    return new Point(other.x - x, other.y - y).times(1 / distanceTo(other));
  }
}
