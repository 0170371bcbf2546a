package dev.forager.itests;

import static dev.forager.itests.Iceberg.STORED_BY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.iceberg.HasTableOperations;
import org.apache.iceberg.Table;
import org.junit.Rule;
import org.junit.Test;

public class IcebergWritingIT {
  private static final List<Engine> WRITERS = List.of(Engine.TEZ, Engine.MR);

  @Rule
  public final Hive hive = new Hive(Server.PLAIN, Map.of("tez.am.task.max.failed.attempts", "2"));

  private List<String> stored(String table) throws Exception {
    return Iceberg.rows(Iceberg.open(hive, table));
  }

  @Test
  public void partitionsAreAppendedToAndReplaced() throws Exception {
    hive.set("hive.stats.column.autogather", "true");
    for (Engine engine : WRITERS) {
      hive.use(engine);
      String t = "t_" + engine;
      hive.create(t, "(k INT) PARTITIONED BY (p STRING, d DATE)" + STORED_BY);
      hive.run(
          "INSERT INTO "
              + t
              + " VALUES (1, 'a b:%/', '1970-01-02'), (2, NULL, '1970-01-02'), (3, 'b', '1970-01-03'), (4, 'c', '1970-01-02')",
          "INSERT OVERWRITE TABLE " + t + " VALUES (5, NULL, '1970-01-02'), (6, 'b', '1970-01-04')",
          "INSERT OVERWRITE TABLE "
              + t
              + " PARTITION (p='c', d='1970-01-02') SELECT k FROM "
              + t
              + " WHERE k < 0");

      assertThat(stored(t))
          .containsExactlyInAnyOrder(
              "(1, a b:%/, 1970-01-02)",
              "(5, null, 1970-01-02)", "(3, b, 1970-01-03)", "(6, b, 1970-01-04)");
      assertThat(hive.rows("SELECT k FROM " + t + " WHERE p = 'a b:%/' OR p IS NULL"))
          .containsExactlyInAnyOrder("1", "5");
      assertThat(hive.rows("SHOW PARTITIONS " + t + " PARTITION (p='b')"))
          .containsExactly("p=b/d=1970-01-03", "p=b/d=1970-01-04");
      Table table = Iceberg.open(hive, t);
      assertThat(table.snapshots()).hasSize(3);
      assertThat(table.spec().identitySourceIds()).containsExactlyInAnyOrder(2, 3);
      assertThat(((HasTableOperations) table).operations().current().formatVersion()).isEqualTo(2);
      assertThat(hive.rows("SHOW TBLPROPERTIES " + t))
          .contains("table_type|ICEBERG")
          .noneMatch(line -> line.startsWith("forager.write"));
      assertThat(hive.hiddenFiles(t)).isEmpty();
    }
  }

  @Test
  public void everyTypeIsWrittenExactlyOrRefused() throws Exception {
    hive.create(
        "t",
        "(b BOOLEAN, i INT, l BIGINT, f FLOAT, d DOUBLE, m DECIMAL(30,2), s STRING, y BINARY, a DATE, w TIMESTAMP, z TIMESTAMP WITH LOCAL TIME ZONE,"
            + " n MAP<INT, ARRAY<STRUCT<m:DECIMAL(4,1), w:TIMESTAMP>>>)"
            + STORED_BY);
    String insert =
        "INSERT INTO t SELECT true, 1, 2, 1.5, -2.25, 1, '日本', cast('xy' AS BINARY), '1500-02-03', '%s', '2024-03-10 02:30:00 UTC',"
            + " map(1, array(named_struct('m', cast(12.5 AS DECIMAL(4,1)), 'w', TIMESTAMP '2024-03-10 02:30:00')))";
    hive.run("SET hive.local.time.zone=UTC", insert.formatted("1969-12-31 23:59:59.999999"));

    hive.expectEverywhere(
        "SELECT b, i, l, f, d, m, s, y, a, w, cast(z AS STRING), n FROM t",
        "true|1|2|1.5|-2.25|1.00|日本|xy|1500-02-03|1969-12-31 23:59:59.999999|2024-03-10 02:30:00.0 UTC|{1:[{'m':12.5,'w':'2024-03-10 02:30:00'}]}");
    assertThat(stored("t"))
        .singleElement()
        .asString()
        .startsWith("(true, 1, 2, 1.5, -2.25, 1.00, 日本, ")
        .endsWith(
            ", 1500-02-03, 1969-12-31T23:59:59.999999, 2024-03-10T02:30Z, {1=[(12.5, 2024-03-10T02:30)]})");
    hive.use(Engine.TEZ);
    hive.run(insert.formatted("2000-01-01 00:00:00.0000019"));
    assertThat(stored("t")).anyMatch(row -> row.contains("2000-01-01T00:00:00.000001,"));
    assertThat(hive.hiddenFiles("t")).isEmpty();
    hive.run("INSERT OVERWRITE TABLE t SELECT * FROM t WHERE i < 0");
    assertThat(stored("t")).isEmpty();
  }

