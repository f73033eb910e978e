package dev.rookway.tiled;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.map.SniffedInput;
import java.io.IOException;
import java.io.PushbackReader;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Reads Tiled's JSON into the elements that its XML would give. Comments and trailing commas are
 * allowed.
 */
final class JsonElements {
  private static final Map<String, String> ITEM_NAMES =
      Map.of(
          "layers", "layer",
          "tilesets", "tileset",
          "tiles", "tile",
          "chunks", "chunk",
          "objects", "object",
          "properties", "property",
          "terrains", "terrain",
          "wangsets", "wangset",
          "colors", "wangcolor",
          "wangtiles", "wangtile");

  private static final int MAX_DEPTH = 200;

  private JsonElements() {}

  /** The root has no name in JSON, so it gets the one that the caller expects. */
  static Element read(SniffedInput input, String rootName) throws IOException {
    // Empty lines stand in for those above the document, so that the parser counts the file's.
    PushbackReader text = new PushbackReader(input.document(), input.linesAbove() + 1);
    text.unread("\n".repeat(input.linesAbove()).toCharArray());
    JsonParser parser = factory().createParser(text);
    try {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new BadInputException("expected a Tiled " + rootName + ", in XML or JSON");
      }
      Element root = object(rootName, parser);
      if (!input.isFenced() && parser.nextToken() != null) {
        throw refusal(parser.currentTokenLocation(), "found more, expected the end");
      }
      return root;
    } catch (JsonEOFException e) {
      throw refusal(parser.currentLocation(), "the JSON ends too early");
    } catch (JsonProcessingException e) {
      throw refusal(parser.currentLocation(), "bad JSON: " + cause(e));
    }
  }

  /** The parser's message, without its advice to programmers. */
  private static String cause(JsonProcessingException e) {
    return e.getOriginalMessage().split(" \\(for \\w+ starting at|: enable `|, from `", 2)[0];
  }

  private static BadInputException refusal(JsonLocation place, String problem) {
    return BadInputException.at(place.getLineNr(), place.getColumnNr(), problem);
  }

  private static JsonFactory factory() {
    return JsonFactory.builder()
        .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
        .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
        .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
        .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
        .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxNestingDepth(MAX_DEPTH)
                .maxStringLength(Integer.MAX_VALUE)
                .build())
        .build();
  }

  private static Element object(String name, JsonParser parser) throws IOException {
    Element element = new Element(name, parser.currentTokenLocation().getLineNr());
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String key = parser.currentName();
      JsonToken value = parser.nextToken();
      if (value == JsonToken.START_OBJECT) {
        element.add(object(key, parser));
      } else if (value == JsonToken.START_ARRAY) {
        array(key, element, parser);
      } else if (key.equals("data")) {
        element.text().append(parser.getText());
      } else if (value != JsonToken.VALUE_NULL) {
        element.attributes().put(key, parser.getText());
      }
    }
    return element;
  }

  private static void array(String key, Element parent, JsonParser parser) throws IOException {
    StringJoiner numbers = new StringJoiner(",");
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      if (key.equals("data")) {
        parent.addTileId(parser.getText());
        parser.skipChildren();
      } else if (parser.hasToken(JsonToken.START_OBJECT)) {
        parent.add(object(ITEM_NAMES.getOrDefault(key, key), parser));
      } else {
        numbers.add(parser.getText());
        parser.skipChildren();
      }
    }
    if (key.equals("wangid") || key.equals("terrain")) {
      parent.attributes().put(key, numbers.toString());
    }
  }
}
