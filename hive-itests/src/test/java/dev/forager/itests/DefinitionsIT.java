package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.GetTableRequest;
import org.apache.hadoop.hive.metastore.api.Table;
import org.junit.Rule;
import org.junit.Test;

/** What CREATE and ALTER accept. */
public class DefinitionsIT {
  @Rule public final Hive hive = new Hive();

  private void expectRefusal(String columns, String property, String value, String allowed) {
    hive.expectFailure(
        "CREATE EXTERNAL TABLE t ("
            + columns
            + ") STORED AS FORAGER_JSON"
            + Hive.tableProperties(property, value),
        property,
        value,
        allowed);
  }

  @Test
  public void aBadValueFailsCreateWithWhatIsAllowed() throws SQLException {
    expectRefusal("n int", "odps.text.option.bad.row.skipping", "sometimes", "flexible, rigid");
    expectRefusal("n int", "forager.json.framming", "lines", "forager.json.framing");
    expectRefusal("n int", "forager.bad.rows.show.text", "true", "server's configuration");
    expectRefusal("n int", "forager.bad.rows.column", "n", "struct<file:string,offset:bigint");
    expectRefusal("n int", "odps.external.data.output.prefix", "_mc", "Hadoop hides");
    expectRefusal(
        "n int", "mcfed.mapreduce.output.fileoutputformat.compress.codec", "zip", "GzipCodec");
    hive.expectFailure(
        "CREATE EXTERNAL TABLE t (n int) ROW FORMAT SERDE 'dev.forager.json.JsonSerDe' WITH SERDEPROPERTIES ('forager.json.framing'='csv') STORED AS FORAGER_JSON",
        "csv",
        "auto, lines, documents");
    hive.expectFailure(
        "CREATE EXTERNAL TABLE t STORED AS FORAGER_JSON TBLPROPERTIES ('explicit.null'='maybe') AS SELECT 1 AS n",
        "maybe",
        "true, false");
    hive.expectFailure(
        "CREATE EXTERNAL TABLE t (u uniontype<int,string>) STORED AS FORAGER_JSON",
        "Column u",
        "no JSON form");
    assertThat(hive.rows("SHOW TABLES")).isEmpty();
  }

  @Test
  public void aTableThatHoldsABadValueCanBeAlteredBackOrDropped() throws Exception {
    for (String table : List.of("mended", "dropped")) {
      hive.write(table + "/a.json", "{'n':1}");
      hive.createTable(table, "n int");
      storeBehindHivesBack(table, "forager.json.framing", "csv");
    }
    hive.run(
        "ALTER TABLE mended UNSET TBLPROPERTIES ('forager.json.framing')", "DROP TABLE dropped");
    assertThat(hive.rows("SELECT * FROM mended")).containsExactly("1");
    storeBehindHivesBack("mended", "forager.json.framing", "csv");
    hive.run("ALTER TABLE mended SET TBLPROPERTIES ('forager.json.framing'='lines')");
    assertThat(hive.rows("SELECT * FROM mended")).containsExactly("1");
    assertThat(hive.rows("SHOW TABLES")).containsExactly("mended");
  }

  private void storeBehindHivesBack(String name, String property, String value) throws Exception {
    try (HiveMetaStoreClient metastore =
        new HiveMetaStoreClient(Server.PLAIN.get().configuration())) {
      Table table = metastore.getTable(new GetTableRequest(hive.database(), name));
      table.putToParameters(property, value);
      metastore.alter_table(hive.database(), name, table);
    }
    hive.expectFailure("SELECT * FROM " + name, property, value);
  }

  @Test
  public void aBadAlterIsRefusedAndExplainedOnceHiveKnowsTheSerDe() throws SQLException {
    hive.createTable("t", "n int");
    String alter = "ALTER TABLE t SET TBLPROPERTIES ('forager.json.framing'='csv')";
    hive.expectFailure(alter, "at least one column must be specified");
    hive.set("hive.serdes.using.metastore.for.schema", "dev.forager.json.JsonSerDe");
    hive.expectFailure(alter, "csv", "auto, lines, documents");
  }
}
