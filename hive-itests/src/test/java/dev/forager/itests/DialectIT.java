package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.GetTableRequest;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.Table;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** Only Forager reads a line with two objects as two rows, which shows who has read a table. */
@Category(AlsoOnHive3.class)
public class DialectIT {
  private static final String HCATALOG_SERDE = "org.apache.hive.hcatalog.data.JsonSerDe";
  private static final String HCATALOG =
      " ROW FORMAT SERDE '" + HCATALOG_SERDE + "' STORED AS TEXTFILE";
  private static final String OPENX = "org.openx.data.jsonserde.JsonSerDe";
  private static final String TWO_ROWS = "{'a':1}{'a':2}";
  private static final byte[] OPENX_LINES = "{a: 1, 'b': 'x',}\n[2, \"y\"]\n".getBytes(UTF_8);

  @Rule public final Hive hive = new Hive(Server.DIALECT);

  private List<String> described(String what, String... labels) throws SQLException {
    return hive.values("DESCRIBE FORMATTED " + what).stream()
        .filter(row -> List.of(labels).contains(row.get(0).trim()))
        .map(row -> String.valueOf(row.get(1)).trim())
        .toList();
  }

  /** The classes of the table and of all its partitions. DESCRIBE swaps none. */
  private Set<String> storedClasses(String table) throws SQLException {
    String[] labels = {"SerDe Library:", "InputFormat:", "OutputFormat:"};
    Set<String> classes = new HashSet<>(described(table, labels));
    for (String partition :
        described(table, "# Partition Information").isEmpty()
            ? List.<String>of()
            : hive.rows("SHOW PARTITIONS " + table)) {
      classes.addAll(described(table + " PARTITION (" + partition + ")", labels));
    }
    return classes;
  }

  private void expectStockClasses(String table) throws Exception {
    assertThat(storedClasses(table))
        .as(table)
        .containsExactlyInAnyOrder(
            HCATALOG_SERDE,
            "org.apache.hadoop.mapred.TextInputFormat",
            "org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat");
  }

  private boolean foragerReads(String table) throws SQLException {
    return hive.rows("SELECT a FROM " + table).size() == 2;
  }

  @Test
  public void onlyTablesThatAskAreServed() throws Exception {
    for (String table : List.of("plain", "marked", "serde2")) {
      hive.write(table + "/a", TWO_ROWS);
    }
    hive.create("plain", "(a INT)" + HCATALOG);
    hive.create(
        "marked",
        "(a INT)" + HCATALOG,
        "mcfed.mapreduce.output.fileoutputformat.compress",
        "false");
    hive.create(
        "serde2",
        OldHive.JDK == null
            ? "(a INT) STORED AS JSONFILE"
            : "(a INT) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.JsonSerDe'",
        "forager.json.framing",
        "lines");

    assertThat(List.of(foragerReads("plain"), foragerReads("marked"), foragerReads("serde2")))
        .containsExactly(false, true, true);
    hive.set(Hive.SKIPPING_FLAG, "on");
    assertThat(foragerReads("plain")).isTrue();
    hive.set("forager.dialect.json", "none");
    assertThat(List.of(foragerReads("plain"), foragerReads("marked"))).containsOnly(false);
    hive.run("SET " + Hive.SKIPPING_FLAG + "=off", "SET forager.dialect.json=ALL");
    assertThat(foragerReads("plain")).isTrue();
    hive.set("forager.dialect.json", "some");
    hive.expectFailure(
        "SELECT 1",
        "Invalid value 'some' for setting forager.dialect.json: expected one of auto, all, none");
  }

