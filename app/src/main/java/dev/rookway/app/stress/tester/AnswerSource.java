package dev.rookway.app.stress.tester;

import dev.rookway.judge.testcase.TestCase;

/** Where right answers come from. Several threads may ask at once. */
public interface AnswerSource {
  /** Rookway's own search. */
  AnswerSource OWN = TestCase::answer;

  /** Returns the right output, or throws {@link AcceptedProgram.Failure}. */
  String answer(TestCase test);
}
