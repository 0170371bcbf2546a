package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/**
 * Tables on HDFS, read and written by Tez containers that get the jars as they would on a cluster.
 */
@RunWith(Parameterized.class)
public class ClusterCheck {
  private static final int ROWS = 20_000;
  private static final String SUMMARY = "SELECT count(*), count(DISTINCT n), sum(n) FROM ";
  private static final String ALL_ONCE = ROWS + "|" + ROWS + "|" + ROWS * (ROWS - 1) / 2;

  /** One session for each server, since a session's first statement waits for new containers. */
  private static Hive hive;

  private static Cluster cluster;

  @Parameterized.Parameter public Cluster.Supply supply;

  @Parameterized.Parameters(name = "{0}")
  public static Cluster.Supply[] supplies() {
    return Cluster.Supply.values();
  }

  @Parameterized.BeforeParam
  public static void connect(Cluster.Supply supply) throws Exception {
    cluster = Cluster.get();
    useJarsInAnEarlierSession(supply);
    useJarsInAnEarlierSession(supply);
    hive = new Hive(supply);
    hive.before();
    hive.use(Engine.TEZ);
    hive.run("CREATE TEMPORARY FUNCTION stalls_once AS 'dev.forager.cluster.internal.StallsOnce'");
    hive.write(
        "numbers/a",
        IntStream.range(0, ROWS).mapToObj(n -> "{'n':" + n + ",'s':'日本'}").toArray(String[]::new));
    hive.run(
        "CREATE EXTERNAL TABLE numbers (n INT, s STRING) STORED AS FORAGER_JSON"
            + cluster.upload(hive.folder("numbers")));
  }

  /** What Hive has cached from a closed session's class loader must not harm the next session. */
  private static void useJarsInAnEarlierSession(Cluster.Supply supply) throws Exception {
    try (Hive earlier = new Hive(supply)) {
      earlier.before();
      new Paimon(earlier.folder("p"), "n INT").write(Paimon.row(1));
      earlier.write("j/a", "{'n':1}");
      earlier.createTable("j", "n INT");
      earlier.create("p", Paimon.STORED_BY);
      earlier.create("i", "(n INT)" + Iceberg.STORED_BY);
      Hudi.copyOnWrite(HudiVersion.V1_0, earlier.folder("h")).write("insert", ". k 1 v");
      earlier.create("h", Hudi.COLUMNS + Hudi.STORED_AS);
      for (String table : List.of("j", "p", "i", "h")) {
        assertThat(earlier.rows("SELECT * FROM " + table)).hasSize(table.equals("i") ? 0 : 1);
      }
    }
  }

  @Parameterized.AfterParam
  public static void disconnect() throws Exception {
    assertThat(Engines.listeningAddresses()).containsExactly(InetAddress.getLoopbackAddress());
    hive.close();
  }

  @Test
  public void jsonIsReadAcrossBlocksAndSkipsBySet() throws Exception {
    Path file =
        hive.write(
            "mixed/a",
            IntStream.range(0, ROWS)
                .mapToObj(n -> "{'n':" + n + ",'s':'日本'}" + (n % 1000 == 0 ? "\n{'n':" : ""))
                .toArray(String[]::new));
    assertThat(Files.size(file)).isGreaterThan(6L * Cluster.BLOCK_BYTES);
    hive.run(
        "CREATE EXTERNAL TABLE mixed (n INT) STORED AS FORAGER_JSON"
            + cluster.upload(hive.folder("mixed")));

    hive.set(Hive.SKIPPING_FLAG, "on");
    assertThat(hive.rows(SUMMARY + "mixed")).containsExactly(ALL_ONCE);
    assertThat(hive.log()).anyMatch(line -> line.contains("BAD_ROWS_SKIPPED: 20"));
    expectManySplits();
    hive.set(Hive.SKIPPING_FLAG, "off");
    hive.expectFailure(SUMMARY + "mixed", "Bad JSON record in hdfs://", "mixed/a at offset");
  }

  private static void expectManySplits() {
    assertThat(hive.log())
        .anyMatch(line -> line.matches("(?s).*RAW_INPUT_SPLITS_Map_1: ([6-9]|\\d\\d+).*"));
  }

  /** Kills the container once most rows have reached its writer. */
  private static void insertThroughAKill(String table) throws Exception {
    Path marker = hive.folder(table + ".pid");
    FutureTask<Void> insert =
        new FutureTask<>(
            () -> {
              hive.run(
                  "INSERT INTO "
                      + table
                      + " SELECT stalls_once(n, n = "
                      + (ROWS - 10)
                      + ", "
                      + Hive.quote(marker.toString())
                      + "), s FROM numbers");
              return null;
            });
    new Thread(insert).start();
    while (marker.toFile().length() == 0 && !insert.isDone()) {
      Thread.sleep(50);
    }
    Stream<ProcessHandle> stalled =
        insert.isDone()
            ? Stream.empty()
            : ProcessHandle.of(Long.parseLong(Files.readString(marker))).stream();
    List<ProcessHandle> killed =
        stalled
            .filter(ProcessHandle.current().descendants().toList()::contains)
            .filter(ProcessHandle::destroyForcibly)
            .toList();
    insert.get(5, TimeUnit.MINUTES);
    assertThat(killed).hasSize(1);
    assertThat(hive.rows(SUMMARY + table)).containsExactly(ALL_ONCE);
  }

