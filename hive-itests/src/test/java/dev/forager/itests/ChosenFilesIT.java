package dev.forager.itests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** Which files a query reads, and where it says that its rows come from. */
@Category(AlsoOnHive3.class)
public class ChosenFilesIT {
  private static final String INCLUDE = "forager.files.include";
  private static final String EXCLUDE = "forager.files.exclude";

  /** Fails any query that reads it. */
  private static final byte[] ZIP = "PK\3\4".getBytes(ISO_8859_1);

  @Rule public final Hive hive = new Hive();
  @Rule public final Hive dialect = new Hive(Server.DIALECT);

  private static void expectOn(List<Engine> engines, Hive hive, String sql, String... rows)
      throws Exception {
    for (Engine engine : engines) {
      hive.use(engine);
      assertThat(hive.rows(sql)).as("%s on %s", sql, engine).containsExactlyInAnyOrder(rows);
    }
  }

  private static List<Path> namedAsGlobs(Hive hive, String folder) throws IOException {
    try (Stream<Path> all = Files.walk(hive.folder(folder))) {
      return all.filter(path -> path.toString().matches(".*[*?{\\[].*")).toList();
    }
  }

  @Test
  public void globsChooseAmongEachPartitionsFiles() throws Exception {
    hive.write("t/p=flat/a.json", "{'n':1}");
    hive.write("t/p=flat/manifest.json", ZIP);
    hive.write("t/p=flat/a.md5", ZIP);
    hive.write("elsewhere/new/b.json", "{'n':2}");
    hive.write("elsewhere/old/deep/c.json", ZIP);
    hive.write("elsewhere/top.txt", ZIP);
    hive.write("t/p=none/a.md5", ZIP);
    hive.create(
        "t",
        "(n int) PARTITIONED BY (p string) STORED AS FORAGER_JSON",
        INCLUDE,
        "*.{json,gz}",
        EXCLUDE,
        "manifest*, old/**");
    hive.run(
        "ALTER TABLE t ADD PARTITION (p='flat') PARTITION (p='none') PARTITION (p='nested')"
            + hive.location("elsewhere"));
    hive.expectEverywhere("SELECT * FROM t", "1|flat", "2|nested");
    expectOn(List.of(Engine.MR), hive, "SELECT count(*) FROM t WHERE p='none'", "0");
  }

  @Test
  public void whatCannotHonourTheGlobsIsRefused() throws Exception {
    hive.expectFailure(
        "CREATE EXTERNAL TABLE t (n int) STORED AS FORAGER_JSON"
            + Hive.tableProperties(INCLUDE, "*.{json"),
        "'*.{json'",
        INCLUDE,
        "a { is not closed");
    hive.write("t/a.json", "{'n':1}");
    hive.createTable("t", "n int", EXCLUDE, "*.md5");
    hive.expectFailure("INSERT OVERWRITE TABLE t VALUES (2)", "Cannot write", EXCLUDE);
    assertThat(hive.lines("t")).containsExactly("{\"n\":1}");

    hive.write("lines/a.json", "{'n':1}");
    hive.create(
        "lines",
        "(n int) ROW FORMAT SERDE 'dev.forager.json.JsonSerDe' STORED AS TEXTFILE",
        EXCLUDE,
        "a*");
    hive.expectFailure("SELECT * FROM lines", EXCLUDE, "STORED AS FORAGER_JSON");
  }

  @Test
  public void theDialectKeepsStatisticsAndEmptyOverwritesAway() throws Exception {
    dialect.run(
        "CREATE TABLE t (n int) STORED AS FORAGER_JSON",
        "INSERT INTO t VALUES (1), (2)",
        "ALTER TABLE t SET" + Hive.tableProperties(EXCLUDE, "0*"));
    assertThat(dialect.rows("SELECT count(*) FROM t")).containsExactly("0");
    assertThat(dialect.rows("SET hive.compute.query.using.stats"))
        .containsExactly("hive.compute.query.using.stats=true");
    dialect.expectFailure(
        "INSERT OVERWRITE TABLE t SELECT 1 FROM t WHERE n < 0", "Cannot write", EXCLUDE);
  }

  @Test
  public void theOffsetIsWhereTheRecordStartsInEverySplit() throws Exception {
    String line = "  {\"n\":%5d} \r\n\n";
    int width = line.formatted(0).length();
    String text = IntStream.range(0, 3000).mapToObj(line::formatted).collect(joining());
    hive.write("t/plain", text.getBytes(ISO_8859_1));
    hive.write("t/wide", ("\ufeff" + text).getBytes(UTF_16LE));
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    for (int from = 0; from < text.length(); from += 1000) {
      try (OutputStream out = new BZip2CompressorOutputStream(joined, 1)) {
        out.write(text.substring(from, from + 1000).getBytes(ISO_8859_1));
      }
    }
    byte[] packed = joined.toByteArray();
    hive.write("t/packed.bz2", packed);
    hive.createTable("t", "n int");
    hive.splitEvery(packed.length * 3 / 4);
    String start = "(n * " + width + " + 2)";
    expectOn(
        List.of(Engine.FETCH, Engine.TEZ, Engine.MR),
        hive,
        "SELECT n, BLOCK__OFFSET__INSIDE__FILE FROM t WHERE n = 2999 OR BLOCK__OFFSET__INSIDE__FILE"
            + " <> if(INPUT__FILE__NAME LIKE '%wide', 2 + 2 * "
            + start
            + ", "
            + start
            + ")",
        "2999|" + (2999 * width + 2),
        "2999|" + (2999 * width + 2),
        "2999|" + (2 + 2 * (2999 * width + 2)));
  }

