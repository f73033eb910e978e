package dev.rookway.judge.shrinker;

import dev.rookway.judge.generator.Stage;
import dev.rookway.judge.testcase.TestCase;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/** Makes a failing test as small as it can, by delta debugging. The caller runs the program. */
public final class Shrinker {
  /**
   * Simpler tests to try, numbered from {@code first} up to, but not including, {@code end}.
   *
   * @param purpose what is going on, for a progress bar
   * @param timeShare the largest share of the total time to spend on them, from 0 to 1
   * @param candidates the test of each number, if it has one; any thread may ask
   */
  public record Batch(
      String purpose,
      double timeShare,
      int first,
      int end,
      IntFunction<Optional<TestCase>> candidates) {}

  /** Tells which candidates still fail, by running the program. */
  public interface Oracle {
    /** Returns the lowest number whose test fails as the first did, if one is found in time. */
    OptionalInt firstFailing(Batch batch);
  }

  /** A board of this many cells can be solved by hand, so it is worth a longer search. */
  private static final int SMALL_AREA = 16;

  private final long seed;
  private final Oracle oracle;
  private TestCase smallest;

  private Shrinker(TestCase failed, long seed, Oracle oracle) {
    this.smallest = failed;
    this.seed = seed;
    this.oracle = oracle;
  }

  /** Returns the last test that {@code oracle} found to fail, or else {@code failed}. */
  public static TestCase shrink(TestCase failed, long seed, Oracle oracle) {
    Shrinker shrinker = new Shrinker(failed, seed, oracle);
    boolean shrank = true;
    while (shrank) {
      shrank =
          shrinker.dropCases() || shrinker.reduceCoarseToFine() || shrinker.findOnSmallerBoard();
    }
    return shrinker.smallest;
  }

  /** Runs first, since a dropped case needs no other reduction. */
  private boolean dropCases() {
    boolean shrank = false;
    for (int length = Reduction.DROP_CASES.items(smallest); length > 1; ) {
      length = divideRoundingUp(length, 2);
      shrank |= removeRuns(Reduction.DROP_CASES, length);
    }
    return shrank;
  }

  /**
   * Cuts every reduction's items into 1, 2, 4 and more parts, down to single items, and tries
   * taking out each part. If this returns false with time left, no single step helps.
   */
  private boolean reduceCoarseToFine() {
    boolean shrank = false;
    boolean coarse = true;
    for (int parts = 1; coarse; parts *= 2) {
      coarse = false;
      for (Reduction reduction : Reduction.ofEachCase(smallest)) {
        int items = reduction.items(smallest);
        if (parts < 2 * items) {
          int length = divideRoundingUp(items, parts);
          shrank |= removeRuns(reduction, length);
          coarse |= length > 1;
        }
      }
    }
    return shrank;
  }

  /**
   * Tries each run of that length in turn. After a success the next run has moved into its place.
   */
  private boolean removeRuns(Reduction reduction, int length) {
    boolean shrank = false;
    for (int part = 0; ; shrank = true) {
      TestCase test = smallest;
      int items = reduction.items(test);
      IntFunction<Optional<TestCase>> runs =
          at -> reduction.apply(test, at * length, Math.min(length, items - at * length));
      int parts = divideRoundingUp(items, length);
      OptionalInt failing = tryBatch(new Batch("shrinking " + test.size(), 1, part, parts, runs));
      if (failing.isEmpty()) {
        return shrank;
      }
      part = failing.getAsInt();
    }
  }

  /** Shrinking ends in a local minimum, and a quite different board may be smaller still. */
  private boolean findOnSmallerBoard() {
    int area = smallest.area();
    return area > SMALL_AREA
        ? findWithin(SMALL_AREA, 3000, 0.25)
        : area > 2 && findWithin(area - 1, 300, 0.15);
  }

  private boolean findWithin(int maxArea, int tests, double timeShare) {
    IntFunction<Optional<TestCase>> boards =
        number ->
            Optional.of(Stage.smallerTest(smallest.problem(), seed, maxArea, number))
                .filter(test -> test.area() <= maxArea);
    return tryBatch(new Batch("trying smaller boards", timeShare, 0, tests, boards)).isPresent();
  }

  private OptionalInt tryBatch(Batch batch) {
    OptionalInt failing = oracle.firstFailing(batch);
    failing.ifPresent(number -> smallest = batch.candidates.apply(number).orElseThrow());
    return failing;
  }

  private static int divideRoundingUp(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
  }
}
