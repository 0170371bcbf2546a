package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** Tables that other engines' own catalogs and tools keep in a metastore service. */
public class SharedCatalogsCheck {
  @Rule public final Hive hive = new Hive(Metastore.sharedServer());

  private final Metastore metastore = Metastore.shared();

  public SharedCatalogsCheck() throws Exception {}

  private void expectSameRows(OtherEngine engine, String table, String query, int count)
      throws Exception {
    assertThat(engine.expectSameRows(hive.database() + "." + table, hive, table, query))
        .isEqualTo(count);
  }

  /** The other engine and Forager take turns at one table, each reading what the other wrote. */
  private void takeTurns(OtherEngine engine, String table, String row, String evolvedRow)
      throws Exception {
    String insert = "INSERT INTO " + hive.database() + "." + table + " SELECT ";
    hive.run(insert + "1, named_struct('x', 1), 'a', TIMESTAMP '2024-01-01 10:00:00'");
    expectSameRows(engine, table, "SELECT id, s.x, part FROM {t}", 1);
    engine.run(insert + "2, " + row + ", 'b', NULL");
    List<String> classes = metastore.classes(hive, table);
    expectSameRows(engine, table, "SELECT id, s.x, part FROM {t}", 2);

    hive.run(
        "ALTER ICEBERG TABLE " + table + " ALTER COLUMN s SET DATA TYPE OBJECT(y string, x long)",
        "ALTER ICEBERG TABLE "
            + table
            + " ALTER COLUMN s SET DATA TYPE OBJECT(label string, n long) RENAME FIELDS",
        insert
            + "3, named_struct('label', 'three', 'n', 5000000000), 'c', CAST(NULL AS TIMESTAMP)");

    assertThat(metastore.classes(hive, table)).isEqualTo(classes);
    engine.run(
        insert + "4, " + evolvedRow + ", 'a', NULL",
        "DELETE FROM " + hive.database() + "." + table + " WHERE id = 2");
    expectSameRows(engine, table, "SELECT id, s.label, s.n, part, year(seen) FROM {t}", 3);
    assertThat(hive.rows("SELECT s.n FROM " + table))
        .containsExactlyInAnyOrder("1", "5000000000", "4");
    assertThat(hive.rows("SHOW PARTITIONS " + table)).contains("part=a", "part=c");

    hive.run(
        "UPDATE " + table + " SET part = 'moved' WHERE id = 1",
        "MERGE INTO "
            + table
            + " t USING (SELECT explode(array(3, 5, 6)) AS id) given ON t.id = given.id WHEN MATCHED THEN DELETE"
            + " WHEN NOT MATCHED THEN INSERT VALUES (given.id, t.s, 'd', t.seen)",
        "DELETE FROM " + table + " WHERE id = 6",
        "ALTER TABLE " + table + " EXECUTE EXPIRE_SNAPSHOTS RETAIN LAST 1");
    expectSameRows(engine, table, "SELECT id, s.n, part FROM {t}", 3);
    assertThat(hive.rows("SELECT id, part FROM " + table))
        .containsExactlyInAnyOrder("1|moved", "4|a", "5|d");
  }

  private void createOurs() throws SQLException {
    hive.run(
        "CREATE ICEBERG TABLE ours (id int, s OBJECT(x int), part string, seen timestamp) PARTITION BY (part)");
  }

  private void expectNoPurgeOfPinnedTable(OtherEngine engine, String drop) throws Exception {
    hive.run(
        "CREATE EXTERNAL TABLE pinned"
            + Iceberg.STORED_BY
            + " LOCATION "
            + Hive.quote(metastore.entry(hive, "ours").getSd().getLocation())
            + Hive.tableProperties("metadata_location", Iceberg.pointer(hive, "ours")));
    assertThat(engine.answer(drop.formatted(hive.database() + ".pinned")))
        .startsWith("failed")
        .contains("pinned");
    assertThat(hive.rows("SELECT id FROM pinned")).hasSize(3);
  }

  /** Each engine spells their type differently in the metastore. */
  private void shareZonedTimes(OtherEngine engine) throws Exception {
    hive.run(
        "CREATE ICEBERG TABLE zoned (id int, seen timestamptz)",
        "INSERT INTO zoned SELECT 1, TIMESTAMP '2024-06-01 10:00:00'");
    engine.run("INSERT INTO " + hive.database() + ".zoned SELECT 2, NULL");
    hive.run("INSERT INTO zoned SELECT id + 2, seen FROM zoned");
    expectSameRows(engine, "zoned", "SELECT id, year(seen) FROM {t}", 4);
  }

  private void followRandomStatements(OtherEngine engine) throws Exception {
    hive.run(
        "CREATE ICEBERG TABLE t (id int, v int, part string) PARTITION BY (part, bucket(2, id))");
    RowModel model = new RowModel(22);
    for (int step = 0; step < 12; step++) {
      hive.run(model.nextStatement());
      expectSameRows(engine, "t", "SELECT id, v, part FROM {t}", model.rows().size());
      assertThat(hive.rows("SELECT * FROM t")).containsExactlyInAnyOrderElementsOf(model.rows());
    }
  }

  @Test
  public void icebergInSpark() throws Exception {
    try (Spark spark = Spark.withIcebergIn(metastore.address())) {
      createOurs();
      spark.run(
          "CREATE TABLE "
              + hive.database()
              + ".theirs (id INT, s STRUCT<x:INT>, part STRING, seen TIMESTAMP) USING iceberg PARTITIONED BY (part, days(seen), bucket(4, id))");
      for (String table : List.of("ours", "theirs")) {
        takeTurns(spark, table, "named_struct('x', 2)", "named_struct('label', 'four', 'n', 4L)");
      }
      expectNoPurgeOfPinnedTable(spark, "DROP TABLE %s PURGE");
      shareZonedTimes(spark);
      followRandomStatements(spark);
    }
  }

