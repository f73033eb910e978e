package dev.rookway.internal.analysis;

import dev.rookway.Cell;
import dev.rookway.internal.grid.SlideGraph;
import dev.rookway.internal.search.IntList;
import dev.rookway.internal.search.PackedRoute;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The state graph of a level. A node is a cell where the piece can rest or win. Nodes are numbered
 * in breadth-first order from the start, which is node 0, and no move leaves a goal. Building the
 * graph is linear in the board.
 */
public final class LevelGraph {
  private final SlideEnds slides;
  private final MoveGraph moves = new MoveGraph();

  // By node: its cell, the fewest moves to it, the move that first led to it, the fewest to win.
  private final IntList cells = new IntList();
  private final IntList depths = new IntList();
  private final IntList parentMoves = new IntList();
  private final int[] movesLeft;

  public LevelGraph(SlideEnds slides, int start) {
    this.slides = slides;
    IntList wins = new IntList();
    int[] nodeOfCell = filledByCell();
    if (slides.canStandOn(start)) {
      nodeOfCell[start] = addNode(start, 0, MoveGraph.NONE);
    }
    for (int node = 0; node < nodes(); node++) {
      int cell = cells.get(node);
      boolean won = slides.isGoal(cell);
      if (won) {
        wins.add(node);
      }
      for (int heading = 0; heading < SlideGraph.HEADINGS; heading++) {
        int end = won ? SlideEnds.NOWHERE : slides.end(cell, heading);
        if (end != SlideEnds.NOWHERE && nodeOfCell[end] == MoveGraph.NONE) {
          nodeOfCell[end] = addNode(end, depth(node) + 1, node * SlideGraph.HEADINGS + heading);
        }
        moves.add(end == SlideEnds.NOWHERE ? MoveGraph.NONE : nodeOfCell[end]);
      }
    }
    movesLeft = moves.movesTo(wins);
  }

  /** The fewest moves that win from each cell; negative where that is no node, or a trap. */
  public int[] movesLeftByCell() {
    int[] byCell = filledByCell();
    for (int node = 0; node < nodes(); node++) {
      byCell[cells.get(node)] = movesLeft[node];
    }
    return byCell;
  }

  /** The nodes from which no goal can be reached, in reading order. */
  public List<Cell> traps() {
    return IntStream.range(0, nodes())
        .filter(node -> movesLeft[node] == MoveGraph.NONE)
        .map(cells::get)
        .sorted()
        .mapToObj(slides.grid()::toCell)
        .toList();
  }

  /** The fewest moves from the start into a trap, of which there must be one. */
  public PackedRoute wayToNearestTrap() {
    int node = 0;
    while (movesLeft[node] != MoveGraph.NONE) {
      node++;
    }
    PackedRoute way = new PackedRoute(depth(node));
    way.setStop(depth(node), slides.grid().toCell(cells.get(node)));
    while (node != 0) {
      int move = parentMoves.get(node);
      node = move / SlideGraph.HEADINGS;
      way.setMove(depth(node), slides.legs(cells.get(node), move % SlideGraph.HEADINGS));
    }
    return way;
  }

  int nodes() {
    return cells.size();
  }

  int depth(int node) {
    return depths.get(node);
  }

  boolean isOnOptimalRoute(int node) {
    return movesLeft[node] != MoveGraph.NONE && depth(node) + movesLeft[node] == movesLeft[0];
  }

  /** The node that a move leads to if that is one move nearer to winning, or else negative. */
  int nextOnBestRoute(int node, int heading) {
    int target = moves.target(node, heading);
    boolean nearer = target != MoveGraph.NONE && movesLeft[target] == movesLeft[node] - 1;
    return nearer ? target : MoveGraph.NONE;
  }

  private int addNode(int cell, int depth, int parentMove) {
    cells.add(cell);
    depths.add(depth);
    parentMoves.add(parentMove);
    return cells.size() - 1;
  }

  private int[] filledByCell() {
    int[] byCell = new int[slides.grid().cells()];
    Arrays.fill(byCell, MoveGraph.NONE);
    return byCell;
  }
}
