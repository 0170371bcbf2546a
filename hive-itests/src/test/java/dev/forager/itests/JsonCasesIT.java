package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.experimental.categories.Category;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

/** Runs each {@link JsonCase} in Hive. */
@RunWith(Parameterized.class)
@Category(AlsoOnHive3.class)
public class JsonCasesIT {
  @ClassRule public static final Hive hive = new Hive();

  private final JsonCase sample;

  public JsonCasesIT(JsonCase sample) {
    this.sample = sample;
  }

  @Parameters(name = "{0}")
  public static List<JsonCase> cases() throws IOException {
    return JsonCase.all();
  }

  @Test
  public void readsByFetchAndOnTez() throws Exception {
    sample.writeFiles(hive);
    hive.createTable(sample.table(), sample.columns(), sample.flatProperties());
    for (Engine engine : List.of(Engine.FETCH, Engine.TEZ)) {
      hive.use(engine);
      hive.set("hive.tez.exec.print.summary", "true");
      hive.set(Hive.SKIPPING_FLAG, sample.needsSkipping() ? "on" : "");
      if (sample.fails() != null) {
        hive.expectFailure(sample.query(), sample.message());
        continue;
      }
      assertThat(hive.values(sample.query()))
          .as("rows on %s", engine)
          .containsExactlyInAnyOrderElementsOf(sample.rows());
      if (sample.bad() > 0) {
        assertThat(String.join("\n", hive.log()))
            .containsPattern(
                engine == Engine.FETCH
                    ? "Skipped " + sample.bad() + " bad row"
                    : "BAD_ROWS_SKIPPED: " + sample.bad() + "\\b");
        hive.set(Hive.SKIPPING_FLAG, "off");
        hive.expectFailure(sample.query(), sample.message());
      }
    }
  }
}
