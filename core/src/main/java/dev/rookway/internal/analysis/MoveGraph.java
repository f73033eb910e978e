package dev.rookway.internal.analysis;

import dev.rookway.internal.grid.SlideGraph;
import dev.rookway.internal.search.IntList;
import java.util.Arrays;

/**
 * A directed graph with four moves from each node. A move's number is {@code node * 4 + heading}.
 */
public final class MoveGraph {
  /** No node, no move, or no number of moves. */
  public static final int NONE = -1;

  private final IntList targets = new IntList();

  /** Appends the next move, given the node that it leads to or {@link #NONE}. */
  public void add(int target) {
    targets.add(target);
  }

  public void clear() {
    targets.clear();
  }

  public int target(int node, int heading) {
    return targets.get(node * SlideGraph.HEADINGS + heading);
  }

  /** The fewest moves from each node to one of the given nodes. Linear. Uses up the list. */
  public int[] movesTo(IntList queue) {
    // The moves into each node, as linked lists.
    int[] firstInto = new int[targets.size() / SlideGraph.HEADINGS];
    int[] nextInto = new int[targets.size()];
    Arrays.fill(firstInto, NONE);
    for (int move = 0; move < targets.size(); move++) {
      int target = targets.get(move);
      if (target != NONE) {
        nextInto[move] = firstInto[target];
        firstInto[target] = move;
      }
    }

    int[] distances = new int[firstInto.length];
    Arrays.fill(distances, NONE);
    for (int i = 0; i < queue.size(); i++) {
      distances[queue.get(i)] = 0;
    }
    for (int i = 0; i < queue.size(); i++) {
      int node = queue.get(i);
      for (int move = firstInto[node]; move != NONE; move = nextInto[move]) {
        int source = move / SlideGraph.HEADINGS;
        if (distances[source] == NONE) {
          distances[source] = distances[node] + 1;
          queue.add(source);
        }
      }
    }
    return distances;
  }
}
