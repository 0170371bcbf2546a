package dev.forager.itests;

import static dev.forager.itests.SparkWithHive.STORED_AS_FORAGER_JSON;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.assertj.core.api.SoftAssertions;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.AfterParam;
import org.junit.runners.Parameterized.BeforeParam;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;

/** JSON tables in Spark 3.5, which gets the jar by {@code --jars}, and in Spark 4, by ADD JAR. */
@RunWith(Parameterized.class)
public class JsonInSparkCheck {
  private static final String SKIPPING = "odps.text.option.bad.row.skipping";
  private static final String EVERY_TYPE =
      "a BOOLEAN, b TINYINT, c SMALLINT, d INT, e BIGINT, f FLOAT, g DOUBLE, h DECIMAL(5,2),"
          + " i DECIMAL(38,10), j STRING, k VARCHAR(3), l CHAR(3), m BINARY, n DATE, o TIMESTAMP, p ARRAY<DATE>,"
          + " q MAP<DATE,TIMESTAMP>, someName STRUCT<x:INT,y:ARRAY<STRUCT<z:TIMESTAMP>>>";

  private static SparkWithHive spark;

  @Parameter public String module;

  @Rule public final Hive hive = new Hive();

  @Parameters(name = "{0}")
  public static List<String> modules() {
    return List.of("spark-3.5", "spark-4");
  }

  @BeforeParam
  public static void startSpark(String module) throws IOException {
    if (module.equals("spark-3.5")) {
      spark =
          new SparkWithHive(
              module, "America/Los_Angeles", "--jars", SparkWithHive.JSON_JAR.toString());
    } else {
      spark = new SparkWithHive(module, "Asia/Kolkata");
      spark.run("ADD JAR " + SparkWithHive.JSON_JAR);
    }
  }

  @AfterParam
  public static void endSpark() throws IOException {
    spark.close();
  }

  @Before
  public void resetSession() throws IOException {
    spark.run("RESET " + Hive.SKIPPING_FLAG, "SET spark.sql.session.timeZone=UTC");
  }

  @Test
  public void theCasesGiveTheirRows() throws Exception {
    SoftAssertions all = new SoftAssertions();
    for (JsonCase sample : JsonCase.all()) {
      // Only Hive has that column.
      if (!sample.select().contains("BLOCK__OFFSET__INSIDE__FILE")) {
        all.assertThatCode(() -> expectResult(sample)).as(sample.id()).doesNotThrowAnyException();
      }
    }
    all.assertAll();
  }

  private void expectResult(JsonCase sample) throws Exception {
    sample.writeFiles(hive);
    spark.createTable(hive, sample.table(), sample.columns(), sample.flatProperties());
    spark.run(
        sample.needsSkipping()
            ? "SET " + Hive.SKIPPING_FLAG + "=on"
            : "RESET " + Hive.SKIPPING_FLAG);
    if (sample.fails() == null) {
      assertThat(spark.values(sample.query())).containsExactlyInAnyOrderElementsOf(sample.rows());
      spark.run("SET " + Hive.SKIPPING_FLAG + "=off");
    }
    if (sample.needsSkipping()) {
      spark.expectFailure(sample.query(), sample.message());
    }
  }

  @Test
  public void everyTypeTravelsBothWays() throws Exception {
    hive.write(
        "given/a.json",
        "{'a':true,'b':-1,'c':2,'d':3,'e':4,'f':0.5,'g':1e300,'h':1.25,'i':1234567890123456789012345678.0123456789,'j':'é\\n','k':'abc','l':'xyz','m':'YWI=',"
            + "'n':'1500-03-10','o':'0001-01-01 00:00:00.000001','p':['0001-01-01','1582-10-10',null],'q':{'1500-02-28':'1582-10-10 01:02:03'},'someName':{'x':1,'y':[{'z':'1969-12-31 23:59:59.5'}]}}",
        "{}");
    for (String table : List.of("given", "from_hive", "from_spark")) {
      hive.createTable(table, EVERY_TYPE);
      spark.createTable(hive, table, EVERY_TYPE);
    }
    hive.run("INSERT INTO from_hive SELECT * FROM given");
    spark.run("INSERT INTO from_spark SELECT * FROM given");

    assertThat(spark.lines("SELECT * FROM from_hive"))
        .containsExactlyInAnyOrderElementsOf(hive.rows("SELECT * FROM given"));
    assertThat(hive.lines("from_spark"))
        .containsExactlyInAnyOrderElementsOf(hive.lines("from_hive"));
    assertThat(spark.lines("DESCRIBE given")).contains("n|date|null", "o|timestamp|null");
  }

