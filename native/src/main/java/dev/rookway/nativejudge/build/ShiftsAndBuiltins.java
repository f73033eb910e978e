package dev.rookway.nativejudge.build;

import dev.rookway.nativejudge.Builtins;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Masks shift counts as Java does, and replaces calls to the bit methods of {@code Long} and {@code
 * Integer} by {@link Builtins}.
 */
final class ShiftsAndBuiltins implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (!method.hasProgram()) {
        continue;
      }
      for (BasicBlock block : method.getProgram().getBasicBlocks()) {
        for (Instruction instruction : block) {
          if (instruction instanceof BinaryInstruction shift && isShift(shift.getOperation())) {
            maskCount(shift);
          } else if (instruction instanceof InvokeInstruction call) {
            useBuiltin(call, context.getHierarchy());
          }
        }
      }
    }
  }

  private static boolean isShift(BinaryOperation operation) {
    return operation == BinaryOperation.SHIFT_LEFT
        || operation == BinaryOperation.SHIFT_RIGHT
        || operation == BinaryOperation.SHIFT_RIGHT_UNSIGNED;
  }

  /** Java takes the count modulo the width, and the kernels rely on it. C leaves it undefined. */
  private static void maskCount(BinaryInstruction shift) {
    Program program = shift.getProgram();
    IntegerConstantInstruction mask = new IntegerConstantInstruction();
    mask.setConstant(shift.getOperandType() == NumericOperandType.LONG ? 63 : 31);
    mask.setReceiver(program.createVariable());
    BinaryInstruction count = new BinaryInstruction(BinaryOperation.AND, NumericOperandType.INT);
    count.setFirstOperand(shift.getSecondOperand());
    count.setSecondOperand(mask.getReceiver());
    count.setReceiver(program.createVariable());
    shift.insertPrevious(mask);
    shift.insertPrevious(count);
    shift.setSecondOperand(count.getReceiver());
  }

  private static void useBuiltin(InvokeInstruction call, ClassHierarchy classes) {
    String owner = call.getMethod().getClassName();
    MethodReference builtin =
        new MethodReference(Builtins.class.getName(), call.getMethod().getDescriptor());
    if ((owner.equals(Long.class.getName()) || owner.equals(Integer.class.getName()))
        && classes.resolve(builtin) != null) {
      call.setMethod(builtin);
    }
  }
}
