package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

/** Names and rows of output files, with three writers, through all of Hive's ways to commit. */
@RunWith(Parameterized.class)
@Category(AlsoOnHive3.class)
public class NamedOutputIT {
  private static final String DATA = "odps.external.data.";
  private static final String COMPRESS = "mcfed.mapreduce.output.fileoutputformat.compress";
  private static final String THREE_WRITERS = "SELECT n FROM source DISTRIBUTE BY n";

  /** Properties, and the names that they must give. */
  public record Naming(String pattern, List<String> properties) {
    String[] pairs() {
      return properties.toArray(String[]::new);
    }
  }

  private static final Naming DIGITS =
      new Naming(
          "2025t[0-9]{6}_[0-9]\\.[a-z]{12}_2\\.jsonl\\.bz2",
          List.of(
              DATA + "output.prefix",
              "2025",
              DATA + "output.suffix",
              "_2",
              DATA + "output.explicit.extension",
              "jsonl",
              COMPRESS,
              "true",
              COMPRESS + ".codec",
              "org.apache.hadoop.io.compress.BZip2Codec"));
  private static final Naming PREFIX =
      new Naming("7_[a-z]{12}_[0-9]{6}_[0-9]", List.of(DATA + "prefix", "7_"));

  @Rule
  public final Hive hive = new Hive(Server.PLAIN, Map.of("tez.am.task.max.failed.attempts", "2"));

  private final Engine engine;
  private final Naming naming;

  public NamedOutputIT(Engine engine, Naming naming) {
    this.engine = engine;
    this.naming = naming;
  }

  @Parameters(name = "{0} {index}")
  public static List<Object[]> cases() {
    return Stream.of(Engine.TEZ, Engine.MR)
        .flatMap(engine -> Stream.of(DIGITS, PREFIX).map(naming -> new Object[] {engine, naming}))
        .toList();
  }

  @Before
  public void createSource() throws Exception {
    hive.write(
        "source/a.json",
        IntStream.range(0, 30).mapToObj(n -> "{'n':" + n + "}").toArray(String[]::new));
    hive.createTable("source", "n int");
    hive.set("hive.execution.engine", engine.settings().get("hive.execution.engine"));
    hive.run(
        "SET mapreduce.job.reduces=3",
        "SET hive.merge.mapfiles=false",
        "SET hive.optimize.sort.dynamic.partition"
            + (OldHive.JDK == null ? ".threshold=-1" : "=false"),
        "SET mapreduce.input.fileinputformat.input.dir.recursive=true");
  }

  private void expect(int files, int copiesOfEachRow) throws Exception {
    assertThat(hive.files("t"))
        .map(file -> file.getFileName().toString())
        .hasSize(files)
        .allMatch(name -> name.matches(naming.pattern()), naming.pattern());
    assertThat(hive.rows("SELECT n FROM t"))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, 30 * copiesOfEachRow)
                .mapToObj(n -> Integer.toString(n % 30))
                .toList());
  }

  @Test
  public void insertAgainOverwriteAndFail() throws Exception {
    hive.createTable("t", "n int", naming.pairs());
    hive.run("INSERT INTO t " + THREE_WRITERS, "INSERT INTO t " + THREE_WRITERS);
    expect(6, 2);
    hive.run("INSERT OVERWRITE TABLE t " + THREE_WRITERS);
    expect(3, 1);
    hive.expectFailure(
        "INSERT INTO t SELECT if(assert_true(n != 29) IS NULL, n, 0) FROM ("
            + THREE_WRITERS
            + " SORT BY n) s",
        "return code 2");
    expect(3, 1);
  }

  @Test
  public void dynamicPartitionsAndUnions() throws Exception {
    hive.create("t", "(n int) PARTITIONED BY (p string) STORED AS FORAGER_JSON", naming.pairs());
    String twoPartitions = "SELECT n, if(n < 15, 'a:b', 'c') FROM source DISTRIBUTE BY n";
    hive.run("INSERT INTO t " + twoPartitions);
    expect(6, 1);
    hive.run("INSERT OVERWRITE TABLE t (" + twoPartitions + ") UNION ALL (" + twoPartitions + ")");
    expect(hive.files("t").size(), 2);
  }

  @Test
  public void createTableAsAUnion() throws Exception {
    hive.run(
        Hive.createAsSelect("t")
            + " STORED AS FORAGER_JSON"
            + hive.location("t")
            + Hive.tableProperties(naming.pairs())
            + " AS "
            + THREE_WRITERS);
    expect(3, 1);
    hive.run("INSERT INTO t (" + THREE_WRITERS + ") UNION ALL (" + THREE_WRITERS + ")");
    expect(hive.files("t").size(), 3);
  }

  @Test
  public void smallFilesAreMerged() throws Exception {
    hive.createTable("t", "n int", naming.pairs());
    hive.run(
        "SET hive.merge.tezfiles=true",
        "SET hive.merge.mapredfiles=true",
        "INSERT INTO t " + THREE_WRITERS);
    expect(1, 1);
  }

  @Test
  @Category(OnlyOnHive4.class)
  public void onlyTheLastAttemptOfATaskCounts() throws Exception {
    hive.create(
        "t",
        "(n int) ROW FORMAT SERDE 'dev.forager.json.JsonSerDe' STORED AS INPUTFORMAT 'dev.forager.json.JsonInputFormat' OUTPUTFORMAT '"
            + RetriedOutputFormat.class.getName()
            + "'",
        naming.pairs());
    hive.run("INSERT INTO t " + THREE_WRITERS);
    expect(3, 1);
    assertThat(hive.files("t"))
        .allMatch(file -> file.getFileName().toString().matches(".*[0-9]{6}_1.*"));
  }

  @Test
  @Category(OnlyOnHive4.class)
  public void aFailedAttemptLeavesNoneOfItsFinishedFiles() throws Exception {
    hive.create(
        "t",
        "(n int) PARTITIONED BY (p string) ROW FORMAT SERDE 'dev.forager.json.JsonSerDe' STORED AS INPUTFORMAT 'dev.forager.json.JsonInputFormat' OUTPUTFORMAT '"
            + InterruptedOutputFormat.class.getName()
            + "'",
        naming.pairs());
    // Local MR never retries.
    hive.use(Engine.TEZ);
    hive.run(
        "SET mapreduce.job.reduces=1",
        "SET hive.optimize.sort.dynamic.partition"
            + (OldHive.JDK == null ? ".threshold=1" : "=true"),
        "INSERT INTO t PARTITION (p) SELECT n, substr('abc', 1 + n % 3, 1) FROM source");

    assertThat(hive.rows("SELECT p, count(*) FROM t GROUP BY p"))
        .containsExactlyInAnyOrder("b|10", "c|10");
    assertThat(hive.files("t"))
        .map(file -> file.getFileName().toString())
        .hasSize(2)
        .allMatch(name -> name.matches(naming.pattern()) && name.contains("000000_1"));
  }
}
