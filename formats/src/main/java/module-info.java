/** Bytes to text, text maps to puzzles, and puzzles to drawings. */
module dev.rookway.formats {
  requires transitive dev.rookway;
  requires static org.jspecify;

  exports dev.rookway.formats;
  exports dev.rookway.formats.map;
  exports dev.rookway.formats.picture;
  exports dev.rookway.formats.text;
}
