package dev.rookway.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rookway.Cell;
import dev.rookway.judge.validator.Validator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Teachers keep their problem files, so these must go on meaning what they mean today. */
class FormatOneTest {
  static final List<String> FILES =
      List.of("queen-walk", "skating", "tolls", "fixed-board", "gates");

  @ParameterizedTest
  @CsvSource({
    "queen-walk, 2 2/SX/XF, 1",
    "queen-walk, 1 3/SXF, no way",
    "skating, 2 3/S.#/.G./1 4/GS.G/2 2/S#/#G, 2/ES/1/W/stuck",
    "tolls, 0 0 -2/5 2 2/0 0 0 0 0/0 0 0 0 0/-1 -1, -6",
    "tolls, 0 0 1/3 2 1/0 11 0/0 0 0/2 0 9/3 2 1/0 0 0/0 0 0/-1 -1, too far/2",
    "tolls, 0 0 1/3 2 3/0 0 10/0 0 0/-1 -1, 4",
    "fixed-board, o~_*~~/****~~/~~~~~~/~~~~~~/~~~~~~, 0 1 1 * ? ?/* * * * ? ?/? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?"
  })
  void answers(String name, String input, String expected) {
    Problem problem = Inputs.formatOne(name);
    String answer = problem.answer().text(problem.readCases(input.replace('/', '\n')));
    // The skater has two ways to a goal in one slide.
    assertThat(answer.replace("1\nE", "1\nW")).isEqualTo(expected.replace('/', '\n') + "\n");
  }

  @ParameterizedTest
  @CsvSource({
    "gates, 4/#3##/EEm#/#mm#/####, false",
    "gates, 5/#####/#EEm#/#mm.#/#...#/#####, false",
    "gates, 5/#####/#EE.#/#mm.#/#m..#/#####, true",
    "gates, 5/#####/#EE1#/#mm.#/#m..#/#####, false",
    "gates, 5/#111#/#EE.#/#mm.#/#m..#/#####, false",
    "gates, 5/#####/#EE.#/#mm.#/#...#/#####, false",
    "tolls, 0 0 1/3 2 3/0 0 0/0 0 0/-1 -1, true",
    "tolls, 0 0 1/3 2 4/0 0 0/0 0 0/-1 -1, false",
    "tolls, 0 0 -6/3 2 3/0 0 0/0 0 0/-1 -1, false",
    "tolls, -1 -1, false",
    "skating, 1 5/SGGGG, false",
    "skating, 1 2 SG 1 2 SG 1 2 SG 1 2 SG 1 2 SG, true",
    "skating, 1 2 SG 1 2 SG 1 2 SG 1 2 SG 1 2 SG 1 2 SG, false"
  })
  void validatesInputs(String name, String input, boolean valid) {
    assertThat(Validator.parse(Inputs.formatOne(name), input.replace('/', '\n')).isPresent())
        .isEqualTo(valid);
  }

  @Test
  void namesAndLimits() {
    Problem problem = Inputs.formatOne("queen-walk");
    assertThat(problem.knownAs()).isEqualTo("Club round 4");
    assertThat(problem.fileStem()).contains("queen");
    assertThat(List.of("c", "c++", "java", "python").stream().map(problem::limits))
        .containsExactly(
            new Limits(1.5, 64, true, true),
            new Limits(0.5, 64, true, true),
            new Limits(1.5, 64, true, true),
            new Limits(6.5, 1024, false, true));
    Problem unnamed = Inputs.formatOne("tolls");
    assertThat(unnamed.name()).isEqualTo("tolls");
    assertThat(unnamed.limits("rust")).isEqualTo(new Limits(2, 256, false, false));
    assertThat(unnamed.position(new Cell(0, 2))).isEqualTo("2,0");
  }
}
