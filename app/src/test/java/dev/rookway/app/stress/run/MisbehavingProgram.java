package dev.rookway.app.stress.run;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;

/** A program that misbehaves in the way that its argument names. It never reads its input. */
public final class MisbehavingProgram {
  private MisbehavingProgram() {}

  public static List<String> command(String behaviour) throws URISyntaxException {
    Path classes =
        Path.of(
            MisbehavingProgram.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return List.of(
        java,
        "-XX:-UsePerfData",
        "-cp",
        classes.toString(),
        MisbehavingProgram.class.getName(),
        behaviour);
  }

  public static void main(String[] args)
      throws IOException, InterruptedException, URISyntaxException {
    switch (args[0]) {
      case "hang" -> Thread.sleep(60_000);
      case "flood" -> {
        while (!System.out.checkError()) {
          System.out.print("1 ".repeat(10_000));
        }
      }
      case "crash" -> {
        System.err.print("first " + "noise ".repeat(10_000) + "last");
        System.exit(7);
      }
      case "fork" ->
          System.out.print(new ProcessBuilder(command("hang")).inheritIO().start().pid());
      default -> System.out.print(args[0]);
    }
  }
}
