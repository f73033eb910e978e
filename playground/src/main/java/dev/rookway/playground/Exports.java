package dev.rookway.playground;

import dev.rookway.Rule;
import org.teavm.jso.JSExport;

/** What the page may ask of the engine. */
public final class Exports {
  private Exports() {}

  /** Returns whether the named rule is one of the slides. */
  @JSExport
  public static boolean isSlide(String rule) {
    return Rule.parse(rule).isSlide();
  }
}
