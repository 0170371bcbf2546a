package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

/** The manual's schema changes, on a table with a partition that is older than each ALTER. */
public class SchemaChangesIT {
  private static final String ALLOW_ANY_CHANGE =
      "SET hive.metastore.disallow.incompatible.col.type.changes=false";

  @Rule public final Hive hive = new Hive();

  @Before
  public void createTable() throws Exception {
    hive.write("t/dt=old/a.json", "{'id':1,'name':'7','extra':true,'pos':{'x':2,'y':3}}");
    hive.create(
        "t",
        "(id int COMMENT 'the key', name string, pos struct<x:int>) PARTITIONED BY (dt string) STORED AS FORAGER_JSON",
        "odps.text.option.bad.row.skipping",
        "flexible");
    hive.run("MSCK REPAIR TABLE t");
  }

  @Test
  public void anAddedColumnReadsItsKeyOrNull() throws SQLException {
    hive.run(
        "ALTER TABLE t ADD COLUMNS (extra boolean, missing date)",
        "INSERT INTO t PARTITION (dt='new') (id, missing) VALUES (2, '2020-01-02')");
    hive.expectEverywhere(
        "SELECT id, extra, missing, dt FROM t", "1|true|null|old", "2|null|2020-01-02|new");
  }

  @Test
  public void droppingAColumnTakesADetourThroughAnotherSerDe() throws SQLException {
    String replace = "ALTER TABLE t REPLACE COLUMNS (name string, pos struct<x:int>)";
    hive.expectFailure(replace, "Replace columns is not supported");
    hive.run(
        ALLOW_ANY_CHANGE,
        "ALTER TABLE t SET SERDE 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'",
        replace,
        "ALTER TABLE t SET SERDE 'dev.forager.json.JsonSerDe'");
    hive.expectEverywhere("SELECT * FROM t", "7|{'x':2}|old");
  }

  @Test
  public void reorderingNeedsTheMetastoresConsent() throws SQLException {
    String reorder = "ALTER TABLE t CHANGE COLUMN pos pos struct<x:int> FIRST";
    hive.expectFailure(reorder, "incompatible with the existing columns");
    hive.run(ALLOW_ANY_CHANGE, reorder);
    hive.expectEverywhere("SELECT * FROM t", "{'x':2}|1|7|old");
  }

  @Test
  public void aRetypedColumnConvertsTheOldFiles() throws SQLException {
    hive.run(
        "ALTER TABLE t CHANGE COLUMN id id double",
        ALLOW_ANY_CHANGE,
        "ALTER TABLE t CHANGE COLUMN name name int",
        "ALTER TABLE t CHANGE COLUMN pos pos struct<y:string,x:int>");
    hive.expectEverywhere("SELECT id, name + 1, pos FROM t", "1.0|8|{'y':'3','x':2}");
  }

  @Test
  public void aRenamedColumnIsNullUntilItIsMapped() throws SQLException {
    hive.run("ALTER TABLE t CHANGE COLUMN name title string");
    hive.expectEverywhere("SELECT id, title FROM t", "1|null");
    hive.run("ALTER TABLE t SET SERDEPROPERTIES ('mapping.title'='name')");
    hive.expectEverywhere("SELECT id, title FROM t", "1|7");
  }

  @Test
  public void commentsAreKeptAndChanged() throws SQLException {
    hive.run("ALTER TABLE t CHANGE COLUMN name name string COMMENT 'shown, to users'");
    assertThat(hive.rows("DESCRIBE t"))
        .startsWith("id|int|the key", "name|string|shown, to users", "pos|struct<x:int>|");
    assertThat(hive.rows("SELECT name FROM t")).containsExactly("7");
  }
}
