package dev.rookway.bench;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Move;
import dev.rookway.Rule;
import dev.rookway.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Every move from every cell that some starts reach, as flat arrays: the most compact graph that a
 * peer could be given. Nodes are numbered in the order they are found, which suits the cache.
 */
final class AdjacencyLists {
  final List<Cell> cells = new ArrayList<>();

  /** Node n has the edges from {@code firstEdge[n]} up to {@code firstEdge[n + 1]}. */
  final int[] firstEdge;

  int[] targets = new int[1024];

  private final int columns;
  private final int[] nodeOf;

  private AdjacencyLists(Board board) {
    columns = board.columns();
    nodeOf = new int[board.rows() * columns];
    Arrays.fill(nodeOf, -1);
    firstEdge = new int[nodeOf.length + 1];
  }

  /** Empty if the graph has too many edges. */
  static Optional<AdjacencyLists> of(
      Board board, Rule rule, List<Cell> starts, List<Cell> goals, int maxEdges) {
    AdjacencyLists graph = new AdjacencyLists(board);
    Solver solver = Solver.of(board, rule);
    int edges = 0;
    int node = 0;
    for (Cell end : Stream.concat(starts.stream(), goals.stream()).toList()) {
      for (graph.node(end); node < graph.cells.size(); node++) {
        for (Move move : solver.legalMoves(graph.cells.get(node), goals)) {
          if (edges == maxEdges) {
            return Optional.empty();
          }
          if (edges == graph.targets.length) {
            graph.targets = Arrays.copyOf(graph.targets, 2 * edges);
          }
          graph.targets[edges++] = graph.node(move.to());
        }
        graph.firstEdge[node + 1] = edges;
      }
    }
    return Optional.of(graph);
  }

  int edgeCount() {
    return firstEdge[cells.size()];
  }

  /** A cell's node, which is made if the cell is new. */
  int node(Cell cell) {
    int number = cell.row() * columns + cell.column();
    if (nodeOf[number] < 0) {
      nodeOf[number] = cells.size();
      cells.add(cell);
    }
    return nodeOf[number];
  }
}
