package dev.rookway.judge.answer;

import dev.rookway.formats.BadInputException;
import dev.rookway.judge.input.Instance;
import dev.rookway.judge.input.JudgeMessage;
import java.util.List;

/**
 * A sum of products, such as {@code open cells - moves - 1}.
 *
 * @param source as the problem file has it
 */
public record Formula(String source, List<Term> terms) implements AnswerLine {
  /**
   * Far enough below {@code Long.MAX_VALUE} that the rounding of a {@code double} cannot matter.
   */
  private static final double LARGEST = 9e18;

  /**
   * A product.
   *
   * @param numbers indexes into {@link Instance#numbers}
   */
  public record Term(long factor, List<Quantity> quantities, List<Integer> numbers) {}

  public static Formula of(long constant) {
    return new Formula(Long.toString(constant), List.of(new Term(constant, List.of(), List.of())));
  }

  long value(QuantityCache quantities) {
    long sum = 0;
    for (Term term : terms) {
      long product = term.factor;
      for (Quantity quantity : term.quantities) {
        product = times(product, quantities.of(quantity));
      }
      for (int number : term.numbers) {
        product = times(product, quantities.number(number));
      }
      requireFit((double) sum + (double) product);
      sum += product;
    }
    return sum;
  }

  private long times(long first, long second) {
    requireFit((double) first * (double) second);
    return first * second;
  }

  private void requireFit(double value) {
    if (Math.abs(value) > LARGEST) {
      throw new BadInputException(JudgeMessage.OVERFLOW.with(source));
    }
  }

  /** Whether it is the same for every case. */
  public boolean isConstant() {
    for (Term term : terms) {
      if (!term.quantities.isEmpty() || !term.numbers.isEmpty()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean is(Quantity quantity) {
    Term term = terms.get(0);
    return terms.size() == 1
        && term.factor == 1
        && term.quantities.equals(List.of(quantity))
        && term.numbers.isEmpty();
  }

  @Override
  public String text(QuantityCache quantities) {
    return Long.toString(value(quantities));
  }

  @Override
  public boolean uses(Quantity quantity) {
    for (Term term : terms) {
      if (term.quantities.contains(quantity)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String describe() {
    for (Quantity quantity : Quantity.values()) {
      if (is(quantity)) {
        return quantity.meaning();
      }
    }
    return source;
  }
}
