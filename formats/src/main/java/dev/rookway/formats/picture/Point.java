package dev.rookway.formats.picture;

/** A point or a vector, in pixels rightwards and downwards. */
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

  /** This vector, rotated 90 degrees clockwise. */
  Point rotated() {
    return new Point(-y, x);
  }

  double distanceTo(Point other) {
    return Math.sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
  }

  /** Linear interpolation: this point at 0, the other at 1. */
  Point towards(Point other, double share) {
    return plus((other.x - x) * share, (other.y - y) * share);
  }

  /** The unit vector towards another point, which must differ from this one. */
  Point unitVectorTo(Point other) {
    return new Point(other.x - x, other.y - y).times(1 / distanceTo(other));
  }
}
