package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;

/**
 * The statements of MaxCompute's three pages, spelt as they are there. The oss scheme is bound to
 * local files.
 */
public class ManualExamplesIT {
  private static final String HCATALOG =
      " ROW FORMAT SERDE 'org.apache.hive.hcatalog.data.JsonSerDe' ";
  private static final String ROLE =
      " WITH serdeproperties ('odps.properties.rolearn'='acs:ram::1234:role/aliyunodpsdefaultrole') ";

  @Rule public final Hive hive = new Hive(Server.DIALECT);

  private String location(String folder) {
    return " LOCATION 'oss://oss-cn-hangzhou-internal.aliyuncs.com/bucket"
        + hive.folder(folder)
        + "/' ";
  }

  @Test
  public void badRowsAreSkippedAsTheTableOfNineSays() throws Exception {
    hive.write("bad/rows.json", "{'a':1,'b':2}", "{'a':'x','b':3}", "{'a':4", "{'a':15,'b':16}");
    String columns = " (a INT, b INT)" + HCATALOG + "stored AS textfile" + location("bad");
    hive.run(
        "-- No property.\nCREATE EXTERNAL TABLE flag" + columns,
        "CREATE EXTERNAL TABLE flexible"
            + columns
            + "tblproperties (\n'odps.text.option.bad.row.skipping' = 'flexible' -- It's flexible.\n)",
        "CREATE EXTERNAL TABLE rigid"
            + columns
            + "tblproperties ('odps.text.option.bad.row.skipping' = 'rigid')",
        "SET odps.sql.unstructured.text.bad.row.skipping.debug.num=10");

    Map<String, List<String>> skipping =
        Map.of(
            "on",
            List.of("flag", "flexible", "rigid"),
            "off",
            List.of("rigid"),
            "",
            List.of("flexible", "rigid"));
    for (String flag : skipping.keySet()) {
      hive.run("-- The session's flag.\nSET odps.sql.unstructured.text.bad.row.skipping=" + flag);
      for (String table : List.of("flag", "flexible", "rigid")) {
        if (skipping.get(flag).contains(table)) {
          assertThat(hive.rows("SELECT * FROM " + table)).containsExactly("1|2", "15|16");
          assertThat(hive.log()).anyMatch(line -> line.contains("{\"a\":4"));
        } else {
          hive.expectFailure(
              "SELECT * FROM " + table, table.equals("flag") ? "SerDeException" : "rows.json");
        }
      }
    }
  }

  @Test
  public void aPartitionedTableIsReadAndWritten() throws Exception {
    hive.write(
        "json/dt=20250526/a.txt",
        "{'action':'Close','time':1469679568}",
        "{'time':1469679568,'action':'Close'}");
    hive.run(
        "CREATE EXTERNAL TABLE t (action STRING, time STRING) PARTITIONED BY (dt STRING)"
            + HCATALOG
            + ROLE
            + "STORED AS textfile"
            + location("json"),
        "MSCK REPAIR TABLE t ADD PARTITIONS");
    String old = "Close|1469679568|20250526";

    assertThat(hive.rows("SELECT * FROM t WHERE dt=20250526")).containsExactly(old, old);
    hive.run("INSERT INTO t PARTITION (dt='20250526') VALUES ('test','1627273823')");
    assertThat(hive.rows("SELECT * FROM t WHERE dt=20250526"))
        .containsExactlyInAnyOrder(old, old, "test|1627273823|20250526");
  }

