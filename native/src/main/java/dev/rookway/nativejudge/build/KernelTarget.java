package dev.rookway.nativejudge.build;

import java.util.List;
import org.teavm.backend.c.CTarget;
import org.teavm.backend.c.TeaVMCHost;
import org.teavm.backend.c.generate.CNameProvider;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.optimization.InliningFilterFactory;

/**
 * TeaVM's target for C, without the checks for null and of indexes in the searches. Those run on a
 * board that has been accepted, and the JVM's tests run them with the checks. Readers keep theirs.
 */
// TeaVM's plugins find a target by the interfaces that its own class names.
final class KernelTarget extends CTarget implements TeaVMCHost {
  private static final List<String> HOT =
      List.of(
          "dev.rookway.internal.",
          "dev.rookway.formats.text.TextCursor",
          "dev.rookway.formats.text.DistanceRows",
          "dev.rookway.judge.input.WallBits",
          "java.nio.",
          "java.util.BitSet",
          "org.teavm.runtime.");

  KernelTarget() {
    super(new CNameProvider());
    setObfuscated(true); // leaves out the tables of stack traces
  }

  @Override
  public void beforeInlining(Program program, MethodReader method) {
    if (!isSearch(method)) {
      super.beforeInlining(program, method);
    }
  }

  @Override
  public void beforeOptimizations(Program program, MethodReader method) {
    if (!isSearch(method)) {
      super.beforeOptimizations(program, method);
    }
  }

  /**
   * Only code that runs for every cell gains from inlining. Elsewhere it only swells the C, and
   * with it the time of the C compiler.
   */
  @Override
  public InliningFilterFactory getInliningFilter() {
    InliningFilterFactory usual = super.getInliningFilter();
    return caller ->
        HOT.stream().anyMatch(caller.getClassName()::startsWith)
            ? usual.createFilter(caller)
            : callee -> false;
  }

  private static boolean isSearch(MethodReader method) {
    return method.getOwnerName().startsWith("dev.rookway.internal.");
  }
}
