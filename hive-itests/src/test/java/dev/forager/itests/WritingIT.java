package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** INSERT, CTAS and TO_JSON. */
@Category(AlsoOnHive3.class)
public class WritingIT {
  private static final String EVERY_TYPE =
      """
      SELECT true AS b, cast(-128 AS tinyint) AS t, 2S AS s, 3 AS i, -9223372036854775807L AS l,
        cast(0.1 AS float) AS f, 1.0E-7D AS d, cast(1.5 AS decimal(5,2)) AS dec1, 'q"\\\\\\n雪😀' AS str,
        cast('ab' AS varchar(3)) AS v, cast('c' AS char(2)) AS c, unhex('00ff') AS bin,
        DATE '0001-01-02' AS day, TIMESTAMP '1969-12-31 23:59:59.000000001' AS ts,
        array(named_struct('x', map(1, 'one'), 'y', cast(NULL AS int))) AS nested""";

  @Rule public final Hive hive = new Hive();

  @Test
  @Category(OnlyOnHive4.class) // Hive 3.1 has neither JSONFILE nor CTAS of an external table.
  public void everyTypeIsWrittenAsValidJsonThatHivesSerDeReadsToo() throws Exception {
    hive.run(
        "CREATE EXTERNAL TABLE t STORED AS FORAGER_JSON"
            + hive.location("t")
            + " AS "
            + EVERY_TYPE);
    assertThat(hive.lines("t"))
        .containsExactly(
            """
        {"b":true,"t":-128,"s":2,"i":3,"l":-9223372036854775807,"f":0.1,"d":1.0E-7,"dec1":1.5,\
        "str":"q\\"\\\\\\n雪😀","v":"ab","c":"c","bin":"AP8=","day":"0001-01-02",\
        "ts":"1969-12-31 23:59:59.000000001","nested":[{"x":{"1":"one"},"y":null}]}""");
    hive.run(
        "CREATE EXTERNAL TABLE stock LIKE t" + hive.location("t"),
        "ALTER TABLE stock SET FILEFORMAT JSONFILE");
    List<List<String>> expected = hive.values(EVERY_TYPE);
    assertThat(hive.values("SELECT * FROM t")).isEqualTo(expected);
    assertThat(hive.values("SELECT * FROM stock")).isEqualTo(expected);
  }

  @Test
  public void insertIntoAddsAndOverwriteReplaces() throws Exception {
    for (Engine engine : List.of(Engine.TEZ, Engine.MR)) {
      hive.use(engine);
      String table = "t_" + engine;
      hive.create(table, "(n int) PARTITIONED BY (dt string) STORED AS FORAGER_JSON");
      hive.run(
          "INSERT INTO " + table + " VALUES (1, 'a'), (2, 'b')",
          "INSERT INTO " + table + " PARTITION (dt='a') VALUES (3)",
          "INSERT OVERWRITE TABLE " + table + " PARTITION (dt='b') VALUES (4)");
      assertThat(hive.rows("SELECT * FROM " + table))
          .containsExactlyInAnyOrder("1|a", "3|a", "4|b");
      assertThat(hive.files(table))
          .map(file -> file.getFileName().toString())
          .containsExactly("000000_0", "000000_0_copy_1", "000000_0");
    }
  }

  @Test
  public void mappingsPathsAndTheRootApplyInReverse() throws Exception {
    hive.createTable(
        "t",
        "zip string, hp int, tag string, car struct<make:string>, gone int",
        "mapping.zip",
        "Zip-Code",
        "forager.json.path.hp",
        "$.car.hp",
        "forager.json.path.tag",
        "$.tags[1]",
        "forager.json.root",
        "Records",
        "explicit.null",
        "false");
    hive.run("INSERT INTO t SELECT 'Z1', 90, 'q', named_struct('make', 'm'), NULL");
    assertThat(hive.lines("t"))
        .containsExactly(
            "{\"Records\":[{\"Zip-Code\":\"Z1\",\"car\":{\"hp\":90,\"make\":\"m\"},\"tags\":[null,\"q\"]}]}");
    assertThat(hive.rows("SELECT * FROM t")).containsExactly("Z1|90|q|{'make':'m'}|null");
  }

  @Test
  public void aRowThatWouldNotReadBackIsRefused() throws Exception {
    hive.createTable("t", "hp int, car struct<hp:int>", "forager.json.path.hp", "$.car.hp");
    hive.run("INSERT INTO t SELECT 90, named_struct('hp', 90)");
    hive.expectFailure(
        "INSERT INTO t SELECT 90, named_struct('hp', 91)", "column car", "values disagree");
    assertThat(hive.lines("t")).containsExactly("{\"car\":{\"hp\":90}}");
  }

  @Test
  public void aTableInAnotherCharsetReadsWhatItWrites() throws Exception {
    for (String charset : List.of("GBK", "UTF-16LE", "IBM037")) {
      String table = charset.replace("-", "");
      hive.createTable(table, "s string", "serialization.encoding", charset);
      hive.run("INSERT INTO " + table + " VALUES ('杭州😀')");
      assertThat(hive.rows("SELECT * FROM " + table)).containsExactly("杭州😀");
    }
  }

  @Test
  public void hivesOutputFormatIsRefusedWhereItWouldIgnoreTheTablesProperties()
      throws SQLException {
    hive.create(
        "t",
        "(n int) ROW FORMAT SERDE 'dev.forager.json.JsonSerDe' STORED AS TEXTFILE",
        "skip.header.line.count",
        "1");
    hive.expectFailure("INSERT INTO t VALUES (1)", "NamedTextOutputFormat");
  }

  @Test
  public void toJsonServesTheManualsNestedExample() throws Exception {
    hive.run("CREATE TEMPORARY FUNCTION to_json AS 'dev.forager.json.ToJson'");
    hive.write("t/events.json", "{'a':{'x':1, 'y':2}, 'id':'123'}", "{'id':'345'}");
    hive.createTable("t", "a struct<x:bigint,y:bigint>, id string");
    hive.expectEverywhere(
        "SELECT to_json(a), get_json_object(to_json(a), '$.y'), to_json(id) FROM t",
        "{'x':1,'y':2}|2|'123'",
        "null|null|'345'");
    assertThat(
            hive.rows(
                "SELECT to_json(named_struct('n', NULL, 'm', map(true, array(cast('NaN' AS double))))), to_json(NULL)"))
        .containsExactly("{'n':null,'m':{'true':['NaN']}}|null");
    hive.expectFailure("SELECT to_json(1, 2)", "one argument");
    hive.expectFailure("SELECT to_json(INTERVAL '1' DAY)", "no JSON form");
  }
}
