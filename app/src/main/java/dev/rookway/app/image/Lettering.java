package dev.rookway.app.image;

import dev.rookway.formats.picture.Shape.Label;
import java.awt.Shape;

/** Turns text into outlines. */
interface Lettering {
  /** A label's text as an area to fill, beginning at x = 0 on the baseline y = 0. */
  Shape outline(Label label);

  boolean canWrite(String text);
}
