package dev.rookway.app.stress.hunt;

import dev.rookway.app.stress.run.Contestant;
import dev.rookway.app.stress.run.Outcome;
import dev.rookway.app.stress.run.Usage;
import dev.rookway.judge.testcase.TestCase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Runs a program on tests, and remembers small ones that it passed. For any number of threads. */
public final class Examiner {
  private static final int MAX_REMEMBERED_AREA = 100;
  private static final int MAX_REMEMBERED = 2000;

  private final Contestant contestant;
  private final AnswerKey key;
  private final int threads;
  private final Consumer<String> progress;
  private final Map<String, TestCase> passedByInput = new ConcurrentHashMap<>();
  private Usage peak = Usage.NONE;

  /** {@code progress} is told before each run what is going on. */
  public Examiner(Contestant contestant, AnswerKey key, int threads, Consumer<String> progress) {
    this.contestant = contestant;
    this.key = key;
    this.threads = threads;
    this.progress = progress;
  }

  /** How many small tests may run at once. */
  public int threads() {
    return threads;
  }

  Optional<Fault> examine(TestCase test, String activity) {
    return examine(Question.of(test, key), activity);
  }

  public Optional<Fault> examine(Question question, String activity) {
    progress.accept(activity);
    Outcome outcome = Fault.run(contestant, question);
    Optional<Fault> fault = Fault.in(outcome, question);
    if (fault.isEmpty()) {
      raisePeak(outcome.usage());
      question
          .test()
          .filter(test -> isSmall(test) && passedByInput.size() < MAX_REMEMBERED)
          .ifPresent(test -> passedByInput.put(test.input(), test));
    }
    return fault;
  }

  /** Whether running this test again would be a waste. */
  boolean hasPassed(TestCase test) {
    return isSmall(test) && passedByInput.containsKey(test.input());
  }

  /** Small tests that it passed, in no order. */
  public List<TestCase> passed() {
    return List.copyOf(passedByInput.values());
  }

  /** The most that it used on any test that it passed. */
  public synchronized Usage peak() {
    return peak;
  }

  private synchronized void raisePeak(Usage usage) {
    peak = peak.max(usage);
  }

  static boolean isSmall(TestCase test) {
    return test.area() <= MAX_REMEMBERED_AREA;
  }
}
