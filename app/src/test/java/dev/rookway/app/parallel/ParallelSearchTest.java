package dev.rookway.app.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The trials wait for each other, so a wrong implementation hangs. */
@Timeout(60)
class ParallelSearchTest {
  private final CompletableFuture<String> gate = new CompletableFuture<>();

  @Test
  void theLowestNumberCountsEvenIfItEndsLast() {
    IntFunction<Optional<String>> trial =
        number -> {
          if (number == 5) {
            gate.complete("slow");
            return Optional.of("quick");
          }
          return number == 2 ? Optional.of(gate.join()) : Optional.empty();
        };
    assertThat(ParallelSearch.start(0, 9, 2, () -> true, trial).awaitResult())
        .isEqualTo(new ParallelSearch.Result<>(2, Optional.of("slow")));
  }

  @Test
  void aResultDoesNotWaitForHigherNumbers() {
    CompletableFuture<String> secondBegan = new CompletableFuture<>();
    IntFunction<Optional<String>> trial =
        number -> {
          if (number == 0) {
            return Optional.of(secondBegan.join());
          }
          secondBegan.complete("first");
          return Optional.of(gate.join());
        };
    ParallelSearch<String> search = ParallelSearch.start(0, 9, 2, () -> true, trial);
    assertThat(search.awaitResult().found()).contains("first");
    gate.complete("second");
    assertThat(search.awaitAll().found()).contains("first");
  }

  @Test
  void whenTimeIsUpASuccessBehindAnUnfinishedTrialDoesNotCount() {
    AtomicInteger begun = new AtomicInteger();
    IntFunction<Optional<String>> trial =
        number -> {
          begun.incrementAndGet();
          return Optional.of(number == 3 ? gate.join() : "quick");
        };
    ParallelSearch<String> search = ParallelSearch.start(3, 9, 2, () -> begun.get() < 2, trial);
    assertThat(search.awaitResult()).isEqualTo(new ParallelSearch.Result<>(3, Optional.empty()));
    gate.complete("slow");
    assertThat(search.awaitAll()).isEqualTo(new ParallelSearch.Result<>(3, Optional.of("slow")));
  }

  @Test
  void passesOnWhatATrialThrows() {
    Error thrown = new OutOfMemoryError();
    IntFunction<Optional<String>> trial =
        number -> {
          throw thrown;
        };
    assertThatThrownBy(ParallelSearch.start(0, 9, 2, () -> true, trial)::awaitAll).isSameAs(thrown);
  }
}
