package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.ReaderMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The numbers that stand for walls, in a Tiled layer or any other grid of numbers. Immutable. */
public final class WallTiles {
  /** Tiled keeps a tile's flips in the top four bits of its id, and in the CSV that it exports. */
  public static final int ID_MASK = 0x0FFF_FFFF;

  private static final Pattern ITEM = Pattern.compile("(-?\\d{1,10})(?:\\s*-\\s*(-?\\d{1,10}))?");

  private final List<Range> ranges;

  private record Range(String text, long first, long last) {
    boolean contains(long id) {
      return (id >= first && id <= last) || (Math.abs(id) > ID_MASK && contains(id & ID_MASK));
    }
  }

  private WallTiles(List<Range> ranges) {
    this.ranges = ranges;
  }

  /** Reads ids and ranges, as in {@code 0,5,8-12}, or throws a {@link BadInputException}. */
  public static WallTiles parse(String list) {
    List<Range> ranges = new ArrayList<>();
    for (String item : list.split(",", -1)) {
      Matcher match = ITEM.matcher(item.strip());
      Range range = match.matches() ? range(match) : null;
      if (range == null || range.last < range.first) {
        throw new BadInputException(Quote.found(item, ReaderMessage.TILE_IDS));
      }
      ranges.add(range);
    }
    return new WallTiles(ranges);
  }

  private static Range range(Matcher item) {
    String last = item.group(2) == null ? item.group(1) : item.group(2);
    return new Range(item.group(), Long.parseLong(item.group(1)), Long.parseLong(last));
  }

  public boolean contains(long id) {
    for (Range range : ranges) {
      if (range.contains(id)) {
        return true;
      }
    }
    return false;
  }

  /** The list without the items that name this id. What is left at the end names no cell. */
  public WallTiles without(long id) {
    return contains(id)
        ? new WallTiles(ranges.stream().filter(range -> !range.contains(id)).toList())
        : this;
  }

  /** The ids and ranges, as they were written. */
  public List<String> items() {
    return ranges.stream().map(Range::text).toList();
  }
}