  @Test
  public void nestedFieldsAreReadBothWays() throws Exception {
    hive.write(
        "nested/events.json",
        "{'a':{'x':1, 'y':2}, 'id':'123'}",
        "{'a':{'x':3, 'y':4}, 'id':'345'}");
    hive.run(
        "CREATE EXTERNAL TABLE text (col STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\n' STORED AS textfile"
            + location("nested"),
        "CREATE EXTERNAL TABLE typed (a STRUCT<x: BIGINT, y: BIGINT>, id STRING)"
            + HCATALOG
            + "STORED AS textfile"
            + location("nested"));

    assertThat(hive.rows("SELECT * FROM text"))
        .containsExactly("{'a':{'x':1, 'y':2}, 'id':'123'}", "{'a':{'x':3, 'y':4}, 'id':'345'}");
    assertThat(
            hive.rows(
                "SELECT get_json_object(col, '$.a') AS a, get_json_object(col, '$.id') AS id FROM text"))
        .containsExactly("{'x':1,'y':2}|123", "{'x':3,'y':4}|345");
    assertThat(
            hive.rows(
                "SELECT get_json_object(get_json_object(col,'$.a'),'$.x') AS x, get_json_object(col,'$.id') AS id FROM text"))
        .containsExactly("1|123", "3|345");
    assertThat(hive.rows("SELECT * FROM typed"))
        .containsExactly("{'x':1,'y':2}|123", "{'x':3,'y':4}|345");
    hive.expectEverywhere(
        "SELECT get_json_object(TO_JSON(a), '$.x') AS x, get_json_object(TO_JSON(a), '$.y') AS y, id FROM typed",
        "1|2|123",
        "3|4|345");
  }

  @Test
  public void outputFilesAreNamed() throws Exception {
    List<Map.Entry<String, String>> cases =
        List.of(
            Map.entry("'odps.external.data.output.prefix'='test06_'", "test06_[a-z]{12}_000000_0"),
            Map.entry(
                "'odps.external.data.output.suffix'='_beijing'", "000000_0\\.[a-z]{12}_beijing"),
            Map.entry("'odps.external.data.enable.extension'='true'", "[a-z]{12}_000000_0\\.json"),
            Map.entry(
                "'odps.external.data.output.explicit.extension'='jsonl'",
                "[a-z]{12}_000000_0\\.jsonl"),
            Map.entry(
                "'odps.external.data.output.prefix'='mc_', -- A suffix.\n'odps.external.data.output.suffix'='_beijing',"
                    + " 'odps.external.data.output.explicit.extension'='jsonl'",
                "mc_000000_0\\.[a-z]{12}_beijing\\.jsonl"));
    for (int i = 0; i < cases.size(); i++) {
      hive.run(
          "CREATE EXTERNAL TABLE t"
              + i
              + " (vehicleId INT, locationLatitute DOUBLE, recordTime STRING)"
              + HCATALOG
              + ROLE
              + "STORED AS textfile"
              + location("t" + i)
              + "TBLPROPERTIES (\n-- Names.\n"
              + cases.get(i).getKey()
              + ")",
          "INSERT INTO t" + i + " VALUES (1,63.32106,'9/14/2014 0:10')");

      assertThat(hive.files("t" + i))
          .singleElement()
          .extracting(file -> file.getFileName().toString())
          .asString()
          .matches(cases.get(i).getValue());
      assertThat(hive.rows("SELECT * FROM t" + i)).containsExactly("1|63.32106|9/14/2014 0:10");
    }
  }

  @Test
  public void defaultsAndLongCommentsAreRefused() throws Exception {
    hive.run(
        "CREATE EXTERNAL TABLE t (a INT)" + HCATALOG + ROLE + "STORED AS textfile" + location("t"));
    String comment = "ALTER TABLE t CHANGE COLUMN a a INT COMMENT '" + "x".repeat(256);

    hive.run(comment + "'");
    hive.expectFailure(comment + "x'", "Unable to alter table");
    hive.expectFailure("ALTER TABLE t ADD COLUMNS (b INT DEFAULT 1)", "DEFAULT");
    hive.expectFailure("ALTER TABLE t CHANGE COLUMN a a INT NOT NULL", "External tables");
    assertThat(hive.rows("DESCRIBE t")).singleElement().asString().startsWith("a|int|");
  }

