package dev.rookway.app.stress.compile;

import dev.rookway.formats.BadInputException;
import dev.rookway.formats.text.Decoding;
import dev.rookway.judge.command.InputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A solution's source file, decoded. */
public record Source(Path file, Language language, String text) {
  /** Far above any judge's limit. */
  private static final int MAX_BYTES = 16 << 20;

  /** Half a character of GBK, which would join the next line to a comment. */
  private static final Pattern SPLICE = Pattern.compile("(?m)(?<=\\uFFFD)\\\\$");

  private static final String STRING = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"";
  private static final Pattern C_COMMENT_OR_STRING =
      Pattern.compile("//.*|/\\*(?s:.*?)\\*/|'\\\\?.'|" + STRING);
  private static final Pattern PYTHON_COMMENT_OR_STRING =
      Pattern.compile("#.*|(\"\"\"|''')(?s:.*?)\\1|'[^'\\n]*+'|" + STRING);

  /** Reads it, or throws a {@link BadInputException} that names it. */
  public static Source read(Path file) {
    String name = file.toString();
    Language language =
        Language.ofSource(name)
            .orElseThrow(
                () ->
                    new BadInputException("expected a source file ending in " + Language.ENDINGS)
                        .in(name));
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new BadInputException("a source may have at most 16 MB").in(name);
      }
      // A comment in another encoding becomes replacement characters, which do no harm there.
      String text = Decoding.text(bytes);
      return new Source(file, language, SPLICE.matcher(text).replaceAll(""));
    } catch (IOException e) {
      throw InputFile.cannotOpen(Files.exists(file), Files.isDirectory(file)).in(name);
    }
  }

  /** The folder that it is in, where its own headers or modules may be. */
  Path folder() {
    return file.toAbsolutePath().resolveSibling(".").normalize();
  }

  /** The text with every comment and string blanked out, each character in its place. */
  String code() {
    Pattern skipped = language == Language.PYTHON ? PYTHON_COMMENT_OR_STRING : C_COMMENT_OR_STRING;
    Matcher found = skipped.matcher(text);
    return found.replaceAll(each -> each.group().replaceAll("[^\\n]", " "));
  }
}
