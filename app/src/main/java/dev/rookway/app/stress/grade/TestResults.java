package dev.rookway.app.stress.grade;

import dev.rookway.app.parallel.ParallelSearch;
import dev.rookway.app.stress.report.LargeInputs;
import dev.rookway.app.stress.run.Quota;
import dev.rookway.app.stress.run.Usage;
import dev.rookway.app.stress.tester.Fault;
import dev.rookway.app.stress.tester.Tester;
import dev.rookway.app.stress.tester.Verdict;
import dev.rookway.app.stress.testset.TestSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** One program's results on every test of a set. */
final class TestResults {
  /** A program that times out on this many small tests, and does nothing else, would on all. */
  private static final int TIME_OUTS_TO_GIVE_UP = 4;

  /** A test that was failed, by name. */
  record Failed(String test, Fault fault) {}

  private final List<TestSet.Item> items;
  private final Tester tester;
  private final Quota quota;

  /** By name, for each test that has been run. */
  private final Map<String, Optional<Fault>> results = new ConcurrentHashMap<>();

  private boolean slownessConfirmed;

  private TestResults(TestSet testSet, Tester tester, Quota quota) {
    this.items = testSet.items();
    this.tester = tester;
    this.quota = quota;
  }

  /** Runs small tests side by side, and then large ones and reruns alone. */
  static TestResults of(TestSet testSet, Tester tester, Quota quota) {
    TestResults outcomes = new TestResults(testSet, tester, quota);
    outcomes.runSmallTests();
    if (!outcomes.alwaysTimesOut()) {
      outcomes.runTheRest();
    }
    return outcomes;
  }

  private void runSmallTests() {
    List<TestSet.Item> small =
        items.stream().filter(item -> !LargeInputs.isLarge(item.data().input())).toList();
    int first = Math.min(TIME_OUTS_TO_GIVE_UP, small.size());
    runTogether(small.subList(0, first));
    if (!alwaysTimesOut()) {
      runTogether(small.subList(first, small.size()));
    }
  }

  private void runTogether(List<TestSet.Item> batch) {
    IntFunction<Optional<Fault>> runOne =
        number -> {
          run(batch.get(number));
          return Optional.empty();
        };
    ParallelSearch.start(0, batch.size(), tester.threads(), () -> true, runOne).awaitAll();
    batch.forEach(this::confirm);
  }

  private void runTheRest() {
    for (TestSet.Item item : items) {
      if (!results.containsKey(item.name())) {
        run(item);
        confirm(item);
      }
    }
  }

  private void run(TestSet.Item item) {
    results.put(item.name(), tester.test(item.data(), item.name()));
  }

  /**
   * Reruns a fault that machine load may have caused, unless it is one more plain time-out of a
   * slow program.
   */
  private void confirm(TestSet.Item item) {
    Optional<Fault> unconfirmed = fault(item).filter(Fault::needsRerun);
    if (unconfirmed.isPresent() && !(slownessConfirmed && isFarTooSlow(unconfirmed.get()))) {
      run(item);
      slownessConfirmed |= fault(item).filter(this::isFarTooSlow).isPresent();
    }
  }

  private boolean isFarTooSlow(Fault fault) {
    double seconds = fault.outcome().usage().seconds();
    boolean nearMiss = seconds > quota.seconds() && seconds < quota.secondsBeforeStop();
    return fault.verdict() == Verdict.TOO_SLOW && !nearMiss;
  }

  private boolean alwaysTimesOut() {
    return results.size() >= TIME_OUTS_TO_GIVE_UP
        && results.values().stream().allMatch(each -> each.filter(this::isFarTooSlow).isPresent());
  }

  private Optional<Fault> fault(TestSet.Item item) {
    return results.getOrDefault(item.name(), Optional.empty());
  }

  int passed() {
    return (int) results.values().stream().filter(Optional::isEmpty).count();
  }

  /** How many tests were given up. They count as failed. */
  int skipped() {
    return items.size() - results.size();
  }

  Optional<Failed> firstFailure() {
    return items.stream()
        .flatMap(item -> fault(item).map(fault -> new Failed(item.name(), fault)).stream())
        .findFirst();
  }

  /** The most that any test took. */
  Usage peak() {
    Stream<Fault> faults = results.values().stream().flatMap(Optional::stream);
    return faults.map(fault -> fault.outcome().usage()).reduce(tester.peak(), Usage::max);
  }
}