  /** Operators that keep rows must not see the reader's buffer move on. */
  @Test
  public void stringsAndDecimalsAreThoseOfSparksOwnReader() throws Exception {
    String columns =
        "s STRING, narrow DECIMAL(18,2), wide DECIMAL(19,2), m MAP<STRING,ARRAY<DECIMAL(3,3)>>";
    hive.write(
        "t/a.json",
        IntStream.range(-10_000, 10_000)
            .mapToObj(
                n ->
                    "{'s':'%d é%s','narrow':%s,'wide':%s,'m':{'k%1$d':[0.%d,0,null]}}"
                        .formatted(
                            n,
                            "\\n".repeat(Math.abs(n % 99)),
                            BigDecimal.valueOf(n * 99_999_999_999_999L, 2),
                            BigDecimal.valueOf(n * 99_999_999_999_999L, 1),
                            Math.abs(n % 1000)))
            .toArray(String[]::new));
    spark.createTable(hive, "t", columns);
    spark.create(hive, "own", "(" + columns + ") USING json");
    FileUtils.copyDirectory(hive.folder("t").toFile(), hive.folder("own").toFile());

    for (String query :
        List.of(
            "SELECT to_json(struct(*)) FROM %s ORDER BY s",
            "SELECT min(s), max(s), size(collect_set(s)), sum(narrow), avg(wide), count(DISTINCT wide) FROM %s")) {
      assertThat(spark.lines(query.formatted("t")))
          .isNotEmpty()
          .isEqualTo(spark.lines(query.formatted("own")));
    }
  }

  @Test
  public void timesShowTheSameWallClockInEveryZone() throws Exception {
    List<String> times =
        List.of(
            "0001-01-01 00:00:00",
            "1582-10-10 12:00:00",
            "1880-01-01 00:00:00.25",
            "2024-11-03 01:30:00",
            "9999-12-31 23:59:59.999999");
    hive.write(
        "t/a.json", times.stream().map(time -> "{'t':'" + time + "'}").toArray(String[]::new));
    spark.createTable(hive, "t", "t TIMESTAMP");
    hive.createTable("copy", "t TIMESTAMP");
    spark.createTable(hive, "copy", "t TIMESTAMP");
    for (String zone :
        List.of(
            "RESET spark.sql.session.timeZone",
            "SET TIME ZONE 'Europe/Berlin'",
            "SET TIME ZONE '-3:30'")) {
      spark.run(
          zone,
          "INSERT OVERWRITE TABLE copy VALUES "
              + times.stream().map(time -> "(TIMESTAMP '" + time + "')").collect(joining(", ")));
      assertThat(spark.lines("SELECT CAST(t AS STRING) FROM t")).as(zone).isEqualTo(times);
      assertThat(hive.rows("SELECT CAST(t AS STRING) FROM copy"))
          .as(zone)
          .containsExactlyInAnyOrderElementsOf(times);
    }
  }

  @Test
  public void badRowsAreSkippedKeptOrRefusedAndReported() throws Exception {
    for (String table : List.of("unset", "flexible", "rigid", "kept")) {
      hive.write(table + "/dirty.json", "{'a':1}", "{'a':'x'}", "{'a':", "{'a':4}");
    }
    spark.createTable(hive, "unset", "a INT");
    spark.createTable(hive, "flexible", "a INT", SKIPPING, "flexible");
    spark.createTable(hive, "rigid", "a INT", SKIPPING, "rigid");
    spark.createTable(
        hive,
        "kept",
        "a INT, bad STRUCT<file:STRING,offset:BIGINT,reason:STRING,text:STRING>",
        "forager.bad.rows.column",
        "bad");

    expectSkipping("flexible", "rigid");
    spark.awaitLog("BAD_ROWS_SKIPPED: 2, BAD_BYTES_SKIPPED: 14");
    assertThat(spark.lines("SELECT a, bad.offset, bad.text FROM kept"))
        .containsExactly("1|null|null", "null|8|{'a':'x'}", "null|18|{'a':", "4|null|null");
    spark.run("SET " + Hive.SKIPPING_FLAG + "=on");
    expectSkipping("unset", "flexible", "rigid");
    spark.run("SET " + Hive.SKIPPING_FLAG + "=off");
    expectSkipping("rigid");
  }

