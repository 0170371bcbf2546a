package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Callable;
import org.junit.Rule;
import org.junit.Test;

/** Statements that read one table twice. */
public class SelfJoinIT {
  @Rule public final Hive hive = new Hive();

  @Test
  public void eachSideOfASortMergeJoinGetsItsOwnColumns() throws Exception {
    hive.create(
        "b",
        "(k INT, x STRING, y STRING) CLUSTERED BY (k) SORTED BY (k) INTO 2 BUCKETS STORED AS FORAGER_JSON");
    hive.run(
        "INSERT INTO b SELECT k, concat('x', k), concat('y', k) FROM (SELECT explode(array(1, 2, 3, 4, 5, 6)) k) keys",
        "SET hive.optimize.bucketmapjoin.sortedmerge=true",
        "SET hive.disable.unsafe.external.table.operations=false",
        "SET hive.auto.convert.join.noconditionaltask.size=1",
        "SET hive.auto.convert.sortmerge.join=true",
        "SET hive.optimize.shared.work=false");
    String join = "SELECT l.x, r.y FROM b l JOIN b r ON l.k = r.k";

    hive.expectEverywhere(join, "x1|y1", "x2|y2", "x3|y3", "x4|y4", "x5|y5", "x6|y6");

    assertThat(hive.rows("EXPLAIN " + join))
        .anyMatch(line -> line.contains("Merge Join Operator"))
        .noneMatch(line -> line.contains("Reducer"));
    hive.use(Engine.MR);
    assertThat(hive.rows("EXPLAIN " + join))
        .anyMatch(line -> line.contains("Sorted Merge Bucket Map Join Operator"));
  }

  @Test
  public void aCommitBetweenTwoScansIsSeenByNeither() throws Exception {
    SameRows tables = new SameRows(hive);
    hive.run("SET hive.optimize.shared.work=false", "SET hive.auto.convert.join=false");
    int rows = SameRows.ROWS;
    for (Engine engine : List.of(Engine.TEZ, Engine.MR)) {
      hive.use(engine);
      String id = engine.name();
      expectOneState("hudi", rows, () -> tables.hudi.write("insert", ". " + id + " 1 late"));
      expectOneState("paimon", rows, () -> tables.paimon.write(Paimon.row(id, 1L, "late")));
      rows++;
    }
  }

  @Test
  public void bothSidesOfAMapJoinOnMapReduceSeeOneState() throws Exception {
    SameRows tables = new SameRows(hive);
    hive.use(Engine.MR);
    hive.run("SET hive.auto.convert.join=true");
    expectEveryRowToMeetItself("hudi", () -> tables.hudi.write("insert", ". new 1 late"));
    expectEveryRowToMeetItself("paimon", () -> tables.paimon.write(Paimon.row("new", 1L, "late")));
  }

  /** Hive reads the small side, with no plan, before it plans the job that reads the other. */
  private void expectEveryRowToMeetItself(String table, Callable<?> commit) throws Exception {
    String join =
        "SELECT count(l.id), count(r.id) FROM %1$s l LEFT JOIN %1$s r ON l.id = r.id"
            .formatted(table);
    assertThat(hive.rows("EXPLAIN " + join)).anyMatch(line -> line.contains("HashTable Sink"));
    WatchedFileSystem.beforeOpening(".parquet", commit);

    assertThat(hive.rows(join)).containsExactly("%1$d|%1$d".formatted(SameRows.ROWS));
    assertThat(hive.rows(join)).containsExactly("%1$d|%1$d".formatted(SameRows.ROWS + 1));
  }

  /** MapReduce plans the second scan only after the first has run. */
  private void expectOneState(String table, int rows, Callable<?> commit) throws Exception {
    WatchedFileSystem.beforeOpening(".parquet", commit);
    assertThat(
            hive.rows(
                "SELECT count(id) FROM %1$s UNION ALL SELECT count(v) FROM %1$s".formatted(table)))
        .containsExactly(Integer.toString(rows), Integer.toString(rows));
    assertThat(hive.rows("SELECT id FROM " + table)).hasSize(rows + 1);
  }
}
