package dev.rookway.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultConnection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.rookway.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** gdx-ai's indexed A*, reused between searches, with the best estimate that never overshoots. */
final class GdxAiPeer implements IntBinaryOperator {
  private final List<Node> nodes = new ArrayList<>();
  private final IndexedAStarPathFinder<Node> finder;
  private final DefaultGraphPath<Connection<Node>> path = new DefaultGraphPath<>();

  private final int range;

  private record Node(int index, int row, int column, Array<Connection<Node>> connections) {}

  private final class Graph implements IndexedGraph<Node> {
    @Override
    public Array<Connection<Node>> getConnections(Node node) {
      return node.connections;
    }

    @Override
    public int getIndex(Node node) {
      return node.index;
    }

    @Override
    public int getNodeCount() {
      return nodes.size();
    }
  }

  /** No move is longer than {@code range}. */
  GdxAiPeer(AdjacencyLists moves, int range) {
    for (int n = 0; n < moves.cells.size(); n++) {
      Cell cell = moves.cells.get(n);
      int degree = moves.firstEdge[n + 1] - moves.firstEdge[n];
      nodes.add(new Node(n, cell.row(), cell.column(), new Array<>(degree)));
    }
    for (Node node : nodes) {
      for (int edge = moves.firstEdge[node.index]; edge < moves.firstEdge[node.index + 1]; edge++) {
        node.connections.add(new DefaultConnection<>(node, nodes.get(moves.targets[edge])));
      }
    }
    this.range = range;
    finder = new IndexedAStarPathFinder<>(new Graph());
  }

  @Override
  public int applyAsInt(int startIndex, int goalIndex) {
    Node start = nodes.get(startIndex);
    Node goal = nodes.get(goalIndex);
    // Breaks ties towards the goal. It adds under half a move, so routes stay the shortest.
    float nudge = 1 + 0.49f / Math.max(1, movesOnOpenGround(start, goal));
    path.clear();
    boolean found =
        finder.searchConnectionPath(
            start, goal, (from, to) -> nudge * movesOnOpenGround(from, to), path);
    return found ? path.getCount() : -1;
  }

  private int movesOnOpenGround(Node from, Node to) {
    return (Math.abs(from.row - to.row) + range - 1) / range
        + (Math.abs(from.column - to.column) + range - 1) / range;
  }
}
