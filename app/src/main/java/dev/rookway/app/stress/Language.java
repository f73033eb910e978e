package dev.rookway.app.stress;

import dev.rookway.formats.BadInputException;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The languages whose source files can be tested. */
enum Language {
  CPP("C++", ".cpp .cc .cxx", "g++ clang++ c++"),
  C("C", ".c", "gcc clang cc"),
  JAVA("Java", ".java", "javac"),
  PYTHON("Python", ".py", "python3 python"),
  RUST("Rust", ".rs", "rustc");

  private final String title;
  private final String endings;
  private final String tools;

  /** The tools are in order of preference. */
  Language(String title, String endings, String tools) {
    this.title = title;
    this.endings = endings;
    this.tools = tools;
  }

  static Language of(String source) {
    String name = source.toLowerCase(Locale.ROOT);
    for (Language language : values()) {
      if (words(language.endings).stream().anyMatch(name::endsWith)) {
        return language;
      }
    }
    throw new BadInputException(
            "expected a source file ending in .cpp, .c, .java, .py or .rs;"
                + " to test a command, put -- before it")
        .in(source);
  }

  /** Judges give these two the plain time limit, and sometimes give the others more. */
  boolean isC() {
    return this == C || this == CPP;
  }

  /** The path of the compiler, or of the interpreter. */
  String tool() {
    String folders = Objects.requireNonNullElse(System.getenv("PATH"), "");
    if (this == JAVA) {
      folders = JavaSource.TOOLS + File.pathSeparator + folders;
    }
    return toolIn(folders);
  }

  /** Looks through a list of folders in the form of {@code PATH}. */
  String toolIn(String folders) {
    for (String tool : words(tools)) {
      for (String folder : folders.split(File.pathSeparator, -1)) {
        for (String name : List.of(tool, tool + ".exe")) {
          File file = new File(folder, name);
          if (file.isFile() && file.canExecute()) {
            return file.getAbsolutePath();
          }
        }
      }
    }
    throw new BadInputException(
        (title + " needs " + String.join(" or ", words(tools)) + ", which is not on the PATH;")
            + " install it, or build the program yourself and put its command after --");
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }
}