  @Test
  public void rowsThatWaitForTheirPartitionsFileKeepTheirValues() throws Exception {
    String columns =
        "b boolean, l long, f float, m decimal(30,2), s string, y binary, x fixed(2), u uuid, t time, a date,"
            + " w timestamp, z timestamptz, n MAP(int, ARRAY(OBJECT(u uuid, m decimal(4,1)))), p int";
    String id = "'f79c3e09-677c-4bbd-a479-3f349cb785e7'";
    try (Hive dialect = hive.join(Server.DIALECT, System.getProperty("user.name"))) {
      dialect.run(
          "CREATE ICEBERG TABLE whole (" + columns + ")",
          "CREATE ICEBERG TABLE t (" + columns + ") PARTITION BY (p)");
    }
    // With such row groups, the heap has room for one open file.
    hive.run(
        "ALTER TABLE t SET TBLPROPERTIES ('write.parquet.row-group-size-bytes'='2000000000')",
        "INSERT INTO whole SELECT true, i, 1.5, 1, nullif('日本', if(i = 7, '日本', '')), cast('xyz' AS BINARY), cast('xy' AS BINARY), "
            + id
            + ", '12:00:00.5', '1500-02-03', '1969-12-31 23:59:59.999999', '2024-03-10 02:30:00 UTC',"
            + " map(1, array(named_struct('u', "
            + id
            + ", 'm', cast(12.5 AS DECIMAL(4,1))))), nullif(i % 40, 9)"
            + " FROM (SELECT posexplode(split(repeat('x', 119), 'x')) AS (i, nothing)) numbers",
        "INSERT INTO t SELECT * FROM whole");

    assertThat(hive.rows("SELECT * FROM t"))
        .hasSize(120)
        .containsExactlyInAnyOrderElementsOf(hive.rows("SELECT * FROM whole"));
    assertThat(Iceberg.open(hive, "t").currentSnapshot().summary())
        .containsEntry("total-data-files", "40")
        .containsEntry("changed-partition-count", "40");
  }

  @Test
  public void oldMetadataFilesGoButTheirSnapshotsStay() throws Exception {
    hive.create("t", "(k INT)" + STORED_BY, "write.metadata.previous-versions-max", "1");
    hive.run("INSERT INTO t VALUES (1)", "INSERT INTO t VALUES (2)", "INSERT INTO t VALUES (3)");

    assertThat(hive.files("t/metadata"))
        .filteredOn(file -> file.toString().endsWith(".metadata.json"))
        .hasSize(2);
    assertThat(Iceberg.open(hive, "t").snapshots()).hasSize(3);
    assertThat(stored("t")).containsExactlyInAnyOrder("(1)", "(2)", "(3)");
  }

  @Test
  public void aTaskThatFailsOnceLeavesNoDuplicates() throws Exception {
    Numbers.create(hive);
    hive.create("t", "(k INT)" + STORED_BY);
    hive.use(Engine.TEZ_ROWS);
    int failuresBefore = FailsOnce.FAILURES.get();

    hive.run(
        "CREATE TEMPORARY FUNCTION fails_once AS '" + FailsOnce.class.getName() + "'",
        "INSERT INTO t SELECT fails_once(n) FROM numbers");

    assertThat(FailsOnce.FAILURES.get() - failuresBefore).isGreaterThanOrEqualTo(2);
    assertThat(stored("t")).hasSize(60).doesNotHaveDuplicates();
    assertThat(hive.files("t/data")).hasSize(3);
  }

  /** The second statement runs whole just as the first is about to swap the pointer. */
  private void overtake(String first, String second) throws Exception {
    try (Hive other = hive.join(Server.DIALECT, System.getProperty("user.name"))) {
      WatchedFileSystem.beforeCreating(
          "0000",
          () -> {
            other.run(second);
            return null;
          });
      hive.run(first);
    }
  }

