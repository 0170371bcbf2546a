package dev.forager.itests;

import static dev.forager.itests.Paimon.STORED_BY;
import static dev.forager.itests.Paimon.deletion;
import static dev.forager.itests.Paimon.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.schema.SchemaChange;
import org.apache.paimon.types.DataTypes;
import org.junit.Rule;
import org.junit.Test;

public class PaimonReadingIT {
  @Rule public final Hive hive = new Hive();

  private Paimon paimon(String columns, String... options) throws Exception {
    return new Paimon(hive.folder("t"), columns, options);
  }

  private void expectRefusal(String definition, String... fragments) {
    hive.expectFailure(
        "CREATE EXTERNAL TABLE t " + definition + STORED_BY + hive.location("t"), fragments);
  }

  @Test
  public void theManualsExampleRuns() throws Exception {
    paimon("id BIGINT, data STRING, dt STRING", "primary-key", "dt,id", "partition", "dt")
        .write(row(1L, "CCC", "2024-07-18"), row(2L, "DDD", "2024-07-18"), row(3L, "E", "a/b"));
    hive.create(
        "t",
        "(id BIGINT, data STRING) PARTITIONED BY (dt STRING)"
            + STORED_BY
            + " WITH SERDEPROPERTIES ('odps.properties.rolearn'='acs:ram::1:role/aliyunodpsdefaultrole')");
    hive.run("MSCK REPAIR TABLE t ADD PARTITIONS");

    hive.expectEverywhere(
        "SELECT * FROM t WHERE dt='2024-07-18'", "1|CCC|2024-07-18", "2|DDD|2024-07-18");
    assertThat(hive.rows("SHOW PARTITIONS t")).containsExactly("dt=2024-07-18", "dt=a%2Fb");
    assertThat(hive.rows("SHOW PARTITIONS t PARTITION (dt='a/b')")).containsExactly("dt=a%2Fb");
    assertThat(hive.rows("SHOW PARTITIONS t LIMIT 1")).containsExactly("dt=2024-07-18");
  }

  @Test
  public void withNoColumnListPaimonsAreTakenOnce() throws Exception {
    Paimon paimon =
        paimon("Id INT, at TIMESTAMP(3) WITH LOCAL TIME ZONE, s ROW<A VARCHAR(3)>")
            .write(row(1, null, row("x")));
    hive.create("t", STORED_BY);
    paimon.schemas().commitChanges(SchemaChange.addColumn("later", DataTypes.INT()));

    assertThat(hive.rows("DESCRIBE t"))
        .containsExactly("id|int|", "at|timestamp|", "s|struct<a:varchar(3)>|");
    assertThat(hive.rows("SELECT * FROM t")).containsExactly("1|null|{'a':'x'}");
    hive.run("ALTER TABLE t ADD COLUMNS (later INT)");
    paimon.write(row(2, null, null, 7));
    assertThat(hive.rows("SELECT id, later FROM t")).containsExactlyInAnyOrder("1|null", "2|7");
  }

  @Test
  public void columnsMatchByNameAndWiden() throws Exception {
    paimon(
            "a INT, B INT, c INT, d FLOAT, e DATE, unread TIME, s ARRAY<ROW<x INT, Y STRING, z MULTISET<INT>>>")
        .write(row(1, -2, 3, 0.5f, LocalDate.of(1969, 12, 31), 5, List.of(row(4, "y", null))));
    hive.create(
        "t",
        "(s ARRAY<STRUCT<y:STRING, gone:INT, x:STRING>>, missing DATE, c DECIMAL(12,2), b STRING, a DOUBLE, d DOUBLE, e STRING)"
            + STORED_BY);

    hive.expectEverywhere(
        "SELECT * FROM t", "[{'y':'y','gone':null,'x':'4'}]|null|3.00|-2|1.0|0.5|1969-12-31");
    hive.expectEverywhere("SELECT count(*), count(missing) FROM t", "1|0");
  }

  @Test
  public void allMismatchesAreListedAtOnce() throws Exception {
    paimon(
        "a STRING, b BIGINT, c DECIMAL(10,2), d ROW<e TIME>, f MULTISET<INT>, g STRING, h INT, H INT, ok INT");

    expectRefusal(
        "(a INT, b DOUBLE, c DECIMAL(10,1), d STRUCT<e:STRING>, f MAP<INT,INT>, g VARCHAR(9), h INT, ok INT)",
        "a is stored as STRING but declared as int",
        "b is stored as BIGINT but declared as double",
        "c is stored as DECIMAL(10, 2) but declared as decimal(10,1)",
        "d.e is stored as TIME(0) but declared as string",
        "f is stored as MULTISET<INT>",
        "g is stored as STRING but declared as varchar(9)",
        "h could be h or H");
    expectRefusal("", "d.e is TIME(0), which Hive has no type for");
  }

