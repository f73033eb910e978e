package dev.rookway.internal.team;

import dev.rookway.internal.grid.SlideGraph;
import java.util.Arrays;

/**
 * Expands the helpers' moves. One transfers all of the lead's cells to another entry at once,
 * except the few in its path. Those entries are looked up in batches, so that the cache misses
 * overlap.
 */
final class HelperMoves {
  private static final int BATCH = 256;

  private final TeamSearch search;
  private final SlideStops stops;
  private final HelperPlacement placement;
  private final int width;
  private final int words;

  /**
   * The placement's moves that no wall bars, each {@code 4 * helper + heading}; and their states.
   */
  private final int[] open;

  private final int[] openStates;
  private int openCount;

  // The batch. Each move has a key, and the entry of that key.
  private long[] keys = new long[0];
  private int[] targets = new int[0];
  private int moves;

  // A transfer is one word of the lead's cells, and the move that it follows.
  private long[] transfers = new long[0];
  private int[] transferMoves = new int[0];
  private int[] transferWords = new int[0];
  private int transferCount;

  HelperMoves(TeamSearch search) {
    this.search = search;
    stops = search.stops;
    placement = search.placement;
    width = search.leads.width;
    words = placement.keyWords;
    open = new int[SlideGraph.HEADINGS * placement.count];
    openStates = new int[open.length];
    resize(BATCH + 2 * open.length);
  }

  /**
   * Makes one batch of moves, out of the expansions from this one up to an end, and returns the
   * next. Each step is a small loop of its own: the JIT takes longer over one large method than
   * most searches last.
   */
  int fromBatch(int expansion, int end) {
    ExpansionLog expansions = search.expansions;
    for (moves = transferCount = 0; moves < BATCH && expansion < end; expansion++) {
      placement.load(expansions.entryOf(expansion), search.entries);
      listOpenMoves();
      int firstMove = moves;
      addOpenMoves();
      for (int word = 0; word != width; word++) {
        long cells = expansions.records.get(expansion, word);
        if (cells != 0) {
          transfer(cells, word, firstMove);
        }
      }
    }
    search.entries.reserve(moves);
    search.entries.findOrAddAll(keys, moves, targets);
    enqueueTransfers();
    return expansion;
  }

  private void enqueueTransfers() {
    for (int i = 0; i != transferCount; i++) {
      search.layers.addDue(targets[transferMoves[i]], transferWords[i], transfers[i]);
    }
    for (int move = 0; move != moves; move++) {
      search.layers.markDue(targets[move]);
    }
  }

  /** It has no branch, since none could be predicted. */
  private void listOpenMoves() {
    int count = 0;
    for (int move = 0; move != open.length; move++) {
      open[count] = move;
      openStates[count] = SlideStops.state(placement.helpers[move >>> 2], move & 3);
      count += stops.canMove(openStates[count]);
    }
    openCount = count;
  }

  private void addOpenMoves() {
    for (int i = 0; i != openCount; i++) {
      addMove(open[i], stops.end(openStates[i], false));
    }
  }

  private void transfer(long cells, int word, int firstMove) {
    long[] inTheWay = search.leads.inTheWay(placement.group);
    for (int i = 0; i != openCount; i++) {
      long near = cells & inTheWay[openStates[i] * width + word];
      addTransfer(cells ^ near, word, firstMove + i);
      for (; near != 0; near &= near - 1) {
        splitOff(open[i], openStates[i], word, near & -near);
      }
    }
  }

  /** A cell on which the lead may stop the helper sooner has a move of its own. */
  private void splitOff(int move, int state, int word, long cell) {
    int lead = search.leads.cell(placement.group, word, cell);
    stops.flip(lead);
    int to = stops.end(state, false);
    stops.flip(lead);
    addTransfer(cell, word, moves);
    addMove(move, to);
    if (moves + open.length >= targets.length) {
      resize(2 * targets.length);
    }
  }

  /** An illegal move leads back to this entry, which has seen all of its cells. */
  private void addMove(int move, int to) {
    int end = to == SlideStops.NOWHERE ? placement.helpers[move >>> 2] : to;
    placement.packMoved(move >>> 2, end, placement.group, keys, words * moves++);
  }

  private void addTransfer(long cells, int word, int move) {
    transfers[transferCount] = cells;
    transferWords[transferCount] = word;
    transferMoves[transferCount++] = move;
  }

  /** A move has at most one transfer for each word. */
  private void resize(int capacity) {
    targets = new int[capacity];
    keys = Arrays.copyOf(keys, capacity * words);
    transfers = Arrays.copyOf(transfers, capacity * width);
    transferMoves = Arrays.copyOf(transferMoves, transfers.length);
    transferWords = Arrays.copyOf(transferWords, transfers.length);
  }
}
