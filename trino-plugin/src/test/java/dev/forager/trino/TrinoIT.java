package dev.forager.trino;

import static io.trino.testing.TestingSession.testSessionBuilder;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.inject.Key;
import io.trino.Session;
import io.trino.metadata.HandleResolver;
import io.trino.server.PluginClassLoader;
import io.trino.server.PluginManager;
import io.trino.spi.Plugin;
import io.trino.testing.DistributedQueryRunner;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.AfterClass;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** The installed folder, through Trino's plugin class loader, on a coordinator and a worker. */
public class TrinoIT {
  private static final Path FOLDER = Path.of("target", "forager-trino");
  private static final String SKIPPING = "odps.text.option.bad.row.skipping";

  @ClassRule public static final TemporaryFolder root = new TemporaryFolder();

  private static DistributedQueryRunner trino;

  @BeforeClass
  public static void start() throws Exception {
    trino =
        DistributedQueryRunner.builder(testSessionBuilder().setCatalog("c").setSchema("s").build())
            .setWorkerCount(1)
            .build();
    List<URL> jars = new ArrayList<>();
    for (File jar : FOLDER.toFile().listFiles()) {
      jars.add(jar.toURI().toURL());
    }
    PluginClassLoader loader = PluginManager.createClassLoader("forager", jars);
    trino
        .getServers()
        .forEach(
            server ->
                server.getInstance(Key.get(HandleResolver.class)).registerClassLoader(loader));
    Plugin plugin = ServiceLoader.load(Plugin.class, loader).findFirst().orElseThrow();
    assertThat(plugin.getClass().getClassLoader()).isSameAs(loader);
    trino.installPlugin(plugin);
    trino.createCatalog(
        "c",
        "forager",
        Map.of(
            "hive.metastore",
            "file",
            "hive.metastore.catalog.dir",
            "local:///catalog",
            "fs.local.enabled",
            "true",
            "local.location",
            root.getRoot().toString(),
            "hive.non-managed-table-writes-enabled",
            "true",
            "hive.max-split-size",
            "1kB"));
    trino.execute("CREATE SCHEMA s");
  }

  @AfterClass
  public static void stop() {
    trino.close();
  }

  private static void write(String file, byte[] content) throws IOException {
    Path path = root.getRoot().toPath().resolve(file);
    Files.createDirectories(path.getParent());
    Files.write(path, content);
  }

