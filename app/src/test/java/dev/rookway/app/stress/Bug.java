package dev.rookway.app.stress;

import static dev.rookway.app.stress.Verdict.CRASH;
import static dev.rookway.app.stress.Verdict.TOO_SLOW;
import static dev.rookway.app.stress.Verdict.WRONG_ANSWER;

/** A mistake that can be planted in {@link PlainSolver}, and what a hunt should make of it. */
enum Bug {
  DASH_STOPS_AT_VISITED(WRONG_ANSWER, true, "visited cell"),
  DASH_IGNORES_K(WRONG_ANSWER, true, "any length"),
  DASH_FALLS_SHORT(WRONG_ANSWER, true, "shorter than K"),
  DASH_MISSES_START_ON_GOAL(WRONG_ANSWER, true, ""),
  DASH_SWAPS_SIDES(CRASH, true, ""),
  DASH_SMALL_QUEUE(CRASH, false, ""),
  DASH_SHORT_DISTANCES(WRONG_ANSWER, false, ""),
  DASH_RESCANS_RAYS(TOO_SLOW, false, ""),
  CANNON_MISSES_LAST_ROW_CAPTURES(WRONG_ANSWER, true, ""),
  CANNON_MISSES_FIRST_COLUMN_CAPTURES(WRONG_ANSWER, true, ""),
  CANNON_PRINTS_MINUS_ONE(WRONG_ANSWER, true, "were -1"),
  CANNON_FORGETS_TO_COUNT_START(WRONG_ANSWER, true, "start did not count"),
  CANNON_CAPTURES_ONLY_NEXT_TO_SCREEN(WRONG_ANSWER, true, ""),
  CANNON_STOPS_AT_VISITED(WRONG_ANSWER, true, ""),
  CANNON_RESCANS_RAYS(TOO_SLOW, false, ""),
  SLIDE_MUST_STOP_ON_GOAL(WRONG_ANSWER, true, "stop on the goal"),
  SLIDE_PRINTS_MOVES(WRONG_ANSWER, true, "asked for moves"),
  SLIDE_STOPS_AT_VISITED(WRONG_ANSWER, true, ""),
  SLIDE_PRINTS_MINUS_TWO(WRONG_ANSWER, true, "");

  final Verdict verdict;

  /** Whether a board of 16 cells or fewer shows it. */
  final boolean showsSmall;

  /** Words of the hint that it should get, if any. */
  final String hint;

  Bug(Verdict verdict, boolean showsSmall, String hint) {
    this.verdict = verdict;
    this.showsSmall = showsSmall;
    this.hint = hint;
  }

  String problem() {
    return name().substring(0, name().indexOf('_'));
  }
}
