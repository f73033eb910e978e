/** Reads a map of any format: text, Moving AI, a grid in code, or Tiled's TMX and JSON. */
module dev.rookway.tiled {
  requires transitive dev.rookway.formats;
  requires com.fasterxml.jackson.core;
  requires java.xml;
  requires jdk.unsupported; // for aircompressor, which is read from the class path
  requires static org.jspecify;

  exports dev.rookway.tiled;
}
