package dev.rookway.nativejudge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rookway.judge.command.InputFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.teavm.interop.Address;
import org.teavm.interop.Import;

/** The process's arguments, streams and end, through the functions in {@code judge.c}. */
final class Posix {
  private Posix() {}

  /** A system call that failed. The message is the system's. */
  static final class CallFailure extends IOException {
    private static final long serialVersionUID = 1;

    private final int error;

    private CallFailure(int error) {
      super(text(reason(error)));
      this.error = error;
    }

    boolean isClosedPipe() {
      return Posix.isClosedPipe(error);
    }
  }

  static List<String> arguments() {
    List<String> words = new ArrayList<>();
    for (int i = 0; i < argumentCount(); i++) {
      words.add(text(argument(i)));
    }
    return words;
  }

  static InputStream standardInput() {
    return new DescriptorInput(0);
  }

  /** Opens the file that an argument names, by the argument's own bytes, whatever they encode. */
  static InputStream openArgument(int index) {
    int descriptor = open(index);
    if (descriptor < 0 || isFolder(index)) {
      throw InputFile.cannotOpen(exists(index), isFolder(index));
    }
    return new DescriptorInput(descriptor);
  }

  static OutputStream standardOutput() {
    return new DescriptorOutput(1);
  }

  static OutputStream standardError() {
    return new DescriptorOutput(2);
  }

  private static final class DescriptorInput extends InputStream {
    private final int descriptor;

    DescriptorInput(int descriptor) {
      this.descriptor = descriptor;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int count = checked(Posix.read(descriptor, Address.ofData(bytes), offset, length));
      return count == 0 && length > 0 ? -1 : count;
    }
  }

  private static final class DescriptorOutput extends OutputStream {
    private final int descriptor;

    DescriptorOutput(int descriptor) {
      this.descriptor = descriptor;
    }

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      for (int done = 0; done < length; ) {
        done +=
            checked(Posix.write(descriptor, Address.ofData(bytes), offset + done, length - done));
      }
    }
  }

  private static int checked(int result) throws CallFailure {
    if (result < 0) {
      throw new CallFailure(-result);
    }
    return result;
  }

  private static String text(Address string) {
    byte[] bytes = new byte[length(string)];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = string.add(i).getByte();
    }
    return new String(bytes, UTF_8);
  }

  @Import(name = "_exit")
  static native void exit(int status);

  @Import(name = "strlen")
  private static native int length(Address string);

  @Import(name = "rookway_argumentCount")
  private static native int argumentCount();

  @Import(name = "rookway_argument")
  private static native Address argument(int index);

  @Import(name = "rookway_open")
  private static native int open(int argument);

  @Import(name = "rookway_exists")
  static native boolean exists(int argument);

  @Import(name = "rookway_isFolder")
  private static native boolean isFolder(int argument);

  @Import(name = "rookway_read")
  private static native int read(int descriptor, Address bytes, int offset, int length);

  @Import(name = "rookway_write")
  private static native int write(int descriptor, Address bytes, int offset, int length);

  @Import(name = "rookway_reason")
  private static native Address reason(int error);

  @Import(name = "rookway_isClosedPipe")
  private static native boolean isClosedPipe(int error);
}
