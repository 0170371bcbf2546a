package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/**
 * Opens the warehouse and the files that a release has stored, from the archive that {@code
 * forager.stored} names.
 */
public class ReleasedWarehouseCheck {
  /** A warehouse's tables point at the folder in which it was made. */
  private static final Path MADE_IN = Path.of("/tmp/forager-released");

  @Rule public final TemporaryFolder temporary = new TemporaryFolder();

  @Before
  public void unpack() throws Exception {
    remove();
    assertThat(
            new Command(
                    temporary.getRoot().toPath(),
                    Map.of(),
                    List.of(
                        "tar",
                        "-xzf",
                        System.getProperty("forager.stored"),
                        "-C",
                        MADE_IN.getParent().toString()))
                .await())
        .isEqualTo(new Command.Result(0, "", ""));
  }

  @After
  public void remove() throws IOException {
    FileUtils.deleteDirectory(MADE_IN.toFile());
  }

  @Test
  public void everyTableReadsWholeAndTakesMoreRows() throws Exception {
    Command.Result result =
        Command.forager(
                temporary.getRoot().toPath(),
                "-XX:TieredStopAtLevel=1",
                "sql",
                "--warehouse",
                MADE_IN + "/warehouse",
                "--format",
                "tsv",
                "-e",
"""
SHOW TABLES;
SELECT * FROM raw;
SELECT id, s, b, count(DISTINCT codec), count(*) FROM packed GROUP BY id, s, b;
SELECT * FROM hd ORDER BY id;
INSERT INTO pm VALUES (2, 'new', '2024-07-18');
SELECT * FROM pm ORDER BY id;
SELECT * FROM ice;
INSERT INTO ice2 VALUES (2, 'b');
SELECT * FROM ice2 ORDER BY id;
""")
            .await();

    assertThat(result.out().replace('\t', '|').lines())
        .as(result.err())
        .containsExactly(
            "hd",
            "ice",
            "ice2",
            "packed",
            "pm",
            "raw",
            "1|7|90|2025-04-03|2016-07-28 04:19:28.5|1",
            "1|雪|xy|9|9",
            "1|NEW|20250612",
            "2|b|20250612",
            "3|c|20250613",
            "1|CCC|2024-07-18",
            "2|new|2024-07-18",
            "3|EEE|2024-07-19",
            "1|{\"build\":2,\"system\":\"a\",\"note\":null}|2024-03-15",
            "1|a",
            "2|b");
    assertThat(result.err()).contains("Skipped 1 bad row (10 bytes)");
  }
}
