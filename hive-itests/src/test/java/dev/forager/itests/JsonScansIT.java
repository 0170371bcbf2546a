package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** What makes a scan of JSON quick must not change its rows. */
@Category(AlsoOnHive3.class)
public class JsonScansIT {
  private static final String EARLY = "forager.json.filter.early";

  @Rule public final Hive hive = new Hive();

  @Test
  public void randomFiltersGiveTheRowsOfAFullRead() throws Exception {
    List<String> texts = List.of("lost", "l\\u006fst", "lost ", "雪", "\\uff61", "😀", "7", "");
    hive.write(
        "t/a.json",
        IntStream.range(0, 70)
            .mapToObj(
                n ->
                    n % 10 == 9
                        ? "{}"
                        : "{'n':%d.0,'s':'%s','v':'%2$s','c':'%2$s','d':%de-1,'x':%s,'born':'2024-01-0%d','t':'2024-01-01T00:00:0%d.5Z','b':%b}"
                            .formatted(
                                n % 11,
                                texts.get(n % 8),
                                n % 13,
                                List.of("NaN", "-0.0", "1.5").get(n % 3),
                                1 + n % 5,
                                n % 7,
                                n % 4 == 0))
            .toArray(String[]::new));
    hive.createTable(
        "t",
        "n int, s string, v varchar(4), c char(5), d decimal(4,1), x double, born date, t timestamp, b boolean");
    List<String> words = List.of("'lost'", "'lost '", "'雪'", "'｡'", "''", "'7'");
    RandomFilters filters =
        new RandomFilters(
            18,
            Map.of(
                "n", List.of("1", "7", "7.5", "'3'"),
                "s", words,
                "v", words,
                "c", words,
                "d", List.of("0.5", "1", "0.55", "1.20"),
                "x", List.of("0", "1.5", "1"),
                "born", List.of("DATE '2024-01-02'", "'2024-01-04'"),
                "t",
                    List.of("TIMESTAMP '2024-01-01 00:00:02.5'", "TIMESTAMP '2024-01-01 00:00:04'"),
                "b", List.of("true", "false")));
    int count = Integer.getInteger("forager.filters", 10);
    hive.use(Engine.FETCH);
    filters.expectSameRows(hive, "t", 3 * count, EARLY);
    hive.use(Engine.TEZ);
    filters.expectSameRows(hive, "t", count, EARLY);
  }

  @Test
  public void filtersReachTheReaderUnlessTurnedOff() throws Exception {
    hive.write(
        "t/a.json",
        "{'n':0}",
        "{'n':1,'s':'found','m':'many'}",
        "{'n':2,'s':'l\\u006fst 100%','r':{'tags':['lost']}}");
    hive.createTable("t", "n int, s string, r struct<tags:array<string>>, m int");
    boolean fetchHasFilter = hive.rows("SET hive.optimize.index.filter").get(0).endsWith("true");
    for (Engine engine : Engine.values()) {
      hive.use(engine);
      hive.set(
          "hive.optimize.index.filter", Boolean.toString(fetchHasFilter || engine == Engine.FETCH));
      for (String filter :
          List.of("n > 1", "s LIKE '%os_ 100\\\\%'", "r.tags[0] IN ('lost', 'gone')")) {
        assertThat(hive.rows("SELECT n, m FROM t WHERE " + filter))
            .as("%s on %s", filter, engine)
            .containsExactly("2|null");
      }
    }
    hive.use(Engine.TEZ);
    hive.expectFailure("SELECT m FROM t WHERE s NOT LIKE '%lost%'", "column m");
    hive.set(EARLY, "false");
    hive.expectFailure("SELECT m FROM t WHERE n > 1", "column m");
    hive.set(EARLY, "never");
    hive.expectFailure("SELECT m FROM t WHERE n > 1", EARLY, "never");
  }

