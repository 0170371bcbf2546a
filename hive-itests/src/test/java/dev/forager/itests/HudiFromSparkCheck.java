package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.Test;

/** What random histories would rarely meet. Spark writes each table, and says what its rows are. */
public class HudiFromSparkCheck extends WithSparkAndHudi {
  private static final String COLUMNS = "(id INT, v STRING, ts BIGINT)";
  private static final String UPSERTS = "SET hoodie.spark.sql.insert.into.operation=upsert";
  private static final String[] BY_EVENT_TIME = payload("DefaultHoodieRecordPayload");

  @Test
  public void aTableWithEveryDefault() throws Exception {
    table("t", "mor", COLUMNS + " PARTITIONED BY (v)", "hoodie.metadata.enable", "")
        .run(
            "INSERT INTO {t} VALUES (1, 1, 'a'), (2, 1, 'a'), (3, 1, 'b')",
            "UPDATE {t} SET ts = 2 WHERE id = 1",
            "DELETE FROM {t} WHERE id = 2")
        .expectSameRows(2);
  }

  @Test
  public void rowsThatShareAKeyStay() throws Exception {
    SparkHudiTable table =
        table("t", "mor", COLUMNS, "preCombineField", isAtLeast("1") ? "" : "ts")
            .run(
                "SET hoodie.spark.sql.insert.into.operation=bulk_insert",
                "SET hoodie.combine.before.insert=false",
                "INSERT INTO {t} VALUES (1, 'a', 1), (1, 'b', 1), (2, 'c', 1), (2, 'd', 1), (3, 'e', 1)",
                UPSERTS,
                "INSERT INTO {t} VALUES (1, 'A', 2)",
                "DELETE FROM {t} WHERE v = 'c'");
    assertThat(table.expectSameRows(table.declare())).isBetween(3, 4);
  }

  @Test
  public void lateChangesUnderEachTypeOfOrderingField() throws Exception {
    Map<String, String> values =
        new TreeMap<>(
            Map.of(
                "TIMESTAMP",
                "TIMESTAMP '2025-06-12 00:00:0#'",
                "DECIMAL(10,2)",
                "# - 4.5",
                "BIGINT",
                "#",
                "STRING",
                "'#'"));
    // Before Hudi 1.1, Spark itself cannot compare the other kinds of deletion with a record.
    if (!isAtLeast("1.1")) {
      values.keySet().retainAll(List.of("TIMESTAMP", "BIGINT"));
    }
    for (Map.Entry<String, String> ordering : values.entrySet()) {
      SparkHudiTable table =
          table(
                  "by_" + ordering.getKey().replaceAll("\\W", ""),
                  "mor",
                  "(id INT, v STRING, ts " + ordering.getKey() + ", _hoodie_is_deleted BOOLEAN)",
                  BY_EVENT_TIME)
              .run(UPSERTS);
      for (String rows :
          List.of(
              "(1, 'a', @5, false), (2, 'a', @5, false), (3, 'a', @5, false), (4, 'a', @5, false), (5, 'a', @5, false)",
              "(1, 'b', @4, true), (2, 'b', @6, true), (3, 'b', @4, false), (4, 'b', @7, false), (5, 'b', @8, true)",
              "(4, 'c', @6, true), (5, 'c', @7, false)")) {
        table.run(
            "INSERT INTO {t} VALUES "
                + rows.replaceAll("@(\\d)", ordering.getValue().replace("#", "$1")));
      }
      assertThat(table.expectSameRows(table.declare())).isPositive();
    }
  }

  @Test
  public void aLateRecordAfterADeletionStillLosesToTheBaseFile() throws Exception {
    table("t", "mor", "(id INT, v STRING, ts INT)", BY_EVENT_TIME)
        .run(
            UPSERTS,
            "INSERT INTO {t} VALUES (1, 'base', 5), (2, 'b', 5)",
            "DELETE FROM {t} WHERE id = 1",
            "INSERT INTO {t} VALUES (1, 'late', 1)")
        .expectSameRows(2);
    assertThat(hive.rows("SELECT v FROM t WHERE id = 1")).containsExactly("base");
  }

