package dev.rookway.teavm;

import java.util.stream.IntStream;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Inserts a call at the start of a method that TeaVM compiles. */
public final class CallInserter {
  private CallInserter() {}

  /** Makes a method first hand its leading arguments to a static one. */
  public static void add(MethodHolder method, MethodReference first) {
    Program body = method.getProgram();
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(first);
    call.setArguments(
        IntStream.rangeClosed(1, first.parameterCount())
            .mapToObj(body::variableAt)
            .toArray(Variable[]::new));
    body.basicBlockAt(0).addFirst(call);
  }
}
