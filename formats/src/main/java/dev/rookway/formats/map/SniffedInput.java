package dev.rookway.formats.map;

import dev.rookway.formats.text.Decoding;
import dev.rookway.internal.map.Line;
import dev.rookway.internal.map.RowFormat;
import dev.rookway.internal.map.Symbols;
import dev.rookway.internal.text.LookAlikes;
import dev.rookway.internal.text.Message;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A stream whose first bytes have been looked at, to tell its format. A document, which is JSON or
 * XML, may come after empty lines, a code fence, words and settings.
 */
public final class SniffedInput {
  private static final int HEAD_BYTES = 1 << 14;
  private static final char BYTE_ORDER_MARK = 0xFEFF;

  // A row of a text map may begin with an arrow, and a grid in code with a brace.
  private static final Pattern XML =
      Pattern.compile(
          "(?i)(?:<!--(?:[^-]++|-(?!->))*+-->\\s*+)*+<(?:\\?xml|!doctype|map|tileset|template)");
  private static final Pattern OBJECT =
      Pattern.compile("\\{\\s*+(?:}|(?:\"[^\"]*+\"?|'[^']*+'|\\w*+)\\s*+(?::|$))");
  private static final Pattern TILED_KEY =
      Pattern.compile("[\"'](?:layers|tilesets?|tileheight|tilewidth)[\"']\\s*+:\\s*+[\\[{\\d]");

  /** Whatever follows a bracket at the very start is meant as an array, and best refused as one. */
  private static final Pattern ARRAY =
      Pattern.compile("\\s*+\\[(?!\\s*+(?:\\p{L}|\\{\\s*+\"\\w++\"\\s*+:))");

  /** What a stream holds. */
  public enum Format {
    TEXT,
    /** An object. An array is a grid in code, and so text. */
    JSON,
    XML
  }

  private final InputStream bytes;
  private final List<Line> above = new ArrayList<>();
  private final String head;
  private final Optional<Message> unsupported;
  private final Format format;

  public SniffedInput(InputStream source) throws IOException {
    byte[] first = source.readNBytes(HEAD_BYTES);
    // A source that has ended is left alone: a terminal would wait for a second end of input.
    PushbackInputStream whole =
        new PushbackInputStream(
            first.length < HEAD_BYTES ? new ByteArrayInputStream(new byte[0]) : source, HEAD_BYTES);
    whole.unread(first);
    bytes = whole;
    String decoded = Decoding.text(first).replace("\r\n", "\n").replace('\r', '\n');
    head = LookAlikes.plain(decoded);
    unsupported = UnsupportedFormats.identify(first, head);
    Symbols standard = new Symbols(Optional.empty(), null);
    int offset = 0;
    for (Line written : Line.split(decoded, 1)) {
      Line line = new Line(written.number(), LookAlikes.plain(written.text()).strip());
      if (line.text().matches("[<{\\[].*+")
          || !(line.text().isEmpty() || line.isFence() || RowFormat.isWords(line, standard))) {
        break;
      }
      above.add(line);
      offset += written.text().length() + 1;
    }
    String rest =
        unsupported.isPresent() ? "" : decoded.substring(Math.min(offset, decoded.length())).trim();
    boolean isObject =
        rest.startsWith("{")
            && OBJECT.matcher(Source.of(LookAlikes.plain(rest), 1).uncommented()).lookingAt();
    format = isObject ? Format.JSON : XML.matcher(rest).lookingAt() ? Format.XML : Format.TEXT;
  }

  boolean hasTiledKey() {
    return TILED_KEY.matcher(head).find();
  }

  /** Where the first grid in code begins. */
  Optional<Literals.Start> grid() throws IOException {
    if (Stream.of("[", "{", "(", "=", "return").noneMatch(head::contains)) {
      return Optional.empty();
    }
    Optional<Literals.Start> start = Literals.first(Source.of(head, 1));
    Matcher array = ARRAY.matcher(head);
    return array.lookingAt() && start.filter(found -> found.offset() < array.end()).isEmpty()
        ? Optional.of(new Literals.Start(array.end() - 1, Literals.Form.LIST))
        : start;
  }

  /** The first lines as a {@code TextCursor} will show them. The last may be cut short. */
  String head() {
    return head;
  }

  /** The lines before the first that could be a row, or begin a document. */
  List<Line> above() {
    return above;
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
}