  @Test
  public void scansOfOneTableKeepTheirOwnFilters() throws Exception {
    hive.write("t/a.json", "{'n':0}", "{'n':1,'s':'a'}", "{'n':1,'s':'b'}", "{'n':2,'s':'c'}");
    hive.createTable("t", "n int, s string");
    hive.expectEverywhere(
        "SELECT x.s, y.s FROM t x JOIN t y ON x.n = y.n WHERE x.s = 'a' AND y.s = 'b'", "a|b");
    hive.expectEverywhere(
        "SELECT n FROM t WHERE s = 'c' UNION ALL SELECT n FROM t", "2", "0", "1", "1", "2");
  }

  @Test
  @Category(OnlyOnHive4.class)
  public void decimalsInBatchesAreThoseOfRows() throws Exception {
    hive.write(
        "t/p=1.5/a.json",
        "{'a':1.5,'b':-999999999999999.999,'wide':1.5,'s':{'d':0.1},'l':[2.5,null]}",
        "{'a':-0.05,'b':999999999999999.999,'wide':1e20}",
        "{'a':1.50,'b':1.5,'n':2}",
        "{'a':99999999.99,'b':10}",
        "{}");
    hive.create(
        "t",
        "(a decimal(10,2), b decimal(18,3), n decimal(5,0), wide decimal(30,2), s struct<d:decimal(5,2)>, l array<decimal(5,2)>) PARTITIONED BY (p decimal(4,2)) STORED AS FORAGER_JSON");
    hive.run("MSCK REPAIR TABLE t", "CREATE VIEW ratios AS SELECT a / n AS r FROM t");
    for (String sql :
        List.of(
            "SELECT *, a + b, a - 1, a * a, a + wide, a + p, s.d + a, -a, round(a, 1) FROM t",
            "SELECT CAST(a AS string), CAST(b AS double), CAST(a AS int), coalesce(a, b, 0), if(a > 1, a, b), CASE WHEN a < 1 THEN 7.25 ELSE a END FROM t",
            "SELECT a, p, sum(b), avg(a), min(b), max(a), count(DISTINCT b) FROM t GROUP BY a, p",
            "SELECT a FROM t WHERE a = b OR a IN (-0.05, 2) OR b BETWEEN 9.9995 AND 10.0001",
            "SELECT a / n FROM t",
            "SELECT * FROM ratios")) {
      hive.use(Engine.TEZ_ROWS);
      List<String> expected = hive.rows(sql);
      hive.use(Engine.TEZ);
      assertThat(hive.rows(sql)).as(sql).isNotEmpty().containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @Test
  @Category(OnlyOnHive4.class)
  public void aSumTakesDecimalsAsLongs() throws Exception {
    hive.write("t/a.json", "{'a':1.5}");
    hive.createTable("t", "a decimal(10,2)");
    hive.use(Engine.TEZ);
    assertThat(String.join("\n", hive.rows("EXPLAIN VECTORIZATION DETAIL SELECT sum(a) FROM t")))
        .contains("a:decimal(10,2)/DECIMAL_64");
  }

  @Test
  public void tezGroupsPlainFilesByTheirWorkAndStillRunsManyTasks() throws Exception {
    byte[] megabyte = ("{\"n\":1}" + " ".repeat(1016) + "\n").repeat(1024).getBytes(UTF_8);
    for (int file = 0; file < 12; file++) {
      hive.write("t/" + file + ".json", megabyte);
    }
    hive.createTable("t", "n int");
    hive.use(Engine.TEZ);
    hive.set("tez.grouping.split-waves", "100");
    assertThat(tasksAtLeastOf(2 << 20)).isEqualTo(1);
    assertThat(tasksAtLeastOf(400 << 10)).isBetween(4, 8);
  }

  /** Each task writes a file. */
  private int tasksAtLeastOf(int bytes) throws SQLException {
    String copy = "copy_" + bytes;
    hive.set("tez.grouping.min-size", Integer.toString(bytes));
    hive.create(copy, "(n int) STORED AS ORC");
    hive.run("INSERT INTO " + copy + " SELECT n FROM t");
    assertThat(hive.rows("SELECT sum(n) FROM " + copy)).containsExactly("12288");
    return hive.files(copy).size();
  }
}
