package dev.forager.json.internal.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.json.internal.engine.FileRange;
import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.Test;

/** Which files of a mixed folder are taken for JSON. */
public class JsonRecognizerTest {
  private static boolean mayBeJson(String text) {
    byte[] bytes = text.replace('\'', '"').getBytes(UTF_8);
    return JsonRecognizer.mayBeJson(
        new FileRange("a", 0, bytes.length, offset -> new ByteArrayInputStream(bytes)));
  }

  @Test
  public void everyShapeThatATableReadsIsJson() {
    assertThat(
            List.of(
                "{'a':",
                "\ufeff\n{\n  'a': 1\n}",
                "[\n {\n 'a': 1}]",
                "[1,2]\n[3,4]",
                "[[1],[2]]",
                "[]",
                "// note\n{a: 1}",
                "/* note */\n{\n'a':1\n}",
                " \n",
                "2024-03-15T10:30:00Z\tweb\t{'n':1}",
                "cut':1}\n{'a':1}",
                "null\nnull\nnull\n{'op':'c'}",
                "2024-03-15T10:30:00Z\tweb\t{'n':'" + "x".repeat(100_000) + "'}"))
        .allMatch(JsonRecognizerTest::mayBeJson);
  }

  @Test
  public void otherTextAndOtherFormatsAreNot() {
    assertThat(
            List.of(
                "a,b\n1,2",
                "id,doc\n1,'{''a'':1}'",
                "[INFO] up",
                "[2024-03-15 10:00] up",
                "[section]\na=1",
                "[![badge](x)](y)\n# Title",
                "# Title\nLike so:\n{'a':1}",
                "<a/>",
                "{{ template }}",
                "PAR1\1\2",
                "PK\3\4\1"))
        .noneMatch(JsonRecognizerTest::mayBeJson);
  }
}
