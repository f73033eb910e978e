package dev.rookway.formats.map;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rookway.formats.text.ReaderMessage;
import dev.rookway.internal.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Recognises common files that are no maps, such as pictures and workbooks, so that a refusal can
 * name the format.
 */
final class UnsupportedFormats {
  /** Under TeaVM a lazy {@code .*?} recurses for each character, and {@code .*} does not. */
  private record Kind(String start, Message found) {
    boolean begins(String head) {
      return Pattern.compile(start, Pattern.DOTALL).matcher(head).lookingAt();
    }
  }

  /** Told by their bytes, each as the character of the same number. */
  private static final List<Kind> BINARY =
      List.of(
          new Kind("\u0089PNG|\u00FF\u00D8\u00FF|GIF8[79]a|RIFF....WEBP", ReaderMessage.PICTURE),
          new Kind("BM....\0\0\0\0|II\\*\0|MM\0\\*", ReaderMessage.PICTURE),
          new Kind("PK\3\4.*(?:xl/|spreadsheet)", ReaderMessage.WORKBOOK),
          new Kind("PK\3\4.*(?:word/|opendocument)|%PDF-|\\{\\\\rtf", ReaderMessage.DOCUMENT),
          new Kind("\u00D0\u00CF\21\u00E0", ReaderMessage.OFFICE_FILE),
          new Kind("PK\3\4", ReaderMessage.ZIP_FILE),
          new Kind("\37\u008B|7z\u00BC\u00AF|Rar!\32", ReaderMessage.ARCHIVE),
          new Kind("\u0093NUMPY", ReaderMessage.NUMPY_ARRAY));

  private static final List<Kind> WRITTEN =
      List.of(
          new Kind(
              "P[1-6]\\s++(?:#[^\n]*+\\s++)*+\\d++\\s++\\d|(?:<[?!].*)?<svg",
              ReaderMessage.PICTURE),
          new Kind("<\\?xml.*<Workbook", ReaderMessage.WORKBOOK),
          new Kind("(?i:<!doctype html|<html)", ReaderMessage.WEB_PAGE),
          new Kind("\\{\\s*+\"__header__\".*LDtk", ReaderMessage.LDTK_PROJECT),
          new Kind(".{0,400}?luaversion = \"", ReaderMessage.TILED_EXPORT.with("Lua")),
          new Kind(".{0,400}?onTileMapLoaded", ReaderMessage.TILED_EXPORT.with("JavaScript")),
          new Kind(
              "(?:version [\\d.]++\\s++)?\\d++[ \t]++[^\n]{0,300}?\\.map(?:[ \t]++[\\d.]++){7}",
              ReaderMessage.SCENARIO_FILE));

  private UnsupportedFormats() {}

  /** What a refusal says of a file that begins with these bytes, which are this text. */
  static Optional<Message> identify(byte[] bytes, String text) {
    return find(BINARY, new String(bytes, ISO_8859_1)).or(() -> find(WRITTEN, text.stripLeading()));
  }

  private static Optional<Message> find(List<Kind> kinds, String head) {
    return kinds.stream().filter(kind -> kind.begins(head)).findFirst().map(Kind::found);
  }
}
