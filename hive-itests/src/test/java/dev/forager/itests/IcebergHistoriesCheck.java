package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.AfterClass;
import org.junit.BeforeClass;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/**
 * Spark gives each kind of table a random history, and is the oracle for its rows. {@code
 * -Dforager.histories.seed} picks other histories.
 */
@RunWith(Parameterized.class)
public class IcebergHistoriesCheck {
  private static final long SEED = Long.getLong("forager.histories.seed", 1);
  private static final int CHANGES = 6;
  private static final int FILTERS = 3;

  record Kind(int version, String format, String mode, boolean isPartitioned) {
    String properties() {
      return Hive.tableProperties(
          "format-version",
          Integer.toString(version),
          "write.format.default",
          format,
          "write.delete.mode",
          mode,
          "write.update.mode",
          mode,
          "write.merge.mode",
          mode,
          "write.parquet.row-group-size-bytes",
          "2000",
          "read.split.target-size",
          "4000",
          "read.split.open-file-cost",
          "100");
    }
  }

  private static Path warehouse;
  private static Spark spark;

  @Rule public final Hive hive = new Hive();

  private final Kind kind;

  public IcebergHistoriesCheck(Kind kind) {
    this.kind = kind;
  }

  /** Every other kind is partitioned from the start, and the next seed takes the others. */
  @Parameterized.Parameters(name = "{0}")
  public static List<Kind> kinds() {
    List<Kind> kinds = new ArrayList<>();
    for (int version = 1; version <= 3; version++) {
      for (String mode :
          List.of("copy-on-write", "merge-on-read").subList(0, Math.min(version, 2))) {
        for (String format : List.of("parquet", "orc", "avro")) {
          kinds.add(new Kind(version, format, mode, (kinds.size() + SEED) % 2 == 0));
        }
      }
    }
    return kinds;
  }

  @BeforeClass
  public static void startSpark() throws IOException {
    warehouse = Files.createTempDirectory(Path.of("").toAbsolutePath(), "iceberg-histories");
    spark = Spark.withIceberg(warehouse);
    spark.run("SET spark.sql.sources.partitionOverwriteMode=dynamic");
  }

  @AfterClass
  public static void stopSpark() throws IOException {
    spark.close();
  }

  private String inSpark(String table) {
    return "lake." + hive.database() + "." + table;
  }

  private Path folderInSpark(String table) {
    return warehouse.resolve(hive.database()).resolve(table);
  }

  @Test
  public void eachReadsWhatTheOtherWrote() throws Exception {
    Random random = new Random(new Random(SEED).nextLong() + kind.toString().hashCode());
    IcebergHistory history = new IcebergHistory(random, inSpark("t"), kind.isPartitioned());
    spark.run(history.create(kind.properties()), history.insert(), history.changeOfRows());
    spark.run(Stream.generate(history::anyChange).limit(CHANGES).toArray(String[]::new));
    spark.run(history.changeOfRows());
    Iceberg.pointAtFolder(hive, "t", "(" + history.hiveColumns() + ")", folderInSpark("t"));

    assertThat(spark.expectSameRows(inSpark("t"), hive, "t", "SELECT * FROM {t}")).isPositive();
    spark.expectSameRows(inSpark("t"), hive, "t", "SELECT count(*) FROM {t}");
    RandomFilters filters = history.filters();
    for (int i = 0; i < FILTERS; i++) {
      spark.expectSameRows(
          inSpark("t"), hive, "t", "SELECT id, s FROM {t} WHERE " + filters.next());
    }
    expectSparkToReadACopy(history);
  }

  private void expectSparkToReadACopy(IcebergHistory history) throws Exception {
    String all = "SELECT " + String.join(", ", history.columnNames()) + " FROM {t}";
    String others = history.hiveColumns().replace("flag BOOLEAN, ", "");
    String selectOthers = all.replace("flag, ", "").replace("{t}", "t");
    hive.create("copy", "(" + others + ") PARTITIONED BY (flag BOOLEAN)" + Iceberg.STORED_BY);
    hive.run(
        "INSERT INTO copy " + selectOthers.replace(" FROM", ", flag FROM"),
        "INSERT OVERWRITE TABLE copy PARTITION (flag = true) "
            + selectOthers
            + " WHERE flag AND id % 2 = 0");
    Files.copy(
        Path.of(Iceberg.pointer(hive, "copy").replaceFirst("^file:", "")),
        Files.createDirectories(folderInSpark("copy/metadata")).resolve("v1.metadata.json"));

    assertThat(spark.values(all.replace("{t}", inSpark("copy"))))
        .containsExactlyInAnyOrderElementsOf(
            spark.values(
                all.replace("{t}", inSpark("t")) + " WHERE NOT flag <=> true OR id % 2 = 0"));
  }
}
