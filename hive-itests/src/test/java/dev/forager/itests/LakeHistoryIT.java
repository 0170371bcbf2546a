package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;

/** Earlier states of Paimon and Iceberg tables, and their upkeep. */
@RunWith(Parameterized.class)
public class LakeHistoryIT {
  @Rule public final Hive hive = new Hive();

  @Parameter public WritableLake format;

  private List<List<String>> snapshots;

  @Parameters(name = "{0}")
  public static List<WritableLake> formats() {
    return List.of(WritableLake.values());
  }

  private String metadata(String name) {
    return hive.database() + ".t." + name;
  }

  @Before
  public void commitThreeTimes() throws SQLException {
    hive.set("hive.local.time.zone", "Asia/Kathmandu");
    format.createKeyed(hive, "t", "v STRING");
    hive.run(
        "INSERT INTO t VALUES (1, 'old', 'a'), (2, 'two', 'b')",
        "UPDATE t SET v = 'new' WHERE id = 1",
        "INSERT INTO t VALUES (3, 'three', 'b')");
    snapshots =
        hive.values(
            "SELECT snapshot_id, regexp_replace(CAST(committed_at AS STRING), ' Asia.*', ''), is_current FROM "
                + metadata("snapshots"));
  }

  private String version(int index) {
    return "t FOR SYSTEM_VERSION AS OF " + snapshots.get(index).get(0);
  }

  private String time(int index) {
    return Hive.quote(snapshots.get(index).get(1));
  }

  @Test
  public void thePlannerIsToldTheFormatsRowCount() throws Exception {
    hive.run(
        "INSERT OVERWRITE TABLE t SELECT * FROM t",
        "ALTER TABLE t SET TBLPROPERTIES ('numRows'='1000')");
    assertThat(hive.rows("EXPLAIN SELECT max(v) FROM t"))
        .anyMatch(line -> line.contains("TableScan") && line.contains("rows=3 "));
  }

  @Test
  public void earlierStatesAreReadAloneAndTogether() throws Exception {
    assertThat(snapshots).extracting(row -> row.get(2)).containsExactly("false", "false", "true");
    hive.expectEverywhere("SELECT v FROM " + version(0), "old", "two");
    hive.expectEverywhere("SELECT v FROM t FOR SYSTEM_TIME AS OF " + time(1), "new", "two");
    String join = "SELECT a.v, b.v FROM " + version(0) + " a JOIN t b ON a.id = b.id";
    hive.use(Engine.TEZ);
    assertThat(hive.rows(join)).containsExactlyInAnyOrder("old|new", "two|two");
    assertThat(hive.rows("SELECT v FROM t EXCEPT SELECT v FROM " + version(1) + " earlier"))
        .containsExactly("three");
    assertThat(
            hive.rows(
                "SELECT count(*) FROM " + version(0) + " earlier UNION ALL SELECT count(*) FROM t"))
        .containsExactlyInAnyOrder("2", "3");
    assertThat(hive.rows("SELECT count(*) FROM t JOIN " + metadata("snapshots") + " s"))
        .containsExactly("9");
    hive.run(
        "CREATE VIEW first_state AS SELECT * FROM " + version(0),
        "CREATE VIEW latest AS SELECT * FROM t");
    assertThat(hive.rows("SELECT count(*) FROM first_state UNION ALL SELECT count(*) FROM t"))
        .containsExactlyInAnyOrder("2", "3");
    for (String ambiguous :
        List.of(
            "SELECT v FROM t EXCEPT SELECT v FROM " + version(1),
            "SELECT v FROM latest EXCEPT SELECT v FROM first_state",
            "DELETE FROM t WHERE id NOT IN (SELECT id FROM " + version(0) + ")")) {
      hive.expectFailure(ambiguous, "give one of them an alias");
    }
    hive.use(Engine.MR);
    assertThat(hive.rows(join)).containsExactlyInAnyOrder("old|new", "two|two");
    hive.set("hive.auto.convert.join", "false");
    hive.expectFailure(join, "cannot read two versions");
    hive.use(Engine.FETCH);
    hive.expectFailure("SELECT * FROM t FOR SYSTEM_VERSION AS OF 77", "77");
    hive.expectFailure("SELECT * FROM t FOR SYSTEM_TIME AS OF '2001-01-01 00:00:00'", "snapshot");
    hive.expectFailure("SELECT * FROM " + metadata("nothing"), "snapshots, files and partitions");
    for (String change :
        List.of(
            "DELETE FROM %s",
            "TRUNCATE TABLE %s",
            "DROP TABLE %s",
            "UPDATE %s SET content = ''",
            "ALTER TABLE %s RENAME TO u")) {
      hive.expectFailure(change.formatted(metadata("files")), "can only be read");
    }
    hive.expectFailure("EXPLAIN ANALYZE DELETE FROM t WHERE id = 1", "use EXPLAIN");
    assertThat(hive.rows("SELECT count(*) FROM t")).containsExactly("3");
  }

  @Test
  public void aTableIsRolledBackCompactedAndExpired() throws Exception {
    hive.run("ALTER TABLE t EXECUTE ROLLBACK(" + time(1) + ")");
    assertThat(format.rows(hive, "t")).containsExactlyInAnyOrder("1|new|a", "2|two|b");
    hive.run(
        "ALTER TABLE t EXECUTE ROLLBACK(" + snapshots.get(0).get(0) + ")",
        "INSERT INTO t VALUES (4, 'four', 'b')");
    assertThat(
            hive.rows(
                "SELECT `partition`, record_count, file_count FROM " + metadata("partitions")))
        .containsExactly("part=a|1|1", "part=b|2|2");

    List<String> smallFiles = hive.rows("SELECT file_path FROM " + metadata("files"));
    hive.run(
        "INSERT OVERWRITE TABLE t SELECT * FROM t",
        "ALTER TABLE t EXECUTE EXPIRE_SNAPSHOTS RETAIN LAST 1");

    assertThat(hive.rows("SELECT is_current FROM " + metadata("snapshots")))
        .containsExactly("true");
    List<String> compacted = hive.rows("SELECT file_path FROM " + metadata("files"));
    assertThat(compacted).hasSize(2);
    assertThat(hive.files("t"))
        .map(file -> "file:" + file)
        .containsAll(compacted)
        .doesNotContainAnyElementsOf(smallFiles);
    hive.run(
        "INSERT INTO t VALUES (5, 'five', 'a')",
        "ALTER TABLE t EXECUTE EXPIRE_SNAPSHOTS('2999-01-01 00:00:00')");
    assertThat(hive.rows("SELECT is_current FROM " + metadata("snapshots")))
        .containsExactly("true");
    assertThat(hive.rows("SELECT v FROM t"))
        .containsExactlyInAnyOrder("old", "two", "four", "five");
    hive.expectFailure("ALTER TABLE t EXECUTE ROLLBACK(77)", "has no snapshot");
    hive.expectFailure(
        "ALTER TABLE t EXECUTE FAST-FORWARD 'a'", "Forager has ROLLBACK and EXPIRE_SNAPSHOTS");
    hive.expectFailure("ALTER TABLE t COMPACT 'major'", "INSERT OVERWRITE");
  }
}
