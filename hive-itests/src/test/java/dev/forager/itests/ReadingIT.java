package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** Reading through every engine, and the ways to declare a table. */
@Category(AlsoOnHive3.class)
public class ReadingIT {
  private static final String SERDE = "ROW FORMAT SERDE 'dev.forager.json.JsonSerDe' ";

  @Rule public final Hive hive = new Hive();

  @Test
  public void theInputFormatDeliversBatches() throws SQLException {
    hive.createTable("t", "n int, s struct<a:array<string>>, m map<string,decimal(9,2)>");
    hive.set("hive.explain.user", "false");

    assertThat(
            String.join(
                "\n",
                hive.rows(
                    "EXPLAIN VECTORIZATION DETAIL SELECT n, s.a[0], sum(m['k']) FROM t GROUP BY n, s.a[0]")))
        .contains(
            "Execution mode: vectorized",
            "enabledConditionsMet: hive.vectorized.use.vectorized.input.format IS true",
            "inputFileFormats: dev.forager.json.JsonInputFormat")
        .doesNotContain("vectorized: false");
  }

  @Test
  public void theClassesCanBeNamedOneByOne() throws Exception {
    hive.write("t/a.json", "{'zip-code':7}");
    hive.create(
        "t",
        "(zip int) "
            + SERDE
            + "WITH SERDEPROPERTIES ('mapping.zip'='zip-code') STORED AS INPUTFORMAT 'dev.forager.json.JsonInputFormat' OUTPUTFORMAT 'dev.forager.output.NamedTextOutputFormat'");
    hive.run("INSERT INTO t VALUES (8)");
    hive.expectEverywhere("SELECT * FROM t", "7", "8");
  }

  @Test
  public void everyTypeReadsTheSameOnEveryEngine() throws Exception {
    hive.write(
        "t/a.json",
        "{'b':true,'t':-1,'s':2,'i':3,'l':4,'f':0.1,'d':0.2,'ds':1.50,'dl':-12345678901234567890.10,'str':'é','v':'abcd','c':'a','bin':'aGk=','day':'1500-03-01','ts':'1500-03-01 01:02:03.000000004',"
            + "'a':[{'x':[1,null],'m':{'1.5':'2020-01-01'}},null]}",
        "{}");
    hive.createTable(
        "t",
        "b boolean, t tinyint, s smallint, i int, l bigint, f float, d double, ds decimal(5,2), dl decimal(30,2), str string, v varchar(3), c char(2), bin binary, day date, ts timestamp, a array<struct<x:array<int>,m:map<decimal(3,1),date>>>");
    hive.expectEverywhere(
        "SELECT * FROM t",
        "true|-1|2|3|4|0.1|0.2|1.50|-12345678901234567890.10|é|abc|a |hi|1500-03-01|1500-03-01 01:02:03.000000004|[{'x':[1,null],'m':{1.5:'2020-01-01'}},null]",
        "null" + "|null".repeat(15));
    hive.expectEverywhere(
        "SELECT i FROM t WHERE ds = 1.5 AND dl IN (-12345678901234567890.1, 7) AND c = 'a' AND length(v) = 3 AND day < DATE '1582-01-01'",
        "3");
  }

  @Test
  @Category(OnlyOnHive4.class) // Hive 3.1 casts in the JVM's zone, whatever the format.
  public void aZonedTimestampIsAnInstantShownInTheSessionsZone() throws Exception {
    hive.set("hive.local.time.zone", "Asia/Shanghai");
    hive.write(
        "t/a.json", "{'n':1,'t':'2024-01-01 00:00:00'}", "{'n':2,'t':'2024-01-01T00:00:00+08:00'}");
    hive.createTable("t", "n int, t timestamp with local time zone");
    hive.expectEverywhere(
        "SELECT n, cast(t AS string) FROM t",
        "1|2024-01-01 08:00:00.0 Asia/Shanghai",
        "2|2024-01-01 00:00:00.0 Asia/Shanghai");
    hive.expectEverywhere("SELECT sum(n) FROM t", "3");
  }

  @Test
  public void partitionsAppearWithMsckRepair() throws Exception {
    hive.write("t/dt=a/1.json", "{'n':1,'dt':'ignored'}");
    hive.write("t/dt=b/1.json", "{'n':2}", "{'n':3}");
    Files.createDirectories(hive.folder("t/dt=empty"));
    hive.create("t", "(n int) PARTITIONED BY (dt string) STORED AS FORAGER_JSON");
    hive.expectEverywhere("SELECT count(*) FROM t", "0");
    hive.run("MSCK REPAIR TABLE t ADD PARTITIONS");
    hive.expectEverywhere("SELECT * FROM t", "1|a", "2|b", "3|b");
    hive.expectEverywhere("SELECT dt, sum(n) FROM t WHERE dt > 'a' GROUP BY dt", "b|5");
  }

  @Test
  public void unreadColumnsAndFieldsNeedOnlyValidSyntax() throws Exception {
    hive.write("t/a.json", "{'n':1,'bad':'x','s':{'good':2,'bad':'y'}}");
    hive.createTable("t", "n int, bad int, s struct<good:int,bad:int>");
    hive.expectEverywhere("SELECT n, s.good FROM t", "1|2");
    hive.expectEverywhere("SELECT count(*) FROM t", "1");
    hive.expectFailure("SELECT s FROM t", "column s.bad", "\"y\"");
  }

