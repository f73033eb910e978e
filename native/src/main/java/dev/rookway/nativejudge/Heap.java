package dev.rookway.nativejudge;

import org.teavm.interop.Address;
import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;
import org.teavm.runtime.GC;
import org.teavm.runtime.RuntimeClass;

/** The methods that {@code RuntimeRepair} makes TeaVM's runtime call. */
@Unmanaged
public final class Heap {
  private Heap() {}

  /** Prints a message and ends the program. */
  @Import(name = "rookway_outOfMemory")
  public static native void outOfMemory();

  /** TeaVM works out an array's bytes in 32 bits, and would make a huge array a small one. */
  public static void requireRoom(RuntimeClass arrayType, int length) {
    RuntimeClass item = arrayType.itemType;
    long itemBytes = RuntimeClass.isPrimitive(item) ? item.size : Address.sizeOf();
    if (length < 0 || length * itemBytes > GC.maxAvailableBytes()) {
      outOfMemory();
    }
  }

  /** One load at any alignment, in the machine's byte order unless swapped. */
  @Import(name = "rookway_eightBytes")
  public static native long eightBytes(Address bytes, int at, boolean swap);
}
