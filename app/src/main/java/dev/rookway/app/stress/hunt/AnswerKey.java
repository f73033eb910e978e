package dev.rookway.app.stress.hunt;

import dev.rookway.judge.testcase.TestCase;

/** Where right answers come from. Several threads may ask at once. */
public interface AnswerKey {
  /** Rookway's own search. */
  AnswerKey OWN = TestCase::answer;

  /** Returns the right output, or throws {@link NoAnswer}. */
  String answer(TestCase test);
}
