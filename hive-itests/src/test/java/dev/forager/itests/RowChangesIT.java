package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;

/** DELETE, UPDATE, MERGE and TRUNCATE. */
public class RowChangesIT {
  private static final String MERGE =
      "MERGE INTO t USING (SELECT %s) s ON t.id = s.id WHEN MATCHED THEN UPDATE SET v = s.v WHEN NOT MATCHED THEN INSERT VALUES (s.id, s.v, 'new')";

  @Rule
  public final Hive hive = new Hive(Server.PLAIN, Map.of("tez.am.task.max.failed.attempts", "2"));

  @Test
  public void eachStatementIsOneCommitOnEveryEngine() throws Exception {
    for (WritableLake format : WritableLake.values()) {
      String t = format.name().toLowerCase(Locale.ROOT) + "_t";
      format.createKeyed(hive, t, "v STRING");
      hive.run(
          "INSERT INTO "
              + t
              + " VALUES (1, 'one', 'a'), (2, 'two', 'a'), (3, 'three', 'b'), (4, NULL, 'b')");
      hive.use(Engine.TEZ);
      hive.run("DELETE FROM " + t + " WHERE id = 2");
      hive.use(Engine.TEZ_ROWS);
      hive.run("UPDATE " + t + " SET v = concat(v, '!'), part = 'c' WHERE v LIKE 't%'");
      hive.use(Engine.MR);
      hive.run(
          MERGE
              .formatted("inline(array(struct(1, 'first'), struct(5, 'five'))) AS (id, v)")
              .replaceAll("\\bt\\b", t));
      hive.use(Engine.TEZ);

      assertThat(hive.rows("SELECT * FROM " + t))
          .containsExactlyInAnyOrder("1|first|a", "3|three!|c", "4|null|b", "5|five|new")
          .containsExactlyInAnyOrderElementsOf(format.rows(hive, t));
      assertThat(
              hive.rows(
                  "SELECT count(*) FROM "
                      + hive.database()
                      + "."
                      + t
                      + ".snapshots WHERE operation != 'compact'"))
          .containsExactly("4");
      hive.expectFailure(
          MERGE
              .formatted("inline(array(struct(1, 'x'), struct(1, 'y'))) AS (id, v)")
              .replaceAll("\\bt\\b", t),
          "Cardinality Violation");
      assertThat(hive.hiddenFiles(t)).isEmpty();

      hive.run("TRUNCATE TABLE " + t + " PARTITION (part='b')");
      assertThat(format.rows(hive, t))
          .containsExactlyInAnyOrder("1|first|a", "3|three!|c", "5|five|new");
      hive.run("TRUNCATE TABLE " + t);
      assertThat(format.rows(hive, t)).isEmpty();
    }
  }

  private void createWatched(String storedBy, String... properties) throws SQLException {
    hive.run(
        "CREATE TABLE t (id INT, v INT, part STRING)"
            + storedBy
            + " LOCATION "
            + Hive.quote(WatchedFileSystem.uri(hive.folder("t")))
            + Hive.tableProperties(properties),
        "INSERT INTO t VALUES (1, 0, 'a')");
  }

  private static void beforeIcebergsCommit(Hive other, String sql) {
    WatchedFileSystem.beforeCreating(
        "0000",
        () -> {
          other.run(sql);
          return null;
        });
  }

  @Test
  public void anIcebergChangeFailsIfAConflictingCommitOvertakesIt() throws Exception {
    createWatched(Iceberg.STORED_BY);
    try (Hive other = hive.join(Server.DIALECT, System.getProperty("user.name"))) {
      beforeIcebergsCommit(other, "UPDATE t SET v = v + 1");
      hive.expectFailure("UPDATE t SET v = v + 100", "so it changed nothing");
      beforeIcebergsCommit(other, "INSERT INTO t VALUES (2, 2, 'a')");
      hive.expectFailure(MERGE.formatted("2 AS id, 100 AS v"), "so it changed nothing");
      beforeIcebergsCommit(other, "UPDATE t SET v = 20 WHERE id = 2");
      hive.expectFailure("DELETE FROM t WHERE id = 2", "so it changed nothing");
      beforeIcebergsCommit(other, "INSERT OVERWRITE TABLE t SELECT * FROM t");
      hive.expectFailure("UPDATE t SET v = v + 100", "so it changed nothing");
      beforeIcebergsCommit(other, "INSERT INTO t VALUES (3, 3, 'a')");
      hive.run("UPDATE t SET v = v + 10 WHERE id = 1");
    }

    assertThat(hive.rows("SELECT id, v FROM t")).containsExactlyInAnyOrder("1|11", "2|20", "3|3");
  }

  @Test
  public void aPaimonChangeFailsIfAnotherWriterOvertakesIt() throws Exception {
    createWatched(Paimon.STORED_BY, "primary-key", "id", "bucket", "1");
    List<String> changes =
        List.of(
            "UPDATE t SET v = v + 100",
            "DELETE FROM t WHERE v < 5",
            "INSERT OVERWRITE TABLE t SELECT * FROM t");
    for (String change : changes) {
      int v = changes.indexOf(change) + 1;
      WatchedFileSystem.beforeOpening(
          ".parquet", () -> Paimon.at(hive.folder("t")).write(Paimon.row(1, v, "a")));

      hive.expectFailure(change, "so it changed nothing");

      assertThat(hive.rows("SELECT v FROM t")).containsExactly(Integer.toString(v));
    }
  }

