package dev.forager.itests;

import static dev.forager.itests.Paimon.STORED_BY;
import static dev.forager.itests.Paimon.row;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

/** The tasks write the buckets of a Paimon table, and the server only where they cannot. */
public class PaimonShuffleIT {
  @Rule public final Hive hive = new Hive();

  @Before
  public void createNumbersForThreeWriters() throws Exception {
    Numbers.create(hive);
    hive.set("mapreduce.job.reduces", "3");
  }

  private Paimon create(String table, String columns, String... options) throws Exception {
    Paimon paimon = new Paimon(hive.folder(table), columns, options);
    hive.run(
        "CREATE EXTERNAL TABLE "
            + table
            + STORED_BY
            + " LOCATION "
            + Hive.quote(WatchedFileSystem.uri(hive.folder(table))));
    return paimon;
  }

  /**
   * Whether any data file was created in its bucket, rather than moved there from a task's folder.
   */
  private boolean serverWritesFilesFor(String sql) throws SQLException {
    WatchedFileSystem.takeCreations();
    hive.run(sql);
    List<String> data =
        WatchedFileSystem.takeCreations().stream().filter(file -> file.contains("/data-")).toList();
    assertThat(data).as(sql).isNotEmpty();
    return data.stream().anyMatch(file -> !file.contains("/.hive-staging"));
  }

  @Test
  public void tasksUpsertDeleteAndOverwriteEachKindOfBucket() throws Exception {
    List<List<String>> kinds =
        List.of(
            List.of("bucket", "3", "num-sorted-run.compaction-trigger", "2"),
            List.of("dynamic-bucket.target-row-num", "7"),
            List.of("bucket", "3", "bucket-key", "k", "deletion-vectors.enabled", "true"));
    for (int kind = 0; kind < kinds.size(); kind++) {
      hive.use(List.of(Engine.TEZ, Engine.MR, Engine.TEZ_ROWS).get(kind));
      String t = "t" + kind;
      Paimon paimon =
          create(
              t,
              "v STRING, k INT, p STRING",
              Stream.concat(
                      Stream.of("primary-key", "k,p", "partition", "p"), kinds.get(kind).stream())
                  .toArray(String[]::new));
      for (String sql :
          List.of(
              "INSERT INTO %s SELECT 'old', n, concat('a:', n %% 2) FROM numbers",
              "INSERT INTO %s SELECT 'new', n, concat('a:', n %% 2) FROM numbers WHERE n >= 30",
              "DELETE FROM %s WHERE k %% 10 = 0",
              "INSERT OVERWRITE TABLE %s PARTITION (p='a:1') SELECT 'only', n FROM numbers WHERE n < 4")) {
        assertThat(serverWritesFilesFor(sql.formatted(t))).as(sql.formatted(t)).isFalse();
      }
      assertThat(paimon.rows())
          .containsExactlyInAnyOrderElementsOf(
              Stream.concat(
                      IntStream.range(0, 60)
                          .filter(k -> k % 2 == 0 && k % 10 != 0)
                          .mapToObj(k -> (k < 30 ? "old|" : "new|") + k + "|a:0"),
                      IntStream.range(0, 4).mapToObj(k -> "only|" + k + "|a:1"))
                  .toList());
      assertThat(paimon.commits()).isEqualTo(4);
      assertThat(hive.hiddenFiles(t)).isEmpty();
    }
  }

  @Test
  public void everyTypeComesThroughTheShuffle() throws Exception {
    String keys =
        "a BOOLEAN, b TINYINT, c BIGINT, d DECIMAL(20,2), e DATE, f TIMESTAMP, g VARCHAR(5), h CHAR(3), i BINARY";
    String others =
        "j TIMESTAMP WITH LOCAL TIME ZONE, k ARRAY<STRUCT<x:INT>>, l MAP<STRING,DOUBLE>, m DECIMAL(5,2)";
    hive.createTable("typed", keys + ", " + others);
    hive.write(
        "typed/a",
        "{'a':true,'b':1,'c':2,'d':3.25,'e':'1500-03-01','f':'1500-03-01 01:02:03.5','g':'é','h':'x','i':'AAE=','j':'1969-12-31T23:59:58.5Z','k':[{'x':1},null],'l':{'y':null},'m':1.5}",
        "{'a':false,'b':-1,'c':-2,'d':0,'e':'2024-02-29','f':'2024-03-31 02:30:00','g':'','h':'xyz','i':''}");
    hive.create(
        "t",
        "(" + keys + ", " + others + ")" + STORED_BY,
        "primary-key",
        "a,b,c,d,e,f,g,h,i",
        "bucket",
        "5");
    String insert = "INSERT INTO t SELECT * FROM typed";
    assertThat(hive.rows("EXPLAIN " + insert)).anyMatch(line -> line.contains("paimon_bucket("));
    hive.run(insert);
    assertThat(hive.rows("SELECT * FROM t"))
        .containsExactlyInAnyOrderElementsOf(hive.rows("SELECT * FROM typed"));
  }

  @Test
  public void theServerWritesRowsThatComeInOrderOrAreNotShuffled() throws Exception {
    Paimon paimon = create("t", "k INT, n INT", "primary-key", "k", "bucket", "2");
    assertThat(serverWritesFilesFor("INSERT INTO t SELECT n % 2, n FROM numbers ORDER BY n DESC"))
        .isTrue();
    assertThat(serverWritesFilesFor("INSERT INTO t VALUES (2, 1), (2, 3), (2, 2)")).isTrue();
    hive.set("hive.exec.dynamic.partition.mode", "strict");
    assertThat(serverWritesFilesFor("INSERT INTO t SELECT n, 0 FROM numbers WHERE n % 30 = 29"))
        .isTrue();
    assertThat(paimon.rows()).containsExactlyInAnyOrder("0|0", "1|1", "2|2", "29|0", "59|0");
  }

  @Test
  public void theServerWritesAgainWhatAnotherWriterOvertook() throws Exception {
    for (String moment : List.of("data-", "manifest-")) {
      String t = "t_" + moment.replace("-", "");
      Paimon paimon =
          create(t, "k INT, v STRING", "primary-key", "k", "dynamic-bucket.target-row-num", "1");
      WatchedFileSystem.beforeCreating(
          moment, () -> paimon.write(row(2, "theirs"), row(3, "theirs")));
      assertThat(
              serverWritesFilesFor(
                  "INSERT INTO " + t + " SELECT n, 'ours' FROM numbers WHERE n IN (1, 2)"))
          .isTrue();
      assertThat(paimon.rows()).containsExactlyInAnyOrder("1|ours", "2|ours", "3|theirs");
    }
  }
}
