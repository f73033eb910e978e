package dev.rookway.app.io;

import dev.rookway.formats.BadInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file atomically: into a temporary file beside it, which is then renamed. */
public final class SafeFiles {
  /** What goes into a file. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private SafeFiles() {}

  /**
   * Refuses a file that plainly cannot be written, so that a command can say so before it works.
   *
   * @throws BadInputException naming the file and the cause
   */
  public static void checkWritable(Path file) {
    if (Files.isDirectory(file)) {
      throw refusal(file, "it is a folder");
    }
    Path folder = file.resolveSibling(".").normalize();
    if (!Files.isDirectory(file.resolveSibling("."))) {
      throw refusal(file, "there is no folder " + folder);
    }
    if (!Files.isWritable(Files.exists(file) ? file : file.resolveSibling("."))) {
      throw refusal(file, "no permission");
    }
  }

  /**
   * Makes or replaces a file. If anything fails, the content included, an existing file is left as
   * it was. A replaced file keeps its permissions, and a link to it stays a link.
   *
   * @throws BadInputException naming the file and the cause
   */
  public static void write(Path file, Content content) {
    checkWritable(file);
    try {
      if (!Files.exists(file)) {
        replace(file, content);
      } else if (Files.isRegularFile(file)) {
        replace(file.toRealPath(), content);
      } else {
        // A pipe or a device holds nothing to lose, and must not be replaced by a file.
        fill(file, content, StandardOpenOption.WRITE);
      }
    } catch (AccessDeniedException e) {
      throw refusal(file, "no permission");
    } catch (IOException e) {
      String reason = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
      throw refusal(file, reason == null ? "the file system refused" : reason);
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    // Not Files.createTempFile, whose files only their owner may read.
    String name = ".rookway-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
    Path temporary = file.resolveSibling(name);
    temporary.toFile().deleteOnExit(); // for Ctrl-C, which skips the finally block
    try {
      fill(temporary, content, StandardOpenOption.CREATE_NEW);
      PosixFileAttributeView old = Files.getFileAttributeView(file, PosixFileAttributeView.class);
      if (old != null && Files.exists(file)) {
        Files.setPosixFilePermissions(temporary, old.readAttributes().permissions());
      }
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static void fill(Path file, Content content, OpenOption how) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, how))) {
      content.writeTo(out);
    }
  }

  private static BadInputException refusal(Path file, String reason) {
    return new BadInputException("cannot write " + file + ": " + reason);
  }
}
