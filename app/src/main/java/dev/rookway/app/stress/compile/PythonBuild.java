package dev.rookway.app.stress.compile;

import dev.rookway.app.io.Resources;
import dev.rookway.app.stress.run.Outcome;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks a Python solution, and tells one that needs another Python from one that is wrong. */
final class PythonBuild {
  /** The copy is in UTF-8, whatever the first two lines declare. */
  private static final Pattern ENCODING =
      Pattern.compile("\\A((?:.*\\R)??\\h*#.*?coding[:=]\\h*)[-\\w.]+");

  private static final String USE_PYTHON_2 =
      "This is Python 2, and it was run as Python 3. 'stress' takes it as a command:"
          + " -- python2 FILE.";
  private static final Pattern PYTHON_2_PRINT = Pattern.compile("Missing parentheses in call to");
  private static final Pattern PYTHON_2_NAME =
      Pattern.compile(
          "NameError: name '(raw_input|xrange|unichr)'|'sys' has no attribute '(maxint)'"
              + "|No module named '(Queue|cStringIO)'");
  private static final Pattern MISSING_MODULE =
      Pattern.compile("ModuleNotFoundError: No module named ('[^']*')");

  private PythonBuild() {}

  static Executable check(BuildFolder folder) {
    Source source = folder.source();
    folder.writeCopy(ENCODING.matcher(source.text()).replaceFirst("$1utf-8"));
    String script = Resources.text(PythonBuild.class, "check.py");
    Outcome outcome = folder.run(List.of(Language.PYTHON.tool(), "-c", script, folder.copy()));
    if (!outcome.succeeded()) {
      List<String> hints = new ArrayList<>(PasteDamage.find(source));
      if (PYTHON_2_PRINT.matcher(outcome.errors()).find()) {
        hints.add(USE_PYTHON_2);
      }
      throw folder.failure(outcome, hints);
    }
    List<String> printed = outcome.output().lines().toList();
    // The source's folder comes last, so a classmate's queue.py cannot hide the library's.
    String modules = printed.get(1) + File.pathSeparator + source.folder();
    return new Executable(
        List.of(printed.get(0), "-B", folder.copy()), Map.of("PYTHONPATH", modules));
  }

  /**
   * Throws a {@link CompileFailure} if a failed run's last line shows that it needs another Python
   * or a module.
   */
  static void checkRunnable(String errors) {
    String lastLine = errors.strip().lines().reduce("", (earlier, later) -> later);
    if (PYTHON_2_NAME.matcher(lastLine).find()) {
      throw new CompileFailure("it needs Python 2", errors.strip(), List.of(USE_PYTHON_2));
    }
    Matcher module = MISSING_MODULE.matcher(lastLine);
    if (module.find()) {
      throw new CompileFailure(
          "it needs the module " + module.group(1) + ", which is not installed here");
    }
  }
}
