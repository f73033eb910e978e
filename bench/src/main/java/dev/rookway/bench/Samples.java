package dev.rookway.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/** Repeated measurements of one quantity, and their statistics. */
final class Samples {
  /** Caps a speed-up, so that one outlier cannot dominate a mean. */
  private static final double CAP = 50;

  private final List<Double> values = new ArrayList<>();

  /** Adds a value, and returns it. */
  double add(double value) {
    values.add(value);
    return value;
  }

  double median() {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  /**
   * For speed-ups: the geometric mean, in which none counts for more than the cap, and the worst.
   */
  String summary() {
    double logs =
        values.stream()
            .mapToDouble(value -> Math.log(Math.min(CAP, value)))
            .average()
            .orElse(Double.NaN);
    double worst = values.stream().mapToDouble(Double::doubleValue).min().orElse(Double.NaN);
    return times(Math.exp(logs)) + " (worst " + times(worst) + ")";
  }

  double max() {
    return values.stream().mapToDouble(Double::doubleValue).max().orElse(Double.NaN);
  }

  /** Three significant digits: no measurement here deserves more. */
  static String format(double value) {
    return Double.isNaN(value)
        ? "-"
        : BigDecimal.valueOf(value).round(new MathContext(3)).toPlainString();
  }

  static String times(double ratio) {
    return format(ratio) + "×";
  }
}
