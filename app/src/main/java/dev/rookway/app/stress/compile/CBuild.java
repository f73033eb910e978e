package dev.rookway.app.stress.compile;

import dev.rookway.app.stress.run.Outcome;
import dev.rookway.app.stress.run.Outcome.Ending;
import dev.rookway.app.stress.run.Tools;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compiles C or C++ in the first dialect that takes it, since judges offer many, old and new. */
final class CBuild {
  /** Each later one frees names that the standard took, such as {@code size}, or has gets. */
  private static final List<String> CPP_DIALECTS =
      List.of(
          "-std=gnu++2a",
          "-std=gnu++17",
          "-std=gnu++14",
          "-std=gnu++11 -fpermissive -Wno-narrowing",
          "-std=gnu++98 -fpermissive",
          "-std=gnu++2b");

  private static final List<String> C_DIALECTS =
      List.of("-std=gnu11", "-std=gnu99 -fgnu89-inline -fpermissive", "-std=gnu2x");

  private static final String SANITISERS =
      "-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

  /** For static arrays of over 2 GB, which cost only as much as is touched. */
  private static final String HUGE_ARRAYS = "-mcmodel=medium";

  private static final int MAX_FIX_ROUNDS = 3;

  private final BuildFolder folder;
  private final Language language;
  private final LegacyFixes fixes;
  private final List<String> extraOptions = new ArrayList<>();

  CBuild(BuildFolder folder) {
    this.folder = folder;
    this.language = folder.source().language();
    this.fixes = new LegacyFixes(folder.source());
  }

  Executable compile() {
    List<String> dialects = language == Language.C ? C_DIALECTS : CPP_DIALECTS;
    Outcome first = attempt(dialects.get(0));
    if (first.succeeded()) {
      return executable(dialects.get(0), List.of());
    }
    List<String> damage = PasteDamage.find(folder.source());
    if (damage.isEmpty() && first.ending() == Ending.EXITED) {
      for (String dialect : dialects.subList(1, dialects.size())) {
        if (attempt(dialect).succeeded()) {
          String note = "It needs " + dialect + ", so choose that version on the judge.";
          return executable(dialect, List.of(note));
        }
      }
    }
    throw folder.failure(first, damage);
  }

  /** Compiles, and again while the messages show something that {@link LegacyFixes} can fix. */
  private Outcome attempt(String dialect) {
    Outcome outcome = compileTo("solution.exe", "-O2 " + dialect);
    for (int round = 0; round < MAX_FIX_ROUNDS && applyFixes(outcome.errors()); round++) {
      outcome = compileTo("solution.exe", "-O2 " + dialect);
    }
    return outcome;
  }

  private boolean applyFixes(String messages) {
    if (messages.contains("relocation truncated") && !extraOptions.contains(HUGE_ARRAYS)) {
      return extraOptions.add(HUGE_ARRAYS);
    }
    return fixes.avoidClashes(messages) || fixes.addReturns(messages);
  }

  private Outcome compileTo(String binary, String options) {
    folder.writeCopy(fixes.fixedText());
    List<String> command = new ArrayList<>(List.of(language.tool()));
    command.addAll(List.of(options.split(" ")));
    command.addAll(extraOptions);
    command.addAll(
        List.of(
            Executable.DEFINE_ONLINE_JUDGE,
            "-Wno-unused-result",
            "-iquote",
            folder.source().folder().toString()));
    command.addAll(List.of("-o", folder.file(binary), folder.copy(), "-lm"));
    if (Tools.ON_WINDOWS) {
      // There the stack's size is fixed by the linker.
      command.add("-Wl,--stack=" + (256 << 20));
    }
    return folder.run(command);
  }

  private Executable executable(String dialect, List<String> dialectNotes) {
    List<String> notes = new ArrayList<>(dialectNotes);
    notes.addAll(fixes.notes());
    return new Executable(
        List.of(folder.file("solution.exe")),
        Map.of(),
        notes,
        () ->
            compileTo("sanitised.exe", SANITISERS + " " + dialect).succeeded()
                ? Optional.of(folder.file("sanitised.exe"))
                : Optional.empty());
  }
}
