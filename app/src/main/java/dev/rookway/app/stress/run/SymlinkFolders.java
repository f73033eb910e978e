package dev.rookway.app.stress.run;

import dev.rookway.formats.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Temporary folders of symbolic links that stand in for a user's folder. A command finds its
 * relative paths there, {@code ..} included, while the judge's files that it reads and writes are
 * its own.
 */
final class SymlinkFolders {
  private final Workspace workspace;
  private final Map<Path, Path> ancestors = new HashMap<>();

  SymlinkFolders(Workspace workspace) {
    this.workspace = workspace;
  }

  /** A new folder with a link to everything in {@code folder} but these names. */
  Path of(Path folder, List<String> leftOut) throws IOException {
    Path parent = folder.getParent();
    Path copy =
        parent == null
            ? workspace.newFolder("mirror")
            : Files.createTempDirectory(ancestor(parent), "mirror");
    String[] names = folder.toFile().list();
    for (String name : names == null ? new String[0] : names) {
      if (leftOut.stream().noneMatch(name::equalsIgnoreCase)) {
        link(copy.resolve(name), folder.resolve(name));
      }
    }
    return copy;
  }

  private synchronized Path ancestor(Path folder) throws IOException {
    Path copy = ancestors.get(folder);
    if (copy == null) {
      copy = of(folder, List.of());
      ancestors.put(folder, copy);
    }
    return copy;
  }

  private static void link(Path link, Path target) {
    try {
      Files.createSymbolicLink(link, target);
    } catch (IOException | UnsupportedOperationException e) {
      throw new BadInputException(
          "this judge's files need links in the temporary folder, which this system refuses;"
              + " give the source file in place of the command");
    }
  }
}