  @Test
  public void namedOutputSurvivesAKilledContainer() throws Exception {
    hive.run(
        "CREATE EXTERNAL TABLE named (n INT, s STRING) STORED AS FORAGER_JSON"
            + cluster.location(hive.folder("named"))
            + Hive.tableProperties(
                "odps.external.data.output.prefix",
                "mc_",
                "odps.external.data.output.suffix",
                "_v2",
                "odps.external.data.enable.extension",
                "true"));

    insertThroughAKill("named");

    assertThat(
            cluster
                .hdfs()
                .listStatus(
                    new org.apache.hadoop.fs.Path(hive.folder("named").toString()),
                    path -> !path.getName().startsWith(".")))
        .extracting(file -> file.getPath().getName())
        .singleElement()
        .asString()
        .matches("mc_000000_1\\.\\w+_v2\\.json");
  }

  @Test
  public void paimonSurvivesAKilledContainer() throws Exception {
    new Paimon(hive.folder("paimon"), "n INT, s STRING", "target-file-size", "1kb");
    hive.run(
        "CREATE EXTERNAL TABLE paimon" + Paimon.STORED_BY + cluster.upload(hive.folder("paimon")));

    insertThroughAKill("paimon");
  }

  @Test
  public void paimonIsUpserted() throws Exception {
    new Paimon(hive.folder("keyed"), "n INT, s STRING", "primary-key", "n", "bucket", "2")
        .write(Paimon.row(1, "old"), Paimon.row(-1, "kept"));
    hive.run(
        "CREATE EXTERNAL TABLE keyed" + Paimon.STORED_BY + cluster.upload(hive.folder("keyed")),
        "INSERT INTO keyed SELECT * FROM numbers WHERE n < 2");

    assertThat(hive.rows("SELECT * FROM keyed WHERE n < 9"))
        .containsExactlyInAnyOrder("-1|kept", "0|日本", "1|日本");
  }

  @Test
  public void icebergSurvivesAKilledContainer() throws Exception {
    hive.run(
        "CREATE EXTERNAL TABLE iceberg (n INT, s STRING)"
            + Iceberg.STORED_BY
            + cluster.location(hive.folder("iceberg")));

    insertThroughAKill("iceberg");
  }

  @Test
  public void hudiIsReadAndNotWritten() throws Exception {
    Hudi hudi = Hudi.mergeOnRead(HudiVersion.V0_15, hive.folder("hudi"));
    hudi.write("insert", "p=1 1 1 old", "p=1 2 1 gone", "p=2 3 1 b");
    hudi.log("p=1 1 2 a", "p=1 2 2 -");
    hive.run(
        "CREATE EXTERNAL TABLE hudi "
            + Hudi.COLUMNS
            + " PARTITIONED BY (p INT)"
            + Hudi.STORED_AS
            + cluster.upload(hive.folder("hudi")),
        "MSCK REPAIR TABLE hudi");

    hive.expectFailure("INSERT OVERWRITE TABLE hudi SELECT * FROM hudi", "read-only");
    assertThat(hive.rows("SELECT * FROM hudi WHERE ts > 0"))
        .containsExactlyInAnyOrder("1|2|a|1", "3|1|b|2");
  }

  @Test
  public void s3IsWrittenUnderNamesAndReadInSplits() throws Exception {
    hive.run(
        "CREATE EXTERNAL TABLE s3 (n INT, s STRING) STORED AS FORAGER_JSON LOCATION 's3a://"
            + ObjectStore.BUCKET
            + "/"
            + supply
            + "'"
            + Hive.tableProperties(
                "odps.external.data.output.prefix",
                "mc_",
                "odps.external.data.output.explicit.extension",
                "jsonl"),
        "INSERT INTO s3 VALUES (-1, 'replaced')",
        "INSERT OVERWRITE TABLE s3 SELECT * FROM numbers WHERE n < 10",
        "INSERT INTO s3 SELECT * FROM numbers WHERE n >= 10");

    assertThat(hive.rows("SELECT DISTINCT INPUT__FILE__NAME FROM s3"))
        .hasSize(2)
        .allMatch(name -> name.matches("s3a://.*/mc_[a-z]+_000000_0\\.jsonl"));
    assertThat(hive.rows(SUMMARY + "s3")).containsExactly(ALL_ONCE);
    expectManySplits();
  }
}
