package dev.rookway.app.levels;

import dev.rookway.formats.BadInputException;
import java.util.List;
import java.util.function.Function;

/** An option's value that is one of a few names. */
final class NamedOptionValues {
  private NamedOptionValues() {}

  /** Returns the choice that has this name in either case, or refuses with a list of the names. */
  static <T> T parse(String option, String text, List<T> choices, Function<T, String> name) {
    for (T choice : choices) {
      if (name.apply(choice).equalsIgnoreCase(text.strip())) {
        return choice;
      }
    }
    List<String> names = choices.stream().map(name).toList();
    int last = names.size() - 1;
    throw new BadInputException(
        (option + ": found '" + text + "', expected ")
            + (String.join(", ", names.subList(0, last)) + " or " + names.get(last)));
  }
}
