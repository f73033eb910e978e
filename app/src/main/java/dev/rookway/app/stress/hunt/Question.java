package dev.rookway.app.stress.hunt;

import dev.rookway.judge.Problem;
import dev.rookway.judge.checker.Checker;
import dev.rookway.judge.testcase.TestCase;
import java.util.Optional;

/**
 * An input, and the output that is taken to be right.
 *
 * @param test the input as Rookway understands it; a teacher's may be beyond the problem's bounds
 */
public record Question(Problem problem, String input, String expected, Optional<TestCase> test) {
  public static Question of(TestCase test, AnswerKey key) {
    return new Question(test.problem(), test.input(), key.answer(test), Optional.of(test));
  }

  /** What is wrong with an output, if anything. */
  public Optional<String> check(String output) {
    return Checker.check(problem, input, expected, output);
  }

  /** Rookway's own answer, if it has one and that is not the expected one. One search. */
  public Optional<String> dissent() {
    return test.filter(known -> problem.hasAnswer())
        .map(TestCase::answer)
        .filter(own -> Checker.check(problem, input, own, expected).isPresent());
  }
}
