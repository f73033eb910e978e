package dev.rookway.internal.team;

/**
 * A* for several pieces: the <em>lead</em>, which must reach a goal, and its <em>helpers</em>. The
 * estimate is the lead's moves if it could stop anywhere, and a <em>layer</em> is the positions of
 * equal moves plus estimate. For each placement of the helpers the lead's cells are bits. Only a
 * move of the lead can stay in its layer, so a layer begins with the helpers' moves out of the one
 * before, and then the lead moves.
 */
public final class TeamSearch {
  /**
   * A layer is expanded in rounds, each of which takes the oldest 1/N of the entries. A hard
   * level's plan has many moves of the lead, so it mostly ends in an entry that few helper moves
   * reach.
   */
  private static final int[] ROUNDS = {16, 4, 2, 1};

  /** The lead moves in so many entries at a time. */
  private static final int ENTRY_BATCH = 64;

  /** The budget is checked after so many batches of the lead's or the helpers' moves. */
  private static final int BATCHES_PER_CHECK = 32;

  final SlideStops stops;
  final SearchBudget budget;
  final LeadCells leads;
  final HelperPlacement placement;
  final EntryTable entries;
  final LayerQueue layers;
  final ExpansionLog expansions;
  final LeadMoves leadMoves;

  private final HelperMoves helperMoves;
  private int batches;

  public TeamSearch(SlideStops stops, SearchBudget budget) {
    this.stops = stops;
    this.budget = budget;
    leads = new LeadCells(stops);
    placement = new HelperPlacement(stops);
    entries = new EntryTable(placement.keyWords, budget);
    layers = new LayerQueue(entries, leads.width, leads.estimates[stops.lead], budget);
    expansions = new ExpansionLog(entries, leads.width, layers.current(), budget);
    leadMoves = new LeadMoves(this);
    helperMoves = new HelperMoves(this);
  }

  /**
   * Tells whether the lead wins within so many moves, which the current layer then gives. The lead
   * must not start on a goal.
   *
   * @param wholeLayer whether to go on until every such win is found
   */
  public boolean run(int maxMoves, boolean wholeLayer) {
    if (leads.estimates[stops.lead] == LeadCells.UNREACHABLE) {
      return false;
    }
    leadMoves.postpone(stops.lead, 0);
    int earlier = 0;
    for (boolean hasWork = true; hasWork && layers.current() <= maxMoves; ) {
      budget.movesRuledOut = layers.current() - 1;
      budget.check();
      expansions.beginLayer();
      expandLayer(earlier, wholeLayer);
      if (leadMoves.hasWon()) {
        return true;
      }
      earlier = expansions.first();
      hasWork = layers.advance() || earlier < expansions.records.size();
    }
    return false;
  }

  /**
   * The layer before has the expansions from {@code earlier} on, roughly in their entries' order.
   */
  private void expandLayer(int earlier, boolean whole) {
    int expansion = earlier;
    for (int share : ROUNDS) {
      for (int end = earlier + (expansions.first() - earlier) / share;
          expansion < end;
          countBatch()) {
        expansion = helperMoves.expandBatch(expansion, end);
      }
      int end = entries.size() / share;
      for (int entry = layers.nextDue(0); entry >= 0 && entry < end; countBatch()) {
        expansions.records.reserve(expansions.records.size() + ENTRY_BATCH);
        entry = leadMoves.expandDue(entry, Math.min(end, entry + ENTRY_BATCH));
        if (leadMoves.hasWon() && !whole) {
          return;
        }
      }
      layers.clearDue(end);
    }
    LongPages rest = layers.postponed(0);
    for (int next = 0; next < rest.size() && (whole || !leadMoves.hasWon()); next++) {
      leadMoves.expandCell(rest.first(next), rest.second(next));
      if (next % ENTRY_BATCH == 0) {
        countBatch();
      }
    }
  }

  private void countBatch() {
    if (++batches % BATCHES_PER_CHECK == 0) {
      budget.check();
    }
  }
}
