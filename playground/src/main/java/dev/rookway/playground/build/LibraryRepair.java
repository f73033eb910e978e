package dev.rookway.playground.build;

import java.util.BitSet;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/**
 * Replaces, as TeaVM compiles them, the methods of its class library that differ from the JDK's.
 * {@code AgreementIT} shows whether a version after 0.16 can do without this.
 */
public final class LibraryRepair implements ClassHolderTransformer {
  /** TeaVM makes the instance; the pom names it. */
  public LibraryRepair() {}

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(BitSet.class.getName())) {
      redirect(type, BitSet.class, "toLongArray", long[].class, context);
    } else if (type.getName().equals(String.class.getName())) {
      redirect(type, String.class, "isBlank", boolean.class, context);
    }
  }

  private static void redirect(
      ClassHolder type,
      Class<?> owner,
      String name,
      Class<?> result,
      ClassHolderTransformerContext context) {
    MethodHolder method = type.getMethod(new MethodDescriptor(name, result));
    ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
    body.invoke(Replacements.class, name, result, body.var(0, owner)).returnValue();
  }

  /** A class of their own, so that none of the compiler goes into the page. */
  public static final class Replacements {
    private Replacements() {}

    /** TeaVM's sign-extends half a word, which garbles any board over 31 columns wide. */
    public static long[] toLongArray(BitSet bits) {
      byte[] bytes = bits.toByteArray();
      long[] words = new long[(bytes.length + 7) / 8];
      for (int i = 0; i < bytes.length; i++) {
        words[i / 8] |= (bytes[i] & 0xFFL) << (i % 8 * 8);
      }
      return words;
    }

    /** TeaVM's does not count a tab as blank. */
    public static boolean isBlank(String text) {
      return text.strip().isEmpty();
    }
  }
}