  @Test
  @Category(NeedsJdk25.class)
  public void icebergInTrino() throws Exception {
    try (OtherEngine trino = OtherEngine.trino(metastore.address())) {
      createOurs();
      trino.run(
          "CREATE TABLE "
              + hive.database()
              + ".theirs (id INT, s ROW(x INT), part VARCHAR, seen TIMESTAMP(6) WITH TIME ZONE) WITH (partitioning = ARRAY['part', 'day(seen)'])");
      for (String table : List.of("ours", "theirs")) {
        takeTurns(trino, table, "ROW(2)", "ROW('four', 4)");
      }
      expectNoPurgeOfPinnedTable(trino, "DROP TABLE %s");
      shareZonedTimes(trino);
    }
  }

  @Test
  public void hudisSyncTool() throws Exception {
    try (Spark spark = Spark.withHudi("1.0.2")) {
      for (String type : List.of("cow", "mor")) {
        spark.run(
            "CREATE TABLE "
                + type
                + " (id INT, ts BIGINT, seen TIMESTAMP, s STRUCT<at:TIMESTAMP>, part STRING) USING hudi PARTITIONED BY (part)"
                + hive.location(type)
                + Hive.tableProperties(
                    "type",
                    type,
                    "primaryKey",
                    "id",
                    "preCombineField",
                    "ts",
                    "hoodie.metadata.enable",
                    "false"),
            "SET hoodie.datasource.meta.sync.enable=true",
            "SET hoodie.datasource.hive_sync.enable=true",
            "SET hoodie.datasource.hive_sync.mode=hms",
            "SET hoodie.datasource.hive_sync.support_timestamp=" + type.equals("cow"),
            "SET hoodie.datasource.hive_sync.database=" + hive.database(),
            "SET hoodie.datasource.hive_sync.metastore.uris=" + metastore.address(),
            "INSERT INTO "
                + type
                + " SELECT id, 1, timestamp_micros(id * 1000001), named_struct('at', timestamp_micros(-id)), concat('p', id % 2) FROM range(4)",
            "UPDATE " + type + " SET ts = 2, seen = timestamp_micros(7) WHERE id = 1");
      }
      assertThat(
              spark.expectSameRows("cow", hive, "cow", "SELECT id, ts, seen, s.at, part FROM {t}"))
          .isEqualTo(4);
      // Without support_timestamp, the tool declares times as numbers.
      assertThat(hive.rows("DESCRIBE mor_rt")).anyMatch(row -> row.startsWith("seen|bigint"));
      hive.expectEverywhere(
          "SELECT id, ts, seen, s.`at`, part FROM mor_rt",
          "0|1|0|0|p0",
          "1|2|7|-1|p1",
          "2|1|2000002|-2|p0",
          "3|1|3000003|-3|p1");
      hive.expectEverywhere("SELECT id, ts, s.`at` FROM mor_ro WHERE seen = 1000001", "1|1|-1");
      hive.run("ANALYZE TABLE mor_rt PARTITION (part) COMPUTE STATISTICS FOR COLUMNS");
      assertThat(hive.rows("SHOW PARTITIONS mor_rt")).containsExactly("part=p0", "part=p1");
      assertThat(metastore.classes(hive, "mor_rt"))
          .contains("org.apache.hudi.hadoop.realtime.HoodieParquetRealtimeInputFormat");
    }
  }

  @Test
  public void paimonsHiveCatalog() throws Exception {
    try (OtherEngine paimon =
            OtherEngine.paimonCatalog(metastore.address(), hive.folder(""), "lock.enabled=true");
        HiveMetaStoreClient client = metastore.client()) {
      for (String inMetastore : List.of("false", "true")) {
        String table = "t_" + inMetastore;
        String name = hive.database() + "." + table;
        paimon.run(
            "create "
                + name
                + " part id v primary-key=part,id partition=part bucket=2 metastore.partitioned-table="
                + inMetastore,
            "insert " + name + " a,1,old a,2,two");
        List<String> classes = metastore.classes(hive, table);

        hive.run("INSERT INTO " + table + " VALUES ('a', '1', 'new'), ('b/c', '3', 'three')");
        hive.run(
            "INSERT INTO " + table + " VALUES ('a', '9', 'gone')",
            "DELETE FROM " + table + " WHERE id = '9'");
        paimon.run("rename-column " + name + " v label", "insert " + name + " a,4,four");

        hive.expectEverywhere(
            "SELECT part, id, label FROM " + table,
            "a|1|new",
            "a|2|two",
            "b/c|3|three",
            "a|4|four");
        assertThat(paimon.values("select " + name))
            .containsExactlyInAnyOrderElementsOf(hive.values("SELECT * FROM " + table));
        assertThat(hive.rows("SHOW PARTITIONS " + table)).containsExactly("part=a", "part=b%2Fc");
        assertThat(metastore.classes(hive, table))
            .isEqualTo(classes)
            .contains("org.apache.paimon.hive.PaimonStorageHandler");
      }
      assertThat(client.listPartitionNames(hive.database(), "t_true", (short) -1))
          .containsExactly("part=a", "part=b%2Fc");
      hive.run("DROP TABLE t_true");
      assertThat(hive.rows("SHOW TABLES")).containsExactly("t_false");
    }
  }
}
