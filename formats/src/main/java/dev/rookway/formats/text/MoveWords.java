package dev.rookway.formats.text;

import dev.rookway.Cell;
import dev.rookway.Move;
import dev.rookway.formats.Positions;
import java.util.ArrayList;
import java.util.List;

/** A move in words. */
public final class MoveWords {
  private static final int MAX_EVENTS = 4;

  private MoveWords() {}

  /**
   * Returns, say, "right 5 to 1,6, jumping 1,3". A slide that does not keep to one line names its
   * bends and portals in place of its length: "right to 4,3, turning at 1,3".
   */
  public static String describe(Move move) {
    List<Cell> cells = move.cells();
    List<String> events = bendsAndPortals(move, cells);
    StringBuilder words = new StringBuilder(move.direction().toString());
    if (events.isEmpty()) {
      words.append(' ').append(cells.size());
    }
    words.append(" to ").append(Positions.format(move.to()));
    if (move.screen().isPresent()) {
      words.append(", jumping ").append(Positions.format(move.screen().get()));
    }
    int named = events.size() > MAX_EVENTS ? MAX_EVENTS - 1 : events.size();
    for (String event : events.subList(0, named)) {
      words.append(", ").append(event);
    }
    if (named < events.size()) {
      words.append(", and ").append(events.size() - named).append(" more turns or portals");
    }
    return words.toString();
  }

  private static List<String> bendsAndPortals(Move move, List<Cell> cells) {
    List<String> events = new ArrayList<>();
    int rowStep = move.direction().rowStep();
    int columnStep = move.direction().columnStep();
    Cell at = move.from();
    for (Cell next : cells) {
      int down = next.row() - at.row();
      int right = next.column() - at.column();
      if (down != rowStep || right != columnStep) {
        if (Math.abs(down) + Math.abs(right) == 1) {
          events.add("turning at " + Positions.format(at));
          rowStep = down;
          columnStep = right;
        } else {
          events.add("by portal from " + Positions.format(at) + " to " + Positions.format(next));
        }
      }
      at = next;
    }
    return events;
  }
}
