package dev.rookway.internal.level;

import dev.rookway.Level;
import dev.rookway.internal.Ice;

/**
 * One attempt at a level, by simulated annealing: change the sketch a little, and keep the change
 * unless the score falls by more than a random allowance, which shrinks as the work runs out.
 */
public final class Annealer {
  private static final long SHORTEST_WORK = 4_000_000;
  private static final int MOST_DOUBLINGS = 5;

  // The loss of score that is accepted half of the time, at the beginning and at the end.
  private static final int HOT = Critic.MOVE / 2;
  private static final int COLD = Critic.MOVE / 5;

  private final Order order;
  private final Dice dice;
  private final Sketch sketch;
  private final Editor editor;
  private final Critic critic;

  private final Sketch best;
  private long bestRank = Long.MIN_VALUE;

  private Annealer(Order order, Dice dice) {
    this.order = order;
    this.dice = dice;
    sketch = new Sketch(order.rows(), order.columns());
    best = new Sketch(order.rows(), order.columns());
    editor = new Editor(order, sketch, dice);
    critic = new Critic(order, sketch);
  }

  /** The best level found, which may fall short of the order. */
  public static Level search(Order order, long seed, long index) {
    Annealer annealer = new Annealer(order, new Dice(seed, index));
    annealer.anneal(SHORTEST_WORK << Math.min(MOST_DOUBLINGS, Long.numberOfTrailingZeros(~index)));
    return annealer.finish();
  }

  private void anneal(long budget) {
    editor.scatter();
    int score = critic.score(Integer.MIN_VALUE);
    boolean done = record(score);
    for (long edits = 0; !done && edits + critic.work() < budget; edits++) {
      if (!editor.edit()) {
        continue;
      }
      int temperature = (int) (HOT - (HOT - COLD) * critic.work() / budget);
      int bar = score - dice.decaying(temperature);
      int edited = critic.score(bar);
      if (edited < bar) {
        sketch.undo();
      } else {
        sketch.keep();
        score = edited;
        done = record(score);
      }
    }
  }

  /** Remembers the sketch just scored if it is the best yet. True if nothing could be better. */
  private boolean record(int score) {
    boolean longest = order.moves().isEmpty();
    long rank = longest && critic.isFlawless() ? (1L << 32) + score : score;
    if (rank > bestRank) {
      bestRank = rank;
      best.copy(sketch);
    }
    return !longest && critic.isFlawless() && critic.par() == order.moves().getAsInt();
  }

  private Level finish() {
    sketch.copy(best);
    removeIdleTiles();
    int goal = critic.goal();
    while (sketch.at(goal) != Sketch.ICE) {
      goal++; // the piece is shut in, so any free cell will do for the miss
    }
    return sketch.toLevel(order.rule(), goal);
  }

  /** Takes away special tiles that the level is as good without, within a bound on the work. */
  private void removeIdleTiles() {
    int score = critic.score(Integer.MIN_VALUE);
    long limit = critic.work() + SHORTEST_WORK;
    for (int i = 0; i < best.itemCount() && critic.work() < limit; i++) {
      int cell = best.item(i);
      byte symbol = sketch.at(cell);
      if (order.tiles().contains(Playout.kindOf(symbol))) {
        if (Ice.isPortal(symbol)) {
          sketch.set(sketch.twin(cell), Sketch.ICE);
        }
        sketch.set(cell, Sketch.ICE);
        if (critic.score(score) == score) {
          sketch.keep();
        } else {
          sketch.undo();
        }
      }
    }
  }
}
