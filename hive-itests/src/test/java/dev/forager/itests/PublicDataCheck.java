package dev.forager.itests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;

/**
 * Reads public data that is kept outside the project, in the folder that {@code forager.data}
 * names.
 */
public class PublicDataCheck {
  private static final Path DATA = Path.of(System.getProperty("forager.data"));

  @Rule public final Hive hive = new Hive();

  /** From the U.S. Geological Survey's feed, by way of vega-datasets. */
  @Test
  public void earthquakes() throws Exception {
    hive.write("t/earthquakes.jsonl", Files.readAllBytes(DATA.resolve("earthquakes.jsonl")));
    hive.createTable("t", "properties struct<mag:double,sig:int,felt:int,`time`:timestamp>");
    hive.expectEverywhere(
        "SELECT count(*), max(properties.mag), sum(properties.sig), count(properties.felt), min(properties.`time`) FROM t",
        "1707|6.4|104666|127|2018-01-31 01:49:59.65");
  }

  /** From Palmer Station LTER and Kristen Gorman, by way of vega-datasets. */
  @Test
  public void penguins() throws Exception {
    hive.write("t/penguins.json", Files.readAllBytes(DATA.resolve("penguins.json")));
    hive.createTable("t", "sex string, mass int", "mapping.mass", "Body Mass (g)");
    hive.expectEverywhere("SELECT count(*), count(sex), sum(mass) FROM t", "344|334|1437000");
  }

  @Test
  public void inferredPenguinsArePipedIntoSql() throws Exception {
    Path work =
        hive.write("work/penguins/penguins.json", Files.readAllBytes(DATA.resolve("penguins.json")))
            .getParent()
            .getParent();
    String line =
        "(\"$0\" infer penguins; echo 'SELECT count(*), count(sex), sum(body_mass_g) FROM penguins') | \"$0\" sql --format tsv";

    assertThat(
            new Command(
                    work,
                    Map.of(),
                    List.of("sh", "-c", line, System.getProperty("forager.home") + "/bin/forager"))
                .await())
        .isEqualTo(new Command.Result(0, "344\t334\t1437000\n", ""));
  }

  /** The must-accept documents of Nicolas Seriot's JSONTestSuite. */
  @Test
  public void jsonTestSuite() throws Exception {
    try (DirectoryStream<Path> documents =
        Files.newDirectoryStream(DATA.resolve("json-test-suite"), "y_*.json")) {
      for (Path document : documents) {
        hive.write(
            "t/" + document.getFileName(),
            ("{\"v\":" + Files.readString(document, ISO_8859_1) + ",\"n\":1}")
                .getBytes(ISO_8859_1));
      }
    }
    hive.createTable("t", "v string, n int", "forager.json.framing", "documents");
    assertThat(hive.rows("SELECT count(*), sum(n), count(v) FROM t")).containsExactly("95|95|94");
    assertThat(hive.rows("SELECT sum(n) FROM t")).containsExactly("95");
  }
}
