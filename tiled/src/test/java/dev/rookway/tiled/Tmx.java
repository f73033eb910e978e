package dev.rookway.tiled;

import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** Writes the parts of small Tiled maps: 3 cells wide and 2 high, with tiles of 16 pixels. */
final class Tmx {
  private Tmx() {}

  static String map(String... parts) {
    return "<?xml version='1.0' encoding='UTF-8'?>\n<map orientation='orthogonal' width='3' height='2'"
        + " tilewidth='16' tileheight='16' infinite='0'>\n"
        + String.join("\n", parts)
        + "\n</map>\n";
  }

  static String json(String fields) {
    return ("{'type': 'map', 'orientation': 'orthogonal', 'width': 3, 'height': 2,"
            + (" 'tilewidth': 16, 'tileheight': 16, " + fields + "}"))
        .replace('\'', '"');
  }

  static String layer(String name, String csv) {
    return layer(name, "encoding='csv'", csv);
  }

  static String layer(String name, String format, String data) {
    return "<layer name='%s' width='3' height='2'><data %s>\n%s\n</data></layer>"
        .formatted(name, format, data);
  }

  static String packedLayer(String compression, int... ids) {
    return layer(
        "L", "encoding='base64' compression='" + compression + "'", pack(compression, ids));
  }

  /** A tileset whose tiles, from id 1 on, have these classes. */
  static String tileset(String... classes) {
    StringBuilder text = new StringBuilder("<tileset firstgid='1'>");
    for (int i = 0; i < classes.length; i++) {
      text.append(
          "<tile id='%d' %s='%s'/>".formatted(i, i % 2 == 0 ? "type" : "class", classes[i]));
    }
    return text + "</tileset>";
  }

  /** A tileset whose tiles, from id 1 on, hold these properties or shapes. */
  static String tiles(String... contents) {
    StringBuilder text = new StringBuilder("<tileset firstgid='1'>");
    for (int i = 0; i < contents.length; i++) {
      text.append("<tile id='%d'>%s</tile>".formatted(i, contents[i]));
    }
    return text + "</tileset>";
  }

  /** Takes pairs such as "collides=true". */
  static String properties(String... pairs) {
    StringBuilder text = new StringBuilder("<properties>");
    for (String pair : pairs) {
      text.append("<property name='%s' value='%s'/>".formatted((Object[]) pair.split("=", 2)));
    }
    return text + "</properties>";
  }

  /** Each object is given by its attributes, and after a ">" by what it holds. */
  static String objects(String layerName, String... objects) {
    StringBuilder text = new StringBuilder("<objectgroup name='" + layerName + "'>");
    for (String object : objects) {
      text.append("<object " + object + (object.contains(">") ? "</object>" : "/>"));
    }
    return text + "</objectgroup>";
  }

  static String pack(String compression, int... ids) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * ids.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(ids);
    var packed = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (compression) {
          case "zlib" -> new DeflaterOutputStream(packed);
          case "gzip" -> new GZIPOutputStream(packed);
          case "zstd" -> new ZstdOutputStream(packed);
          default -> packed;
        }) {
      for (int i = 0; i < bytes.capacity(); i++) {
        out.write(bytes.get(i));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(packed.toByteArray());
  }
}
