package dev.rookway.app.stress.testset;

import dev.rookway.app.cli.Progress;
import dev.rookway.app.cli.Terminal;
import dev.rookway.app.stress.hunt.AnswerKey;
import dev.rookway.app.stress.hunt.Question;
import dev.rookway.formats.text.English;
import dev.rookway.judge.Problem;
import dev.rookway.judge.generator.TestSet;
import java.util.ArrayList;
import java.util.List;

/** The questions that a class is set, in order. They are kept in memory, out of programs' reach. */
public record Paper(List<Item> items) {
  /** A question and its name. */
  public record Item(String name, Question question) {}

  /** The problem's test set for a seed. */
  public static Paper generate(Problem problem, long seed, AnswerKey key, Terminal terminal) {
    TestSet tests = new TestSet(problem);
    List<Item> items = new ArrayList<>();
    try (Progress progress = Progress.start(terminal, "tests", tests.names().size())) {
      tests.forEach(
          seed,
          (name, test) -> {
            progress.update(items.size(), name);
            items.add(new Item(name, Question.of(test, key)));
          });
    }
    return new Paper(items);
  }

  /** Says so if Rookway would answer some questions otherwise. The given answers stand. */
  public void noteDissent(Terminal terminal) {
    List<Item> disputed =
        items.stream().filter(item -> item.question.dissent().isPresent()).toList();
    if (!disputed.isEmpty()) {
      Item first = disputed.get(0);
      terminal.note(
          "Rookway's own answer differs from the given one in "
              + (English.count(disputed.size(), "test") + ", first in " + first.name)
              + ("; the given answers are used, so check that they are for "
                  + first.question.problem()));
    }
  }
}
