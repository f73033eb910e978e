package dev.rookway;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Runs a test on instrumented copies of all of the module's classes, which count their steps. A
 * step is a jump back in a loop, or 64 elements of an array that is allocated, copied or filled, or
 * one element that is sorted. Other work inside the JDK is not counted.
 *
 * <p>There is one counter, so tests that use it must not run at the same time as each other.
 */
public final class StepCounter implements InvocationInterceptor {
  private static final int ELEMENTS_PER_STEP = 64;
  private static final ClassLoader LOADER = new InstrumentingLoader();

  private static long steps;

  /** The steps that the product takes for an action. */
  public static long stepsOf(Runnable action) {
    long before = steps;
    action.run();
    return steps - before;
  }

  // Called by the instrumented code.

  public static void step() {
    steps++;
  }

  public static void written(int elements) {
    steps += elements / ELEMENTS_PER_STEP;
  }

  public static void allocated(Object array) {
    written(Array.getLength(array));
  }

  public static void sorted(int elements) {
    steps += elements;
  }

  @Override
  public void interceptTestMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    invocation.skip();
    Class<?> copy = LOADER.loadClass(call.getTargetClass().getName());
    var constructor = copy.getDeclaredConstructor();
    Method original = call.getExecutable();
    Method method = copy.getDeclaredMethod(original.getName(), original.getParameterTypes());
    constructor.setAccessible(true);
    method.setAccessible(true);
    try {
      method.invoke(constructor.newInstance(), call.getArguments().toArray());
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    interceptTestMethod(invocation, call, context);
  }

  /** Defines its own copy of each class of the module, and instruments those that are no tests. */
  private static final class InstrumentingLoader extends ClassLoader {
    private final String testClasses =
        StepCounter.class.getProtectionDomain().getCodeSource().getLocation().toString();

    InstrumentingLoader() {
      super(StepCounter.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      if (!name.startsWith("dev.rookway.") || name.equals(StepCounter.class.getName())) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      URL file = getResource(name.replace('.', '/') + ".class");
      try (InputStream in = file.openStream()) {
        byte[] code =
            file.toString().startsWith(testClasses)
                ? in.readAllBytes()
                : instrument(new ClassReader(in));
        return defineClass(name, code, 0, code.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }

    private static byte[] instrument(ClassReader reader) {
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      reader.accept(
          new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] exceptions) {
              return new CountingMethod(
                  super.visitMethod(access, name, descriptor, signature, exceptions));
            }
          },
          0);
      return writer.toByteArray();
    }
  }

  private static final class CountingMethod extends MethodVisitor {
    /** A local variable that is past those of any method. */
    private static final int SPARE_LOCAL = 100;

    private final Set<Label> passed = new HashSet<>();

    CountingMethod(MethodVisitor target) {
      super(Opcodes.ASM9, target);
    }

    @Override
    public void visitLabel(Label label) {
      passed.add(label);
      super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label label) {
      if (passed.contains(label)) {
        call("step", "()V");
      }
      super.visitJumpInsn(opcode, label);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
      super.visitIntInsn(opcode, operand);
      if (opcode == Opcodes.NEWARRAY) {
        countNewArray();
      }
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
      super.visitTypeInsn(opcode, type);
      if (opcode == Opcodes.ANEWARRAY) {
        countNewArray();
      }
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      boolean isArrays = owner.equals("java/util/Arrays");
      if (name.equals("arraycopy")) {
        super.visitInsn(Opcodes.DUP);
        call("written", "(I)V");
      } else if (isArrays && (name.equals("fill") || name.equals("sort"))) {
        countRange(Type.getArgumentTypes(descriptor), name.equals("fill") ? "written" : "sorted");
      }
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
      if (isArrays ? name.startsWith("copyOf") : owner.startsWith("[") && name.equals("clone")) {
        countNewArray();
      }
    }

    private void countNewArray() {
      super.visitInsn(Opcodes.DUP);
      call("allocated", "(Ljava/lang/Object;)V");
    }

    /** The arguments on the stack begin with an array, and if there are three or more, a range. */
    private void countRange(Type[] arguments, String counter) {
      for (int i = arguments.length - 1; i >= 0; i--) {
        super.visitVarInsn(arguments[i].getOpcode(Opcodes.ISTORE), SPARE_LOCAL + 2 * i);
      }
      if (arguments.length >= 3) {
        super.visitVarInsn(Opcodes.ILOAD, SPARE_LOCAL + 4);
        super.visitVarInsn(Opcodes.ILOAD, SPARE_LOCAL + 2);
        super.visitInsn(Opcodes.ISUB);
      } else {
        super.visitVarInsn(Opcodes.ALOAD, SPARE_LOCAL);
        super.visitInsn(Opcodes.ARRAYLENGTH);
      }
      call(counter, "(I)V");
      for (int i = 0; i < arguments.length; i++) {
        super.visitVarInsn(arguments[i].getOpcode(Opcodes.ILOAD), SPARE_LOCAL + 2 * i);
      }
    }

    private void call(String name, String descriptor) {
      super.visitMethodInsn(
          Opcodes.INVOKESTATIC, Type.getInternalName(StepCounter.class), name, descriptor, false);
    }
  }
}
