package dev.rookway.judge.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rookway.judge.Problem;
import dev.rookway.judge.answer.QuantityCache;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tests of problems with many symbols, checked by their text: valid, and varied. */
class SymbolPlacerTest {
  private static List<String> inputs(String name) {
    Problem problem = Problem.named(name);
    return Stream.of(Stage.TINY, Stage.EDGE, Stage.MIDDLING)
        .flatMap(stage -> IntStream.range(0, 60).mapToObj(n -> stage.test(problem, 1, n).input()))
        .toList();
  }

  private static long count(String text, char symbol) {
    return text.chars().filter(c -> c == symbol).count();
  }

  private static String grid(String input) {
    return input.substring(input.indexOf('\n') + 1);
  }

  @Test
  void keysComeWithTheirDoors() {
    List<String> grids = inputs("boj-1194").stream().map(SymbolPlacerTest::grid).toList();
    assertThat(grids)
        .allMatch(grid -> grid.matches("[.#01a-fA-F\n]+") && count(grid, '0') == 1)
        .allMatch(grid -> grid.contains("1"))
        .anyMatch(grid -> count(grid, '1') > 2)
        .anyMatch(grid -> grid.contains("f") && grid.contains("F") && !grid.contains("a"))
        .anyMatch(grid -> grid.matches("[^a-f]*[A-F][^a-f]*"))
        .anyMatch(grid -> grid.matches("[.#01\n]+"));
  }

  @Test
  void teleportsComeInPairsAndTheExitIsTheOnlyGap() {
    List<String> inputs = inputs("luogu-p1825");
    for (String input : inputs) {
      List<String> rows = grid(input).lines().toList();
      StringBuilder border = new StringBuilder(rows.get(0) + rows.get(rows.size() - 1));
      rows.subList(1, rows.size() - 1)
          .forEach(row -> border.append(row.charAt(0)).append(row.charAt(row.length() - 1)));
      assertThat(border).as(input).matches("#*=#*");
      assertThat(IntStream.rangeClosed('A', 'Z').mapToObj(letter -> count(input, (char) letter)))
          .isSubsetOf(0L, 2L);
    }
    assertThat(inputs).anyMatch(input -> input.contains("A") && input.contains("Z"));
  }

  @ParameterizedTest
  @CsvSource({
    "boj-4179, '(?s).*F.*F.*'",
    "boj-4179, '[^F]*'",
    "kattis-grid, '\\d+ \\d+\\n[12\\n]{12,}'",
    "kattis-grid, '(?s)\\d+ \\d+\\n.*9.*0.*'",
    "boj-1600, '(?s)0\\n.*'",
    "boj-1600, '(?s)30\\n.*'",
    "boj-2206, '1 1\\n0\\n'",
    "boj-7576, '\\d+ \\d+\\n[^0]*'",
    "poj-3009, '(?s)(.*\\b2\\b.*\\b3\\b){3}.*\\n0 0\\n'"
  })
  void someTestMatches(String name, String pattern) {
    assertThat(inputs(name))
        .filteredOn(input -> input.length() < 400)
        .anyMatch(input -> input.matches(pattern));
  }

  @ParameterizedTest
  @ValueSource(strings = {"boj-2206", "abc176-d", "boj-1194", "abc088-d"})
  void inputsWithAndWithoutARouteAreBothCommon(String name) {
    Problem problem = Problem.named(name);
    List<String> inputs = inputs(name);
    long open =
        inputs.stream()
            .filter(input -> new QuantityCache(problem.readCases(input).get(0)).hasRoute())
            .count();
    assertThat(100 * open / inputs.size()).isBetween(45L, 85L);
  }

  @Test
  void mostInputsWithManyStartsAreFullyReachable() {
    Problem problem = Problem.named("boj-7576");
    List<String> answers =
        inputs(problem.name()).stream()
            .map(input -> problem.answer().text(problem.readCases(input)).strip())
            .toList();
    assertThat(answers).contains("-1", "0", "1", "5");
    assertThat(answers).filteredOn("-1"::equals).hasSizeLessThan(answers.size() / 2);
  }
}