  @Test
  public void aLaterChangeInPaimonIsRefusedAtTheQueryAndCanBeFollowed() throws Exception {
    Paimon paimon = paimon("a INT, b INT").write(row(1, 2));
    hive.create("t", "(a INT, b INT)" + STORED_BY);
    paimon
        .schemas()
        .commitChanges(
            SchemaChange.updateColumnType("a", DataTypes.STRING()),
            SchemaChange.updateColumnType("b", DataTypes.BIGINT()));

    for (Engine engine : List.of(Engine.FETCH, Engine.TEZ)) {
      hive.use(engine);
      hive.expectFailure(
          "SELECT * FROM t",
          "a is stored as STRING but declared as int; b is stored as BIGINT but declared as int");
    }
    hive.run("ALTER TABLE t CHANGE a a STRING", "ALTER TABLE t CHANGE b b BIGINT");
    assertThat(hive.rows("SELECT * FROM t")).containsExactly("1|2");
  }

  @Test
  public void upsertsAndDeletesAreMerged() throws Exception {
    for (String format : List.of("parquet", "orc", "avro")) {
      for (String vectors : List.of("true", "false")) {
        new Paimon(
                hive.folder(format + vectors),
                "k INT, v STRING",
                "primary-key",
                "k",
                "bucket",
                "1",
                "file.format",
                format,
                "deletion-vectors.enabled",
                vectors)
            .write(
                IntStream.range(0, 3000).mapToObj(k -> row(k, "old")).toArray(InternalRow[]::new))
            .write(row(1, "new"), deletion(2, "old"), row(2500, "new"));
        hive.create(format + vectors, STORED_BY);
        assertThat(hive.rows("SELECT * FROM " + format + vectors + " WHERE k < 4 AND v = 'old'"))
            .containsExactly("0|old", "3|old");
      }
    }
    assertThat(hive.files("parquettrue")).anyMatch(file -> file.getParent().endsWith("index"));
    hive.use(Engine.TEZ);
    String counts =
        Stream.of("parquet", "orc", "avro")
            .flatMap(format -> Stream.of(format + true, format + false))
            .map(table -> "SELECT count(*), sum(if(v = 'new', k, 0)) FROM " + table)
            .collect(joining(" UNION ALL "));
    assertThat(hive.rows(counts)).hasSize(6).containsOnly("2999|2501");
  }

  @Test
  public void tezReadsBatches() throws Exception {
    paimon("a INT").write(row(1));
    hive.create("t", STORED_BY);
    hive.use(Engine.TEZ);

    assertThat(String.join("\n", hive.rows("EXPLAIN VECTORIZATION SELECT a FROM t WHERE a > 0")))
        .contains("hive.vectorized.use.vectorized.input.format IS true", "vectorized: true");
  }

  @Test
  public void joinsKeepTheirSidesApart() throws Exception {
    paimon("k INT, v STRING").write(row(1, "a")).write(row(2, "b"));
    new Paimon(hive.folder("u"), "w STRING, k INT").write(row("x", 2), row("y", 1));
    hive.create("t", STORED_BY);
    hive.create("u", STORED_BY);

    for (String mapJoin : List.of("true", "false")) {
      hive.set("hive.auto.convert.join", mapJoin);
      hive.expectEverywhere(
          "SELECT l.v, r.v, u.w FROM t l JOIN t r ON l.k + 1 = r.k JOIN u ON u.k = r.k WHERE l.v = 'a' AND r.v = 'b'",
          "a|b|x");
    }
  }

