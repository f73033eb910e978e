package dev.rookway.internal.analysis;

import dev.rookway.internal.grid.SlideGraph;
import dev.rookway.internal.search.IntList;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Counts a level's optimal routes exactly.
 *
 * <p>The nodes on those routes lie in layers, one for each number of moves made, and counts pass
 * from layer to layer. A count can gain a digit every few layers, so on a long winding level one
 * pass would be quadratic. But a level can only be that long if it is narrow. So it is cut at
 * narrow layers, each stretch gives a small matrix of short counts, and the matrices are multiplied
 * in pairs, which leaves few operations on long numbers.
 */
public final class RouteCounter {
  /** A stretch takes one pass for each node in its first layer. */
  private static final int WIDEST_CUT = 6;

  private static final int SHORTEST_STRETCH = 128;

  private final LevelGraph graph;

  /** The nodes on optimal routes, layer after layer. */
  private final IntList nodes = new IntList();

  /** Where each layer begins in {@link #nodes}, and then where the last one ends. */
  private final IntList layerStarts = new IntList();

  /** By node: its position within its layer. */
  private final int[] slots;

  private RouteCounter(LevelGraph graph) {
    this.graph = graph;
    slots = new int[graph.nodes()];
    for (int node = 0; node < graph.nodes(); node++) {
      if (graph.isOnOptimalRoute(node)) {
        if (graph.depth(node) == layerStarts.size()) {
          layerStarts.add(nodes.size());
        }
        slots[node] = nodes.size() - layerStarts.get(graph.depth(node));
        nodes.add(node);
      }
    }
    layerStarts.add(nodes.size());
  }

  public static BigInteger count(LevelGraph graph) {
    RouteCounter counter = new RouteCounter(graph);
    BigInteger total = BigInteger.ZERO;
    if (!counter.nodes.isEmpty()) {
      for (BigInteger toOneGoal : product(counter.stretches())[0]) {
        total = total.add(toOneGoal);
      }
    }
    return total;
  }

  private List<BigInteger[][]> stretches() {
    List<BigInteger[][]> stretches = new ArrayList<>();
    int par = layerStarts.size() - 2;
    int first = 0;
    for (int layer = SHORTEST_STRETCH; layer < par; layer++) {
      if (layer - first >= SHORTEST_STRETCH && width(layer) <= WIDEST_CUT) {
        stretches.add(stretch(first, layer));
        first = layer;
      }
    }
    stretches.add(stretch(first, par));
    return stretches;
  }

  /** The number of routes from each node of one layer to each node of a later one. */
  private BigInteger[][] stretch(int first, int last) {
    BigInteger[][] matrix = new BigInteger[width(first)][];
    for (int slot = 0; slot < matrix.length; slot++) {
      BigInteger[] counts = zeros(matrix.length);
      counts[slot] = BigInteger.ONE;
      for (int layer = first; layer < last; layer++) {
        counts = advance(layer, counts);
      }
      matrix[slot] = counts;
    }
    return matrix;
  }

  private BigInteger[] advance(int layer, BigInteger[] counts) {
    BigInteger[] next = zeros(width(layer + 1));
    for (int slot = 0; slot < counts.length; slot++) {
      int node = nodes.get(layerStarts.get(layer) + slot);
      for (int heading = 0; heading < SlideGraph.HEADINGS; heading++) {
        int target = graph.nextOnBestRoute(node, heading);
        if (target >= 0) {
          next[slots[target]] = next[slots[target]].add(counts[slot]);
        }
      }
    }
    return next;
  }

  private int width(int layer) {
    return layerStarts.get(layer + 1) - layerStarts.get(layer);
  }

  private static BigInteger[][] product(List<BigInteger[][]> factors) {
    while (factors.size() > 1) {
      List<BigInteger[][]> paired = new ArrayList<>();
      for (int i = 0; i < factors.size(); i += 2) {
        boolean alone = i + 1 == factors.size();
        paired.add(alone ? factors.get(i) : multiply(factors.get(i), factors.get(i + 1)));
      }
      factors = paired;
    }
    return factors.get(0);
  }

  private static BigInteger[][] multiply(BigInteger[][] left, BigInteger[][] right) {
    BigInteger[][] product = new BigInteger[left.length][];
    for (int row = 0; row < left.length; row++) {
      product[row] = zeros(right[0].length);
      for (int k = 0; k < right.length; k++) {
        for (int column = 0; column < right[k].length; column++) {
          product[row][column] = product[row][column].add(left[row][k].multiply(right[k][column]));
        }
      }
    }
    return product;
  }

  private static BigInteger[] zeros(int length) {
    BigInteger[] zeros = new BigInteger[length];
    Arrays.fill(zeros, BigInteger.ZERO);
    return zeros;
  }
}
