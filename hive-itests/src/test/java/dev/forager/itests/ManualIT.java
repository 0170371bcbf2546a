package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.cli.internal.Script;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.catalog.TableIdentifier;
import org.apache.iceberg.types.Types;
import org.junit.Test;

/** Keeps the manual's SQL, links and quoted messages true. */
public class ManualIT {
  /** Under docs/, a table that directly follows a query is its result. */
  private static final Pattern SQL =
      Pattern.compile("```sql\n((?s).*?)```(?:\n\n\\|.*\n\\|.*\n((?:\\|.*\n)+))?");

  /** The path of an input in a line that ends in a colon, and then the file's text. */
  private static final Pattern SAMPLE = textUnder("data");

  /** The same for a folder that the page's statements write. */
  private static final Pattern EXPORT = textUnder("exports");

  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)\\)");

  @Test
  public void theSqlOfEachPageRuns() throws Exception {
    int statements = 0;
    for (Path page : Manual.pages()) {
      try (Hive hive = new Hive(Server.DIALECT)) {
        hive.before();
        prepare(hive, page.getFileName().toString());
        writeSamples(hive, page);
        for (MatchResult block : SQL.matcher(Files.readString(page)).results().toList()) {
          statements +=
              run(
                  hive,
                  block.group(1),
                  Optional.ofNullable(block.group(2)).filter(table -> !page.endsWith("README.md")));
        }
        for (MatchResult export : EXPORT.matcher(Files.readString(page)).results().toList()) {
          assertThat(hive.lines(export.group(1)))
              .as("%s in %s", export.group(1), page)
              .containsExactlyElementsOf(export.group(2).lines().toList());
        }
      }
    }
    assertThat(statements).isGreaterThan(20);
  }

  private static Pattern textUnder(String folder) {
    return Pattern.compile("(?s)`/(" + folder + "/[^`]+)`[^`\n]*:\n\n```(?:json|text)\n(.*?)```");
  }

  /** Returns how many statements there were. The result is in rows of a Markdown table. */
  private static int run(Hive hive, String sql, Optional<String> result) throws SQLException {
    List<Script.Step> steps =
        Script.parse(
            sql.replace("'/", "'file:" + hive.folder("") + "/")
                .replace("FROM default.", "FROM " + hive.database() + "."));
    for (Script.Step step : steps) {
      if (!step.sql().startsWith("SELECT")) {
        hive.run(step.sql());
      } else if (result.isPresent()) {
        assertThat(hive.values(step.sql()))
            .map(row -> row.stream().map(cell -> cell == null ? "NULL" : cell))
            .map(cells -> cells.collect(joining(" | ", "| ", " |")))
            .as(step.sql())
            .containsExactlyElementsOf(result.get().lines().toList());
      } else {
        assertThat(hive.rows(step.sql())).as(step.sql()).isNotEmpty();
      }
    }
    return steps.size();
  }

  private static void writeSamples(Hive hive, Path page) throws IOException {
    for (MatchResult sample : SAMPLE.matcher(Files.readString(page)).results().toList()) {
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      try (OutputStream out = sample.group(1).endsWith(".gz") ? new GZIPOutputStream(file) : file) {
        out.write(sample.group(2).getBytes(UTF_8));
      }
      hive.write(sample.group(1), file.toByteArray());
    }
  }

  /** Makes what a page takes as given. */
  private static void prepare(Hive hive, String page) throws Exception {
    switch (page) {
      case "README.md" ->
          hive.write("data/orders/a", "{'id':1,'customer':{'city':'Lisbon'},'total':2.5}", "cut");

      case "paimon.md" ->
          new Paimon(
                  hive.folder("warehouse/default.db/orders"),
                  "id BIGINT, data STRING, dt STRING",
                  "partition",
                  "dt")
              .write(Paimon.row(1L, "a", "1"))
              .table()
              .createTag("month-end");
      case "hudi.md" ->
          Hudi.copyOnWrite(HudiVersion.V0_15, hive.folder("warehouse/trips"))
              .write("insert", "ds=1 1 1 a");
      case "iceberg.md" -> {
        Schema schema = new Schema(Types.NestedField.optional(1, "n", Types.IntegerType.get()));
        Table table =
            Iceberg.create(hive.folder("lake/theirs"), schema, PartitionSpec.unpartitioned());
        Iceberg.append(table, FileFormat.PARQUET, List.of(Iceberg.record(schema.asStruct(), 1)));
      }
      case "sharing.md" ->
          Metastore.embedded()
              .iceberg()
              .createTable(
                  TableIdentifier.of(hive.database(), "visits"),
                  new Schema(
                      Types.NestedField.optional(1, "id", Types.IntegerType.get()),
                      Types.NestedField.optional(
                          2,
                          "device",
                          Types.StructType.of(
                              Types.NestedField.optional(3, "os", Types.StringType.get())))),
                  PartitionSpec.unpartitioned(),
                  "file:" + hive.folder("visits"),
                  Map.of());

      case "migrating.md" ->
          hive.create(
              "t",
              "(n INT) ROW FORMAT SERDE 'org.apache.hive.hcatalog.data.JsonSerDe' STORED AS TEXTFILE");
      default -> {}
    }
  }

  @Test
  public void linksLeadSomewhere() throws IOException {
    for (Path page : Manual.pages()) {
      for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        assertThat(target).as("a link in %s", page).exists();
        if (!link.group(2).isEmpty()) {
          assertThat(Files.readAllLines(target))
              .filteredOn(line -> line.startsWith("#"))
              .map(
                  heading ->
                      heading
                          .toLowerCase(Locale.ROOT)
                          .replaceAll("^#+ |[^\\w -]", "")
                          .replace(' ', '-'))
              .as("the headings of %s, for %s", target, page)
              .contains(link.group(2));
        }
      }
    }
  }

  @Test
  public void theListedMessagesAreInTheCode() throws IOException {
    String source = Manual.pluginSource() + Manual.source("cli");
    assertThat(
            Manual.rows("errors.md").values().stream()
                .flatMap(List::stream)
                .map(row -> Manual.code(row.get(0)).get(0)))
        .isNotEmpty()
        .allMatch(source::contains);
  }
}