  @Test
  public void anEarlierStateIsRead() throws Exception {
    Paimon paimon = paimon("a INT").write(row(1));
    paimon.table().createTag("first", 1);
    long between = paimon.table().snapshot(1).timeMillis();
    Thread.sleep(5);
    paimon.write(row(2)).write(row(3));
    hive.create("t", STORED_BY, "scan.snapshot-id", "2");

    hive.expectEverywhere("SELECT a FROM t", "1", "2");
    hive.expectFailure("INSERT INTO t VALUES (4)", "a scan.* property pins it to an earlier state");
    hive.set("hive.local.time.zone", "Asia/Tokyo");
    Map<String, String> states =
        Map.of(
            "tag-name", "first",
            "timestamp-millis", Long.toString(between),
            "timestamp",
                Instant.ofEpochMilli(between)
                    .atZone(ZoneId.of("Asia/Tokyo"))
                    .format(DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS")));
    for (Map.Entry<String, String> state : states.entrySet()) {
      hive.set("paimon.scan." + state.getKey(), state.getValue());
      assertThat(hive.rows("SELECT a FROM t")).as(state.getKey()).containsExactly("1");
      hive.set("paimon.scan." + state.getKey(), "null");
    }
    hive.set("paimon.scan.tag-name", "first");
    hive.expectEverywhere("SELECT a FROM t", "1");
    hive.set("paimon.scan.tag-name", "never");
    hive.expectFailure("SELECT a FROM t", "scan.tag-name=never", "doesn't exist");
    hive.run(
        "SET paimon.scan.tag-name=", "ALTER TABLE t SET TBLPROPERTIES ('scan.snapshot-id'='9')");
    hive.expectFailure("SELECT a FROM t", "scan.snapshot-id=9");
    hive.expectFailure("ALTER TABLE t SET TBLPROPERTIES ('scan.tag-name'='first')", "Only one of");
    hive.expectFailure(
        "ALTER TABLE t SET TBLPROPERTIES ('scan.snapshot'='1')", "Unknown option scan.snapshot");
    hive.run("ALTER TABLE t UNSET TBLPROPERTIES ('scan.snapshot-id')");
    assertThat(hive.rows("SELECT a FROM t")).containsExactlyInAnyOrder("1", "2", "3");
  }

  @Test
  public void definitionsThatCannotHoldAreRefused() throws Exception {
    hive.write("t/a.json", "{}");
    expectRefusal("(a INT)", "/t is no Paimon table");
    paimon("a INT, p INT", "partition", "p");

    expectRefusal(
        "(a INT) CLUSTERED BY (a) INTO 2 BUCKETS",
        "CLUSTERED BY is not supported on a Paimon table");
    expectRefusal(
        "(a INT, PRIMARY KEY (a) DISABLE NOVALIDATE)",
        "Invalid PRIMARY KEY [a]: that of the Paimon table is []");
    expectRefusal(
        "(p INT) PARTITIONED BY (a INT)",
        "Cannot partition by a: the Paimon table is partitioned by [p]");
    hive.expectFailure("CREATE EXTERNAL TABLE t" + STORED_BY, "needs columns, or the LOCATION");
    hive.expectFailure(
        "CREATE EXTERNAL TABLE t (a INT)"
            + STORED_BY
            + hive.location("t")
            + Hive.tableProperties("forager.x", "1"),
        "forager.x",
        "no such property");
  }

  @Test
  public void noPropertyRedirectsATable() throws Exception {
    paimon("a INT").write(row(1));
    new Paimon(hive.folder("secret"), "a INT").write(row(2));
    String secret = "file:" + hive.folder("secret");
    hive.create("t", STORED_BY);

    for (String name : List.of("path", "paimon_location", "location")) {
      hive.expectFailure(
          "ALTER TABLE t SET" + Hive.tableProperties(name, secret),
          "for property " + name,
          "no such property");
      hive.expectFailure(
          "CREATE EXTERNAL TABLE u"
              + STORED_BY
              + " WITH SERDEPROPERTIES ('"
              + name
              + "'='"
              + secret
              + "')"
              + hive.location("t"),
          "for property " + name);
      hive.set(name, secret);
      hive.set("paimon." + name, secret);
    }
    hive.expectEverywhere("SELECT a FROM t", "1");
  }

  @Test
  public void dropNeverDeletesFiles() throws Exception {
    Paimon paimon = paimon("a INT").write(row(1));
    hive.expectFailure("CREATE TABLE t" + STORED_BY + hive.location("t"), "must be EXTERNAL");
    hive.create("t", STORED_BY);

    hive.expectFailure(
        "ALTER TABLE t SET TBLPROPERTIES ('external.table.purge'='true')",
        "DROP TABLE would delete its files");
    hive.expectFailure("ALTER TABLE t SET TBLPROPERTIES ('EXTERNAL'='FALSE')", "must be EXTERNAL");
    hive.expectFailure("ALTER TABLE t UNSET TBLPROPERTIES ('EXTERNAL')", "must be EXTERNAL");

    hive.run("ALTER TABLE t RENAME TO u", "DROP TABLE u PURGE");
    assertThat(paimon.rows()).containsExactly("1");
  }

  @Test
  public void aTableWhoseFilesAreGoneSaysSoAndCanBeDropped() throws Exception {
    paimon("a INT").write(row(1));
    hive.create("t", STORED_BY);
    for (Path file : hive.files("t")) {
      if (file.getFileName().toString().startsWith("manifest-list")) {
        Files.delete(file);
      }
    }
    hive.set("hive.fetch.task.conversion.threshold", "-1");
    hive.expectFailure("SELECT a FROM t", "manifest-list");

    org.apache.commons.io.FileUtils.deleteDirectory(hive.folder("t").toFile());
    hive.expectFailure("SELECT a FROM t", "is no Paimon table");
    assertThat(hive.rows("DESCRIBE t")).containsExactly("a|int|");
    hive.run("DROP TABLE t");
  }
}
