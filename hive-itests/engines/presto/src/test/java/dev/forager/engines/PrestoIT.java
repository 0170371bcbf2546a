package dev.forager.engines;

import static com.facebook.presto.testing.TestingSession.testSessionBuilder;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.facebook.presto.Session;
import com.facebook.presto.common.type.TimeZoneKey;
import com.facebook.presto.hive.HivePlugin;
import com.facebook.presto.testing.LocalQueryRunner;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.AfterClass;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/**
 * The packaged jar beside Presto's Hive connector. Presto's test server would listen on every
 * interface, so there is none.
 */
public class PrestoIT {
  private static final String SKIPPING = "odps.text.option.bad.row.skipping";

  @ClassRule public static final TemporaryFolder root = new TemporaryFolder();

  private static LocalQueryRunner presto;

  @BeforeClass
  public static void start() throws IOException {
    presto = new LocalQueryRunner(testSessionBuilder().build());

    for (String flag : List.of("unset", "on", "off")) {
      Path site = root.getRoot().toPath().resolve(flag + "-site.xml");
      Files.writeString(
          site,
          "<configuration><property><name>odps.sql.unstructured.text.bad.row.skipping</name><value>"
              + flag
              + "</value></property></configuration>");
      presto.createCatalog(
          "flag_" + flag,
          new HivePlugin("hive_" + flag).getConnectorFactories().iterator().next(),
          Map.of(
              "hive.metastore",
              "file",
              "hive.metastore.catalog.dir",
              "file:" + root.getRoot() + "/catalog",
              "hive.config.resources",
              site.toString(),
              "hive.max-split-size",
              "1kB",
              "hive.max-initial-split-size",
              "1kB"));
    }
    store("s", "{\"ownerName\":\"user\",\"ownerType\":\"USER\",\"parameters\":{}}");
  }

  @AfterClass
  public static void stop() {
    presto.close();
  }

  private static Session session(String flag) {
    return testSessionBuilder(presto.getMetadata().getSessionPropertyManager())
        .setCatalog("flag_" + flag)
        .setSchema("s")
        .setTimeZoneKey(TimeZoneKey.getTimeZoneKey(ZoneId.systemDefault().getId()))
        .build();
  }

  /**
   * Presto's DDL can state neither Forager's classes nor its properties, so the metastore's file is
   * written here.
   */
  private static void create(
      String table, String columns, Map<String, String> properties, String... lines)
      throws IOException {
    Path folder = root.newFolder(table).toPath();
    Files.writeString(folder.resolve("a.json"), String.join("\n", lines).replace('\'', '"'));
    ObjectNode definition =
        new ObjectMapper()
            .createObjectNode()
            .put("owner", "user")
            .put("tableType", "EXTERNAL_TABLE")
            .put("externalLocation", "file:" + folder);
    for (String column : columns.split(", ", -1)) {
      definition
          .withArray("dataColumns")
          .addObject()
          .put("name", column.split(" ", -1)[0])
          .put("type", column.split(" ", -1)[1]);
    }
    definition.putArray("partitionColumns");
    properties.forEach(definition.putObject("parameters")::put);
    List.of("storageParameters", "serdeParameters", "columnStatistics")
        .forEach(definition::putObject);
    definition
        .putObject("storageFormat")
        .put("serDe", "dev.forager.json.JsonSerDe")
        .put("inputFormat", "dev.forager.json.JsonInputFormat")
        .put("outputFormat", "dev.forager.output.NamedTextOutputFormat");
    store("s/" + table, definition.toString());
  }

  private static void store(String entry, String json) throws IOException {
    Files.writeString(
        Files.createDirectories(root.getRoot().toPath().resolve("catalog").resolve(entry))
            .resolve(".prestoSchema"),
        json);
  }

  private static List<String> rows(String flag, String sql) {
    return presto.execute(session(flag), sql).getMaterializedRows().stream()
        .map(row -> row.getFields().stream().map(String::valueOf).collect(joining("|")))
        .toList();
  }

