package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** Where the embedded server departs from Hive's defaults, so as to lose no value. */
public class EmbeddedDefaultsIT {
  private static final String HARD_VALUES =
      """
      SELECT 'a\\nb\\r' AS breaks, '\\\\N' AS like_null, '' AS empty, 'x\\001y' AS separator,
        TIMESTAMP '1969-12-31 23:59:59.5' AS before_epoch, DATE '1582-10-10' AS skipped_day,
        CAST('NaN' AS DOUBLE) AS nan, unhex('00ff') AS bytes, unhex('') AS no_bytes,
        split('', ',') AS one_empty, map(1, 'a\\002') AS numbered, CAST(NULL AS STRING) AS nothing""";

  @Rule public final Hive hive = new Hive();

  private List<String> definitionOf(String table) throws SQLException {
    return hive.rows("SHOW CREATE TABLE " + table).stream().map(String::strip).toList();
  }

  @Test
  public void aCopyThatNamesNoFormatKeepsEveryValue() throws Exception {
    hive.run("CREATE TABLE c AS " + HARD_VALUES, "CREATE TEMPORARY TABLE t AS " + HARD_VALUES);

    // Inside a struct, the driver leaves times as they are.
    String exactly =
        "SELECT struct(breaks, like_null, empty, separator, before_epoch, skipped_day, nan,"
            + " hex(bytes), hex(no_bytes), one_empty, numbered, nothing) FROM ";
    List<String> original = hive.rows(exactly + "(" + HARD_VALUES + ") original");
    assertThat(original).singleElement().asString().contains("'a\\nb\\r'", "59.5", "1582-10-10");
    assertThat(hive.rows(exactly + "c")).isEqualTo(original);
    assertThat(hive.rows(exactly + "t")).isEqualTo(original);
    assertThat(hive.rows("SELECT count(*), max(length(breaks)) FROM c")).containsExactly("1|4");
    hive.expectFailure(
        "CREATE TABLE u AS SELECT create_union(0, 1, 'a') AS u", "uniontype", "no JSON form");
  }

  @Test
  public void otherStatementsKeepTheirFormat() throws Exception {
    hive.run(
        "CREATE TABLE first_copy AS SELECT 1 AS n",
        "CREATE TABLE declared (n INT)",
        "CREATE TABLE delimited ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' AS SELECT 1 AS n",
        "CREATE TABLE named STORED AS TEXTFILE AS SELECT 1 AS n",
        "SET hive.default.fileformat=TextFile",
        "CREATE TABLE chosen AS SELECT 1 AS n");

    assertThat(definitionOf("first_copy")).contains("'dev.forager.json.JsonSerDe'");
    for (String table : List.of("declared", "delimited", "named", "chosen")) {
      assertThat(definitionOf(table))
          .as(table)
          .contains(
              "'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'",
              "'org.apache.hadoop.mapred.TextInputFormat'");
    }
  }

  @Test
  public void aWithClauseThatIsUsedOftenKeepsItsLineBreaks() throws Exception {
    assertThat(
            hive.rows(
                "WITH w AS (SELECT max(s) AS s FROM (SELECT explode(array('a\\nb')) AS s) x) "
                    + String.join(" UNION ALL ", Collections.nCopies(4, "SELECT s FROM w"))))
        .isEqualTo(Collections.nCopies(4, "a\nb"));
  }

  @Test
  public void aJdbcClientOfTheDialectGetsTheCauseFirst() throws Exception {
    try (Hive dialect = new Hive(Server.DIALECT)) {
      dialect.before();
      dialect.write("t/a", "{'n':'x'}");
      dialect.createTable("t", "n INT");

      for (String caching : List.of("true", "false")) {
        dialect.set("hive.fetch.task.caching", caching);
        for (String query : List.of("SELECT n FROM t", "SELECT sum(n) FROM t")) {
          assertThatThrownBy(() -> dialect.rows(query))
              .hasMessageStartingWith("Bad JSON record in file:")
              .hasMessageNotContaining("\n");
        }
      }
      assertThatThrownBy(() -> dialect.rows("SELECT assert_true(count(*) = 0) FROM t"))
          .hasMessageStartingWith("ASSERT_TRUE(): assertion failed.\n")
          .hasMessageContaining("Vertex failed");
    }
  }
}
