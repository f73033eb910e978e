package dev.rookway.app.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.rookway.Cell;
import dev.rookway.app.cli.Terminal;
import java.io.IOException;
import java.util.Collection;

/**
 * One JSON object on one line of standard output, written as its fields are given.
 *
 * <pre>{@code Json.object(terminal).put("moves", 3).positions("route", stops).end();}</pre>
 */
public final class Json {
  private final JsonGenerator out;

  private Json(JsonGenerator out) {
    this.out = out;
  }

  public static Json object(Terminal terminal) throws IOException {
    JsonGenerator out = new JsonFactory().createGenerator(terminal.out());
    out.writeStartObject();
    return new Json(out);
  }

  public Json put(String key, String value) throws IOException {
    out.writeStringField(key, value);
    return this;
  }

  public Json put(String key, long value) throws IOException {
    out.writeNumberField(key, value);
    return this;
  }

  public Json put(String key, boolean value) throws IOException {
    out.writeBooleanField(key, value);
    return this;
  }

  /** Adds an array of the values' {@code toString()}. */
  public Json strings(String key, Collection<?> values) throws IOException {
    out.writeArrayFieldStart(key);
    for (Object value : values) {
      out.writeString(value.toString());
    }
    out.writeEndArray();
    return this;
  }

  /** Adds an array of positions, which count from 1. */
  public Json positions(String key, Collection<Cell> cells) throws IOException {
    out.writeArrayFieldStart(key);
    for (Cell cell : cells) {
      out.writeStartObject();
      out.writeNumberField("row", cell.row() + 1);
      out.writeNumberField("column", cell.column() + 1);
      out.writeEndObject();
    }
    out.writeEndArray();
    return this;
  }

  /** Ends the object and the line. */
  public void end() throws IOException {
    out.writeEndObject();
    out.writeRaw('\n');
    out.flush();
  }
}
