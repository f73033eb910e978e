package dev.rookway.app.stress.testset;

import dev.rookway.app.parallel.Budget;
import dev.rookway.judge.Limits;
import dev.rookway.judge.Problem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Where a judge wants the files of a test set. */
public enum TestLayout {
  PLAIN,
  KATTIS,
  DOMJUDGE,
  HUSTOJ;

  /** The package format's usual limit of 8 MB is too close to a full-size table. */
  private static final int OUTPUT_MEGABYTES = 32;

  public String input(String test) {
    return place(test) + ".in";
  }

  public String answer(String test) {
    return place(test) + (this == HUSTOJ ? ".out" : ".ans");
  }

  private String place(String test) {
    if (!isPackage()) {
      return test;
    }
    return (test.endsWith("-example") ? "data/sample/" : "data/secret/") + test;
  }

  /** Both take the ICPC problem package format, and each passes over the other's extras. */
  private boolean isPackage() {
    return this == KATTIS || this == DOMJUDGE;
  }

  /** The files that it needs besides the tests, by name. */
  public Map<String, String> settings(Problem problem) {
    Map<String, String> files = new LinkedHashMap<>();
    if (isPackage()) {
      Limits limits = problem.limits("c++");
      files.put(
          "problem.yaml",
          String.join(
              "\n",
              "name: '" + problem.name().replace("'", "''") + "'",
              "validation: " + (hasManyAnswers(problem) ? "custom" : "default"),
              "limits:",
              "  memory: " + limits.megabytes(),
              "  output: " + OUTPUT_MEGABYTES + "\n"));
      files.put("domjudge-problem.ini", "timelimit = " + Budget.format(limits.seconds()) + "\n");
    }
    return files;
  }

  /** Sentences on what is left for the user to do. */
  public List<String> advice(Problem problem) {
    String upload =
        switch (this) {
          case PLAIN -> "";
          case KATTIS ->
              "Kattis also wants problem_statement/, input_validators/ and submissions/accepted/.";
          case DOMJUDGE -> "Zip what is in the folder, and import the archive as a problem.";
          case HUSTOJ -> "Put the files in the problem's test data folder.";
        };
    String where =
        switch (this) {
          case PLAIN -> "";
          case KATTIS, DOMJUDGE -> ", in output_validators/";
          case HUSTOJ -> ", as its special judge (spj)";
        };
    String checker =
        hasManyAnswers(problem)
            ? "Any shortest route is right, and each answer holds only one."
                + (" The judge needs a checker that plays the route" + where + ".")
            : "";
    return List.of(upload, checker).stream().filter(sentence -> !sentence.isEmpty()).toList();
  }

  private static boolean hasManyAnswers(Problem problem) {
    return problem.hasAnswer() && problem.answer().directions().isPresent();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
