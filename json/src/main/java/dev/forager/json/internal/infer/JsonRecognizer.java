package dev.forager.json.internal.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.source.ForeignFormatException;
import dev.forager.json.internal.source.SplitText;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Judges by a file's start whether it is meant to be JSON, be its records good or bad. */
public final class JsonRecognizer {
  private static final int BYTES = 64 << 10;
  private static final String OBJECT = "\\{\\s*+(?:[\"'}/]|[\\w$]++\\s*+:|\\z)";
  private static final String ARRAY =
      "\\[[\\s\\[]*+(?:"
          + OBJECT
          + "|[\"'\\]/]|(?:-?[\\d.eE+-]++|true|false|null)\\s*+(?:,|][\\s,\\]]*+(?:\\[|\\z))|\\z)";
  private static final Pattern JSON_START =
      Pattern.compile(
          "(?:[\\s\\ufeff\\x00\\x1e]++|//[^\\n]*+|/\\*(?s:.*?)\\*/)*+(?:"
              + OBJECT
              + "|"
              + ARRAY
              + "|\\z)");

  /** After any prefix. CSV doubles the quotes of the JSON in its fields. */
  private static final Pattern RECORD_IN_LINE =
      Pattern.compile("[^{]*+(?<!\")" + OBJECT + ".*}[\\s,]*|null", Pattern.DOTALL);

  private JsonRecognizer() {}

  /** True for a file that cannot be read, so that the fault is reported and no data is dropped. */
  public static boolean mayBeJson(FileRange file) {
    byte[] bytes = new byte[BYTES];
    int length;
    try (SplitText text = SplitText.ofStart(file, UTF_8)) {
      length = IOUtils.read(text.stream(), bytes);
    } catch (IOException e) {
      return !(e instanceof ForeignFormatException);
    }
    String start = new String(bytes, 0, length, UTF_8);
    // The last line may have been cut here.
    List<String> lines =
        Stream.of((length < BYTES ? start : start + "}").split("[\r\n]+"))
            .filter(line -> !line.trim().isEmpty())
            .collect(toList());
    return JSON_START.matcher(start).lookingAt()
        || 2 * lines.stream().filter(line -> RECORD_IN_LINE.matcher(line).matches()).count()
            >= lines.size();
  }
}
