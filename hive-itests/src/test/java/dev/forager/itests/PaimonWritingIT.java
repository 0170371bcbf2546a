package dev.forager.itests;

import static dev.forager.itests.Paimon.STORED_BY;
import static dev.forager.itests.Paimon.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;

public class PaimonWritingIT {
  private static final List<Engine> WRITERS = List.of(Engine.TEZ, Engine.MR);

  @Rule
  public final Hive hive = new Hive(Server.PLAIN, Map.of("tez.am.task.max.failed.attempts", "2"));

  private Paimon create(String table, String columns, String... options) throws Exception {
    Paimon paimon = new Paimon(hive.folder(table), columns, options);
    hive.create(table, STORED_BY);
    return paimon;
  }

  @Test
  public void rowsThatWaitForALaterRoundKeepTheirOrder() throws Exception {
    int partitions = 300;
    String numbers =
        " SELECT i %% %d, i FROM (SELECT posexplode(split(space(%d), ' ')) AS (i, nothing)) numbers"
            .formatted(partitions, 2 * partitions - 1);
    List<String> all =
        IntStream.range(0, 2 * partitions).mapToObj(i -> i % partitions + "|" + i).toList();
    Paimon appended = create("appended", "p INT, i INT", "partition", "p");
    Paimon fixed = create("fixed", "k INT, i INT", "primary-key", "k", "bucket", "2000");
    Paimon dynamic =
        create(
            "assigned", "k INT, i INT", "primary-key", "k", "dynamic-bucket.target-row-num", "1");

    hive.run(
        "INSERT INTO appended" + numbers,
        "INSERT INTO fixed" + numbers,
        "INSERT INTO assigned" + numbers);

    assertThat(appended.rows()).containsExactlyInAnyOrderElementsOf(all);
    for (Paimon keyed : List.of(fixed, dynamic)) {
      assertThat(keyed.rows())
          .containsExactlyInAnyOrderElementsOf(all.subList(partitions, all.size()));
    }
  }

  @Test
  public void partitionsAreAppendedToAndReplaced() throws Exception {
    hive.set("hive.stats.column.autogather", "true");
    for (Engine engine : WRITERS) {
      hive.use(engine);
      String t = "t_" + engine;
      Paimon paimon =
          engine == Engine.TEZ
              ? create(t, "k INT, p STRING, day DATE", "partition", "p,day")
              : create(
                  t, "k INT, p STRING, day DATE", "partition", "p,day", "primary-key", "p,day,k");

      hive.run(
          "INSERT INTO "
              + t
              + " VALUES (1, 'a b:%/', '1970-01-02'), (2, 'b', '1970-01-02'), (3, 'b', '1970-01-03')",
          "INSERT INTO " + t + " PARTITION (p='c', `day`='1970-01-02') VALUES (4)",
          "INSERT OVERWRITE TABLE "
              + t
              + " PARTITION (p='b', `day`) VALUES (5, '1970-01-03'), (6, '1970-01-04')");
      assertThat(paimon.rows())
          .containsExactlyInAnyOrder("1|a b:%/|1", "2|b|1", "4|c|1", "5|b|2", "6|b|3");

      hive.run(
          "INSERT OVERWRITE TABLE "
              + t
              + " PARTITION (p='c', `day`='1970-01-02') SELECT k FROM "
              + t
              + " WHERE k < 0",
          "INSERT OVERWRITE TABLE " + t + " SELECT * FROM " + t + " WHERE k < 0",
          "INSERT OVERWRITE TABLE " + t + " SELECT k + 10, p, `day` FROM " + t + " WHERE k = 2");
      assertThat(paimon.rows()).containsExactlyInAnyOrder("1|a b:%/|1", "12|b|1", "5|b|2", "6|b|3");
      assertThat(paimon.commits()).isEqualTo(5);
      assertThat(hive.hiddenFiles(t)).isEmpty();
      assertThat(hive.rows("SHOW TBLPROPERTIES " + t))
          .noneMatch(line -> line.startsWith("forager"));
    }
  }

  @Test
  public void anUnpartitionedTableIsReplacedWhole() throws Exception {
    Paimon paimon = create("t", "k INT").write(row(1));

    hive.run("INSERT OVERWRITE TABLE t VALUES (2)");
    assertThat(paimon.rows()).containsExactly("2");
    hive.run("INSERT OVERWRITE TABLE t SELECT k FROM t WHERE k < 0");
    assertThat(paimon.rows()).isEmpty();
    hive.expectEverywhere("SELECT count(*) FROM t", "0");
  }