  @Test
  public void otherPayloadsAndKeys() throws Exception {
    Map<String, String[]> kinds =
        new TreeMap<>(
            Map.of(
                "overwriting", payload("OverwriteWithLatestAvroPayload"),
                "non_defaults", payload("OverwriteNonDefaultsWithLatestAvroPayload"),
                "event_time", payload("EventTimeAvroPayload"),
                "dms", payload("AWSDmsAvroPayload"),
                "no_meta_fields", new String[] {"hoodie.populate.meta.fields", "false"},
                "parquet_logs", new String[] {"hoodie.logfile.data.block.format", "parquet"},
                "nested",
                    new String[] {"preCombineField", "s.a", BY_EVENT_TIME[0], BY_EVENT_TIME[1]}));
    // Spark itself cannot read the first before 1.1, and does not order logs by the second in 0.15.
    if (!isAtLeast("1.1")) {
      kinds
          .keySet()
          .removeAll(
              isAtLeast("1") ? List.of("no_meta_fields") : List.of("no_meta_fields", "nested"));
    }
    for (Map.Entry<String, String[]> kind : kinds.entrySet()) {
      SparkHudiTable table =
          table(
                  kind.getKey(),
                  "mor",
                  "(id INT, v STRING, ts BIGINT, Op STRING, s STRUCT<a:INT, b:INT>)",
                  kind.getValue())
              .run(
                  UPSERTS,
                  "INSERT INTO {t} VALUES (1, 'a', 5, 'I', (5, 1)), (2, 'a', 5, 'I', (5, 1)), (3, 'a', 5, 'I', (5, 1)), (4, 'a', 5, 'I', (5, 1))",
                  "INSERT INTO {t} VALUES (1, NULL, 6, 'U', (4, 2)), (2, 'b', 4, 'U', (6, 2)), (3, 'b', 7, 'D', (7, 2)), (4, 'b', 8, 'U', (8, 2))",
                  "INSERT INTO {t} VALUES (4, 'c', 7, 'U', (7, 3))");
      assertThat(table.expectSameRows(table.declare())).isBetween(3, 4);
      table.expectSameRows("SELECT v FROM {t}");
    }
  }

  /** Spark's CREATE TABLE takes one ordering field, and its DataFrame writer several. */
  @Test
  public void asManyOrderingFieldsAsTheVersionTakes() throws Exception {
    SparkHudiTable table =
        table(
            "t",
            "mor",
            "(id INT, v STRING, ts BIGINT, _hoodie_is_deleted BOOLEAN)",
            "preCombineField",
            isAtLeast("1.1") ? "" : "v",
            BY_EVENT_TIME[0],
            BY_EVENT_TIME[1]);
    if (isAtLeast("1.1")) {
      Files.deleteIfExists(hive.folder("t/.hoodie/.hoodie.properties.crc"));
      Files.writeString(
          hive.folder("t/.hoodie/hoodie.properties"),
          "hoodie.table.ordering.fields=v,ts\n",
          StandardOpenOption.APPEND);
    }
    table
        .run(
            UPSERTS,
            "INSERT INTO {t} VALUES (1, 'b', 5, false), (2, 'b', 5, false), (3, 'b', 5, false), (4, 'b', 5, false)",
            "INSERT INTO {t} VALUES (1, 'a', 9, false), (2, 'b', 4, false), (3, 'c', 1, false), (4, 'b', 6, true)")
        .expectSameRows(3);
    assertThat(hive.rows("SELECT v, ts FROM t"))
        .containsExactlyInAnyOrder("b|5", isAtLeast("1.1") ? "b|5" : "b|4", "c|1");
  }

