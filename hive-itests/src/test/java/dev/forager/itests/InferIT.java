package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.cli.internal.Script;
import dev.forager.cli.internal.infer.TableDefinitions;
import dev.forager.cli.internal.input.StandardInputCopy;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.types.Types;
import org.junit.Rule;
import org.junit.Test;

/** What forager infer prints, run as it is. */
public class InferIT {
  @Rule public final Hive hive = new Hive();

  private final List<String> warnings = new ArrayList<>();

  private TableDefinitions definitions() throws IOException {
    return new TableDefinitions(new StandardInputCopy(0), Optional.empty(), warnings::add);
  }

  private List<String> located(String... paths) {
    return Stream.of(paths).map(path -> hive.folder(path).toString()).toList();
  }

  private String infer(String... paths) throws IOException, SQLException {
    String script = definitions().stored(located(paths), Optional.of("t"));
    hive.run("DROP TABLE IF EXISTS t");
    hive.run(Script.parse(script).stream().map(Script.Step::sql).toArray(String[]::new));
    return script;
  }

  private List<String> columns() throws SQLException {
    return hive.values("DESCRIBE t").stream()
        .takeWhile(row -> !row.get(0).isBlank())
        .map(row -> row.get(0) + " " + row.get(1))
        .toList();
  }

  @Test
  public void typesHoldEveryValueOfEveryRecord() throws Exception {
    hive.write(
        "a/1",
        "{'i':1,'d':1,'big':9007199254740993,'huge':1e999,'day':'2025-01-31','at':'2025-01-31','never':'2025-02-30','mix':1,'zip':'01234','none':null,'gap':'',"
            + "'s':{'a':[[1]],'B':true},'byId':{'17':{'n':1}},'empty':{},'nan':NaN}",
        "{'I':3000000000,'d':0.5,'big':0.25,'day':'','at':'2025-01-31T10:00:00.5+01:00','mix':{'x':1},'gap':2,'s':{'a':[],'b':false,'c':[{'e':1.5}]},'byId':{'4':{'m':'x'}}}");

    infer("a");

    assertThat(columns())
        .containsExactly(
            "i bigint",
            "d double",
            "big decimal(38,2)",
            "huge string",
            "day date",
            "at timestamp",
            "never string",
            "mix string",
            "zip string",
            "none string",
            "gap bigint",
            "s struct<a:array<array<bigint>>,b:boolean,c:array<struct<e:double>>>",
            "byid map<string,struct<n:bigint,m:string>>",
            "empty map<string,string>",
            "nan double");
    hive.expectEverywhere(
        "SELECT i, big, huge, `at`, mix, s.b, byid['4'].m FROM t",
        "1|9007199254740993.00|1e999|2025-01-31 00:00:00.0|1|true|null",
        "3000000000|0.25|null|2025-01-31 09:00:00.5|{'x':1}|false|x");
    assertThat(warnings).isEmpty();
  }

  @Test
  public void rareKeysAreDataAndDeepValuesAreText() throws Exception {
    String deep = "{'k':".repeat(40) + "1" + "}".repeat(40);
    hive.write(
        "a/1",
        IntStream.range(0, 20)
            .mapToObj(n -> "{'stock':{'item" + n + "':" + n + "},'deep':" + deep + "}")
            .toArray(String[]::new));

    infer("a");

    assertThat(columns().get(0)).isEqualTo("stock map<string,bigint>");
    hive.expectEverywhere(
        "SELECT stock, deep FROM t WHERE stock['item7'] = 7",
        "{'item7':7}|"
            + "{'k':".repeat(7)
            + "'"
            + "{\\'k\\':".repeat(33)
            + "1"
            + "}".repeat(33)
            + "'"
            + "}".repeat(7));
  }

  @Test
  public void hugeObjectsAreMapsOrRefused() throws Exception {
    String wide =
        IntStream.range(0, 9000)
            .mapToObj(n -> "'k" + n + "':" + (n < 8999 ? "1" : "0.5"))
            .collect(joining(",", "{", "}"));
    hive.write("a/1", "{'wide':" + wide + ",'deep':" + "[".repeat(999) + "]".repeat(999) + "}");
    infer("a");
    assertThat(columns())
        .containsExactly(
            "wide map<string,double>", "deep " + "array<".repeat(7) + "string" + ">".repeat(7));

    hive.write("b/1", wide);
    assertThatThrownBy(() -> infer("b"))
        .hasMessageContaining("more than 2,000 keys, which look like data");
  }