  @Test
  public void aFilterOnTheNameSkipsOnlyTheFilesThatItRulesOut() throws Exception {
    hive.write("t/a.json", "{'n':1}");
    hive.write("t/b.json", "{'n':2}");
    hive.write("t/c.zip", ZIP);
    hive.createTable("t", "n int");
    String isJson = "regexp_extract(INPUT__FILE__NAME, '[a-z]+$', 0) IN ('json', 'gz')";
    String either =
        "SELECT n FROM t WHERE " + isJson + " AND (INPUT__FILE__NAME LIKE '%a.json' OR n = 2)";
    expectOn(List.of(Engine.TEZ), hive, either, "1", "2");
    expectOn(
        List.of(Engine.TEZ, Engine.MR),
        hive,
        "SELECT n FROM t WHERE INPUT__FILE__NAME LIKE '%a.json' UNION ALL"
            + " SELECT -n FROM t WHERE INPUT__FILE__NAME = 'file:"
            + hive.folder("t/b.json")
            + "'",
        "1",
        "-2");

    // Hive 4's default, without which a fetch is told of no filter.
    hive.set("hive.optimize.index.filter", "true");
    expectOn(List.of(Engine.FETCH), hive, either, "1", "2");
    assertThat(hive.rows("SELECT n FROM t WHERE INPUT__FILE__NAME NOT RLIKE '(a.json|zip)$'"))
        .containsExactly("2");
    for (String mayNeed :
        List.of(isJson + " OR n = 3", "length(INPUT__FILE__NAME) < rand()", "n = 1")) {
      hive.expectFailure("SELECT n FROM t WHERE " + mayNeed, "c.zip", "a zip archive");
    }
  }

  private static void writeLogs(Hive hive) throws IOException {
    hive.write("logs/2023/app/a.json", "{'n':1}");
    hive.write("logs/2024/app/sub/b.json", "{'n':2}");
    hive.write("logs/2024/app/old/c.json", ZIP);
    hive.write("logs/2024/web/d.json", "{'n':4}");
  }

  @Test
  public void aGlobInLocationIsReadWithoutTheDialect() throws Exception {
    writeLogs(hive);
    hive.run(
        "CREATE EXTERNAL TABLE t (n int) STORED AS FORAGER_JSON"
            + hive.location("logs/*/app")
            + Hive.tableProperties(EXCLUDE, "old/*"),
        "CREATE EXTERNAL TABLE nothing (n int) STORED AS FORAGER_JSON" + hive.location("logs/19*"));
    if (OldHive.JDK == null) {
      assertThat(hive.rows("SELECT * FROM t")).containsExactlyInAnyOrder("1", "2");
    } else {
      hive.expectFailure("SELECT * FROM t", "logs/*/app", "hive.fetch.task.conversion=none");
      hive.use(Engine.MR);
      hive.expectMrFailure("SELECT a.n FROM t a JOIN t b ON a.n = b.n", "only in tasks");
    }
    List<Engine> tasks = List.of(Engine.TEZ, Engine.MR);
    expectOn(tasks, hive, "SELECT count(*), sum(n) FROM t", "2|3");
    expectOn(tasks, hive, "SELECT count(*) FROM nothing", "0");
    expectOn(
        tasks,
        hive,
        "SELECT n, INPUT__FILE__NAME FROM t WHERE INPUT__FILE__NAME LIKE '%/2024/%'",
        "2|file:" + hive.folder("logs/2024/app/sub/b.json"));
    hive.use(Engine.TEZ);
    hive.expectFailure("INSERT INTO t VALUES (1)", "logs/*/app", "it is a glob");
  }

  @Test
  public void withTheDialectAGlobReadsEverywhereAndLeavesNoFolder() throws Exception {
    writeLogs(dialect);
    dialect.run(
        "CREATE EXTERNAL TABLE t (n int) STORED AS FORAGER_JSON"
            + dialect.location("logs/*/*/[ad].json"));
    dialect.create("parts", "(n int) PARTITIONED BY (p int) STORED AS FORAGER_JSON");
    dialect.write("parts/p=3/e.json", "{'n':4}");
    dialect.run(
        "ALTER TABLE parts ADD PARTITION (p=1)"
            + dialect.location("logs/{2022,2023}")
            + " PARTITION (p=2)"
            + dialect.location("logs/202?/web")
            + " PARTITION (p=3)");
    assertThat(namedAsGlobs(dialect, "logs")).isEmpty();

    expectOn(List.of(Engine.FETCH), dialect, "SELECT * FROM t", "1", "4");
    if (OldHive.JDK == null) {
      assertThat(dialect.rows("SELECT * FROM parts")).containsExactly("1|1", "4|2", "4|3");
    } else {
      dialect.expectFailure("SELECT * FROM parts", "only in tasks");
    }
    expectOn(
        List.of(Engine.TEZ, Engine.MR),
        dialect,
        "SELECT t.n, p FROM t JOIN parts ON t.n = parts.n",
        "1|1",
        "4|2",
        "4|3");
    dialect.expectFailure("INSERT INTO t VALUES (1)", "[ad].json", "it is a glob");
    dialect.expectFailure("INSERT INTO parts PARTITION (p=2) VALUES (1)", "it is a glob");
    assertThat(namedAsGlobs(dialect, "logs")).isEmpty();
  }
}
