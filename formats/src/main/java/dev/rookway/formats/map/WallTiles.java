package dev.rookway.formats.map;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.Quote;
import dev.rookway.formats.text.ReaderMessage;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The numbers that stand for walls, in a Tiled layer or any other grid of numbers. Immutable. */
public final class WallTiles {
  /** Tiled keeps a tile's flips in the top four bits of its id, and in the CSV that it exports. */
  public static final int ID_MASK = 0x0FFF_FFFF;

  private static final Pattern RANGE = Pattern.compile("([-+]?\\d{1,18})(?: *- *(-?\\d{1,18}))?");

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
    return new WallTiles(Stream.of(list.split(",", -1)).map(item -> range(item.strip())).toList());
  }

  private static Range range(String item) {
    Matcher ends = RANGE.matcher(item);
    if (ends.matches()) {
      long first = Long.parseLong(ends.group(1));
      long last = ends.group(2) == null ? first : Long.parseLong(ends.group(2));
      if (first <= last) {
        return new Range(item, first, last);
      }
    }
    throw new BadInputException(Quote.found(item, ReaderMessage.TILE_IDS));
  }

  public boolean contains(long id) {
    for (Range range : ranges) {
      if (range.contains(id)) {
        return true;
      }
    }
    return false;
  }

  /** The ids and ranges that name none of these ids, as they were written. */
  public List<String> unusedBy(Collection<? extends Number> ids) {
    return ranges.stream()
        .filter(range -> ids.stream().noneMatch(id -> range.contains(id.longValue())))
        .map(Range::text)
        .toList();
  }
}
