package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.cli.internal.Script;
import dev.forager.cli.internal.infer.TableDefinitions;
import dev.forager.cli.internal.infer.TableLife;
import dev.forager.cli.internal.input.StandardInputCopy;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;

/** Inferred tables, stored or for one run, read the files that the paths name and no others. */
public class NamedPathsIT {
  @Rule public final Hive hive = new Hive();
  private final List<String> notes = new ArrayList<>();

  private TableDefinitions definitions() throws IOException {
    return new TableDefinitions(new StandardInputCopy(0), Optional.empty(), notes::add);
  }

  private List<String> located(String... paths) {
    return Stream.of(paths).map(path -> hive.folder(path).toString()).toList();
  }

  private void run(List<String> statements) throws SQLException {
    hive.run(statements.toArray(String[]::new));
  }

  /** Each file has one record, whose f is the file's path. */
  private void write(String... files) throws IOException {
    for (String file : files) {
      hive.write(file, "{'f':'" + file + "'}");
    }
  }

  /** Returns the script of the stored table. */
  private String expect(List<String> paths, String... files) throws Exception {
    String script = definitions().stored(paths, Optional.of("t"));
    for (List<String> statements :
        List.of(
            Script.parse(script).stream().map(Script.Step::sql).toList(),
            definitions().temporary(paths, "t", TableLife.ONE_RUN))) {
      run(statements);
      assertThat(hive.rows("SELECT f FROM t"))
          .as("%s", statements)
          .containsExactlyInAnyOrder(files);
      hive.run("DROP TABLE t");
    }
    return script;
  }

  @Test
  public void filesFoldersAndGlobsAreReadOnce() throws Exception {
    write("d/a.json", "d/b.json", "d/c.txt", "d/old/a.json", "d/old/x/y.json", "e/a.json");
    expect(located("d/a.json"), "d/a.json");
    assertThat(expect(located("d/*.json"), "d/a.json", "d/b.json")).contains("/d/*.json'");
    expect(located("d/**/*.json"), "d/a.json", "d/b.json", "d/old/a.json", "d/old/x/y.json");
    expect(located("d/a.json", "e"), "d/a.json", "e/a.json");
    expect(located("d/o*", "d/b.json"), "d/b.json", "d/old/a.json", "d/old/x/y.json");
    expect(located("d/a.json", "d/?.json"), "d/a.json", "d/b.json");
    expect(located("d/a.json", "d/old/x", "d/old/x/y.json"), "d/a.json", "d/old/x/y.json");
    assertThat(notes).isEmpty();
    assertThatThrownBy(() -> expect(located("d/a.json", "d/*.csv")))
        .hasMessageContainingAll("No file matches", "d/*.csv");
    assertThatThrownBy(() -> expect(located("d/[a")))
        .hasMessageContaining("nor a glob: a [ is not closed");
  }

  @Test
  public void namesAreNoGlobsAndMayBeMany() throws Exception {
    write("d/a[1].json", "d/a1.json", "d/10:00.json", "d/x,y ", "d/x");
    expect(located("d/a[1].json"), "d/a[1].json");
    expect(located("d/10:00.json", "d/x,y "), "d/10:00.json", "d/x,y ");
    expect(located("d/a*"), "d/a[1].json", "d/a1.json");
    String[] many =
        IntStream.range(0, 400).mapToObj(n -> "many/" + "n".repeat(90) + n).toArray(String[]::new);
    write(many);
    write("many/other");
    expect(located(many), many);
    write(many[0] + "x");
    assertThatThrownBy(() -> expect(located(many)))
        .hasMessageContainingAll("no room for the names of", "and 399 other paths");
  }

  @Test
  public void whatIsNotJsonIsLeftOutAndNamed() throws Exception {
    write("d/dt=1/a.json", "d/dt=1/part-0", "d/dt=2/a.log");
    hive.write("d/README.md", "# Events", "Like this:", "{'f':'example'}");
    hive.write("d/dt=1/a.csv", "f,g", "1,2");
    hive.write("d/dt=2/b.log", "[INFO] started");
    hive.write("d/dt=2/LICENSE", "Free");
    hive.write("d/forager-warehouse/metastore/log", "{'f':'kept'}");
    hive.write("d/dt=2/mine/forager-warehouse.properties", "format=1");
    assertThat(expect(located("d"), "d/dt=1/a.json", "d/dt=1/part-0", "d/dt=2/a.log"))
        .contains(
            "PARTITIONED BY (`dt` STRING)",
            "'forager.files.exclude'='*.md,*.csv,LICENSE,b.log,mine/**,**/forager-warehouse/**'");
    assertThat(notes.get(0))
        .contains("Left out 4 files that are not JSON", "README.md", "a.csv", "LICENSE", "b.log");
    expect(located("d/*"), "d/dt=1/a.json", "d/dt=1/part-0", "d/dt=2/a.log");
    hive.write("d/_SUCCESS", new byte[0]);
    expect(
        located("d/README.md", "d/_SUCCESS", "d/dt=1", "d/forager-warehouse"),
        "d/dt=1/a.json",
        "d/dt=1/part-0");
    write("d/dt=1/mine/a.json");
    assertThatThrownBy(() -> expect(located("d")))
        .hasMessageContainingAll("without losing", "dt=1/mine/a.json");
  }

  @Test
  public void aTemporaryTableFiltersItsPartitionsAndSparesItsNamesake() throws Exception {
    write(
        "d/dt=1/a.json", "d/dt=1/b.json", "d/dt=2/a.json", "kept/dt=1/a.json", "kept/dt=9/a.json");
    run(
        Script.parse(definitions().stored(located("kept"), Optional.of("t"))).stream()
            .map(Script.Step::sql)
            .toList());
    run(definitions().temporary(located("d/dt=*/a.json"), "t", TableLife.ONE_RUN));
    hive.expectEverywhere("SELECT f, dt FROM t WHERE dt = '1'", "d/dt=1/a.json|1");
    assertThat(hive.rows("SELECT count(*) FROM t WHERE dt > 0")).containsExactly("2");
    hive.expectFailure(
        "INSERT OVERWRITE TABLE t PARTITION (dt='1') VALUES ('x')", "Cannot write to a table with");
    hive.run("DROP TABLE t");
    assertThat(hive.rows("SELECT f FROM t WHERE dt = '9'")).containsExactly("kept/dt=9/a.json");
    assertThat(hive.rows("SHOW PARTITIONS t")).containsExactly("dt=1", "dt=9");
    assertThat(hive.files("d")).hasSize(3);

    run(definitions().temporary(located("d"), "t", TableLife.ONE_RUN_ON_ANY_SERVER));
    assertThat(hive.rows("SELECT * FROM t")).hasSize(3);
    assertThat(notes).singleElement().asString().contains("give no columns [dt]");
  }
}
