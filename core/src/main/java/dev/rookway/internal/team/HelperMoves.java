package dev.rookway.internal.team;

import dev.rookway.internal.grid.SlideGraph;
import java.util.Arrays;

/**
 * Expands the helpers' moves. A helper's move leads to another entry, and carries all of the lead's
 * cells there at once, except the few in its path. Those entries are looked up in batches, so that
 * the cache misses overlap.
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
  private final int[] legal;

  private final int[] legalStates;
  private int legalCount;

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
    legal = new int[SlideGraph.HEADINGS * placement.count];
    legalStates = new int[legal.length];
    resize(BATCH + 2 * legal.length);
  }

  /**
   * Makes one batch of moves, out of the expansions from this one up to an end, and returns the
   * next. Each step is a small loop of its own: the JIT takes longer over one large method than
   * most searches last.
   */
  int expandBatch(int expansion, int end) {
    ExpansionLog expansions = search.expansions;
    for (moves = transferCount = 0; moves < BATCH && expansion < end; expansion++) {
      placement.load(expansions.entryOf(expansion), search.entries);
      listLegalMoves();
      int firstMove = moves;
      addLegalMoves();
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
  private void listLegalMoves() {
    int count = 0;
    for (int move = 0; move != legal.length; move++) {
      legal[count] = move;
      legalStates[count] = SlideStops.state(placement.helpers[move >>> 2], move & 3);
      count += stops.canMove(legalStates[count]);
    }
    legalCount = count;
  }

  private void addLegalMoves() {
    for (int i = 0; i != legalCount; i++) {
      addMove(legal[i], stops.end(legalStates[i], false));
    }
  }

  private void transfer(long cells, int word, int firstMove) {
    long[] inTheWay = search.leads.inTheWay(placement.group);
    for (int i = 0; i != legalCount; i++) {
      long near = cells & inTheWay[legalStates[i] * width + word];
      addTransfer(cells ^ near, word, firstMove + i);
      for (; near != 0; near &= near - 1) {
        splitOff(legal[i], legalStates[i], word, near & -near);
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
    if (moves + legal.length >= targets.length) {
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
