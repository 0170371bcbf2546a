package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.junit.Rule;
import org.junit.Test;

/** Each check reads rows that were written before the change. */
public class IcebergEvolutionIT {
  @Rule public final Hive hive = new Hive(Server.DIALECT);

  private void alter(String column, String type) throws SQLException {
    hive.run("ALTER ICEBERG TABLE t ALTER COLUMN " + column + "\n  SET DATA TYPE " + type);
  }

  @Test
  public void theManualsExamplesRun() throws Exception {
    hive.run(
        "CREATE ICEBERG TABLE t (col1 ARRAY(int), reordered OBJECT(key_a int, key_b int), added OBJECT(key_1 int),"
            + " dropped OBJECT(key_1 int, key_2 ARRAY(string)), renamed OBJECT(key_1 int, key_2 int))"
            + " CATALOG = 'SNOWFLAKE' EXTERNAL_VOLUME = 'my_external_volume' BASE_LOCATION = ''",
        "INSERT INTO t SELECT array(1), named_struct('key_a', 2, 'key_b', 3), named_struct('key_1', 4),"
            + " named_struct('key_1', 5, 'key_2', array('x')), named_struct('key_1', 6, 'key_2', 7)");
    Schema before = Iceberg.open(hive, "t").schema();

    alter("col1", "ARRAY(long)");
    alter("reordered", "OBJECT(key_b int, key_a int)");
    alter("added", "OBJECT(key_1 int, key_2 int)");
    alter("dropped", "OBJECT(key_1 int)");
    alter("renamed", "OBJECT(k_1 int, k_2 int) RENAME FIELDS");

    hive.expectEverywhere(
        "SELECT * FROM t",
        "[1]|{'key_b':3,'key_a':2}|{'key_1':4,'key_2':null}|{'key_1':5}|{'k_1':6,'k_2':7}");
    assertThat(hive.rows("DESCRIBE ICEBERG TABLE t"))
        .contains("col1|array<bigint>|", "renamed|struct<k_1:int,k_2:int>|");
    Table table = Iceberg.open(hive, "t");
    assertThat(Iceberg.rows(table)).containsExactly("([1], (3, 2), (4, null), (5), (6, 7))");
    assertThat(table.schema().findField("renamed.k_2").fieldId())
        .isEqualTo(before.findField("renamed.key_2").fieldId());
    assertThat(table.snapshots()).hasSize(1);

    alter("dropped", "OBJECT(key_1 int, key_2 ARRAY(string))");
    alter("renamed", "OBJECT(k_2 int, k_1 int) RENAME FIELDS");
    assertThat(hive.rows("SELECT dropped.key_2, renamed.k_1 FROM t")).containsExactly("null|7");
  }

  @Test
  public void replacingEveryKeyKeepsTheShape() throws Exception {
    hive.run(
        "CREATE ICEBERG TABLE t (s OBJECT(a int), l ARRAY(OBJECT(a int)), m MAP(string, OBJECT(a ARRAY(int))))",
        "INSERT INTO t SELECT named_struct('a', 1), array(named_struct('a', 1), if(false, named_struct('a', 1), NULL)),"
            + " map('k', named_struct('a', array(1, 2)))");

    alter("s", "OBJECT(x int, y int)");
    alter("l", "ARRAY(OBJECT(x int))");
    alter("m", "MAP(string, OBJECT(x int))");

    assertThat(hive.rows("SELECT * FROM t"))
        .containsExactly("{'x':null,'y':null}|[{'x':null},null]|{'k':{'x':null}}");
    hive.expectEverywhere("SELECT s IS NULL, size(l), map_keys(m) FROM t", "false|2|['k']");
  }

  @Test
  public void randomEvolutionsAgreeWithAModel() throws Exception {
    EvolvingColumn model = new EvolvingColumn(new Random(8));
    hive.run("CREATE ICEBERG TABLE t (c " + model.type() + ")");
    for (int step = 0; step < 60; step++) {
      if (step % 15 == 0) {
        hive.run("INSERT INTO t SELECT " + model.addRow());
      }
      String change = model.evolve();
      alter("c", change);
      assertThat(hive.rows("SELECT c FROM t"))
          .as(change)
          .containsExactlyInAnyOrderElementsOf(model.rows());
    }
    // The comparison means something only if values outlive the changes. All keys of the first row
    // are gone by now.
    assertThat(model.rows().subList(1, 4)).allMatch(row -> row.matches("(.*\\d\\.5){2}.*"));
    // As text, since the file in which a job leaves its result takes a struct of one NULL for NULL.
    hive.expectEverywhere("SELECT TO_JSON(c) FROM t", model.rows().toArray(String[]::new));
  }