  @Test
  public void keysAndPathsStayText() throws Exception {
    List<String> keys =
        List.of(
            "a`b",
            "a'b",
            "a\\\"b",
            "a b",
            "a_b",
            "x'); DROP TABLE kept; --",
            "${system:user.name}",
            "\\\\",
            "\\n",
            "",
            " ",
            "select",
            "_col3",
            "名字",
            "😀",
            "id",
            "ID",
            "row__id",
            "k".repeat(300));
    String record =
        IntStream.range(0, keys.size())
            .mapToObj(i -> "\"" + keys.get(i) + "\":" + i)
            .collect(joining(","));
    String folder = "it's `a`; \"b\" -- c";
    hive.write(folder + "/1", ("{" + record + ",\"inner\":{" + record + "}}").getBytes(UTF_8));

    assertThat(infer(folder)).containsOnlyOnce(";");

    List<String> row = hive.values("SELECT * FROM t").get(0);
    assertThat(row.subList(0, keys.size()))
        .isEqualTo(IntStream.range(0, keys.size()).mapToObj(Integer::toString).toList());
    assertThat(row.get(keys.size()).replaceAll("\"[^\"]*\":", ""))
        .isEqualTo(row.stream().limit(keys.size()).collect(joining(",", "{", "}")));
  }

  @Test
  public void theFramingAndTheRootAreFound() throws Exception {
    hive.write("spanning/1", "{'n': 1}", "{'n': 2,", " 'list': [", "  {'a': 1}]}");
    assertThat(infer("spanning")).contains("'forager.json.framing'='documents'");
    hive.expectEverywhere("SELECT n FROM t", "1", "2");

    hive.write(
        "wrapped/1", "{'type': 'x',", " 'features': [{'n': 1,", "   's': 'abcdefgh'}, {'n': 2}]}");
    hive.write("wrapped/2", "{'type':'x','features':[]}");
    assertThat(infer("wrapped")).contains("'forager.json.root'='features'");
    hive.expectEverywhere("SELECT n, type FROM t", "1|x", "2|x");

    hive.write("found/1", "{'hits':{'total':1,'hits':[{'_id':'a','_source':{'x;\\'y':1}}]}}");
    assertThat(infer("found")).contains("Keys beside the root array are not read");
    assertThat(hive.rows("SELECT `_id`, x_y FROM t")).containsExactly("a|1");

    hive.write("logged/1", "2024-03-15T10:30:00Z\tweb\t{'n':1}");
    infer("logged");
    assertThat(hive.rows("SELECT * FROM t")).containsExactly("2024-03-15 10:30:00.0|web|1");

    hive.write("order/1", "{'n':1,'items':[{'a':1},{'a':2}]}");
    infer("order");
    assertThat(columns()).containsExactly("n bigint", "items array<struct<a:bigint>>");
    assertThat(warnings).isEmpty();
  }

  @Test
  public void sideFilesAreLeftOutUnlessTheyAreAllThereIs() throws Exception {
    hive.write("export/manifest-summary.json", "{'itemCount':1}");
    assertThat(infer("export")).contains("itemcount").doesNotContain("forager.files.exclude");

    hive.write("export/manifest-files.md5", "9f2c");
    hive.write("export/data/a.json", "{'Item':{'n':{'N':'1'}}}");
    assertThat(infer("export"))
        .contains("'forager.files.exclude'='manifest-summary.*,manifest-files.*'");
    assertThat(hive.rows("SELECT * FROM t")).containsExactly("1");
    assertThat(warnings).isEmpty();
  }

