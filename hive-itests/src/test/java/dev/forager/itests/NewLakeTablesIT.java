package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.paimon.schema.TableSchema;
import org.junit.Rule;
import org.junit.Test;

/** The ways to create a Paimon or an Iceberg table. */
public class NewLakeTablesIT {
  @Rule public final Hive hive = new Hive(Server.DIALECT);

  private static String name(WritableLake format, String suffix) {
    return format.name().toLowerCase(Locale.ROOT) + "_" + suffix;
  }

  @Test
  public void aQueryMakesATableOrNothing() throws Exception {
    for (WritableLake format : WritableLake.values()) {
      String t = name(format, "t");
      String create =
          "CREATE TABLE "
              + t
              + " PARTITIONED BY SPEC (part)"
              + format.storedBy
              + hive.location(t)
              + " AS SELECT ";
      hive.run("EXPLAIN " + create + "1 AS id, 'a' AS part");
      hive.expectFailure(
          create
              + "id, CAST(assert_true(id < 2) AS STRING) AS part FROM (SELECT explode(array(1, 2)) AS id) ids",
          "ASSERT_TRUE");
      assertThat(hive.files(t)).allMatch(Files::notExists);
      assertThat(hive.rows("SHOW TABLES LIKE '" + t + "'")).isEmpty();

      hive.run(create + "inline(array(struct(1, 'a'), struct(2, 'b'))) AS (id, part)");

      assertThat(format.rows(hive, t)).containsExactlyInAnyOrder("1|a", "2|b");
      assertThat(hive.rows("SHOW PARTITIONS " + t)).containsExactly("part=a", "part=b");
      assertThat(hive.rows("SHOW TBLPROPERTIES " + t))
          .noneMatch(row -> row.startsWith("forager.write"));
      hive.expectFailure(
          create.replaceFirst(t, "other") + "3 AS id, 'c' AS part", "non-empty directory");
      hive.expectFailure(
          "CREATE TABLE other PARTITIONED BY (part)" + format.storedBy + " AS SELECT * FROM " + t,
          "PARTITIONED BY SPEC (part)");
      hive.run("DROP TABLE " + t);
      assertThat(hive.folder(t)).doesNotExist();
    }
  }

  @Test
  public void aQueryNeedsNoLocationAndATimeIsCutToMicroseconds() throws Exception {
    for (WritableLake format : WritableLake.values()) {
      String t = name(format, "t");
      hive.use(format == WritableLake.PAIMON ? Engine.MR : Engine.TEZ);
      hive.run(
          "CREATE TABLE "
              + t
              + format.storedBy
              + " AS SELECT TIMESTAMP '1969-12-31 23:59:58.123456789' AS seen, named_struct('a', array(1Y)) AS s, 1.50 AS price");
      hive.use(Engine.FETCH);
      hive.run("INSERT INTO " + t + " SELECT current_timestamp(), s, NULL FROM " + t);

      assertThat(hive.rows("SELECT CAST(seen AS STRING), s FROM " + t + " WHERE price = 1.5"))
          .containsExactly("1969-12-31 23:59:58.123456|{'a':[1]}");
    }
  }

  @Test
  public void likeCopiesColumnsPartitionsAndKeys() throws Exception {
    hive.create("plain", "(id INT, v STRING) PARTITIONED BY (part STRING) STORED AS ORC");
    for (WritableLake format : WritableLake.values()) {
      String original = name(format, "original");
      format.createKeyed(hive, original, "v STRING");
      hive.run("INSERT INTO " + original + " VALUES (9, 'nine', 'z')");
      for (String source : List.of(original, "plain" + format.storedBy)) {
        hive.run(
            "CREATE TABLE t LIKE " + source,
            "INSERT INTO t VALUES (1, 'old', 'a')",
            "INSERT INTO t VALUES (1, 'new', 'a')");

        assertThat(hive.rows("SELECT * FROM t"))
            .contains("1|new|a")
            .hasSize(source.equals("paimon_original") ? 1 : 2);
        assertThat(hive.rows("SHOW PARTITIONS t")).containsExactly("part=a");
        hive.run("DROP TABLE t");
      }
      assertThat(format.rows(hive, original)).containsExactly("9|nine|z");
      for (String storage : List.of(" STORED AS ORC", Iceberg.STORED_BY, Paimon.STORED_BY)) {
        hive.run(
            "CREATE TABLE t LIKE " + original + storage, "INSERT INTO t SELECT * FROM " + original);

        assertThat(hive.rows("SELECT * FROM t")).containsExactly("9|nine|z");
        assertThat(hive.rows("SHOW CREATE TABLE t").toString())
            .contains(storage.contains("ORC") ? "OrcSerde" : storage.replace(" STORED BY ", ""));
        hive.run("DROP TABLE t");
      }
    }
  }