  @Test
  public void aTaskThatFailsOnceChangesEachRowOnce() throws Exception {
    hive.run("CREATE TEMPORARY FUNCTION fails_once AS '" + FailsOnce.class.getName() + "'");
    for (WritableLake format : WritableLake.values()) {
      String t = format.name().toLowerCase(Locale.ROOT) + "_t";
      format.createKeyed(hive, t, "v INT");
      hive.run("INSERT INTO " + t + " VALUES (1, 1, 'a'), (2, 2, 'a'), (3, 3, 'b')");
      hive.use(Engine.TEZ_ROWS);
      int failuresBefore = FailsOnce.FAILURES.get();

      hive.run(
          "UPDATE " + t + " SET v = fails_once(v) + 10 WHERE id < 3",
          "DELETE FROM " + t + " WHERE fails_once(id) = 2",
          "MERGE INTO "
              + t
              + " t USING (SELECT inline(array(struct(3), struct(4))) AS (id)) s ON t.id = s.id"
              + " WHEN MATCHED THEN UPDATE SET v = fails_once(t.v) + 100 WHEN NOT MATCHED THEN INSERT VALUES (s.id, fails_once(s.id), 'b')",
          "INSERT OVERWRITE TABLE "
              + t
              + " SELECT id, fails_once(v) + 1000, part FROM "
              + t
              + " WHERE part = 'b'",
          "CREATE TABLE copied" + format.storedBy + " AS SELECT fails_once(v) AS v FROM " + t);

      assertThat(FailsOnce.FAILURES.get() - failuresBefore).isGreaterThanOrEqualTo(5);
      assertThat(format.rows(hive, t)).containsExactlyInAnyOrder("1|11|a", "3|1103|b", "4|1004|b");
      assertThat(hive.rows("SELECT v FROM copied")).containsExactlyInAnyOrder("11", "1103", "1004");
      hive.run("DROP TABLE copied");
    }
  }

  @Test
  public void aPaimonTableWithoutAKeyLosesOnlyWholePartitions() throws Exception {
    hive.create("t", "(id INT) PARTITIONED BY (a STRING, b INT)" + Paimon.STORED_BY);
    hive.run(
        "INSERT INTO t VALUES (1, 'x', 1), (2, 'x', 1), (3, 'x', 2), (4, 'y', 1), (5, NULL, 1), (6, 'z', 1)");

    hive.expectFailure("DELETE FROM t WHERE id IN (1, 3)", "can lose only whole partitions");
    hive.expectFailure("UPDATE t SET id = 0", "UPDATE needs a primary key");
    hive.run("DELETE FROM t WHERE a IS NULL OR id = 4", "TRUNCATE TABLE t PARTITION (a='x')");

    assertThat(hive.rows("SELECT id FROM t")).containsExactly("6");
    hive.run("DELETE FROM t");
    assertThat(Paimon.at(hive.folder("t")).rows()).isEmpty();
  }

  @Test
  public void whatPaimonWouldIgnoreIsRefused() throws Exception {
    WritableLake.PAIMON.createKeyed(hive, "t", "v INT", "sequence.field", "v");
    WritableLake.PAIMON.createKeyed(hive, "partial", "v INT", "merge-engine", "partial-update");
    WritableLake.PAIMON.createKeyed(hive, "ignoring", "v INT", "ignore-delete", "true");
    hive.run(
        "INSERT INTO t VALUES (1, 5, 'a'), (1, 4, 'a'), (2, 5, 'a')",
        "UPDATE t SET v = 6 WHERE id = 2");

    hive.expectFailure("UPDATE t SET v = v - 1", "would go back in its sequence.field");
    hive.expectFailure("DELETE FROM partial WHERE id = 1", "needs the merge-engine deduplicate");
    hive.expectFailure("DELETE FROM ignoring WHERE id = 1", "ignore-delete");
    Paimon.at(hive.folder("ignoring")).table().createBranch("other");
    Paimon.at(hive.folder("ignoring"))
        .storeOption("ignore-delete", "false")
        .storeOption("scan.fallback-branch", "other");
    hive.expectFailure(
        "DELETE FROM ignoring WHERE id = 1", "some of its rows lie in another branch");
    assertThat(hive.rows("SELECT id, v FROM t")).containsExactlyInAnyOrder("1|5", "2|6");
  }

  @Test
  public void aDeleteOfWholeIcebergFilesLeavesNoDeleteFile() throws Exception {
    WritableLake.ICEBERG.createKeyed(hive, "t", "v INT");
    hive.run(
        "INSERT INTO t VALUES (1, 1, 'a'), (2, 2, 'a'), (3, 3, 'b')",
        "DELETE FROM t WHERE part = 'a'");

    assertThat(hive.rows("SELECT content, `partition` FROM " + hive.database() + ".t.files"))
        .containsExactly("data|part=b");
  }
}