  @Test
  public void viewsJoinsCtasAndExplainWorkAndTheMetastoreKeepsItsNames() throws Exception {
    hive.run("SET forager.dialect.json=all", "SET hive.stats.column.autogather=true");
    hive.write("t/p=1/a", TWO_ROWS);
    hive.write("flat/a", TWO_ROWS);
    hive.create(
        "t",
        "(a INT) PARTITIONED BY (p INT)" + HCATALOG,
        "odps.external.data.output.prefix",
        "mc_");
    hive.create("flat", "(a INT)" + HCATALOG);
    hive.run("MSCK REPAIR TABLE t", "CREATE VIEW v AS SELECT a, p FROM t");

    hive.expectEverywhere(
        "SELECT v.a, p FROM v JOIN flat ON v.a = flat.a WHERE p = 1", "1|1", "2|1");
    hive.use(Engine.TEZ);
    hive.set("hive.explain.user", "false");

    assertThat(String.join("\n", hive.rows("EXPLAIN VECTORIZATION SELECT a FROM v WHERE a > 0")))
        .contains("dev.forager.json.JsonInputFormat", "vectorized: true");
    assertThat(String.join("\n", hive.rows("EXPLAIN ANALYZE SELECT a FROM flat")))
        .containsPattern("Num rows: \\d+/2 ");

    hive.run(
        "INSERT INTO t PARTITION (p=2) SELECT a FROM flat",
        "INSERT INTO flat SELECT a + 2 FROM v WHERE p = 2",
        "ANALYZE TABLE t PARTITION (p) COMPUTE STATISTICS",
        "ANALYZE TABLE t PARTITION (p) COMPUTE STATISTICS FOR COLUMNS",
        "ANALYZE TABLE flat COMPUTE STATISTICS NOSCAN",
        "ANALYZE TABLE flat COMPUTE STATISTICS FOR COLUMNS",
        Hive.createAsSelect("copy")
            + HCATALOG
            + hive.location("copy")
            + Hive.tableProperties("odps.external.data.output.prefix", "c_")
            + " AS SELECT * FROM v");
    hive.use(Engine.MR);
    hive.run("INSERT OVERWRITE TABLE t PARTITION (p) SELECT a, a FROM flat WHERE a > 1");

    hive.use(Engine.FETCH);
    assertThat(hive.rows("SELECT * FROM t"))
        .containsExactlyInAnyOrder("1|1", "2|1", "2|2", "3|3", "4|4");
    assertThat(hive.rows("SELECT * FROM copy")).hasSize(4);
    assertThat(hive.files("t/p=3"))
        .isNotEmpty()
        .allMatch(file -> file.getFileName().toString().startsWith("mc_"));
    assertThat(hive.files("copy"))
        .isNotEmpty()
        .allMatch(file -> file.getFileName().toString().startsWith("c_"));
    for (String table : List.of("t", "flat", "copy")) {
      expectStockClasses(table);
    }
  }

  @Test
  public void definitionsAreChecked() throws Exception {
    String create = "CREATE EXTERNAL TABLE t (a INT)" + HCATALOG;
    hive.expectFailure(
        create + Hive.tableProperties("odps.external.data.output.prefix", "a-b"),
        "Invalid value 'a-b' for property odps.external.data.output.prefix");
    hive.expectFailure("CREATE EXTERNAL TABLE t (a DATETIME)" + HCATALOG, "use TIMESTAMP");
    hive.expectFailure("CREATE EXTERNAL TABLE t (a JSON)" + HCATALOG, "use STRING");
    hive.run(create + hive.location("t"));

    hive.expectFailure(
        "ALTER TABLE t SET" + Hive.tableProperties("odps.text.option.bad.row.skipping", "yes"),
        "Invalid value 'yes'");
    hive.expectFailure(
        "ALTER TABLE t SET SERDEPROPERTIES ('forager.json.framng'='lines')",
        "Unknown property forager.json.framng");
  }

  @Test
  @Category(OnlyOnHive4.class)
  public void aLocationInAVariableIsTranslated() throws Exception {
    hive.run(
        "SET hivevar:where=oss://oss-cn-beijing.aliyuncs.com/bucket" + hive.folder("t"),
        "CREATE EXTERNAL TABLE t (a INT) LOCATION '${where}'");

    assertThat(described("t", "Location:"))
        .containsExactly(WatchedFileSystem.uri(hive.folder("t")));
  }

  @Test
  public void eachChangeOfColumnsTakesOneStatement() throws Exception {
    for (String t : List.of("stock", "own")) {
      hive.write(t + "/p=1/a", "{'a':1,'b':'2','c':[3],'d':true,'time':5}");
      hive.create(
          t,
          "(a INT, b STRING, c ARRAY<INT>) PARTITIONED BY (p INT)"
              + (t.equals("own") ? " STORED AS FORAGER_JSON" : HCATALOG),
          "odps.x",
          "1");
      hive.run("MSCK REPAIR TABLE " + t);
      List<Map.Entry<String, String>> steps =
          List.of(
              Map.entry("ADD COLUMNS (d BOOLEAN, time INT)", "1|2|[3]|true|5|1"),
              Map.entry("CHANGE COLUMN c c ARRAY<INT> COMMENT 'sizes' FIRST", "[3]|1|2|true|5|1"),
              Map.entry("CHANGE b b DOUBLE AFTER d", "[3]|1|true|2.0|5|1"),
              Map.entry("DROP COLUMNS c, time", "1|true|2.0|1"),
              Map.entry("REPLACE COLUMNS (c ARRAY<STRING>, a STRING)", "['3']|1|1"));
      for (Map.Entry<String, String> step : steps) {
        hive.run("ALTER TABLE " + t + " " + step.getKey());
        assertThat(hive.rows("SELECT * FROM " + t))
            .as(step.getKey())
            .containsExactly(step.getValue());
      }
      hive.expectFailure(
          "ALTER TABLE " + t + " DROP COLUMNS nothing", "Invalid column reference nothing");
      hive.expectFailure(
          "ALTER TABLE " + t + " DROP COLUMNS a, c", "must keep at least one column");
      hive.expectFailure(
          "ALTER TABLE " + t + " ADD COLUMNS (p INT)", "Partition column name p conflicts");
    }
    hive.expectEverywhere(
        "SELECT * FROM stock UNION ALL SELECT * FROM own", "['3']|1|1", "['3']|1|1");
    expectStockClasses("stock");

    hive.run("CREATE EXTERNAL TABLE text (a INT, b ARRAY<INT>)");
    hive.expectFailure(
        "ALTER TABLE text DROP COLUMNS a",
        "DROP COLUMNS needs a JSON, Hudi, Paimon or Iceberg table");
    hive.expectFailure(
        "ALTER TABLE text CHANGE b b ARRAY<INT> FIRST", "incompatible with the existing columns");
  }

