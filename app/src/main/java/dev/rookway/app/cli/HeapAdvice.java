package dev.rookway.app.cli;

/** What to tell someone whose job did not fit in memory. */
public final class HeapAdvice {
  private HeapAdvice() {}

  /** Suggests twice the heap, in whole gigabytes. */
  public static String of(long heapBytes) {
    return "if the machine has more, allow it with, for example, JAVA_OPTS=-Xmx"
        + (((2 * heapBytes - 1) >> 30) + 1)
        + "g";
  }

  /** Suggests a larger heap, unless it was not the heap that ran out. */
  public static String forError(OutOfMemoryError error, long heapBytes) {
    String cause = String.valueOf(error.getMessage());
    if (!cause.contains("heap space") && !cause.contains("GC overhead")) {
      return "out of memory: " + cause;
    }
    return "the board does not fit in " + (heapBytes >> 20) + " MB of memory; " + of(heapBytes);
  }
}
