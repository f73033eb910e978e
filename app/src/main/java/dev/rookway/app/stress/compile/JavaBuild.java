package dev.rookway.app.stress.compile;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles Java, whose file is seldom named after its class, and which may have a package. */
final class JavaBuild {
  /** The folder of the running JDK's programs. */
  static final Path TOOLS = Path.of(System.getProperty("java.home"), "bin");

  private static final Pattern PUBLIC_TYPE =
      Pattern.compile(
          "\\bpublic\\s+(?:(?:final|abstract|strictfp)\\s+)*(?:class|interface|enum|record)\\s+"
              + "(\\p{javaJavaIdentifierPart}+)");

  private JavaBuild() {}

  static Executable compile(BuildFolder folder, RunLimits limits) {
    String javac = Language.JAVA.tool();
    String name = publicType(folder.source().code());
    String classes = folder.file("classes");
    folder.nameCopy(name + ".java");
    folder.writeCopy(folder.source().text());
    // Without its statistics file, a JVM that is killed leaves nothing behind.
    folder.require(
        javac,
        "-J-XX:-UsePerfData",
        "-J-XX:TieredStopAtLevel=1",
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-d",
        classes,
        folder.copy());
    List<String> command = new ArrayList<>();
    command.add(Path.of(javac).resolveSibling("java").toString());
    command.addAll(limits.jvmOptions());
    command.addAll(
        List.of(Executable.DEFINE_ONLINE_JUDGE + "=true", "-Duser.language=en", "-cp", classes));
    command.add(folder.guarded(() -> mainClass(Path.of(classes), name)));
    return new Executable(command, Map.of());
  }

  /** The name that javac demands of the file. */
  private static String publicType(String code) {
    String name = "Main";
    for (Matcher type = PUBLIC_TYPE.matcher(code); type.find(); ) {
      if (isTopLevel(code.substring(0, type.start()))) {
        name = type.group(1);
      }
    }
    return name;
  }

  private static boolean isTopLevel(String codeBefore) {
    return codeBefore.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum() == 0;
  }

  /** The compiled class that has a main method. Of several, the one that the file is named for. */
  private static String mainClass(Path classes, String fileName) throws IOException {
    String preferred = "." + fileName;
    URL[] path = {Files.createDirectories(classes).toUri().toURL()};
    try (Stream<Path> files = Files.walk(classes);
        URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      return files
          .map(file -> classes.relativize(file).toString())
          .filter(file -> file.endsWith(".class"))
          .map(file -> file.substring(0, file.lastIndexOf('.')).replace(File.separatorChar, '.'))
          .sorted(Comparator.comparing(name -> !("." + name).endsWith(preferred)))
          .filter(name -> hasMain(name, loader))
          .findFirst()
          .orElseThrow(() -> new CompileFailure("found no class with a main method"));
    }
  }

  /** The class is loaded but not initialised, so none of its code runs here. */
  private static boolean hasMain(String name, ClassLoader loader) {
    try {
      return Arrays.stream(Class.forName(name, false, loader).getDeclaredMethods())
          .anyMatch(method -> method.getName().equals("main"));
    } catch (ClassNotFoundException | LinkageError e) {
      return false;
    }
  }
}