  @Test
  @Category(OnlyOnHive4.class)
  public void anOpenXTableIsReadWithoutItsJarAndMigratesInOneStatement() throws Exception {
    hive.write("t/p=1/a", "{'x-y':1}", "broken");
    hive.create(
        "t",
        "(a INT) PARTITIONED BY (p INT)" + HCATALOG,
        "mapping.a",
        "x-y",
        "ignore.malformed.json",
        "true");
    hive.run("MSCK REPAIR TABLE t");
    nameOpenX("t", true);

    hive.expectEverywhere("SELECT * FROM t", "1|1");
    hive.expectFailure(
        "INSERT INTO t VALUES (2, 2)", "first run ALTER TABLE ... SET FILEFORMAT FORAGER_JSON");
    hive.run("ALTER TABLE t SET FILEFORMAT FORAGER_JSON", "INSERT INTO t VALUES (2, 2)");
    assertThat(hive.rows("SELECT * FROM t")).containsExactlyInAnyOrder("1|1", "2|2");
  }

  /** In the table's first partition, and perhaps in the table. No statement could. */
  private void nameOpenX(String name, boolean inTable) throws Exception {
    try (HiveMetaStoreClient metastore = metastore()) {
      Partition partition = metastore.listPartitions(hive.database(), name, (short) 1).get(0);
      partition.getSd().getSerdeInfo().setSerializationLib(OPENX);
      metastore.alter_partition(hive.database(), name, partition);
      if (inTable) {
        Table table = metastore.getTable(new GetTableRequest(hive.database(), name));
        table.getSd().getSerdeInfo().setSerializationLib(OPENX);
        metastore.alter_table(hive.database(), name, table);
      }
    }
  }

  private static HiveMetaStoreClient metastore() throws Exception {
    return new HiveMetaStoreClient(Server.DIALECT.get().configuration());
  }

  private void expectNoStoredMark(String name) throws Exception {
    try (HiveMetaStoreClient metastore = metastore()) {
      assertThat(
              metastore.getTable(new GetTableRequest(hive.database(), name))
                  + " "
                  + metastore.listPartitions(hive.database(), name, Short.MAX_VALUE))
          .contains(OPENX)
          .doesNotContain("forager.json.openx");
    }
  }

  @Test
  @Category(OnlyOnHive4.class)
  public void whatNamesOpenXIsReadAsOpenXWould() throws Exception {
    for (String table : List.of("whole", "part")) {
      hive.write(table + "/p=1/a", OPENX_LINES);
      hive.create(table, "(a INT, b STRING) PARTITIONED BY (p INT)" + HCATALOG, "odps.x", "1");
      hive.run("MSCK REPAIR TABLE " + table);
      nameOpenX(table, table.equals("whole"));

      hive.expectEverywhere("SELECT a, b FROM " + table, "1|x", "2|y");
    }
    hive.use(Engine.TEZ);
    hive.run("INSERT INTO part PARTITION (p=3) SELECT a, b FROM part");
    hive.use(Engine.FETCH);
    expectNoStoredMark("whole");
    expectNoStoredMark("part");

    hive.write("part/p=2/a", OPENX_LINES);
    hive.run("MSCK REPAIR TABLE part");
    hive.expectFailure("SELECT * FROM part", "p=2", "forager.json.syntax");
    assertThat(hive.rows("SET hive.exec.schema.evolution"))
        .containsExactly("hive.exec.schema.evolution=true");
  }

  @Test
  public void aNewTableThatNamesOpenXIsReadSoToo() throws Exception {
    hive.write("t/p=1/a", OPENX_LINES);
    hive.create("t", "(a INT, b STRING) PARTITIONED BY (p INT) ROW FORMAT SERDE '" + OPENX + "'");
    hive.run("MSCK REPAIR TABLE t");
    hive.use(Engine.TEZ);
    hive.run(
        "INSERT INTO t PARTITION (p=2) VALUES (3, 'z')",
        "ANALYZE TABLE t PARTITION (p) COMPUTE STATISTICS");

    assertThat(hive.rows("SELECT * FROM t")).containsExactlyInAnyOrder("1|x|1", "2|y|1", "3|z|2");
    assertThat(storedClasses("t")).contains("dev.forager.json.JsonSerDe");
    for (String stored : List.of("t", "t PARTITION (p=1)", "t PARTITION (p=2)")) {
      assertThat(String.join("\n", hive.rows("DESCRIBE FORMATTED " + stored)))
          .contains("forager.json.syntax")
          .doesNotContain("forager.json.openx");
    }
  }
}