  @Test
  public void explainAndRefusalsCommitNothing() throws Exception {
    hive.run(
        "CREATE ICEBERG TABLE t (c OBJECT(a int, b long, k OBJECT(j int))) CLUSTER BY (c:k:j::int)",
        "CREATE EXTERNAL TABLE plain (c INT)");
    String pointer = Iceberg.pointer(hive, "t");
    String alter = "ALTER ICEBERG TABLE t ALTER COLUMN c SET DATA TYPE ";

    assertThat(hive.rows("EXPLAIN " + alter + "OBJECT(n date, A long, k OBJECT(j int))"))
        .containsExactly(
            "widen c.a from int to long", "drop c.b", "add c.n date", "reorder c as n, a, k");
    assertThat(hive.rows("EXPLAIN " + alter + "OBJECT(a int, b long, k OBJECT(j int))"))
        .containsExactly("no change");
    hive.expectFailure(
        "EXPLAIN " + alter + "int",
        "Cannot change c from OBJECT(a int, b long, k OBJECT(j int)) to int");
    hive.expectFailure(
        alter + "OBJECT(a long, b int, k OBJECT(j int))", "Cannot change c.b from long to int");
    hive.expectFailure(
        alter + "OBJECT(a int, b long, k OBJECT(i int)) RENAME FIELDS",
        "c.k.j cannot be renamed, since a sort order uses it");
    hive.expectFailure(alter + "OBJECT(k OBJECT(j int), \"a-b\" int)", "Hive cannot name c.a-b");
    hive.expectFailure(
        alter + "OBJECT(k OBJECT(j int), \"a\" int, \"A\" int)", "Hive cannot tell c.A from");
    hive.expectFailure(
        "ALTER ICEBERG TABLE t REFRESH",
        "ALTER ICEBERG TABLE: expected ALTER COLUMN, ADD COLUMN, RENAME COLUMN or DROP COLUMN but found REFRESH");
    hive.expectFailure(
        "ALTER ICEBERG TABLE plain ALTER COLUMN c SET DATA TYPE long", "plain is no Iceberg table");
    hive.expectFailure(
        "ALTER ICEBERG TABLE absent ALTER COLUMN c SET DATA TYPE long", "Table not found absent");
    hive.run("ALTER ICEBERG TABLE IF EXISTS absent ALTER COLUMN c SET DATA TYPE long");

    assertThat(Iceberg.pointer(hive, "t")).isEqualTo(pointer);
  }

  @Test
  public void tablesAreCreatedShownAndDropped() throws Exception {
    hive.run(
        "CREATE ICEBERG TABLE \"My Table\" (\"It's `id`\" NUMBER(9) NOT NULL COMMENT 'the ''key''', -- A comment.\n"
            + " \"Where\" OBJECT(\"Zip code\" int), u uuid, time time, f fixed(1), p string) PARTITION BY (P) BASE_LOCATION = 'a/b' COMMENT = 'it''s ours'",
        "CREATE ICEBERG TABLE IF NOT EXISTS other (k int)",
        "CREATE ICEBERG TABLE IF NOT EXISTS other (k string)",
        "CREATE EXTERNAL TABLE plain (k INT)");
    String values =
        "named_struct('zip code', 2), '123e4567-e89b-12d3-a456-426614174000', '12:00:00.5', cast('x' AS BINARY), 'p'";
    hive.run(
        "INSERT INTO `my table` SELECT 1, " + values,
        "ALTER ICEBERG TABLE IF EXISTS "
            + hive.database()
            + ".\"My Table\" ALTER COLUMN \"Where\" SET DATA TYPE OBJECT(\"Zip code\" long, t time)",
        "ALTER TABLE `my table` DROP COLUMNS f");

    assertThat(hive.rows("SELECT * FROM `my table`"))
        .containsExactly(
            "1|{'zip code':2,'t':null}|123e4567-e89b-12d3-a456-426614174000|12:00:00.5|p");
    assertThat(hive.rows("DESC ICEBERG TABLE \"My Table\""))
        .contains("it's `id`|decimal(9,0)|the 'key'");
    Table table = Iceberg.open(hive, "`my table`");
    assertThat(table.location()).endsWith("/" + hive.database() + ".db/a/b");
    assertThat(table.schema().findField("Where.Zip code")).isNotNull();
    hive.expectFailure(
        "INSERT INTO `my table` (p) VALUES ('p')",
        "Cannot write NULL to It's `id`, which is NOT NULL in Iceberg");
    assertThat(hive.rows("SHOW ICEBERG TABLES")).containsExactly("my table", "other");
    assertThat(hive.rows("SHOW ICEBERG TABLES LIKE 'OTH%' IN SCHEMA " + hive.database()))
        .containsExactly("other");

    for (String base : List.of("../x", "/tmp/x", "x/../../y", "file:x", "a")) {
      hive.expectFailure(
          "CREATE ICEBERG TABLE t (k int) BASE_LOCATION = '" + base + "'",
          "Invalid BASE_LOCATION '" + base + "'");
    }
    hive.expectFailure("DROP ICEBERG TABLE plain", "plain is no Iceberg table");
    hive.expectFailure("DROP ICEBERG TABLE absent", "Table not found absent");
    hive.run(
        "DROP ICEBERG TABLE \"My Table\"",
        "DROP ICEBERG TABLE IF EXISTS absent",
        "DROP ICEBERG TABLE IF EXISTS other CASCADE");
    assertThat(hive.rows("SHOW ICEBERG TABLES")).isEmpty();
    assertThat(Path.of(table.location().replace("file:", ""))).doesNotExist();
  }
}
