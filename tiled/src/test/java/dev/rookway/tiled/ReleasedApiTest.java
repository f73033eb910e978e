package dev.rookway.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rookway.Direction;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * A program that follows the docs of a release keeps linking. This module sees all that they show.
 */
class ReleasedApiTest {
  private static final String TYPE = "type ";

  @Test
  void everyReleasedSignatureRemains() throws IOException {
    List<String> released;
    try (InputStream list = getClass().getResourceAsStream("released-api.txt")) {
      released = new String(list.readAllBytes(), UTF_8).lines().toList();
    }
    List<String> current =
        released.stream()
            .filter(line -> line.startsWith(TYPE))
            .flatMap(line -> signatures(line.split(" ", -1)[1]))
            .toList();

    assertThat(current).isNotEmpty().containsAll(released);
  }

  /** A further constant would break a switch that lists them all, and a new order an ordinal. */
  @Test
  void theDirectionsAreTheReleasedEight() {
    assertThat(Arrays.toString(Direction.values()))
        .isEqualTo("[up, down, left, right, up-left, up-right, down-left, down-right]");
  }

  private static Stream<String> signatures(String name) {
    Class<?> type;
    try {
      type = Class.forName(name);
    } catch (ClassNotFoundException lost) {
      return Stream.empty();
    }
    String header =
        "%s%s is %s and extends %s"
            .formatted(
                TYPE,
                name,
                Modifier.toString(type.getModifiers()),
                type.isInterface() ? "nothing" : type.getSuperclass().getName());
    return Stream.of(
            Stream.of(header),
            Stream.of(type.getDeclaredConstructors()).map(member -> member.toGenericString()),
            Stream.of(type.getDeclaredMethods()).map(member -> member.toGenericString()),
            Stream.of(type.getDeclaredFields()).map(member -> member.toGenericString()))
        .flatMap(lines -> lines)
        .filter(line -> line.startsWith(TYPE) || line.startsWith("public "));
  }
}
