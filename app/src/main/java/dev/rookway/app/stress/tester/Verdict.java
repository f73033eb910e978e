package dev.rookway.app.stress.tester;

/** The kinds of fault. */
public enum Verdict {
  WRONG_ANSWER("wrong-answer", "Wrong answer"),
  CRASH("crash", "Crash"),
  TOO_SLOW("too-slow", "Too slow");

  /** The name in JSON. */
  public final String key;

  public final String title;

  Verdict(String key, String title) {
    this.key = key;
    this.title = title;
  }
}
