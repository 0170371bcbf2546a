package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.experimental.categories.Category;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

/**
 * Runs json-cases.jsonl and producer-cases.jsonl: model-written inputs, after public bug reports,
 * with their right results.
 */
@RunWith(Parameterized.class)
@Category(AlsoOnHive3.class)
public class JsonCasesIT {
  @ClassRule public static final Hive hive = new Hive();

  /**
   * One line of a file. With {@code bad}, the rows are those left when skipping is on. With {@code
   * fails}, not even skipping helps.
   */
  public record Case(
      String id,
      String columns,
      Map<String, String> properties,
      String input,
      String encoding,
      String file,
      boolean gzip,
      Map<String, String> others,
      String select,
      List<List<String>> rows,
      int bad,
      List<String> error,
      List<String> fails) {
    @Override
    public String toString() {
      return id;
    }
  }

  private final Case sample;
  private final String table;
  private final String file;
  private final String query;

  public JsonCasesIT(Case sample) {
    this.sample = sample;
    table = sample.id().replaceAll("\\W", "_");
    file = Objects.requireNonNullElse(sample.file(), "data.json");
    query = "SELECT " + Objects.requireNonNullElse(sample.select(), "*") + " FROM " + table;
  }

  @Parameters(name = "{0}")
  public static List<Case> cases() throws IOException {
    List<Case> cases = new ArrayList<>();
    for (String name : List.of("/json-cases.jsonl", "/producer-cases.jsonl")) {
      new ObjectMapper()
          .readerFor(Case.class)
          .<Case>readValues(JsonCasesIT.class.getResource(name))
          .readAll(cases);
    }
    return cases;
  }

  @Test
  public void readsByFetchAndOnTez() throws Exception {
    hive.write(table + "/" + file, content());
    for (Map.Entry<String, String> other :
        Objects.requireNonNullElse(sample.others(), Map.<String, String>of()).entrySet()) {
      hive.write(table + "/" + other.getKey(), other.getValue().getBytes(UTF_8));
    }
    Map<String, String> properties = Objects.requireNonNullElse(sample.properties(), Map.of());
    hive.createTable(
        table,
        sample.columns(),
        properties.entrySet().stream()
            .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
            .toArray(String[]::new));
    for (Engine engine : List.of(Engine.FETCH, Engine.TEZ)) {
      hive.use(engine);
      hive.set("hive.tez.exec.print.summary", "true");
      hive.set(Hive.SKIPPING_FLAG, sample.bad() > 0 || sample.fails() != null ? "on" : "");
      if (sample.fails() != null) {
        expectFailure(sample.fails());
        continue;
      }
      assertThat(hive.values(query))
          .as("rows on %s", engine)
          .containsExactlyInAnyOrderElementsOf(sample.rows());
      if (sample.bad() > 0) {
        assertThat(String.join("\n", hive.log()))
            .containsPattern(
                engine == Engine.FETCH
                    ? "Skipped " + sample.bad() + " bad row"
                    : "BAD_ROWS_SKIPPED: " + sample.bad() + "\\b");
        hive.set(Hive.SKIPPING_FLAG, "off");
        expectFailure(Objects.requireNonNullElse(sample.error(), List.of()));
      }
    }
  }

  private void expectFailure(List<String> fragments) throws Exception {
    hive.expectFailure(
        query, Stream.concat(Stream.of(file), fragments.stream()).toArray(String[]::new));
  }

  private byte[] content() throws IOException {
    String encoding =
        Objects.requireNonNullElse(sample.encoding(), "utf-8").replace("latin-1", "latin1");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = sample.gzip() ? new GZIPOutputStream(bytes) : bytes) {
      out.write(sample.input().getBytes(encoding));
    }
    return bytes.toByteArray();
  }
}