  private static void expectSkipping(String... skipping) throws IOException {
    for (String table : List.of("unset", "flexible", "rigid")) {
      if (List.of(skipping).contains(table)) {
        assertThat(spark.lines("SELECT count(*) FROM " + table)).containsExactly("2");
      } else {
        spark.expectFailure("SELECT * FROM " + table, "dirty.json at offset 8", "expected int");
      }
    }
  }

  @Test
  public void onlyTheColumnsOfTheQueryAreConverted() throws Exception {
    hive.write("t/a.json", "{'a':1,'b':'no number'}");
    spark.createTable(hive, "t", "a INT, b INT");
    assertThat(spark.lines("SELECT a FROM t")).containsExactly("1");
    spark.expectFailure("SELECT b FROM t", "column b");
  }

  @Test
  public void partitionsAreReadAsTheirTableIsNow() throws Exception {
    hive.write("t/p=1/a.json", "{'größe':1,'d':'10.03.1500'}");
    hive.write("t/p=1/notes.txt", "no JSON");
    spark.create(
        hive,
        "t",
        "(size INT) PARTITIONED BY (p INT)"
            + STORED_AS_FORAGER_JSON.replace(
                " STORED", " WITH SERDEPROPERTIES ('mapping.size'='größe') STORED"));
    spark.run(
        "MSCK REPAIR TABLE t",
        "ALTER TABLE t ADD COLUMNS (d DATE)",
        "ALTER TABLE t SET TBLPROPERTIES ('forager.files.exclude'='*.txt', 'forager.json.time.formats.d'='dd.MM.yyyy')");
    hive.write("other/a.json", "{'size':1,'d':'2024-01-02'}");
    spark.createTable(hive, "other", "d DATE, size INT");
    assertThat(spark.lines("SELECT t.*, other.d FROM t JOIN other ON t.size = other.size"))
        .containsExactly("1|1500-03-10|1|2024-01-02");
    spark.expectFailure(
        "INSERT OVERWRITE TABLE t PARTITION (p=1) SELECT size, d FROM other WHERE size < 0",
        "forager.files.exclude");
  }

  @Test
  public void aTableMayMixFormatsOrReadLinesOfText() throws Exception {
    String row = "{'d':'1500-03-10','t':'1880-01-02 03:04:05'}";
    String query = "SELECT CAST(d AS STRING), CAST(t AS STRING) FROM ";
    spark.run("RESET spark.sql.session.timeZone");
    hive.write("lines/a.json", row);
    spark.create(
        hive, "lines", "(d DATE, t TIMESTAMP) ROW FORMAT SERDE 'dev.forager.json.JsonSerDe'");
    spark.create(hive, "mixed", "(d DATE, t TIMESTAMP) PARTITIONED BY (p INT) STORED AS TEXTFILE");
    spark.run(
        "INSERT INTO mixed SELECT *, 1 FROM lines",
        "ALTER TABLE mixed ADD PARTITION (p=2)" + hive.location("lines"),
        "ALTER TABLE mixed PARTITION (p=2) SET SERDE 'dev.forager.json.JsonSerDe'");
    assertThat(spark.lines(query + "mixed"))
        .hasSize(2)
        .containsOnly("1500-03-10|1880-01-02 03:04:05");
  }

  @Test
  public void aJsonTableMayKeepPartitionsOfItsEarlierFormat() throws Exception {
    spark.create(
        hive, "t", "(s STRING, n DECIMAL(5,2), d DATE) PARTITIONED BY (p INT) STORED AS TEXTFILE");
    spark.run(
        "INSERT INTO t VALUES ('text', 1.25, DATE '2024-01-02', 1)",
        "ALTER TABLE t SET SERDE 'dev.forager.json.JsonSerDe'",
        "INSERT INTO t VALUES ('json', 2.75, DATE '2024-03-04', 2)");

    assertThat(hive.lines("t/p=2")).singleElement().asString().startsWith("{");
    assertThat(spark.lines("SELECT * FROM t"))
        .containsExactlyInAnyOrder("text|1.25|2024-01-02|1", "json|2.75|2024-03-04|2");
  }

