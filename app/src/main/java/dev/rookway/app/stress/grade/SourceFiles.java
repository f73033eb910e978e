package dev.rookway.app.stress.grade;

import dev.rookway.app.cli.Terminal;
import dev.rookway.app.stress.compile.Language;
import dev.rookway.app.stress.testset.FolderFiles;
import dev.rookway.app.stress.testset.TestFolder;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.English;
import dev.rookway.judge.command.InputFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Lists the source files to grade. */
public final class SourceFiles {
  private static final int MAX_NAMED = 10;

  private SourceFiles() {}

  /** Each file once. A folder stands for its sources, and a note names what else is in it. */
  public static List<Path> of(List<Path> arguments, Terminal terminal) {
    Set<Path> sources = new LinkedHashSet<>();
    List<String> passedOver = new ArrayList<>();
    for (Path argument : arguments) {
      if (!Files.exists(argument)) {
        throw InputFile.cannotOpen(false, false).in(argument.toString());
      }
      if (!Files.isDirectory(argument)) {
        sources.add(argument);
        continue;
      }
      for (Path file : FolderFiles.list(argument)) {
        if (Language.ofSource(file.toString()).isPresent()) {
          sources.add(file);
        } else if (!TestFolder.isTestFile(file)) {
          passedOver.add(file.toString());
        }
      }
    }
    if (!passedOver.isEmpty()) {
      terminal.note(
          ("passed over " + English.count(passedOver.size(), "file") + " of no known language: ")
              + String.join(", ", passedOver.subList(0, Math.min(MAX_NAMED, passedOver.size())))
              + (passedOver.size() > MAX_NAMED ? ", ..." : ""));
    }
    if (sources.isEmpty()) {
      throw new BadInputException("found no source file ending in " + Language.ENDINGS);
    }
    return List.copyOf(sources);
  }
}
