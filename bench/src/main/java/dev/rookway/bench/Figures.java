package dev.rookway.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/** Some measurements of one thing. */
public final class Figures {
  private final List<Double> values = new ArrayList<>();

  /** Adds a value, and returns it. */
  public double add(double value) {
    values.add(value);
    return value;
  }

  public double median() {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  public double geometricMean() {
    return Math.exp(values.stream().mapToDouble(Math::log).average().orElse(Double.NaN));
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

  public static String times(double ratio) {
    return format(ratio) + "×";
  }
}