  private static void write(String file, String... lines) throws IOException {
    write(file, (String.join("\n", lines).replace('\'', '"') + "\n").getBytes(UTF_8));
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(zipped)) {
      out.write(text.getBytes(UTF_8));
    }
    return zipped.toByteArray();
  }

  private static File definition(String table) {
    return new File(root.getRoot(), "catalog/s/" + table + "/.trinoSchema");
  }

  /**
   * Trino's DDL can state neither Forager's classes nor all properties, so they go into the
   * metastore's file.
   */
  private static void create(String table, String columns, boolean ownClasses, String... properties)
      throws IOException {
    trino.execute(
        "CREATE TABLE "
            + table
            + " ("
            + columns
            + ") WITH (format='JSON', external_location='local:///"
            + table
            + "'"
            + (columns.endsWith(" p int") ? ", partitioned_by=ARRAY['p'])" : ")"));
    ObjectNode stored = (ObjectNode) new ObjectMapper().readTree(definition(table));
    for (int i = 0; i < properties.length; i += 2) {
      stored.withObjectProperty("parameters").put(properties[i], properties[i + 1]);
    }
    if (ownClasses) {
      stored.remove("storageFormat");
      stored
          .putObject("originalStorageFormat")
          .put("serde", "dev.forager.json.JsonSerDe")
          .put("inputFormat", "dev.forager.json.JsonInputFormat")
          .put("outputFormat", "dev.forager.output.NamedTextOutputFormat");
    }
    new ObjectMapper().writeValue(definition(table), stored);
  }

  private static Session session(String property, String value) {
    return Session.builder(trino.getDefaultSession())
        .setCatalogSessionProperty("c", property, value)
        .build();
  }

  private static List<String> rows(Session session, String sql) {
    return trino.execute(session, sql).getMaterializedRows().stream()
        .map(row -> row.getFields().stream().map(String::valueOf).collect(joining("|")))
        .toList();
  }

  private static List<String> rows(String sql) {
    return rows(trino.getDefaultSession(), sql);
  }

  private static void expectFailure(Session session, String sql, String... fragments) {
    assertThatThrownBy(() -> trino.execute(session, sql))
        .as(sql)
        .hasMessageContainingAll(fragments);
  }

  @Test
  public void theFolderHasNoJarOfHiveOrHadoop() {
    assertThat(FOLDER.toFile().list())
        .isNotEmpty()
        .noneMatch(name -> name.matches("(hadoop|hive-(exec|serde|common|apache)).*"));
  }

  @Test
  public void producersShapesAreRead() throws IOException {
    write(
        "shaped/a",
        "{'items':[{id:{'N':'1'},day:19797,body:{'S':'{\\'n\\':2}'},New:True}],'page':7}");
    create(
        "shaped",
        "id int, day date, n int, page int, rest map(varchar, varchar)",
        true,
        "forager.json.root",
        "$.items",
        "forager.json.path.page",
        "^.page",
        "forager.json.path.n",
        "$.body.n",
        "forager.json.wrappers",
        "dynamodb",
        "forager.json.syntax",
        "lenient",
        "forager.json.time.formats.day",
        "days",
        "forager.json.rest.column",
        "rest");
    assertThat(rows("SELECT id, CAST(day AS varchar), n, page, rest['New'] FROM shaped"))
        .containsExactly("1|2024-03-15|2|7|true");
    write(
        "prefixed/a",
        IntStream.range(0, 500)
            .mapToObj(n -> "web " + n + " [" + n + (n % 2 == 0 ? "]" : ",\n  [9]"))
            .toArray(String[]::new));
    create(
        "prefixed",
        "tag varchar, seq int, n int",
        false,
        "forager.json.line.prefix",
        "(?<tag>[a-z]+) (?<seq>[0-9]+) ",
        "forager.json.rows",
        "arrays",
        SKIPPING,
        "rigid");
    assertThat(rows("SELECT tag, count(*), sum(n - seq) FROM prefixed GROUP BY tag"))
        .containsExactly("web|250|0");
  }

  @Test
  public void everyTypeIsRead() throws Exception {
    write(
        "types/a",
        "{'b':true,'t':-128,'s':2,'i':'3','l':9007199254740993,'f':1.5,'d':-2.25,'m':1.5,'big':-123456789012345678901.25,'v':'日本','c':'a ',"
            + "'any':{'x': 1},'y':'eHk=','dt':'1500-02-03','w':'1969-12-31 23:59:59.999999999','z':'2024-03-10T02:30:00.0005+01:00',"
            + "'n':{'7':[{'p':1,'q':0},null]}}",
        "{'big':0}");
    create(
        "types",
        "b boolean, t tinyint, s smallint, i int, l bigint, f real, d double, m decimal(4,2), big decimal(30,2), v varchar(2), c char(3), any varchar,"
            + " y varbinary, dt date, w timestamp(3), z date, n map(int, array(row(p int, q decimal(20,0))))",
        true);
    Files.writeString(
        definition("types").toPath(),
        Files.readString(definition("types").toPath())
            .replaceFirst(
                "(\"name\":\"z\",\"type\":)\"date\"", "$1\"timestamp with local time zone\""));

    assertThat(
            rows(
                "SELECT b, t, s, i, l, f, d, m, big, v, c = 'a', any, from_utf8(y), dt, w, z, n FROM types"))
        .containsExactlyInAnyOrder(
            "true|-128|2|3|9007199254740993|1.5|-2.25|1.50|-123456789012345678901.25|日本|true|{\"x\": 1}|xy|1500-02-03|1970-01-01T00:00"
                + "|2024-03-10T01:30:00.001Z[UTC]|{7=[[1, 0], null]}",
            "null|".repeat(8) + "0.00" + "|null".repeat(8));
    assertThat(
            rows(session("timestamp_precision", "NANOSECONDS"), "SELECT w, z FROM types WHERE b"))
        .containsExactly("1969-12-31T23:59:59.999999999|2024-03-10T01:30:00.000500Z[UTC]");
  }

  @Test
  public void allNineCombinationsSkipAsInHive() throws Exception {
    Map<String, List<String>> skipping =
        Map.of(
            "on",
            List.of("none", "flexible", "rigid"),
            "off",
            List.of("rigid"),
            "unset",
            List.of("flexible", "rigid"));
    for (String table : skipping.get("on")) {
      write(table + "/a.json", "{'a':1,'b':2}", "{'a':3,'b':'x'}", "{'a':4", "{'a':5}");
      create(
          table,
          "a int, b int",
          table.equals("rigid"),
          table.equals("none") ? new String[0] : new String[] {SKIPPING, table});
      skipping.forEach(
          (flag, skippers) -> {
            Session session =
                flag.equals("unset")
                    ? trino.getDefaultSession()
                    : session("bad_row_skipping", flag);
            if (skippers.contains(table)) {
              assertThat(rows(session, "SELECT a FROM " + table))
                  .containsExactlyInAnyOrder("1", "5");
              assertThat(rows(session, "SELECT count(*) FROM " + table)).containsExactly("2");
            } else {
              expectFailure(session, "SELECT * FROM " + table, "a.json at offset 14: column b");
              expectFailure(session, "SELECT count(*) FROM " + table, "a.json at offset 30");
            }
          });
    }
    assertThat(rows("EXPLAIN ANALYZE VERBOSE SELECT * FROM rigid").getFirst())
        .containsPattern("BAD_ROWS_SKIPPED.*total=2\\b");
    expectFailure(
        trino.getDefaultSession(),
        "ALTER TABLE flexible EXECUTE optimize",
        "would lose the rows that are skipped");
  }

  @Test
  public void onlyTheColumnsAndFieldsThatAreReadMustFit() throws Exception {
    write("pruned/a", "{'a':'x','s':{'good':1,'bad':'x'}}");
    create("pruned", "a int, s row(good int, bad int)", false);

    assertThat(rows("SELECT s.good FROM pruned")).containsExactly("1");
    expectFailure(trino.getDefaultSession(), "SELECT s.bad FROM pruned", "column s.bad");
    expectFailure(trino.getDefaultSession(), "SELECT s.good, s FROM pruned", "column s.bad");
  }

  @Test
  public void propertiesApplyAndSplitsGiveEachRowOnce() throws Exception {
    String records =
        IntStream.range(0, 3000)
            .mapToObj(n -> "{\"the-id\":" + n + ",\"o\":{\"at\":" + n * 1000 + "}}\n")
            .collect(joining("", "header\n", ""));
    write("mapped/p=1/plain", records.getBytes(UTF_8));
    write("mapped/p=2/zipped_without_an_ending", gzip(records));
    create(
        "mapped",
        "id int, w timestamp(3), p int",
        true,
        "mapping.id",
        "the-id",
        "forager.json.path.w",
        "$.o.at",
        "timestamp.formats",
        "millis",
        "skip.header.line.count",
        "1");
    trino.execute("CALL system.sync_partition_metadata('s', 'mapped', 'ADD')");
    trino.execute("COMMENT ON TABLE mapped IS 'changed by Trino'");

    assertThat(rows("SELECT p, count(*), count(DISTINCT id), max(w) FROM mapped GROUP BY p"))
        .containsExactlyInAnyOrder(
            "1|3000|3000|1970-01-01T00:49:59", "2|3000|3000|1970-01-01T00:49:59");
    assertThat(definition("mapped"))
        .content()
        .contains("changed by Trino", "dev.forager.json.JsonSerDe");

    write("rooted/a", "{'Records': [", "{'a':1},", "{'a':'x'}]}");
    create(
        "rooted",
        "a int",
        false,
        "forager.json.root",
        "Records",
        "forager.json.on.mismatch",
        "null");
    assertThat(rows("SELECT a FROM rooted")).containsExactlyInAnyOrder("1", "null");
    write("misspelt/a", "{}");
    create("misspelt", "a int", false, "forager.json.rot", "x");
    expectFailure(
        trino.getDefaultSession(), "SELECT * FROM misspelt", "Unknown property forager.json.rot");
  }

  @Test
  public void theReadersMemoryCountsTowardsTrinosLimit() throws Exception {
    Session limited =
        Session.builder(trino.getDefaultSession())
            .setSystemProperty("query_max_memory_per_node", "20MB")
            .build();
    write("narrow/a.gz", gzip("{\"a\":1}\n"));
    write("wide/a.gz", gzip("{\"a\":1,\"unread\":\"" + "x".repeat(30 << 20) + "\"}\n"));
    create("narrow", "a int", false);
    create("wide", "a int", false);

    assertThat(rows(limited, "SELECT a FROM narrow")).containsExactly("1");
    assertThat(rows("SELECT a FROM wide")).containsExactly("1");
    expectFailure(limited, "SELECT a FROM wide", "exceeded per-node memory limit of 20MB");
  }

  @Test
  public void anInsertIsRefusedUnlessTrinosFilesWouldBeRight() throws Exception {
    for (String table : List.of("own", "named", "plain")) {
      write(table + "/a", "{'a':1}");
    }
    create("own", "a int", true);
    create("named", "a int", false, "odps.external.data.output.prefix", "mc_");
    create("plain", "a int", false, SKIPPING, "flexible");

    expectFailure(
        trino.getDefaultSession(),
        "INSERT INTO own VALUES 2",
        "Cannot write to s.own from Trino: it names Forager's classes");
    expectFailure(
        trino.getDefaultSession(),
        "INSERT INTO named VALUES 2",
        "would ignore its property odps.external.data.output.prefix");
    trino.execute("INSERT INTO plain VALUES 2");
    trino.execute("CREATE TABLE orc AS SELECT * FROM plain");

    assertThat(rows("SELECT * FROM own UNION ALL SELECT * FROM named")).containsExactly("1", "1");
    assertThat(rows("SELECT * FROM orc")).containsExactlyInAnyOrder("1", "2");
  }

  @Test
  public void binaryValuesAreWrittenOnlyWhereTheyReadBackAsText() throws Exception {
    Session session = trino.getDefaultSession();
    for (String table : List.of("encoded", "nested", "raw")) {
      write(table + "/a", "{}");
    }
    create("encoded", "y varbinary", false);
    create("nested", "n array(row(y varbinary))", false);
    create("raw", "y varbinary", false, "json.binary.format", "rawstring");
    expectFailure(
        session,
        "INSERT INTO encoded VALUES to_utf8('abcd')",
        "column y",
        "json.binary.format=rawstring");
    expectFailure(
        session, "INSERT INTO nested VALUES NULL", "column n", "json.binary.format=rawstring");
    trino.execute("INSERT INTO raw VALUES to_utf8('abcd')");
    assertThat(rows("SELECT from_utf8(y) FROM raw")).containsExactlyInAnyOrder("null", "abcd");

    String create = "CREATE TABLE made WITH (format='JSON'%s) AS SELECT to_utf8('abcd') y";
    expectFailure(session, create.formatted(""), "column y", "json.binary.format=rawstring");
    trino.execute(
        create.formatted(
            ", extra_properties=map(ARRAY['json.binary.format'], ARRAY['rawstring'])"));
    assertThat(rows("SELECT from_utf8(y) FROM made")).containsExactly("abcd");
  }

  @Test
  public void filesAreChosenByGlobsAndKnownByContent() throws IOException {
    ByteArrayOutputStream xz = new ByteArrayOutputStream();
    try (OutputStream out = new XZOutputStream(xz, new LZMA2Options(0))) {
      out.write("{\"n\":1}\n".getBytes(UTF_8));
    }
    write("chosen/p=1/a.json", xz.toByteArray());
    write("chosen/p=1/b.gz", "{'n':2}");
    write("chosen/p=1/manifest.json", "PK\3\4");
    // A long window, of 100 blocks that each repeat a line end 128 Ki times.
    write(
        "chosen/p=1/c.json",
        ("(\u00b5/\u00fd\0\u0088" + "\2\0\20\n".repeat(100) + "9\0\0{\"n\":3}")
            .getBytes(ISO_8859_1));
    create("chosen", "n int, p int", true, "forager.files.exclude", "manifest*,p=1/*");
    trino.execute("CALL system.sync_partition_metadata('s', 'chosen', 'ADD')");
    assertThat(rows(trino.getDefaultSession(), "SELECT n FROM chosen"))
        .containsExactlyInAnyOrder("1", "2", "3");
  }

  @Test
  public void filtersGiveTheRowsOfAFullRead() throws IOException {
    List<String> texts =
        List.of("lost", "l\\u006fst", "found", "雪", "\\u96ea", "｡", "😀", "a_b", "");
    String[] lines =
        IntStream.range(0, 90)
            .mapToObj(
                n ->
                    n % 10 == 9
                        ? "{}"
                        : "{'n':%d,'s':'%s','r':{'s':'%s'},'d':%de-1,'x':%s,'day':'2024-01-0%d','t':'2024-01-01 00:00:00.000%d','b':%b}"
                            .formatted(
                                n,
                                texts.get(n % 9),
                                texts.get(n % 7),
                                n,
                                List.of("NaN", "-0.0", "1.5").get(n % 3),
                                1 + n % 5,
                                n % 9,
                                n % 4 == 0))
            .toArray(String[]::new);
    String columns =
        "n int, s varchar, r row(s varchar), d decimal(4,1), x double, day date, t timestamp(3), b boolean";
    for (String early : List.of("true", "false")) {
      write("early_" + early + "/a", lines);
      create("early_" + early, columns, true, "forager.json.filter.early", early);
    }
    for (String filter :
        List.of(
            "s = 'lost'",
            "s IN ('雪', '')",
            "s LIKE '%os%' AND s LIKE 'l_%'",
            "s LIKE '%os%' OR n = 2",
            "s NOT LIKE '%os%'",
            "s LIKE 'a#_b' ESCAPE '#'",
            "s LIKE '雪%'",
            "s > '｡'",
            "s IS NULL OR s = 'found'",
            "r.s = 'lost'",
            "r.s LIKE '%雪%'",
            "r IS NULL",
            "n NOT IN (1, 5) AND n < 7",
            "d BETWEEN 0.5 AND 1",
            "x = 0",
            "x != 1.5",
            "x > 1",
            "day = DATE '2024-01-03' AND b",
            "t = TIMESTAMP '2024-01-01 00:00:00.001'",
            "n IN (SELECT n + 1 FROM early_false WHERE n < 3)")) {
      assertThat(rows("SELECT * FROM early_true WHERE " + filter))
          .as(filter)
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(rows("SELECT * FROM early_false WHERE " + filter));
    }
  }

  @Test
  public void filtersReachTheReader() throws IOException {
    write(
        "sifted/p=1/a",
        "{'n':0}",
        "{'n':1,'s':'found','m':'many'}",
        "{'n':2,'s':'lost','r':{'s':'lost'}}");
    create("sifted", "n int, s varchar, r row(s varchar), m int, p int", true);
    trino.execute("CALL system.sync_partition_metadata('s', 'sifted', 'ADD')");
    for (String filter :
        List.of(
            "n > 1", "s = 'lost'", "s LIKE '%os%' AND p = 1", "r.s = 'lost'", "r.s LIKE '%os%'")) {
      assertThat(rows("SELECT n, m FROM sifted WHERE " + filter))
          .as(filter)
          .containsExactly("2|null");
    }
    expectFailure(
        trino.getDefaultSession(), "SELECT m FROM sifted WHERE s LIKE '%ou%'", "column m");
  }

  @Test
  public void likeOnTrinosOwnFormatsIsUntouched() {
    for (String format : List.of("ORC", "PARQUET")) {
      trino.execute(
          "CREATE TABLE liked_%s WITH (format='%s') AS SELECT * FROM (VALUES 'lost', 'most', 'found') t(s)"
              .formatted(format, format));
      assertThat(rows("SELECT s FROM liked_" + format + " WHERE s LIKE '%os%' AND s > 'm'"))
          .containsExactly("most");
    }
  }

  @Test
  public void aGlobInTheLocationIsReadAndNotWritten() throws IOException {
    write("logs/2023/app/a b+c%.json", "{'n':1}");
    write("logs/2024/app/b.gz", gzip("{\"n\":2}"));
    write("logs/2024/app/b.md5", "bad");
    write("logs/2024/app/_hidden", "bad");
    write("logs/2024/web/c.json", "bad");
    for (String table : List.of("globbed", "unwritten")) {
      write(table + "/unused", "bad");
    }
    create("globbed", "n int", true, "forager.files.exclude", "*.md5");
    create("unwritten", "n int", false);
    for (String table : List.of("globbed", "unwritten")) {
      ObjectNode stored = (ObjectNode) new ObjectMapper().readTree(definition(table));
      new ObjectMapper()
          .writeValue(definition(table), stored.put("externalLocation", "local:///logs/20*/app"));
    }
    assertThat(rows(trino.getDefaultSession(), "SELECT n, \"$path\" FROM globbed"))
        .containsExactlyInAnyOrder(
            "1|local:///logs/20*/app/%2F2023%2Fapp%2Fa+b%2Bc%25.json",
            "2|local:///logs/20*/app/%2F2024%2Fapp%2Fb.gz");
    assertThatThrownBy(() -> trino.execute("INSERT INTO unwritten VALUES 1"))
        .hasMessageContaining("its location is a glob");
  }
}
