package dev.rookway.internal.block;

import dev.rookway.Cell;
import dev.rookway.internal.Engine;
import dev.rookway.internal.Flood;
import dev.rookway.internal.Journal;
import dev.rookway.internal.Leg;
import dev.rookway.internal.Sense;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Breadth-first search on blocks of 8x8 cells, from both ends where there are two. */
public final class BlockEngine implements Engine {
  private final Piece piece;
  private final Layout layout;
  private final Planes planes;
  private final Kernel kernel;
  private final Wave forward;
  private final Wave backward;
  private final @Nullable Beeline beeline;

  // Made for the first route, and kept so that a short route on a large board stays cheap.
  private @Nullable Journal forwardJournal;
  private @Nullable Journal backwardJournal;

  private BlockEngine(Piece piece) {
    this.piece = piece;
    layout = new Layout(piece.grid);
    planes = new Planes(layout, piece.captures);
    kernel = kernelFor(piece, layout, planes);
    forward = new Wave(planes, layout, Sense.FORWARD);
    backward = new Wave(planes, layout, Sense.BACKWARD);
    beeline = piece.captures || piece.diagonal ? null : new Beeline(planes, layout, piece.range);
  }

  public static Engine of(Piece piece) {
    return new BlockEngine(piece);
  }

  private static Kernel kernelFor(Piece piece, Layout layout, Planes planes) {
    if (piece.captures) {
      return CannonKernel.of(planes, layout);
    }
    if (piece.range == 1) {
      return StepKernel.of(planes, piece.diagonal);
    }
    return piece.diagonal
        ? DiagonalKernel.of(planes, piece.straight)
        : DashKernel.of(planes, piece.range);
  }

  @Override
  public int moves(Cell from, Cell to) {
    if (beeline != null) {
      planes.forget();
      int moves = beeline.moves(from, to);
      if (moves != NO_ROUTE) {
        return moves;
      }
    }
    planes.forget();
    forward.seed(from);
    forward.begin(null);
    backward.seed(to);
    backward.begin(null);
    return meet() ? forward.level + backward.level : NO_ROUTE;
  }

  @Override
  public @Nullable List<Leg> route(Cell from, List<Cell> goals) {
    Journal there = emptied(forwardJournal);
    Journal back = emptied(backwardJournal);
    forwardJournal = there;
    backwardJournal = back;
    planes.forget();
    begin(forward, List.of(from), there);
    begin(backward, goals, back);
    if (!meet()) {
      return null;
    }
    Cell middle = (forward.met ? forward : backward).meeting();
    List<Leg> legs = levels(forward, there).route(middle);
    legs.addAll(levels(backward, back).route(middle));
    return legs;
  }

  @Override
  public Flood flood(List<Cell> sources, Sense sense) {
    Wave wave = sense == Sense.FORWARD ? forward : backward;
    Journal journal = new Journal(layout.blocks);
    exhaust(wave, sources, journal);
    journal.seal();
    // The last level is the empty one that ended the search.
    int deepest = Math.max(0, wave.level - 1);
    return new BlockFlood(levels(wave, journal), planes.countSeen(wave.unseen), deepest);
  }

  @Override
  public long reachableCount(Cell from) {
    exhaust(forward, List.of(from), null);
    return planes.countSeen(forward.unseen);
  }

  @Override
  public List<Leg> legalMoves(Cell from, Set<Cell> goals) {
    return piece.legalMoves(from);
  }

  @Override
  public long work() {
    return planes.work;
  }

  /**
   * Advances the smaller wave, a level at a time, until the two share a cell. They shared none a
   * level earlier, so their levels then add up to the fewest moves.
   */
  private boolean meet() {
    while (!forward.met && !backward.met) {
      Wave wave = forward.size <= backward.size ? forward : backward;
      if (wave.size == 0) {
        return false;
      }
      kernel.advance(wave);
    }
    return true;
  }

  private void exhaust(Wave wave, List<Cell> sources, @Nullable Journal journal) {
    planes.forget();
    begin(wave, sources, journal);
    while (wave.size > 0) {
      kernel.advance(wave);
    }
  }

  private static void begin(Wave wave, List<Cell> sources, @Nullable Journal journal) {
    for (Cell source : sources) {
      wave.seed(source);
    }
    wave.begin(journal);
  }

  private BlockLevels levels(Wave wave, Journal journal) {
    return new BlockLevels(piece, layout, journal, wave.sense);
  }

  private Journal emptied(@Nullable Journal journal) {
    if (journal == null) {
      return new Journal(layout.blocks);
    }
    journal.clear();
    return journal;
  }
}
