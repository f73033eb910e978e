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
  /** The packages that see only a problem file, its example or a message. */
  private static final List<String> COLD =
      List.of(
          "dev.rookway.internal.text",
          "dev.rookway.formats",
          "dev.rookway.judge",
          "dev.rookway.judge.checker",
          "dev.rookway.judge.command",
          "dev.rookway.judge.file",
          "dev.rookway.judge.testcase",
          "dev.rookway.judge.validator");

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

  /** Inlining into cold code only swells the C, and with it the time of the C compiler. */
  @Override
  public InliningFilterFactory getInliningFilter() {
    InliningFilterFactory usual = super.getInliningFilter();
    return caller -> isCold(caller.getClassName()) ? callee -> false : usual.createFilter(caller);
  }

  static boolean isCold(String className) {
    return COLD.contains(className.substring(0, Math.max(0, className.lastIndexOf('.'))));
  }

  private static boolean isSearch(MethodReader method) {
    return method.getOwnerName().startsWith("dev.rookway.internal.");
  }
}
