package dev.rookway.nativejudge.build;

import dev.rookway.nativejudge.Heap;
import dev.rookway.teavm.CallInserter;
import org.teavm.interop.Address;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.runtime.RuntimeClass;

/** Changes to the part of TeaVM's runtime for C that is written in Java. */
final class RuntimeRepair implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    switch (type.getName()) {
      case "org.teavm.runtime.Allocator" -> checkArraySizes(type);
      case "org.teavm.runtime.ExceptionHandling" -> printNoStack(type, context);
      case "java.nio.ByteBufferNative" -> loadLongsAtOnce(type, context);
      default -> {}
    }
  }

  private static void checkArraySizes(ClassHolder allocator) {
    CallInserter.add(
        allocator.getMethod(
            new MethodDescriptor("allocateArray", RuntimeClass.class, int.class, Address.class)),
        new MethodReference(Heap.class, "requireRoom", RuntimeClass.class, int.class, void.class));
  }

  /** The collector would print the stack before it says that memory has run out. */
  private static void printNoStack(ClassHolder handling, ClassHolderTransformerContext context) {
    MethodHolder method = handling.getMethod(new MethodDescriptor("printStack", void.class));
    ProgramEmitter.create(method, context.getHierarchy()).exit();
  }

  /** TeaVM's load is undefined when unaligned, and too large a method to go into its caller. */
  private static void loadLongsAtOnce(ClassHolder buffer, ClassHolderTransformerContext context) {
    MethodHolder method = buffer.getMethod(new MethodDescriptor("getLong", int.class, long.class));
    ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
    ValueEmitter self = body.var(0, buffer);
    ValueEmitter bytes = self.getField("address", Address.class);
    ValueEmitter swap = self.getField("swap", boolean.class);
    body.invoke(Heap.class, "eightBytes", long.class, bytes, body.var(1, int.class), swap)
        .returnValue();
  }
}