  @Test
  public void aPaimonTableTakesItsKeyAndOptions() throws Exception {
    hive.create(
        "t",
        "(id INT, v VARCHAR(5), PRIMARY KEY (id))" + Paimon.STORED_BY,
        "bucket",
        "2",
        "note",
        "Hive's");
    hive.run(
        "ALTER TABLE t ADD COLUMNS (extra DATE)",
        "ALTER TABLE t SET" + Hive.tableProperties("snapshot.num-retained.min", "3"),
        "INSERT INTO t VALUES (1, 'one', NULL)");

    TableSchema schema = Paimon.at(hive.folder("t")).schemas().latest().orElseThrow();
    assertThat(schema.primaryKeys()).containsExactly("id");
    assertThat(schema.fieldNames()).containsExactly("id", "v", "extra");
    assertThat(schema.options()).isEqualTo(Map.of("bucket", "2", "snapshot.num-retained.min", "3"));
    hive.expectFailure("ALTER TABLE t CHANGE v w VARCHAR(5)", "only adds columns");
    String create = "CREATE TABLE u (id INT, p INT)" + Paimon.STORED_BY + hive.location("u");
    hive.expectFailure(
        create + Hive.tableProperties("primary-key", "id", "sequence.feild", "p"),
        "does not know the option sequence.feild");
    hive.expectFailure(create + Hive.tableProperties("primary-key", "missing"), "missing");
    hive.expectFailure(
        create + Hive.tableProperties("primary-key", "id", "partition", "p"), "cross-partition");
    assertThat(hive.folder("u")).doesNotExist();

    hive.run("DROP TABLE t");
    hive.create("t", Paimon.STORED_BY, "forager.paimon.owned", "true");
    hive.expectFailure(
        "ALTER TABLE t SET" + Hive.tableProperties("forager.paimon.purge", "true"),
        "Forager did not create the table");
    assertThat(hive.rows("SELECT * FROM t")).containsExactly("1|one|null");
  }

  @Test
  public void aNewTableNeverTakesARenamedOnesFolder() throws Exception {
    for (WritableLake format : WritableLake.values()) {
      String create = "CREATE EXTERNAL TABLE " + name(format, "t") + " (id INT)" + format.storedBy;
      hive.run(
          create, "ALTER TABLE " + name(format, "t") + " RENAME TO " + name(format, "renamed"));
      hive.expectFailure(
          create, format == WritableLake.PAIMON ? "give a LOCATION" : "choose another folder");
    }
  }

  @Test
  public void dropLeavesOthersFilesInAPaimonTablesFolder() throws Exception {
    hive.create(
        "t", "(id INT) PARTITIONED BY (p INT)" + Paimon.STORED_BY, "external.table.purge", "true");
    hive.run("INSERT INTO t VALUES (1, 1)");
    Path stranger = hive.write("t/notes/a", "kept");

    hive.run("DROP TABLE t");

    assertThat(hive.files("t")).containsExactly(stranger);
  }

  @Test
  public void icebergTablesArePartitionedByTransforms() throws Exception {
    hive.run(
        "CREATE TABLE hives (id INT, ts TIMESTAMP, s STRING) PARTITIONED BY SPEC (day(ts), bucket(16, id), truncate(1, s)) STORED BY ICEBERG STORED AS PARQUET",
        "CREATE ICEBERG TABLE snowflakes (id int, ts timestamp, s string) PARTITION BY (DAY(ts), BUCKET(16, id), TRUNCATE(1, s))",
        "CREATE TABLE copied LIKE hives");
    for (String t : List.of("hives", "snowflakes", "copied")) {
      hive.run(
          "INSERT INTO "
              + t
              + " VALUES (34, '2025-01-31 23:59:00', 'old'), (34, '2025-02-01 00:00:00', 'kept')",
          "INSERT OVERWRITE TABLE " + t + " VALUES (34, '2025-01-31 08:00:00', 'over')");

      assertThat(hive.rows("SELECT s FROM " + t)).containsExactlyInAnyOrder("over", "kept");
      assertThat(hive.rows("SELECT `partition` FROM " + hive.database() + "." + t + ".partitions"))
          .containsExactly(
              "ts_day=2025-01-31/id_bucket=3/s_trunc=o", "ts_day=2025-02-01/id_bucket=3/s_trunc=k");
    }
    assertThat(hive.rows("SHOW CREATE TABLE hives").toString()).contains("BUCKET(16, `id`)");
    hive.expectFailure(
        "CREATE ICEBERG TABLE u (id int) PARTITION BY (DAY(id))", "Cannot partition by day(id)");
  }

  @Test
  public void snowflakesAlterAddsRenamesAndDropsColumns() throws Exception {
    hive.run(
        "CREATE ICEBERG TABLE t (id int NOT NULL, gone string, old uuid, part date) PARTITION BY (part)",
        "INSERT INTO t VALUES (1, 'x', '00000000-0000-0000-0000-000000000001', '2025-01-01')",
        "ALTER ICEBERG TABLE t DROP COLUMN gone",
        "ALTER ICEBERG TABLE t RENAME COLUMN old TO fresh",
        "ALTER ICEBERG TABLE t ADD COLUMN gone OBJECT(a int), extra long COMMENT 'more'");

    assertThat(hive.rows("SELECT id, fresh, gone, extra FROM t"))
        .containsExactly("1|00000000-0000-0000-0000-000000000001|null|null");
    hive.expectFailure("ALTER ICEBERG TABLE t ADD COLUMN ID int", "has a column ID already");
    hive.expectFailure("ALTER ICEBERG TABLE t ADD COLUMN n int NOT NULL", "NOT NULL");
    hive.expectFailure(
        "ALTER ICEBERG TABLE t RENAME COLUMN fresh TO id", "has a column id already");
    hive.expectFailure("ALTER ICEBERG TABLE t DROP COLUMN missing", "has no column missing");
    hive.expectFailure("ALTER ICEBERG TABLE t DROP COLUMN part", "partition");
  }
}