  @Test
  public void unionsAndMultipleInsertsLoseNothing() throws Exception {
    Numbers.create(hive);
    for (Engine engine : WRITERS) {
      hive.use(engine);
      String t = "t_" + engine;
      Paimon paimon = create(t, "k INT, p INT", "partition", "p");

      hive.run(
          "INSERT INTO "
              + t
              + " SELECT n, 0 FROM numbers UNION ALL SELECT n + 60, 0 FROM numbers UNION ALL SELECT max(n) + 61, 0 FROM numbers");
      assertThat(paimon.commits()).isEqualTo(1);
      assertThat(paimon.rows())
          .containsExactlyInAnyOrderElementsOf(
              IntStream.range(0, 121).mapToObj(k -> k + "|0").toList());

      String both =
          "FROM numbers INSERT %s "
              + t
              + " PARTITION (p=0) SELECT n WHERE n = %d INSERT %s "
              + t
              + " PARTITION (p=1) SELECT max(n)";
      hive.run(both.formatted("OVERWRITE TABLE", -1, "OVERWRITE TABLE"));
      assertThat(paimon.rows()).containsExactly("59|1");
      assertThat(paimon.commits()).isEqualTo(2);
      long commits = paimon.commits();
      hive.run(both.formatted("INTO", 1, "INTO"));
      assertThat(paimon.rows()).containsExactlyInAnyOrder("1|0", "59|1", "59|1");
      assertThat(paimon.commits()).isEqualTo(commits + 1);
      hive.expectFailure(
          both.formatted("INTO", 1, "OVERWRITE TABLE"), "cannot both append to and overwrite");
    }
  }

  @Test
  public void oneCommitFillsOnePartitionOfKeysAndEmptiesAnother() throws Exception {
    Paimon paimon = create("t", "k INT, p INT", "partition", "p", "primary-key", "p,k");

    hive.run(
        "INSERT INTO t VALUES (1, 0), (1, 1), (1, 2)",
        "FROM (SELECT 2 AS k) s INSERT OVERWRITE TABLE t PARTITION (p=0) SELECT k WHERE k < 0"
            + " INSERT OVERWRITE TABLE t PARTITION (p=1) SELECT k");
    assertThat(paimon.rows()).containsExactlyInAnyOrder("2|1", "1|2");
    assertThat(paimon.commits()).isEqualTo(2);
    hive.run("INSERT INTO t VALUES (1, 0), (2, 1)");
    assertThat(paimon.rows()).containsExactlyInAnyOrder("1|0", "2|1", "1|2");
  }

  @Test
  public void upsertsFromSeveralTasksLeaveOneRowAKey() throws Exception {
    Numbers.create(hive);
    List<List<String>> kinds =
        List.of(
            List.of("dynamic-bucket.target-row-num", "3"),
            List.of("bucket", "2"),
            List.of("bucket", "2", "deletion-vectors.enabled", "true"));
    for (int kind = 0; kind < kinds.size(); kind++) {
      hive.use(WRITERS.get(kind % 2));
      Paimon paimon =
          create(
              "t" + kind,
              "k INT, v STRING",
              Stream.concat(Stream.of("primary-key", "k"), kinds.get(kind).stream())
                  .toArray(String[]::new));

      hive.run(
          "INSERT INTO t" + kind + " SELECT n % 10, 'old' FROM numbers",
          "INSERT INTO t" + kind + " SELECT 14 - n % 10, 'new' FROM numbers");

      assertThat(paimon.rows())
          .containsExactlyInAnyOrderElementsOf(
              IntStream.range(0, 15).mapToObj(k -> k + (k < 5 ? "|old" : "|new")).toList());
      assertThat(paimon.commits()).isEqualTo(2);
      assertThat(hive.folder("t" + kind).resolve("bucket-1")).exists();
    }
  }

  @Test
  public void aTaskThatFailsOnceLeavesNoDuplicates() throws Exception {
    Numbers.create(hive);
    Paimon appended = create("appended", "k INT");
    Paimon summed =
        create(
            "summed",
            "k INT, n INT",
            "primary-key",
            "k",
            "merge-engine",
            "aggregation",
            "fields.n.aggregate-function",
            "sum");
    hive.run("CREATE TEMPORARY FUNCTION fails_once AS '" + FailsOnce.class.getName() + "'");
    hive.use(Engine.TEZ_ROWS);
    int failuresBefore = FailsOnce.FAILURES.get();

    hive.run(
        "INSERT INTO appended SELECT fails_once(n) FROM numbers",
        "INSERT INTO summed SELECT 0, fails_once(n) FROM numbers");

    assertThat(FailsOnce.FAILURES.get() - failuresBefore).isGreaterThanOrEqualTo(4);
    assertThat(appended.rows()).hasSize(60).doesNotHaveDuplicates();
    assertThat(summed.rows()).containsExactly("0|" + 59 * 60 / 2);
    assertThat(hive.files("appended").stream().filter(file -> file.toString().endsWith(".parquet")))
        .hasSize(3);
  }

  @Test
  public void aFailedQueryLeavesNoTrace() throws Exception {
    Numbers.create(hive);
    for (Engine engine : WRITERS) {
      hive.use(engine);
      String t = "t_" + engine;
      create(t, "k INT").write(row(1));
      List<Path> before = hive.files(t);

      String sql =
          "INSERT OVERWRITE TABLE "
              + t
              + " SELECT n FROM numbers WHERE assert_true(n != 30) IS NULL";
      if (engine == Engine.MR) {
        hive.expectMrFailure(sql, "assertion failed");
      } else {
        hive.expectFailure(sql, "assertion failed");
      }

      assertThat(hive.files(t)).isEqualTo(before);
      assertThat(hive.hiddenFiles(t)).isEmpty();
    }
  }

