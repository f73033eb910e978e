package dev.rookway.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapAdviceTest {
  @ParameterizedTest
  @CsvSource({"16, -Xmx1g", "512, -Xmx1g", "513, -Xmx2g", "8192, -Xmx16g", "18000, -Xmx36g"})
  void theAdviceIsAtLeastTwiceThePresentHeap(long megabytes, String option) {
    assertThat(HeapAdvice.forError(new OutOfMemoryError("Java heap space"), megabytes << 20))
        .contains(megabytes + " MB")
        .endsWith(option);
  }

  @Test
  void aLargerHeapIsNotAdvisedWhereItWouldNotHelp() {
    assertThat(HeapAdvice.forError(new OutOfMemoryError("unable to create native thread"), 1 << 30))
        .isEqualTo("out of memory: unable to create native thread");
  }
}
