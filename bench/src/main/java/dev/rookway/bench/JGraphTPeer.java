package dev.rookway.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import org.jgrapht.Graph;
import org.jgrapht.graph.DirectedPseudograph;
import org.jgrapht.graph.GraphDelegator;
import org.jgrapht.traverse.BreadthFirstIterator;
import org.jgrapht.util.ArrayUnenforcedSet;

/**
 * JGraphT's breadth-first search, stopped at the goal. The search is served from ready-made edge
 * lists, which spares it the hash look-ups of the library's usual graphs.
 */
final class JGraphTPeer implements IntBinaryOperator {
  private final Graph<Node, Edge> graph;
  private final List<Node> nodes = new ArrayList<>();

  private static final class Node {
    final Set<Edge> edges;

    Node(int degree) {
      edges = new ArrayUnenforcedSet<>(degree);
    }
  }

  private record Edge(Node from, Node to) {}

  private static final class ListedGraph extends GraphDelegator<Node, Edge> {
    private static final long serialVersionUID = 1;

    ListedGraph(Graph<Node, Edge> startsOnly) {
      super(startsOnly);
    }

    @Override
    public Set<Edge> outgoingEdgesOf(Node node) {
      return node.edges;
    }

    @Override
    public Node getEdgeSource(Edge edge) {
      return edge.from;
    }

    @Override
    public Node getEdgeTarget(Edge edge) {
      return edge.to;
    }
  }

  JGraphTPeer(AdjacencyLists moves) {
    for (int n = 0; n < moves.cells.size(); n++) {
      nodes.add(new Node(moves.firstEdge[n + 1] - moves.firstEdge[n]));
    }
    for (int n = 0; n < nodes.size(); n++) {
      for (int edge = moves.firstEdge[n]; edge < moves.firstEdge[n + 1]; edge++) {
        nodes.get(n).edges.add(new Edge(nodes.get(n), nodes.get(moves.targets[edge])));
      }
    }

    graph = new ListedGraph(new DirectedPseudograph<>(Edge.class));
  }

  @Override
  public int applyAsInt(int startIndex, int goalIndex) {
    Node start = nodes.get(startIndex);
    Node goal = nodes.get(goalIndex);
    graph.addVertex(start);
    BreadthFirstIterator<Node, Edge> search = new BreadthFirstIterator<>(graph, start);
    while (search.hasNext()) {
      if (search.next().equals(goal)) {
        return search.getDepth(goal);
      }
    }
    return -1;
  }
}
