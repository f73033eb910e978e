package dev.rookway.tiled;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.map.WallTiles;
import dev.rookway.formats.text.Quote;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * A rectangle of tile ids, still encoded.
 *
 * @param tiles the element whose text holds the ids
 * @param format the element that names the encoding and compression
 */
record TileData(Area area, Element tiles, Element format, String layerPath) {
  private static final int BUFFER_TILES = 4096;
  private static final long MAX_ID = 0xFFFF_FFFFL;

  /** Gets each cell's place and its tile id, flip flags included. */
  interface Visitor {
    void visit(long x, long y, int flaggedId);
  }

  /** Decodes the ids in reading order. It stops at the declared size, whatever the data holds. */
  void forEach(Visitor visitor) {
    String encoding = format.get("encoding");
    long found =
        switch (encoding) {
          case "", "csv" -> readNumbers(visitor);
          case "base64" -> readBytes(visitor);
          default -> throw refusal("found the encoding '" + encoding + "', expected csv or base64");
        };
    if (found < size()) {
      throw wrongSize("only " + found);
    }
  }

  private long size() {
    return area.width() * area.height();
  }

  private void emit(long index, int flaggedId, Visitor visitor) {
    if (index == size()) {
      throw wrongSize("more than " + size());
    }
    visitor.visit(area.x() + index % area.width(), area.y() + index / area.width(), flaggedId);
  }

  private long readNumbers(Visitor visitor) {
    StringBuilder text = tiles.text();
    long count = 0;
    for (int from = 0; from < text.length(); ) {
      int comma = text.indexOf(",", from);
      int to = comma < 0 ? text.length() : comma;
      String number = text.substring(from, to).strip();
      if (comma >= 0 || !number.isEmpty()) {
        emit(count++, parseId(number, tiles), visitor);
      }
      from = to + 1;
    }
    return count;
  }

  /** An id is 32 bits without a sign. Some exporters print the same bits with one. */
  static int parseId(String number, Element place) {
    long id;
    try {
      id = Long.parseLong(number.endsWith(".0") ? number.replace(".0", "") : number);
    } catch (NumberFormatException e) {
      id = -1;
    }
    boolean isFlippedWithSign = id >= Integer.MIN_VALUE && (id & WallTiles.ID_MASK) < 1 << 27;
    if (id > MAX_ID || (id < 0 && !isFlippedWithSign)) {
      throw place.refusal(Quote.found(number, "a tile id"));
    }
    return (int) id;
  }

  private long readBytes(Visitor visitor) {
    byte[] buffer = new byte[BUFFER_TILES * Integer.BYTES];
    ByteBuffer ids = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
    long count = 0;
    InputStream in = decompressed(base64());
    for (int length = fill(in, buffer); length > 0; length = fill(in, buffer)) {
      for (int at = 0; at + Integer.BYTES <= length; at += Integer.BYTES) {
        emit(count++, ids.getInt(at), visitor);
      }
      if (length % Integer.BYTES != 0) {
        throw refusal("the data ends in the middle of a tile id");
      }
    }
    return count;
  }

  private InputStream base64() {
    try {
      String text = tiles.text().toString().replaceAll("\\s", "");
      return new ByteArrayInputStream(Base64.getDecoder().decode(text));
    } catch (IllegalArgumentException e) {
      throw refusal("the data is not base64");
    }
  }

  private InputStream decompressed(InputStream in) {
    String compression = format.get("compression");
    try {
      return switch (compression) {
        case "" -> in;
        case "zlib" -> new InflaterInputStream(in);
        case "gzip" -> new GZIPInputStream(in);
        case "zstd" -> zstd(in);
        default ->
            throw refusal(
                "found the compression '" + compression + "', expected zlib, gzip or zstd");
      };
    } catch (IOException e) {
      throw damaged();
    }
  }

  /**
   * The last aircompressor for Java 17 has no module name, so build tools keep it on the class
   * path.
   */
  private static InputStream zstd(InputStream in) {
    TileData.class.getModule().addReads(TileData.class.getClassLoader().getUnnamedModule());
    return new ZstdInputStream(in);
  }

  private int fill(InputStream in, byte[] buffer) {
    try {
      return in.readNBytes(buffer, 0, buffer.length);
    } catch (IOException | RuntimeException e) {
      // The zstd decoder reports damage with unchecked exceptions of several kinds.
      throw damaged();
    }
  }

  private BadInputException damaged() {
    return refusal("the " + format.get("compression") + " data is damaged");
  }

  private BadInputException wrongSize(String found) {
    return refusal(
        ("found " + found + " tiles, expected " + size())
            + (" for a width of " + area.width() + " and a height of " + area.height()));
  }

  private BadInputException refusal(String problem) {
    return tiles.refusal("layer '" + layerPath + "': " + problem);
  }
}
