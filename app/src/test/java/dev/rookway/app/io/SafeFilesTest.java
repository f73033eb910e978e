package dev.rookway.app.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rookway.formats.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SafeFilesTest {
  @TempDir Path folder;

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("a.svg"), "old");
    SafeFiles.Content failing =
        out -> {
          out.write(new byte[100_000]);
          throw new IOException("No space left on device");
        };
    assertThatThrownBy(() -> SafeFiles.write(file, failing))
        .isInstanceOf(BadInputException.class)
        .hasMessage("cannot write " + file + ": No space left on device");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a.svg");
  }

  @Test
  void aFailureInTheContentMakesNoFile() {
    SafeFiles.Content failing =
        out -> {
          throw new OutOfMemoryError();
        };
    assertThatThrownBy(() -> SafeFiles.write(folder.resolve("a.svg"), failing))
        .isInstanceOf(OutOfMemoryError.class);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aFolderOrAMissingFolderIsRefusedByName() {
    assertThatThrownBy(() -> SafeFiles.checkWritable(folder))
        .hasMessageEndingWith("it is a folder");
    assertThatThrownBy(() -> SafeFiles.checkWritable(folder.resolve("no/a.svg")))
        .hasMessageEndingWith("there is no folder " + folder.resolve("no"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReplacedFileKeepsItsPermissionsAndItsLinks() throws IOException {
    Path file = Files.writeString(folder.resolve("a.svg"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.svg"), file);
    SafeFiles.write(link, out -> out.write('x'));
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("x");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aNewFileHasTheUsualPermissions() throws IOException {
    Path file = folder.resolve("a.svg");
    SafeFiles.write(file, out -> out.write('x'));
    assertThat(Files.getPosixFilePermissions(file))
        .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("usual"))));
  }
}
