package dev.rookway.app.image;

import dev.rookway.formats.picture.Shape.Label;
import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.util.List;
import java.util.Optional;

/** The machine's fonts: one like Helvetica, as in an SVG, or else Java's own sans-serif. */
final class SystemFont {
  private static final List<String> FAMILIES = List.of("Helvetica", "Arial", "Liberation Sans");

  private final FontRenderContext context = new FontRenderContext(null, true, true);

  /** A logical font, which covers far more scripts than any one family. */
  private final Font general = new Font(Font.SANS_SERIF, Font.PLAIN, 1);

  private final Font preferred =
      FAMILIES.stream()
          .map(family -> new Font(family, Font.PLAIN, 1))
          .filter(font -> FAMILIES.contains(font.getFamily()))
          .findFirst()
          .orElse(general);

  private SystemFont() {}

  /** Empty on a machine without fonts, fontconfig or FreeType, as many containers are. */
  static Optional<SystemFont> find() {
    try {
      SystemFont fonts = new SystemFont();
      boolean draws = !fonts.outline("1", Font.PLAIN, 12).getBounds2D().isEmpty();
      return draws ? Optional.of(fonts) : Optional.empty();
    } catch (OutOfMemoryError e) {
      throw e;
    } catch (RuntimeException | Error e) {
      // By version and by what is missing, the JDK throws anything down to a bare Error.
      return Optional.empty();
    }
  }

  /** A label's text as an area to fill, beginning at x = 0 on the baseline y = 0. */
  Shape outline(Label label) {
    return outline(label.text(), label.bold() ? Font.BOLD : Font.PLAIN, (float) label.size());
  }

  private Shape outline(String text, int style, float size) {
    Font font = preferred.canDisplayUpTo(text) < 0 ? preferred : general;
    return new TextLayout(text, font.deriveFont(style, size), context).getOutline(null);
  }

  boolean canDisplay(String text) {
    return preferred.canDisplayUpTo(text) < 0 || general.canDisplayUpTo(text) < 0;
  }
}
