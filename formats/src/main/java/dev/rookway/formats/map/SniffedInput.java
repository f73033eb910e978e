package dev.rookway.formats.map;

import dev.rookway.formats.Puzzle;
import dev.rookway.formats.text.Decoding;
import dev.rookway.formats.text.LookAlikes;
import dev.rookway.internal.text.Message;
import dev.rookway.internal.text.Setting;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A stream whose first bytes have been looked at, to tell its format. A document, which is JSON or
 * XML, may come after empty lines, a code fence, comments and settings.
 */
public final class SniffedInput {
  private static final int HEAD_BYTES = 1 << 14;
  private static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final List<String> XML_STARTS =
      List.of("<?xml", "<!--", "<!doctype", "<map", "<tileset", "<template");
  private static final List<String> TILED_KEYS =
      List.of("layers", "orientation", "tileheight", "tilewidth");

  /** What a stream holds. */
  public enum Format {
    /** Whatever is not Tiled's: it is for {@link TextMapReader} to read, or to refuse. */
    TEXT,
    JSON,
    XML
  }

  private final InputStream bytes;
  private final List<Line> above = new ArrayList<>();
  private final String head;
  private final Optional<Message> unsupported;
  private final Format format;

  public SniffedInput(InputStream source) throws IOException {
    PushbackInputStream in = new PushbackInputStream(source, HEAD_BYTES);
    byte[] first = in.readNBytes(HEAD_BYTES);
    in.unread(first);
    // After a short file the source is left alone: a terminal would wait for a second end of input.
    bytes = first.length < HEAD_BYTES ? new ByteArrayInputStream(first) : in;

    String decoded = Decoding.text(first).replace("\r\n", "\n").replace('\r', '\n');
    head = LookAlikes.plain(decoded);
    unsupported = UnsupportedFormats.identify(first, head);
    List<String> lines = List.of(decoded.split("\n", -1));
    for (String text : lines) {
      Line line = new Line(above.size() + 1, LookAlikes.plain(text).strip());
      if (!mayPrecedeDocument(line)) {
        break;
      }
      above.add(line);
    }
    String rest = String.join("\n", lines.subList(above.size(), lines.size()));

    int indent = 0;
    while (indent < rest.length() && rest.charAt(indent) <= ' ') {
      indent++;
    }
    format = unsupported.isPresent() ? Format.TEXT : formatOf(rest.substring(indent));
  }

  private static boolean mayPrecedeDocument(Line line) {
    String text = line.text();
    return text.isEmpty()
        || line.isFence()
        || text.startsWith("// ")
        || Setting.in(text).isPresent();
  }

  /** A row of a text map may begin with an arrow, and a grid in code with a brace. */
  private static Format formatOf(String text) {
    for (String start : XML_STARTS) {
      if (text.regionMatches(true, 0, start, 0, start.length())) {
        return Format.XML;
      }
    }
    String inside = text.isEmpty() ? "" : text.substring(1).stripLeading();
    char next = inside.isEmpty() ? '"' : inside.charAt(0);
    boolean isObject = text.startsWith("{") && "\"'}/".indexOf(next) >= 0;
    return isObject
            && (TILED_KEYS.stream().anyMatch(text::contains) || GridLiteral.first(text) == null)
        ? Format.JSON
        : Format.TEXT;
  }

  /** The first lines as a {@code TextCursor} will show them. The last may be cut short. */
  String head() {
    return head;
  }

  /** What the stream is and what to do about it, if it is of a known kind that is no map. */
  Optional<Message> unsupported() {
    return unsupported;
  }

  public Format format() {
    return format;
  }

  /** The whole stream. Read either this or the {@link #document}, once. */
  public InputStream bytes() {
    return bytes;
  }

  /** The document from its first character on. */
  public Reader document() throws IOException {
    BufferedReader text = new BufferedReader(Decoding.reader(bytes));
    for (int i = 0; i < above.size(); i++) {
      text.readLine();
    }
    int c;
    do {
      text.mark(1);
      c = text.read();
    } while (c >= 0 && (c <= ' ' || c == BYTE_ORDER_MARK));
    text.reset();
    return text;
  }

  /** What to add to a line number in the document to get the stream's. */
  public int linesAbove() {
    return above.size();
  }

  /** Whether a closing code fence may follow the document. */
  public boolean isFenced() {
    return above.stream().anyMatch(Line::isFence);
  }

  /** The document's puzzle with the settings that stand above it. */
  public Puzzle withSettings(Puzzle puzzle) {
    SettingLines settings = new SettingLines();
    above.forEach(settings::accept);
    return settings.applyTo(puzzle);
  }
}
