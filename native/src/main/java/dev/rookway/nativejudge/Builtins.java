package dev.rookway.nativejudge;

import org.teavm.interop.Import;
import org.teavm.interop.NoSideEffects;
import org.teavm.interop.Unmanaged;

/** The C compiler's built-ins for bit operations, which TeaVM's library does in a loop. */
@Unmanaged
@NoSideEffects
public final class Builtins {
  private Builtins() {}

  @Import(name = "rookway_trailingZeros")
  public static native int numberOfTrailingZeros(long bits);

  @Import(name = "rookway_leadingZeros")
  public static native int numberOfLeadingZeros(long bits);

  @Import(name = "rookway_leadingZerosOfInt")
  public static native int numberOfLeadingZeros(int bits);

  @Import(name = "__builtin_popcountll")
  public static native int bitCount(long bits);

  @Import(name = "rookway_rotateLeft")
  public static native long rotateLeft(long bits, int count);

  @Import(name = "rookway_reverse")
  public static native long reverse(long bits);
}
