package dev.rookway.app.stress;

/** The kinds of fault. */
enum Verdict {
  WRONG_ANSWER("wrong-answer", "Wrong answer"),
  CRASH("crash", "Crash"),
  TOO_SLOW("too-slow", "Too slow");

  /** The name in JSON. */
  final String key;

  final String title;

  Verdict(String key, String title) {
    this.key = key;
    this.title = title;
  }
}