  @Test
  public void aWriteThatWouldLoseValuesIsRefused() throws Exception {
    Paimon appended = new Paimon(hive.folder("t"), "k INT, s ROW<a INT, b INT>, rest INT");
    new Paimon(hive.folder("keyed"), "k INT, rest INT", "primary-key", "k");
    hive.create("t", "(k BIGINT, extra INT)" + STORED_BY);
    hive.create("keyed", "(k INT)" + STORED_BY);

    hive.expectFailure(
        "INSERT INTO t VALUES (1, 1)",
        "k is stored as INT but declared as bigint; extra is declared but not stored");
    hive.expectFailure(
        "INSERT INTO keyed VALUES (1)", "without losing values: rest is stored but not declared");

    hive.run("DROP TABLE t");
    hive.create("t", "(k INT, s STRUCT<a:INT>)" + STORED_BY);
    hive.run("INSERT INTO t SELECT 1, named_struct('a', 2)", "CREATE EXTERNAL TABLE other (k INT)");
    hive.expectFailure(
        "INSERT OVERWRITE TABLE t SELECT * FROM t",
        "rest is stored but not declared; s.b is stored but not declared");
    hive.expectFailure(
        "FROM t INSERT OVERWRITE TABLE t SELECT k, s INSERT INTO other SELECT k",
        "rest is stored but not declared");
    assertThat(appended.rows()).containsExactly("1|(2,null)|null");
  }

  @Test
  public void otherChangesAreRefused() throws Exception {
    Paimon paimon = create("t", "p INT, k INT", "partition", "p").write(row(1, 1));
    create("crossing", "k INT, p INT", "partition", "p", "primary-key", "k");

    hive.expectFailure(
        "INSERT INTO crossing VALUES (1, 1)", "cross-partition upserts are not supported");
    hive.run("CREATE EXTERNAL TABLE twin" + STORED_BY + hive.location("t"));
    hive.expectFailure(
        "FROM t INSERT INTO t SELECT p, k INSERT INTO twin SELECT p, k", "through two tables");
    hive.expectFailure("UPDATE t SET k = 2", "UPDATE needs a primary key");
    hive.expectFailure(
        "INSERT INTO t PARTITION (k=1) VALUES (1)", "k is no declared partition column");
    hive.expectFailure(
        "INSERT INTO t PARTITION (p='x') VALUES (1)", "Invalid value 'x' for partition column p");
    hive.expectFailure("INSERT INTO t PARTITION (p) VALUES (1, 2)", "select [p, k] in that order");
    hive.expectFailure(
        "INSERT OVERWRITE TABLE t PARTITION (p=1) IF NOT EXISTS SELECT 2",
        "IF NOT EXISTS is not supported");
    hive.expectFailure(
        "LOAD DATA INPATH " + Hive.quote("file:" + hive.write("loose/a", "1")) + " INTO TABLE t",
        "non-native");
    assertThat(paimon.rows()).containsExactly("1|1");
  }

  /** Another writer puts a key into one bucket just after this one has put it into another. */
  @Test
  public void twoWritersAtOnceBothLand() throws Exception {
    Paimon paimon =
        new Paimon(
            hive.folder("t"),
            "k INT, v STRING",
            "primary-key",
            "k",
            "dynamic-bucket.target-row-num",
            "1");
    hive.run(
        "CREATE EXTERNAL TABLE t"
            + STORED_BY
            + " LOCATION "
            + Hive.quote(WatchedFileSystem.uri(hive.folder("t"))));

    WatchedFileSystem.beforeCreating(
        "manifest-", () -> paimon.write(row(2, "theirs"), row(3, "theirs")));
    hive.run("INSERT INTO t VALUES (1, 'ours'), (2, 'ours')");

    assertThat(paimon.rows()).containsExactlyInAnyOrder("1|ours", "2|ours", "3|theirs");
    assertThat(paimon.commits()).isEqualTo(2);
  }

  @Test
  public void twoServersInsertAtOnce() throws Exception {
    Paimon paimon =
        new Paimon(
            hive.folder("t"),
            "k INT, v INT",
            "primary-key",
            "k",
            "dynamic-bucket.target-row-num",
            "2");
    List<Command> servers = new ArrayList<>();
    for (int server = 0; server < 2; server++) {
      int own = server;
      String inserts =
          IntStream.range(0, 4)
              .mapToObj(i -> "INSERT INTO t VALUES (" + (2 * i + own) + ", 1), (100, 1);")
              .collect(joining());
      servers.add(
          Command.forager(
              hive.folder("server" + server),
              "",
              "sql",
              "-e",
              "CREATE EXTERNAL TABLE t" + STORED_BY + hive.location("t") + ";" + inserts));
    }
    for (Command server : servers) {
      Command.Result result = server.await();
      assertThat(result.status()).as(result.err()).isZero();
    }

    assertThat(paimon.rows()).hasSize(9).doesNotHaveDuplicates();
    assertThat(paimon.commits()).isEqualTo(8);
  }
}
