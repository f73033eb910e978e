package dev.rookway.tiled;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import dev.rookway.formats.Remark;
import dev.rookway.formats.map.SniffedInput;
import dev.rookway.formats.text.Quote;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A part of a Tiled file. TMX and JSON are both read into this one shape, with TMX's names, so that
 * what they mean is written once.
 */
final class Element {
  private static final List<String> TYPED_BY_JSON = List.of("map", "layer", "tileset");

  private final String name;
  private final long line;
  private final Map<String, String> attributes = new HashMap<>();
  private final List<Element> children = new ArrayList<>();
  private final Map<String, List<Element>> childrenByName = new HashMap<>();
  private final StringBuilder text = new StringBuilder();

  Element(String name, long line) {
    this.name = name;
    this.line = line;
  }

  /** Reads a file whose root must be a "map", a "tileset", a "template" or a "project". */
  static Element read(SniffedInput input, String rootName) throws IOException {
    // Only a map's JSON is sure to be told from a grid by its first bytes.
    boolean isJson = input.format() != SniffedInput.Format.XML;
    Element root = isJson ? JsonElements.read(input, rootName) : XmlElements.read(input);
    String found = isJson && root.has("type") ? root.get("type") : root.name();
    if (!found.equals(rootName)) {
      throw root.refusal("found a " + Quote.of(found) + ", expected a Tiled " + rootName);
    }
    return root;
  }

  String name() {
    return name;
  }

  long line() {
    return line;
  }

  Map<String, String> attributes() {
    return attributes;
  }

  List<Element> children() {
    return children;
  }

  void add(Element child) {
    children.add(child);
    childrenByName.computeIfAbsent(child.name, key -> new ArrayList<>()).add(child);
  }

  /**
   * The tile ids of a layer or a chunk: base64, or numbers with commas between them. Or a
   * property's lines.
   */
  StringBuilder text() {
    return text;
  }

  /** Adds a tile id that the file gives as an element or a number of its own. */
  void addTileId(String id) {
    text.append(id).append(',');
  }

  List<Element> children(String childName) {
    return childrenByName.getOrDefault(childName, List.of());
  }

  Optional<Element> child(String childName) {
    return children(childName).stream().findFirst();
  }

  /** Visits this element and all that it holds. */
  void forEachWithin(Consumer<Element> visitor) {
    visitor.accept(this);
    children.forEach(child -> child.forEachWithin(visitor));
  }

  /** An object with what it leaves to its template's. Its own properties come last, and so win. */
  Element inheriting(Element model) {
    Element whole = new Element(name, line);
    whole.attributes.putAll(model.attributes);
    whole.attributes.putAll(attributes);
    model.children.stream()
        .filter(part -> part.name.startsWith("propert") || !hasShape(part.name))
        .forEach(whole::add);
    children.forEach(whole::add);
    return whole;
  }

  /** An object's shape is a child in TMX, and a flag in JSON. */
  boolean hasShape(String shape) {
    return child(shape).isPresent() || get(shape).equals("true");
  }

  boolean has(String key) {
    return !get(key).isEmpty();
  }

  /** An attribute, or "" if there is none. */
  String get(String key) {
    return attributes.getOrDefault(key, "").strip();
  }

  /**
   * Tiled 1.9 calls it the class. In the versions before and after it a tile or an object has a
   * type, which for the other elements of JSON says what they are.
   */
  String className() {
    return has("class") || TYPED_BY_JSON.contains(name) ? get("class") : get("type");
  }

  /** An attribute that must be there, as a whole number. */
  int whole(String key) {
    double value = has(key) ? number(key, 0) : Double.NaN;
    if (value != (int) value) {
      throw badValue(key, get(key), "a whole number");
    }
    return (int) value;
  }

  int positive(String key) {
    if (whole(key) < 1) {
      throw badValue(key, get(key), "1 or more");
    }
    return whole(key);
  }

  double number(String key, double absent) {
    return has(key) ? parse(key, get(key)) : absent;
  }

  /** A number that this element gives as its {@code key}. */
  double parse(String key, String written) {
    double value;
    try {
      value = Double.parseDouble(written);
    } catch (NumberFormatException e) {
      value = Double.NaN;
    }
    if (!Double.isFinite(value)) {
      throw badValue(key, written, "a number");
    }
    return value;
  }

  private BadInputException badValue(String key, String written, String expected) {
    String found = written.isEmpty() ? "nothing" : Quote.of(written);
    return refusal("found " + found + " as the " + name + "'s " + key + ", expected " + expected);
  }

  BadInputException refusal(String problem) {
    return refusal(Cause.OTHER, problem);
  }

  BadInputException refusal(Cause cause, String problem) {
    return new BadInputException(Remark.of(cause, problem).at(line));
  }
}
