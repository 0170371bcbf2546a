package dev.forager.itests;

import static dev.forager.itests.Hudi.COLUMNS;
import static dev.forager.itests.Hudi.STORED_AS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

/** What a snapshot shows, with each version of Hudi as the writer. */
@RunWith(Parameterized.class)
public class HudiSnapshotIT {
  @Rule public final Hive hive = new Hive();

  private final HudiVersion version;

  public HudiSnapshotIT(HudiVersion version) {
    this.version = version;
  }

  @Parameters(name = "{0}")
  public static List<HudiVersion> versions() {
    return List.of(HudiVersion.values());
  }

  private Hudi mergeOnRead(String... settings) throws Exception {
    Hudi hudi = Hudi.mergeOnRead(version, hive.folder("t"), settings);
    hive.create("t", COLUMNS + STORED_AS);
    return hudi;
  }

  private void expect(String... values) throws SQLException {
    assertThat(hive.rows("SELECT v FROM t")).containsExactlyInAnyOrder(values);
  }

  private void expectAsOf(String instant, String... values) throws SQLException {
    hive.set("forager.hudi.as.of", instant);
    expect(values);
    hive.set("forager.hudi.as.of", "");
  }

  @Test
  public void copyOnWriteShowsTheLatestCommittedVersions() throws Exception {
    Hudi hudi = Hudi.copyOnWrite(version, hive.folder("t"));
    hive.create("t", COLUMNS + STORED_AS);
    expect();
    hudi.abandon("insert", "a 9 1 failed-first");
    expect();

    String first = hudi.write("insert", "a 1 1 one", "a 2 1 two", "b 3 1 three");
    String second = hudi.write("upsert", "a 1 2 uno");
    String third = hudi.write("delete", "a 2 1 -");
    expect("uno", "three");

    String unfinished = hudi.abandon("upsert", "a 1 3 unfinished");
    hudi.write("overwrite", "b 4 1 four");
    expect("uno", "four");
    hudi.run("rollback", unfinished);
    expect("uno", "four");

    expectAsOf(first, "one", "two", "three");
    expectAsOf(second, "uno", "two", "three");
    expectAsOf(third, "uno", "three");
    hive.set("forager.hudi.read", "all-files");
    expect("failed-first", "one", "two", "uno", "two", "uno", "three", "four");
  }

  @Test
  public void logsUpdateDeleteAndInsert() throws Exception {
    Hudi hudi = mergeOnRead();
    hudi.write("insert", "a 1 5 one", "a 2 5 two", "a 3 5 three", "a 4 5 four");
    String updated = hudi.log("a 1 6 uno", "a 5 5 five");
    hudi.log("a 2 6 -");
    hudi.write("log-deletes", "a 3 0 -");
    hudi.log("b 6 5 log-only");
    expect("uno", "four", "five", "log-only");

    String unfinished = hudi.abandon("log", "a 4 9 unfinished");
    hudi.abandon("log", "c 7 9 unfinished");
    hudi.log("a 3 1 late");
    expect("uno", "three", "four", "five", "log-only");
    hudi.log("a 3 6 back");
    expect("uno", "back", "four", "five", "log-only");
    hudi.run("rollback", unfinished);
    expect("uno", "back", "four", "five", "log-only");

    expectAsOf(updated, "uno", "two", "three", "four", "five");
    hive.set("forager.hudi.read", "read-optimized");
    expect("one", "two", "three", "four");
  }

  @Test
  public void theOrderingFieldDecidesWhateverTheFilter() throws Exception {
    Hudi hudi = mergeOnRead();
    hudi.write("insert", "a 1 5 base", "a 2 5 replaced", "a 3 5 replaced");
    hudi.log("a 1 4 late", "a 2 7 logged", "a 3 5 tie");
    hudi.log("a 2 6 late");
    hudi.log("a 2 6 -");

    expect("base", "logged", "tie");
    assertThat(hive.rows("SELECT v FROM t WHERE v = 'replaced' OR v = 'late'")).isEmpty();
    assertThat(hive.rows("SELECT v FROM t WHERE ts < 5")).isEmpty();
  }

  @Test
  public void withoutEventTimeALogBeatsTheBaseFile() throws Exception {
    Hudi hudi =
        mergeOnRead(
            "hoodie.compaction.payload.class", Hudi.PAYLOADS + "OverwriteWithLatestAvroPayload");
    hudi.write("insert", "a 1 5 base", "a 2 5 kept");
    hudi.log("a 1 4 logged");

    expect("logged", "kept");
    assertThat(hive.rows("SELECT v FROM t WHERE ts = 5")).containsExactly("kept");
    assertThat(hive.rows("SELECT v FROM t WHERE ts = 4")).containsExactly("logged");
  }

  @Test
  public void aPendingCompactionChangesNothing() throws Exception {
    Hudi hudi = mergeOnRead();
    hudi.write("insert", "a 1 1 one", "a 2 1 two");
    hudi.log("a 1 2 uno");
    hudi.run("schedule-compaction");
    expect("uno", "two");
    hudi.log("a 2 2 dos");
    expect("uno", "dos");
  }

  @Test
  public void damageIsReported() throws Exception {
    Hudi hudi = mergeOnRead();
    hudi.write("insert", "a 1 1 one");
    hudi.log("a 1 2 uno");
    Path log = hudi.files("a", ".*\\.log\\..*").get(0);
    byte[] whole = Files.readAllBytes(log);
    Files.deleteIfExists(log.resolveSibling("." + log.getFileName() + ".crc"));

    Files.write(log, Arrays.copyOf(whole, whole.length - 1));
    hive.expectFailure("SELECT v FROM t", log.getFileName().toString(), "is cut short");
    Files.write(log, Arrays.copyOf(Arrays.copyOf(whole, whole.length - 8), whole.length));
    hive.expectFailure("SELECT v FROM t", "a committed block in it is damaged");
    Files.write(log, whole);
    Files.write(log, Arrays.copyOf(whole, 40), StandardOpenOption.APPEND);
    expect("uno");
    Files.delete(hudi.files("a", ".*\\.parquet").get(0));
    hive.expectFailure("SELECT v FROM t", ".parquet, which commit", "is gone");
  }
}
