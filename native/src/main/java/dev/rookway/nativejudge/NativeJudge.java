package dev.rookway.nativejudge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rookway.judge.command.Failure;
import dev.rookway.judge.command.InputFile;
import dev.rookway.judge.command.InputFile.Opener;
import dev.rookway.judge.command.JudgeCall;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/**
 * The program {@code rookway-judge PROBLEM [FILE]}. With {@code --accepts} in front it only says,
 * by its status, whether it takes those arguments: so a launcher learns that it runs here at all.
 */
public final class NativeJudge {
  private static final String USAGE =
      "this program takes PROBLEM [FILE] and no option; see 'rookway judge --help'";

  private NativeJudge() {}

  public static void main(String[] unused) {
    Posix.exit(run(Posix.arguments()));
  }

  private static int run(List<String> words) {
    if (!words.isEmpty() && words.get(0).equals("--accepts")) {
      return JudgeCall.parse(words.subList(1, words.size())).isPresent() ? 0 : Failure.BAD_INPUT;
    }
    Optional<JudgeCall> call = JudgeCall.parse(words);
    if (call.isEmpty()) {
      return report(new Failure(Failure.BAD_INPUT, USAGE));
    }
    try {
      answer(call.get());
      return 0;
    } catch (Posix.CallFailure e) {
      return e.isClosedPipe() ? 0 : report(Failure.ofOutput(String.valueOf(e.getMessage())));
    } catch (IOException | RuntimeException | Error e) {
      return report(Failure.of(e));
    }
  }

  private static void answer(JudgeCall call) throws IOException {
    JudgeCall.Input input = call.read(new ArgumentFiles(call));
    OutputStream out = new BufferedOutputStream(Posix.standardOutput(), 1 << 14);
    input.writeAnswer(out);
    out.flush();
  }

  /** Gets at a file through the argument that names it, whose bytes may be no UTF-8. */
  private record ArgumentFiles(JudgeCall call) implements Opener {
    @Override
    public boolean exists(String path) {
      return Posix.exists(index(path));
    }

    @Override
    public InputStream open(String path) {
      return path.equals(InputFile.STANDARD)
          ? Posix.standardInput()
          : Posix.openArgument(index(path));
    }

    private int index(String path) {
      return path.equals(call.problem()) ? 0 : 1;
    }
  }

  private static int report(Failure failure) {
    try {
      Posix.standardError().write((Failure.line(failure.message()) + "\n").getBytes(UTF_8));
    } catch (IOException closed) {
      // The exit status still reports the failure.
    }
    return failure.status();
  }
}