  @Test
  public void producersShapesAreRead() throws IOException {
    create(
        "shaped",
        "id int, day date, n int, page int, rest map<string,string>",
        Map.of(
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
            "rest"),
        "{'items':[{id:{'N':'1'},day:19797,body:{'S':'{\\'n\\':2}'},New:True}],'page':7}");
    assertThat(rows("unset", "SELECT id, CAST(day AS varchar), n, page, rest['New'] FROM shaped"))
        .containsExactly("1|2024-03-15|2|7|true");
    create(
        "prefixed",
        "tag string, seq int, n int",
        Map.of(
            "forager.json.line.prefix",
            "(?<tag>[a-z]+) (?<seq>[0-9]+) ",
            "forager.json.rows",
            "arrays",
            SKIPPING,
            "rigid"),
        IntStream.range(0, 500)
            .mapToObj(n -> "web " + n + " [" + n + (n % 2 == 0 ? "]" : ",\n  [9]"))
            .toArray(String[]::new));
    assertThat(rows("unset", "SELECT tag, count(*), sum(n - seq) FROM prefixed GROUP BY tag"))
        .containsExactly("web|250|0");
  }

  @Test
  public void everyTypeIsRead() throws IOException {
    create(
        "types",
        "b boolean, t tinyint, s smallint, i int, l bigint, f float, d double, m decimal(4,2), big decimal(30,2), v varchar(2), c char(3), x string,"
            + " y binary, dt date, w timestamp, n map<int,array<struct<p:int,dt:date,w:timestamp>>>",
        Map.of("mapping.x", "the-x"),
        "{'b':true,'t':-128,'s':2,'i':'3','l':9007199254740993,'f':1.5,'d':-2.25,'m':1.5,'big':-123456789012345678901.25,'v':'日本','c':'a',"
            + "'the-x':{'k': 1},'y':'eHk=','dt':'1969-02-03','w':'1969-12-31 23:59:59.125','n':{'7':[{'p':1,'dt':'2025-06-12','w':'2025-06-12 01:02:03'},null]}}",
        "{}");

    assertThat(
            rows(
                "unset",
                "SELECT b, t, s, i, l, f, d, m, big, v, c, x, from_utf8(y), dt, cast(w AS varchar), cardinality(n[7]), n[7][1].p, n[7][1].dt, cast(n[7][1].w AS varchar) FROM types"))
        .containsExactlyInAnyOrder(
            "true|-128|2|3|9007199254740993|1.5|-2.25|1.50|-123456789012345678901.25|日本|a  |{\"k\": 1}|xy|1969-02-03|1969-12-31 23:59:59.125"
                + "|2|1|2025-06-12|2025-06-12 01:02:03.000",
            "null" + "|null".repeat(18));
  }

  @Test
  public void allNineCombinationsSkipAsInHive() throws IOException {
    Map<String, List<String>> skipping =
        Map.of(
            "on",
            List.of("none", "flexible", "rigid"),
            "off",
            List.of("rigid"),
            "unset",
            List.of("flexible", "rigid"));
    for (String table : skipping.get("on")) {
      create(
          table,
          "a int, b int",
          table.equals("none") ? Map.of() : Map.of(SKIPPING, table),
          "{'a':1,'b':2}",
          "{'a':3,'b':'x'}",
          "{'a':4",
          "{'a':5}");
      skipping.forEach(
          (flag, skippers) -> {
            if (skippers.contains(table)) {
              assertThat(rows(flag, "SELECT a FROM " + table)).containsExactlyInAnyOrder("1", "5");
              assertThat(rows(flag, "SELECT count(*) FROM " + table)).containsExactly("2");
            } else {
              assertThatThrownBy(() -> rows(flag, "SELECT * FROM " + table))
                  .hasStackTraceContaining("a.json at offset 14: column b");
            }
          });
    }
  }

  @Test
  public void aHeaderAndSplitsCostNoRowAndAFooterIsRefused() throws IOException {
    String[] lines =
        IntStream.range(-1, 3000)
            .mapToObj(n -> n < 0 ? "header" : "{'a':" + n + "}")
            .toArray(String[]::new);
    create("headed", "a int", Map.of("skip.header.line.count", "1"), lines);
    create(
        "footed",
        "a int",
        Map.of("skip.header.line.count", "2", "skip.footer.line.count", "1"),
        lines);

    assertThat(rows("unset", "SELECT count(*), min(a), max(a) FROM headed"))
        .containsExactly("3000|0|2999");
    assertThatThrownBy(() -> rows("unset", "SELECT count(*) FROM footed"))
        .hasStackTraceContaining("Presto cannot hold them back for skip.footer.line.count");
  }

  @Test
  public void globsLeaveFilesOut() throws IOException {
    create("chosen", "a int", Map.of("forager.files.exclude", "*.md5,chosen/*"), "{'a':1}");
    Files.writeString(root.getRoot().toPath().resolve("chosen/a.md5"), "9f2c");
    assertThat(rows("unset", "SELECT a FROM chosen")).containsExactly("1");
  }
}
