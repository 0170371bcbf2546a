package dev.forager.json.internal.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.source.SplitText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * How the sampled files begin, which shows where their records lie. The reader cannot tell, since a
 * document around records may be larger than any record can be.
 */
final class FileOpenings {
  private static final int BYTES_OF_EACH = 1 << 20;
  private static final int LINES_OF_EACH = 20;
  private static final int LINE_START_LENGTH = 500;

  private static final Pattern BETWEEN_DOCUMENTS = Pattern.compile("[\\ufeff\\x00\\x1e]");
  private static final Pattern FIRST_DOCUMENT = Pattern.compile("(?m)^[ \\t]*+[{\\[]");
  private static final Pattern PYTHON_LITERAL =
      Pattern.compile("(?<![\"'])\\b(?:True|False|None)(?=\\s*[,\\]}])");
  private static final JsonFactory LENIENT_JSON =
      ObservedValues.JSON
          .rebuild()
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .build();

  private final ObservedValues documents = new ObservedValues();
  private final List<String> lineStarts = new ArrayList<>();
  private final Set<List<String>> headers = new HashSet<>();
  private boolean hasHugeDocument;

  FileOpenings(List<FileRange> files) {
    for (FileRange file : files) {
      byte[] bytes = new byte[BYTES_OF_EACH];
      int length;
      try (SplitText text = SplitText.ofStart(file, UTF_8)) {
        length = IOUtils.read(text.stream(), bytes);
      } catch (IOException e) {
        // The sample meets the same fault, and reports it with its place.
        continue;
      }
      String text = BETWEEN_DOCUMENTS.matcher(new String(bytes, 0, length, UTF_8)).replaceAll("");
      Stream.of(text.split("[\r\n]+", LINES_OF_EACH + 1))
          .limit(LINES_OF_EACH)
          .filter(line -> !line.trim().isEmpty())
          .map(line -> line.substring(0, Math.min(line.length(), LINE_START_LENGTH)))
          .forEach(lineStarts::add);
      Matcher first = FIRST_DOCUMENT.matcher(text);
      String json = first.find() ? text.substring(first.start()) : "";
      int whole = observe(PYTHON_LITERAL.matcher(json).replaceAll("null"));
      hasHugeDocument |= whole == 0 && length == BYTES_OF_EACH;
    }
  }

  /**
   * Takes the documents before the text's end or its first fault, and returns their number. A cut
   * one would seem to lack keys, so it is taken only if there is no other.
   */
  private int observe(String text) {
    int whole = 0;
    try (JsonParser json = LENIENT_JSON.createParser(text)) {
      for (; json.nextToken() != null; whole++) {
        json.skipChildren();
      }
    } catch (IOException cutOrMalformed) {
      // The count stands.
    }
    try (JsonParser json = LENIENT_JSON.createParser(text)) {
      for (int i = 0; i < Math.max(1, whole) && json.nextToken() != null; i++) {
        documents.add(json);
      }
    } catch (IOException cutOrMalformed) {
      // What came before that place has been observed.
    }
    if (documents.has("columns")) {
      headers.add(headerOf(text));
    }
    return whole;
  }

  private static List<String> headerOf(String text) {
    List<String> names = new ArrayList<>();
    try (JsonParser json = LENIENT_JSON.createParser(text)) {
      json.nextToken();
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        if (json.nextToken() == JsonToken.START_ARRAY && key.equals("columns")) {
          while (json.nextToken().isScalarValue()) {
            names.add(json.getText());
          }
          break;
        }
        json.skipChildren();
      }
    } catch (IOException cutOrMalformed) {
      names.clear();
    }
    return names;
  }

  /** The top-level values. Of one that was cut short, the later keys are missing. */
  ObservedValues documents() {
    return documents;
  }

  boolean hasHugeDocument() {
    return hasHugeDocument;
  }

  List<String> lineStarts() {
    return lineStarts;
  }

  /** The names under the key {@code columns}, if all files have the same. */
  Optional<List<String>> header() {
    return headers.stream().findFirst().filter(names -> headers.size() == 1 && !names.isEmpty());
  }
}