  @Test
  public void ofTwoStatementsAtOnceNoneIsLostWithoutAWord() throws Exception {
    hive.run(
        "CREATE EXTERNAL TABLE t (k INT, s STRUCT<a:INT>)"
            + STORED_BY
            + " LOCATION "
            + Hive.quote(WatchedFileSystem.uri(hive.folder("t"))));

    overtake(
        "INSERT INTO t SELECT 1, named_struct('a', 1)",
        "ALTER TABLE t CHANGE s s STRUCT<b:INT, a:BIGINT>");
    assertThat(hive.rows("SELECT * FROM t")).containsExactly("1|{'b':null,'a':1}");
    for (String second :
        List.of(
            "ALTER TABLE t CHANGE k k BIGINT", "ALTER TABLE t SET TBLPROPERTIES ('note'='kept')")) {
      assertThatThrownBy(() -> overtake("ALTER TABLE t ADD COLUMNS (late INT)", second))
          .hasMessageContaining("so this one changed nothing");
    }
    assertThat(hive.rows("DESCRIBE t")).containsExactly("k|bigint|", "s|struct<b:int,a:bigint>|");
    assertThatThrownBy(
            () ->
                overtake(
                    "ALTER TABLE t ADD COLUMNS (late INT)", "INSERT INTO t SELECT 2, s FROM t"))
        .hasMessageContaining("changed nothing");
    assertThatThrownBy(
            () ->
                overtake(
                    "INSERT OVERWRITE TABLE t SELECT 9, s FROM t",
                    "INSERT INTO t SELECT 3, s FROM t WHERE k = 1"))
        .hasMessageContainingAll("which is left as it was", "conflicting files");

    assertThat(hive.rows("SELECT k FROM t")).containsExactlyInAnyOrder("1", "2", "3");
    assertThat(hive.files("t/data")).hasSize(3);
    assertThat(hive.files("t/metadata").stream().filter(file -> file.toString().endsWith(".json")))
        .hasSize(7);
  }

  @Test
  public void dropDeletesOnlyTheTablesOwnFiles() throws Exception {
    hive.run(
        "CREATE TABLE managed (k INT) PARTITIONED BY (p INT)"
            + STORED_BY
            + hive.location("managed"),
        "INSERT INTO managed VALUES (1, 1)");
    Path stranger = hive.write("managed/data/stranger", "not the table's");
    hive.create("kept", "(k INT)" + STORED_BY);
    hive.create("purged", "(k INT)" + STORED_BY);
    hive.run(
        "ALTER TABLE purged SET"
            + Hive.tableProperties(
                "external.table.purge", "true", "write.parquet.compression-codec", "gzip"),
        "ALTER TABLE managed RENAME TO renamed",
        "ANALYZE TABLE renamed COMPUTE STATISTICS FOR COLUMNS");
    assertThat(hive.rows("SELECT * FROM renamed")).containsExactly("1|1");
    assertThat(Iceberg.open(hive, "purged").properties())
        .containsEntry("write.parquet.compression-codec", "gzip");

    hive.run("DROP TABLE renamed", "DROP TABLE kept", "DROP TABLE purged");

    assertThat(hive.files("managed")).containsExactly(stranger);
    assertThat(hive.files("kept")).hasSize(1);
    assertThat(hive.folder("purged")).doesNotExist();
  }

  @Test
  public void badDefinitionsAreRefusedAndLeaveNothing() throws Exception {
    Map.of(
            "(k VARCHAR(3))", "Iceberg has no type VARCHAR(3): use string",
            "", "needs columns, or the metadata_location",
            "(k INT) PARTITIONED BY SPEC (day(k))", "Cannot partition by day(k)",
            "(k INT) CLUSTERED BY (k) INTO 2 BUCKETS", "CLUSTERED BY is not supported")
        .forEach(
            (definition, message) ->
                hive.expectFailure(
                    "CREATE EXTERNAL TABLE t " + definition + STORED_BY + hive.location("t"),
                    message));
    String create = "CREATE EXTERNAL TABLE t (k INT)" + STORED_BY + hive.location("t");
    hive.expectFailure(
        create + Hive.tableProperties("write.format.default", "orc"),
        "Invalid value 'orc' for property write.format.default");
    hive.expectFailure(
        create + Hive.tableProperties("forager.iceberg.colums", "x"), "forager.iceberg.colums");
    assertThat(hive.folder("t")).doesNotExist();
  }
}
