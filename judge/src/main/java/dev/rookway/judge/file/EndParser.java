package dev.rookway.judge.file;

import dev.rookway.judge.input.InputFormat.Endpoint;
import dev.rookway.judge.input.InputFormat.Field.Kind;
import org.jspecify.annotations.Nullable;

/** Reads {@code start:} or {@code goal:}: two names, two numbers or a corner. */
final class EndParser {
  private static final String EXPECTED =
      "the names of its row and its column, two numbers, or a corner such as 'top left'";

  private EndParser() {}

  static Endpoint parse(@Nullable Entry entry, boolean isMarked, Fields fields, int origin) {
    if (entry == null) {
      return Endpoint.of(isMarked ? Endpoint.Kind.MARKED : Endpoint.Kind.NONE);
    }
    if (isMarked) {
      throw entry.refusal("the " + entry.key() + " is already marked by a symbol");
    }
    Tokens tokens = new Tokens(entry.single());
    boolean bracketed = tokens.skip("(");
    Endpoint end;
    if (tokens.isAtNumber()) {
      int row = coordinate(tokens, origin);
      tokens.skip(",");
      end = new Endpoint(Endpoint.Kind.FIXED, row, coordinate(tokens, origin));
    } else if (!fields.has(tokens.peek()) && tokens.skip("top")) {
      end = corner(0, tokens);
    } else if (!fields.has(tokens.peek()) && tokens.skip("bottom")) {
      end = corner(Endpoint.LAST, tokens);
    } else {
      boolean isStart = entry.key().equals("start");
      name(isStart ? Kind.START_ROW : Kind.GOAL_ROW, tokens, fields);
      tokens.skip(",");
      name(isStart ? Kind.START_COLUMN : Kind.GOAL_COLUMN, tokens, fields);
      end = Endpoint.of(Endpoint.Kind.GIVEN);
    }
    if (bracketed && !tokens.skip(")")) {
      throw tokens.unexpected("')'");
    }
    tokens.requireEnd();
    return end;
  }

  private static int coordinate(Tokens tokens, int origin) {
    long value = tokens.number(EXPECTED);
    if (value < origin || value > Integer.MAX_VALUE) {
      throw tokens.refusal(value + " is off the board: rows and columns count from " + origin);
    }
    return (int) value - origin;
  }

  private static Endpoint corner(int row, Tokens tokens) {
    tokens.skip("-");
    boolean isLeft = tokens.skip("left");
    if (!isLeft && !tokens.skip("right")) {
      throw tokens.unexpected("'left' or 'right'");
    }
    return new Endpoint(Endpoint.Kind.FIXED, row, isLeft ? 0 : Endpoint.LAST);
  }

  private static void name(Kind kind, Tokens tokens, Fields fields) {
    String name = fields.take(tokens, EXPECTED);
    Kind earlier = fields.kind(name);
    if (earlier == Kind.ROWS || earlier == Kind.COLUMNS || earlier == Kind.SIDE) {
      throw tokens.refusal("'" + name + "' is a side; write a corner as in 'bottom right'");
    }
    fields.assign(name, kind, tokens);
  }
}