  @Test
  public void foldersBecomePartitions() throws Exception {
    hive.write("named/dt=1/r=a/1", "{'dt':'own'}");
    hive.write("named/dt=2/r=c/deeper/1", "{'dt':'also'}");
    assertThat(infer("named")).contains("MSCK REPAIR TABLE");
    hive.expectEverywhere("SELECT dt_2, dt, r FROM t", "own|1|a", "also|2|c");

    hive.write("escaped/r=a%3Ab/1", "{'n':1}");
    infer("escaped");
    hive.expectEverywhere("SELECT n, r FROM t", "1|a:b");

    hive.write("dated/2025/06/1", "{'n':1}");
    hive.write("dated/2025/07/1", "{'n':2}");
    infer("dated");
    hive.expectEverywhere("SELECT n FROM t WHERE `year` = 2025 AND `month` = '07'", "2");

    hive.write("other/Shop=it's; x/a b/1", "{'n':1}");
    infer("other");
    hive.expectEverywhere("SELECT n, shop, dir1 FROM t", "1|it's; x|a b");

    hive.write("uneven/1", "{'n':1}");
    hive.write("uneven/old/1", "{'n':2}");
    infer("uneven");
    hive.expectEverywhere("SELECT * FROM t", "1", "2");
  }

  @Test
  public void oneFileIsReadWithoutItsNeighbours() throws Exception {
    hive.write("a/1.json", "{'n':1}");
    hive.write("a/2.json", "{'n':2}");

    infer("a/2.json");

    hive.expectEverywhere("SELECT * FROM t", "2");
  }

  @Test
  public void aColonMayNameAFileButNoFolder() throws Exception {
    hive.write("a/2025-01-31T10:00.json", "{'n':1}");
    infer("a");
    hive.expectEverywhere("SELECT * FROM t", "1");

    for (String folder : List.of("10:00", "b[1]")) {
      hive.write(folder + "/1", "{'n':1}");
      assertThatThrownBy(() -> infer(folder))
          .hasMessageContainingAll("Hadoop cannot read a location", folder);
    }
  }

  @Test
  public void whatIsNoJsonIsReported() throws Exception {
    hive.write("a/1", "{'n':1}", "{'n':", "{'n':3}");
    infer("a");
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("1 bad row", Hive.SKIPPING_FLAG, "a/1 at offset 8");

    hive.write("b/1.csv", "a,b");
    assertThatThrownBy(() -> infer("b"))
        .hasMessageContainingAll("Found no JSON objects", "1.csv at offset 0");
    hive.write("c/empty.json", new byte[0]);
    hive.write("c/_hidden.json", "{\"a\":1}");
    assertThatThrownBy(() -> infer("c"))
        .hasMessageContainingAll("Found no data in", "names that start with . or _");
    assertThatThrownBy(() -> definitions().stored(located("a"), Optional.of("t; x")))
        .hasMessageContaining("--table takes ASCII letters");
  }

  @Test
  public void lakeFoldersGetTheirOwnDefinitions() throws Exception {
    new Paimon(hive.folder("paimon"), "k INT, t TIME, s ROW<X STRING>, p STRING", "partition", "p")
        .write(Paimon.row(1, 0, Paimon.row("x"), "a"));
    infer("paimon");
    assertThat(hive.rows("SELECT * FROM t")).containsExactly("1|{'x':'x'}|a");
    assertThat(warnings)
        .containsExactly("The column t is left out, since Hive has no type for it.");

    Hudi hudi = Hudi.mergeOnRead(HudiVersion.V0_15, hive.folder("hudi"));
    hudi.write("insert", "2025/06 1 1 old");
    hudi.log("2025/06 1 2 new");
    infer("hudi");
    assertThat(hive.rows("SELECT part, id, ts, v FROM t")).containsExactly("2025/06|1|2|new");

    Hudi.copyOnWrite(
            HudiVersion.V1_0,
            hive.folder("dropped"),
            "hoodie.table.partition.fields",
            "part",
            "hoodie.datasource.write.drop.partition.columns",
            "true")
        .write("insert", "x 1 1 a");
    assertThat(infer("dropped")).contains("PARTITIONED BY (`part` STRING)");
    assertThat(hive.rows("SELECT part, v FROM t")).containsExactly("x|a");

    Schema schema = new Schema(Types.NestedField.optional(1, "n", Types.IntegerType.get()));
    Table iceberg = Iceberg.create(hive.folder("iceberg"), schema, PartitionSpec.unpartitioned());
    for (int n = 0; n < 10; n++) {
      Iceberg.append(iceberg, FileFormat.PARQUET, List.of(Iceberg.record(schema.asStruct(), n)));
    }
    infer("iceberg");
    assertThat(hive.rows("SELECT n FROM t")).hasSize(10);
  }
}