  @Test
  public void theHudiTableIsReadAndNeverChanged() throws Exception {
    Hudi.copyOnWrite(HudiVersion.V0_12, hive.folder("t")).write("insert", "ds=20250612 1 1 car");
    hive.run(
        "CREATE EXTERNAL TABLE t (_hoodie_commit_time string, _hoodie_commit_seqno string, _hoodie_record_key string, _hoodie_partition_path string,"
            + " _hoodie_file_name STRING, id STRING, v STRING) PARTITIONED BY (ds STRING)"
            + " ROW FORMAT SERDE 'org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe' STORED AS"
            + " INPUTFORMAT 'org.apache.hudi.hadoop.HoodieParquetInputFormat'"
            + " OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat'"
            + location("t"),
        "MSCK REPAIR TABLE t ADD PARTITIONS");
    List<Path> files = hive.files("t");

    assertThat(hive.rows("SELECT * FROM t WHERE ds='20250612'"))
        .singleElement()
        .asString()
        .endsWith(".parquet|1|car|20250612");
    assertThat(hive.rows("SELECT _hoodie_record_key FROM t")).containsExactly("1");
    hive.expectFailure(
        "TRUNCATE TABLE t FORCE", "TRUNCATE is refused on t: Hudi tables are read-only");
    hive.expectFailure(
        "LOAD DATA LOCAL INPATH "
            + Hive.quote(files.get(0).toString())
            + " OVERWRITE INTO TABLE t PARTITION (ds='20250612')",
        "LOAD DATA is refused on t");
    hive.expectFailure(
        "ALTER TABLE t SET TBLPROPERTIES ('external.table.purge'='true')",
        "DROP TABLE would delete its files");
    assertThat(hive.files("t")).isEqualTo(files);
  }

  @Test
  public void lakeTablesTakePartitionClausesUnderTheDialect() throws Exception {
    new Paimon(hive.folder("p"), "n INT, dt STRING", "partition", "dt");
    hive.create("p", "(n INT) PARTITIONED BY (dt STRING)" + Paimon.STORED_BY);
    hive.create("i", "(n INT) PARTITIONED BY (dt STRING)" + Iceberg.STORED_BY);
    for (String table : List.of("p", "i")) {
      hive.run(
          "INSERT INTO " + table + " PARTITION (dt='a') VALUES (1)",
          "INSERT OVERWRITE TABLE " + table + " PARTITION (dt='a') SELECT 2",
          "INSERT OVERWRITE TABLE " + table + " PARTITION (dt) SELECT 3, 'b'");
      assertThat(hive.rows("SELECT * FROM " + table)).containsExactlyInAnyOrder("2|a", "3|b");
    }
  }

  @Test
  public void thePaimonTableIsReadAndWritten() throws Exception {
    Paimon paimon =
        new Paimon(
                hive.folder("t"),
                "id BIGINT, data STRING, dt STRING, time TIMESTAMP(3)",
                "primary-key",
                "dt,id",
                "partition",
                "dt")
            .write(
                Paimon.row(1L, "CCC", "2024-07-18", null),
                Paimon.row(2L, "DDD", "2024-07-18", null));
    hive.run(
        "CREATE EXTERNAL TABLE t (id BIGINT, data STRING) PARTITIONED BY (dt STRING ) STORED BY 'org.apache.paimon.hive.PaimonStorageHandler'"
            + ROLE
            + location("t"),
        "MSCK REPAIR TABLE t ADD PARTITIONS",
        "SET odps.sql.common.table.planner.ext.hive.bridge = true",
        "SET odps.sql.hive.compatible = true",
        "SET odps.sql.common.table.jni.disable.native=true");

    assertThat(hive.rows("SELECT * FROM t WHERE dt='2024-07-18'"))
        .containsExactly("1|CCC|2024-07-18", "2|DDD|2024-07-18");
    hive.run(
        "ALTER TABLE t ADD COLUMNS (time TIMESTAMP_NTZ)",
        "INSERT INTO t VALUES (2, 'E', '2024-07-18', TIMESTAMP_NTZ '2025-01-01 00:00:00')");
    assertThat(paimon.rows())
        .containsExactly("1|CCC|2024-07-18|null", "2|E|2024-07-18|2025-01-01T00:00");
    hive.run("ALTER TABLE t DROP COLUMNS data");
    assertThat(hive.rows("SELECT * FROM t WHERE id = 1")).containsExactly("1|2024-07-18|null");
  }
}