  @Test
  public void filesAreNamedAndCompressedInDynamicPartitions() throws Exception {
    String columns = "(n INT) PARTITIONED BY (p STRING)";
    spark.create(
        hive,
        "t",
        columns + STORED_AS_FORAGER_JSON,
        "odps.external.data.output.prefix",
        "pre_",
        "odps.external.data.output.suffix",
        "_post",
        "odps.external.data.enable.extension",
        "true");
    List<String> codecs =
        List.of(
            "none",
            "gzip",
            "bzip2",
            "deflate",
            "snappy",
            "lz4",
            "zstd",
            "lzo",
            "lzop",
            "snappy_raw");
    for (String codec : codecs) {
      spark.run(
          "ALTER TABLE t SET TBLPROPERTIES ('forager.compression'='" + codec + "')",
          "INSERT INTO t VALUES (1, 'a b'), (2, 'c')");
    }
    spark.run("INSERT OVERWRITE TABLE t VALUES (3, 'c')");

    assertThat(hive.files("t"))
        .hasSize(codecs.size() + 1)
        .allMatch(file -> file.getFileName().toString().matches("pre_.*_post\\.json.*"))
        .anyMatch(file -> file.toString().endsWith(".json.gz"));
    hive.create("t", columns + " STORED AS FORAGER_JSON");
    hive.run("MSCK REPAIR TABLE t");
    assertThat(hive.rows("SELECT * FROM t"))
        .hasSize(codecs.size() + 1)
        .containsOnly("1|a b", "3|c")
        .containsExactlyInAnyOrderElementsOf(spark.lines("SELECT * FROM t"));
  }

  @Test
  public void aQueryCreatesATableOrFillsADirectory() throws Exception {
    String query = " SELECT DATE '1500-03-10' AS someDay, map('k', 1.5) AS m";
    spark.run(
        "CREATE TABLE made" + STORED_AS_FORAGER_JSON + hive.location("made") + " AS" + query,
        "INSERT OVERWRITE DIRECTORY "
            + Hive.quote("file:" + hive.folder("filled"))
            + " ROW FORMAT SERDE 'dev.forager.json.JsonSerDe' STORED AS TEXTFILE"
            + query);
    assertThat(hive.lines("made"))
        .isEqualTo(hive.lines("filled"))
        .containsExactly("{\"someday\":\"1500-03-10\",\"m\":{\"k\":1.5}}");
  }

  @Test
  public void aBadPropertyFailsTheCreate() throws Exception {
    spark.expectFailure(
        "CREATE TABLE bad (a INT)"
            + STORED_AS_FORAGER_JSON
            + Hive.tableProperties(SKIPPING, "maybe"),
        "Invalid value 'maybe'");
  }

  @Test
  public void aLakeTablePointsToSparksOwnConnector() throws Exception {
    Map<String, String> classes =
        Map.of(
            "hudi",
            "dev.forager.hudi.Hudi",
            "paimon",
            "dev.forager.paimon.internal.Paimon",
            "iceberg",
            "dev.forager.iceberg.internal.Iceberg");
    for (Map.Entry<String, String> lake : classes.entrySet()) {
      String table = lake.getKey();
      hive.write(table + "/a", "");
      spark.run("ADD JAR " + Engines.LIB.resolve("forager-" + table + ".jar"));
      spark.create(
          hive,
          table,
          "(a INT) ROW FORMAT SERDE '%1$sSerDe' STORED AS INPUTFORMAT '%1$sInputFormat' OUTPUTFORMAT '%2$s'"
              .formatted(
                  lake.getValue(),
                  table.equals("hudi")
                      ? "dev.forager.hudi.ReadOnlyOutputFormat"
                      : lake.getValue() + "OutputFormat"));
      spark.expectFailure("SELECT a FROM " + table, "Spark's own connector");
      spark.expectFailure("INSERT INTO " + table + " VALUES (1)", "Spark's own connector");
    }
  }
}