  @Test
  public void fieldsRenamedAndPromotedAtAnyDepth() throws Exception {
    // With Hudi 1.0, Spark itself mixes up the renamed fields of logged records.
    for (String type : version.startsWith("1.0") ? List.of("cow") : List.of("cow", "mor")) {
      SparkHudiTable table =
          table(
                  type,
                  type,
                  "(id INT, ts BIGINT, a STRING, b STRING, s STRUCT<x:INT, y:FLOAT>, l ARRAY<STRUCT<e:INT, k:INT>>, p STRING) PARTITIONED BY (p)")
              .withSchemaOnRead()
              .run(
                  UPSERTS,
                  "INSERT INTO {t} VALUES (1, 1, 'a1', 'b1', (1, 0.5), array((1, 0)), 'x'), (2, 1, 'a2', 'b2', (2, 1.5), NULL, 'x'), (3, 1, 'a3', 'b3', (3, 2.5), array((3, 0)), 'y')",
                  "INSERT INTO {t} VALUES (2, 2, 'A2', 'B2', (4, 3.5), array((2, 0)), 'x')",
                  "ALTER TABLE {t} RENAME COLUMN a TO c",
                  "ALTER TABLE {t} RENAME COLUMN b TO a",
                  "ALTER TABLE {t} RENAME COLUMN s.x TO z",
                  "ALTER TABLE {t} ALTER COLUMN s.y TYPE DOUBLE",
                  "ALTER TABLE {t} RENAME COLUMN l.element.e TO f");
      table.expectSameRows(3);
      assertThat(table.expectSameRows("SELECT id FROM {t} WHERE a = 'b3' OR c = 'a1'"))
          .isEqualTo(2);
    }
  }

  @Test
  public void aDroppedPartitionIsNoLoss() throws Exception {
    table("t", "cow", COLUMNS + " PARTITIONED BY (v)", "hoodie.table.cdc.enabled", "true")
        .run(
            "INSERT INTO {t} VALUES (1, 1, 'a'), (2, 1, 'b')",
            "ALTER TABLE {t} DROP PARTITION (v = 'b')",
            "UPDATE {t} SET ts = 2",
            "UPDATE {t} SET ts = 3",
            "CALL run_clean(table => '{t}', retain_commits => 1)")
        .expectSameRows(1);
    assertThat(hive.folder("t/v=b")).doesNotExist();
  }

  @Test
  public void bucketsThatHaveOnlyLogs() throws Exception {
    table(
            "t",
            "mor",
            COLUMNS,
            "hoodie.index.type",
            "BUCKET",
            "hoodie.bucket.index.num.buckets",
            "2",
            "hoodie.write.concurrency.mode",
            isAtLeast("1") ? "NON_BLOCKING_CONCURRENCY_CONTROL" : "",
            "hoodie.write.lock.provider",
            "org.apache.hudi.client.transaction.lock.InProcessLockProvider",
            "hoodie.log.compaction.inline",
            "true",
            "hoodie.log.compaction.blocks.threshold",
            "2")
        .run(
            UPSERTS,
            "INSERT INTO {t} VALUES (1, 'a', 1), (2, 'a', 1), (3, 'a', 1)",
            "INSERT INTO {t} VALUES (1, 'b', 2), (2, 'b', 2)",
            "INSERT INTO {t} VALUES (1, 'c', 3), (4, 'c', 3)",
            "INSERT INTO {t} VALUES (1, 'd', 4)")
        .expectSameRows(4);
  }

  @Test
  public void theLegacyCalendarInAnotherZone() throws Exception {
    SparkHudiTable table =
        table(
                "t",
                "mor",
                "(id INT, ts BIGINT, born DATE, seen TIMESTAMP, days ARRAY<DATE>, p INT) PARTITIONED BY (p)")
            .run(
                "SET spark.sql.parquet.datetimeRebaseModeInWrite=LEGACY",
                "SET spark.sql.session.timeZone=Asia/Tokyo",
                "SET hoodie.spark.sql.insert.into.operation=bulk_insert",
                "INSERT INTO {t} SELECT id, 1, d, timestamp(d) + INTERVAL 90 MINUTES, array(d), id % 2 FROM VALUES"
                    + " (1, DATE '0001-01-02'), (2, DATE '1000-01-01'), (3, DATE '1582-10-04'), (4, DATE '1582-10-15'),"
                    + " (5, DATE '1880-06-01'), (6, DATE '1500-03-01'), (8, DATE '2025-06-12') AS v(id, d)",
                "DELETE FROM {t} WHERE id = 8",
                "RESET");
    table.declare();
    String times = "SELECT id, cast(born AS STRING), cast(seen AS STRING), days FROM {t}";
    assertThat(table.expectSameRows(times)).isEqualTo(6);
    assertThat(table.expectSameRows(times + " WHERE born <= DATE '1000-01-01'")).isEqualTo(2);
  }
}