  @Test
  @Category(OnlyOnHive4.class) // Hive 3.1 fails to join vectors of structs, from ORC too.
  public void pruningNeverLosesAFieldThatAQueryUses() throws Exception {
    hive.write("t/a.json", "{'k':1,'s':{'x':2,'y':3,'in':{'p':4,'q':5}},'a':[{'x':6,'y':7}]}");
    hive.createTable(
        "t", "k int, s struct<x:int,y:int,`in`:struct<p:int,q:int>>, a array<struct<x:int,y:int>>");
    hive.expectEverywhere(
        "SELECT s.x, e.y FROM t LATERAL VIEW explode(a) v AS e WHERE a[0].x = 6 AND s.y = 3",
        "2|7");
    hive.expectEverywhere(
        "SELECT u.p, u.q FROM (SELECT s.`in` AS u FROM t WHERE s.`in`.p = 4) w", "4|5");
    hive.expectEverywhere(
        "SELECT l.s.x, r.s.y FROM t l JOIN t r ON l.s.`in`.p + 1 = r.s.`in`.q", "2|3");
    hive.expectEverywhere("SELECT s.x FROM t UNION ALL SELECT s.y FROM t", "2", "3");
    hive.expectEverywhere(
        "SELECT max(s.x) OVER (PARTITION BY s.y), if(k = 1, s, NULL).y FROM t", "2|3");
  }

  @Test
  public void manyBatchesAndSplitsGiveEachRowOnce() throws Exception {
    int rows = 20_000;
    hive.write(
        "t/a.json",
        IntStream.rangeClosed(1, rows)
            .mapToObj(
                n -> "{'n':" + n + (n % 3 == 0 ? "" : ",'a':['x" + n % 5 + "','y','z']") + "}")
            .toArray(String[]::new));
    hive.createTable("t", "n int, a array<string>");
    hive.splitEvery(150_000);
    hive.allowNullTestsOfNestedValues();
    hive.expectEverywhere(
        "SELECT count(*), sum(n), sum(if(a IS NULL, 0, size(a))), sum(if(a[0] = 'x1' AND n % 2 = 0, 1, 0)) FROM t",
        "20000|200010000|40002|1333");
  }

  @Test
  public void virtualColumnsNameTheFile() throws Exception {
    Path file = hive.write("t/a.json", "{'n':1}");
    hive.createTable("t", "n int");
    hive.expectEverywhere("SELECT n, INPUT__FILE__NAME LIKE '%" + file + "' FROM t", "1|true");
  }

  @Test
  public void aSetCannotStandInForATableProperty() throws Exception {
    hive.write("t/a.json", "{'n':1,'other':2}");
    hive.createTable("t", "n int");
    hive.set("mapping.n", "other");
    hive.set("columns", "other");
    hive.expectEverywhere("SELECT n FROM t", "1");
  }

  @Test
  public void headersAndFootersAreSkippedOnce() throws Exception {
    hive.write("t/a.json", "title", "{'n':0}", "{'n':1}", "{'n':2}", "2 rows");
    hive.createTable("t", "n int", "skip.header.line.count", "2", "skip.footer.line.count", "1");
    hive.run("INSERT INTO t VALUES (3), (4)");
    hive.expectEverywhere("SELECT n FROM t", "1", "2", "3", "4");
  }

  @Test
  public void aFileWithNoMatchingKeyGetsAWarning() throws Exception {
    hive.write("t/other.json", "{'x':1}");
    hive.write("t/fine.json", "{'unread':1}");
    hive.createTable("t", "n int, unread int");
    assertThat(hive.rows("SELECT n FROM t")).containsExactly("null", "null");
    assertThat(hive.log())
        .filteredOn(line -> line.contains("matches any column"))
        .singleElement()
        .asString()
        .contains("other.json");
  }

  @Test
  public void underTextInputFormatTheSerDeConvertsButCannotDropOrAddRows() throws Exception {
    hive.write("t/a.json", "{'N':'12','s':{'a':1}}");
    hive.create(
        "t",
        "(n int, s string) " + SERDE + "STORED AS TEXTFILE",
        "odps.text.option.bad.row.skipping",
        "rigid");
    hive.run("INSERT INTO t VALUES (13, 'x')");
    hive.expectEverywhere("SELECT * FROM t", "12|{'a':1}", "13|x");
    Map<String, String> problems =
        Map.of("{'n':'x'}", "column n", "", "no record", "{'n':1}{'n':2}", "more than one record");
    for (Map.Entry<String, String> problem : problems.entrySet()) {
      hive.write("t/b.json", problem.getKey());
      hive.expectFailure("SELECT * FROM t", problem.getValue(), "dev.forager.json.JsonInputFormat");
    }
  }

  @Test
  public void aFailedQueryDoesNotEmptyLaterOnes() throws Exception {
    hive.write("bad/a.json", "{'n':'x'}");
    hive.write("good/a.json", "{'n':1}");
    hive.createTable("bad", "n int");
    hive.createTable("good", "n int");
    hive.use(Engine.TEZ);
    hive.expectFailure("SELECT sum(n) FROM bad", "expected int");
    hive.run("INSERT INTO good SELECT n + 1 FROM good");
    assertThat(hive.rows("SELECT sum(n) FROM good")).containsExactly("3");
  }

  @Test
  public void anMrInsertDoesNotEmptyLaterTezQueries() throws Exception {
    hive.createTable("t", "n int");
    hive.use(Engine.MR);
    hive.run("INSERT INTO t SELECT explode(array(1, 2)) LIMIT 1");
    hive.use(Engine.TEZ);
    hive.run("INSERT INTO t SELECT n FROM t");
    assertThat(hive.rows("SELECT count(*) FROM t")).containsExactly("2");
  }
}
