package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.LockComponentBuilder;
import org.apache.hadoop.hive.metastore.LockRequestBuilder;
import org.apache.hadoop.hive.metastore.api.DataOperationType;
import org.apache.hadoop.hive.metastore.api.ShowLocksRequest;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.catalog.TableIdentifier;
import org.apache.iceberg.types.Types;
import org.apache.thrift.TException;
import org.junit.AfterClass;
import org.junit.BeforeClass;
import org.junit.Rule;
import org.junit.Test;

/**
 * Iceberg's own HiveCatalog, in Spark, and Forager commit to one table at once, through a metastore
 * service.
 */
public class IcebergRacesCheck {
  private static final Schema SCHEMA =
      new Schema(Types.NestedField.optional(1, "n", Types.IntegerType.get()));
  private static final int STATEMENTS = 100;
  private static final int STATEMENTS_AN_INSERT = 5;
  private static final int LEAST_OTHER_COMMITS = 100;

  private static Spark spark;

  @Rule public final Hive hive = new Hive(Metastore.sharedServer());

  private final Metastore metastore = Metastore.shared();

  public IcebergRacesCheck() throws Exception {}

  @BeforeClass
  public static void startSpark() throws Exception {
    spark = Spark.withIcebergIn(Metastore.shared().address());
  }

  @AfterClass
  public static void stopSpark() throws IOException {
    spark.close();
  }

  private Table create(Map<String, String> properties) {
    return metastore
        .iceberg()
        .createTable(
            TableIdentifier.of(hive.database(), "t"),
            SCHEMA,
            PartitionSpec.unpartitioned(),
            "file:" + hive.folder("t"),
            properties);
  }

  @Test
  public void noCommitIsLostUnderLocks() throws Exception {
    race(create(Map.of()));
  }

  @Test
  public void noCommitIsLostUnderCompareAndSwap() throws Exception {
    race(create(Map.of("engine.hive.lock-enabled", "false")));
  }

  /**
   * Most of Forager's commits set a property, since an INSERT spends its time before the commit.
   */
  private void race(Table table) throws Exception {
    AtomicBoolean isOver = new AtomicBoolean();
    FutureTask<List<Integer>> other = new FutureTask<>(() -> appendUntil(isOver));
    new Thread(other).start();
    List<Integer> rows = new ArrayList<>();
    List<String> properties = new ArrayList<>();
    try {
      for (int n = 1; n <= STATEMENTS; n++) {
        if (n % STATEMENTS_AN_INSERT == 0) {
          hive.run("INSERT INTO t VALUES (" + -n + ")");
          rows.add(-n);
        } else {
          setPropertyUntilItLands("set." + n);
          properties.add("set." + n);
        }
      }
    } finally {
      isOver.set(true);
    }
    assertThat(other.get()).hasSizeGreaterThanOrEqualTo(LEAST_OTHER_COMMITS);
    rows.addAll(other.get());
    table.refresh();
    assertThat(table.properties()).containsKeys(properties.toArray(String[]::new));
    assertThat(hive.rows("SELECT n FROM t"))
        .containsExactlyInAnyOrderElementsOf(rows.stream().map(String::valueOf).toList());
  }

  private void setPropertyUntilItLands(String name) {
    while (true) {
      try {
        hive.run("ALTER TABLE t SET" + Hive.tableProperties(name, "true"));
        return;
      } catch (SQLException e) {
        assertThat(e.getMessage()).contains("so this one changed nothing");
      }
    }
  }

  private List<Integer> appendUntil(AtomicBoolean isOver) throws Exception {
    List<Integer> landed = new ArrayList<>();
    Random pauses = new Random(19);
    for (int n = 1; !isOver.get() || landed.size() < LEAST_OTHER_COMMITS; n++) {
      String answer = spark.answer("INSERT INTO " + hive.database() + ".t VALUES (" + n + ")");
      if (answer.startsWith("failed")) {
        assertThat(answer).contains("CommitFailedException");
      } else {
        landed.add(n);
      }
      Thread.sleep(pauses.nextInt(200));
    }
    return landed;
  }

  @Test
  public void aCommitWaitsForTheLockUnlessTheTableHasNone() throws Exception {
    Table table = create(Map.of());
    hive.set("iceberg.hive.lock-timeout-ms", "300");
    try (HiveMetaStoreClient client = metastore.client()) {
      long lock = lock(client);
      List<Path> files = hive.files("t");
      hive.expectFailure(
          "INSERT INTO t VALUES (1)", "another writer has held the metastore's lock");
      hive.expectFailure(
          "ALTER ICEBERG TABLE t ALTER COLUMN n SET DATA TYPE long",
          "another writer has held the metastore's lock");
      assertThat(hive.files("t")).isEqualTo(files);
      client.unlock(lock);

      hive.run(
          "INSERT INTO t VALUES (2)",
          "ALTER TABLE t SET" + Hive.tableProperties("engine.hive.lock-enabled", "false"));
      assertThat(client.showLocks(new ShowLocksRequest()).getLocks()).isEmpty();
      lock = lock(client);
      hive.run("INSERT INTO t VALUES (3)");
      client.unlock(lock);
    }
    table.refresh();
    assertThat(Iceberg.rows(table)).containsExactlyInAnyOrder("(2)", "(3)");
  }

  @Test
  public void aRequestThatFailsInTheQueueBlocksNobody() throws Exception {
    Table table = create(Map.of());
    Postgres.get()
        .execute(
            "ALTER TABLE \"HIVE_LOCKS\" ADD CONSTRAINT only_waiting CHECK (\"HL_LOCK_STATE\" = 'w') NOT VALID");
    try {
      hive.expectFailure("INSERT INTO t VALUES (1)", "Cannot lock " + hive.database() + ".t");
    } finally {
      Postgres.get().execute("ALTER TABLE \"HIVE_LOCKS\" DROP CONSTRAINT only_waiting");
    }

    try (HiveMetaStoreClient client = metastore.client()) {
      assertThat(client.showLocks(new ShowLocksRequest()).getLocks()).isEmpty();
    }
    hive.run("INSERT INTO t VALUES (2)");
    table.refresh();
    assertThat(Iceberg.rows(table)).containsExactly("(2)");
  }

  @Test
  public void aStatementDoesNotWaitForItsOwnLock() throws Exception {
    Table table = create(Map.of());
    Map<String, String> locking =
        Map.of(
            "hive.support.concurrency", "true",
            "hive.txn.manager", "org.apache.hadoop.hive.ql.lockmgr.DbTxnManager",
            "hive.txn.ext.locking.enabled", "true",
            "iceberg.hive.lock-timeout-ms", "2000");
    try (Connection session =
            Metastore.sharedServer().connect(System.getProperty("user.name"), locking);
        Statement statement = session.createStatement()) {
      String name = hive.database() + ".t";
      statement.execute("INSERT INTO " + name + " VALUES (1)");
      statement.execute("INSERT OVERWRITE TABLE " + name + " SELECT n + 1 FROM " + name);
      statement.execute("ALTER ICEBERG TABLE " + name + " ALTER COLUMN n SET DATA TYPE long");
      statement.execute("SET hive.txn.ext.locking.enabled=false");
      statement.execute("INSERT INTO " + name + " VALUES (5000000000)");
      assertThat(statement.executeQuery("SHOW LOCKS").next()).isFalse();
    }
    table.refresh();
    assertThat(Iceberg.rows(table)).containsExactlyInAnyOrder("(2)", "(5000000000)");
  }

  private long lock(HiveMetaStoreClient client) throws TException {
    return client
        .lock(
            new LockRequestBuilder("test")
                .setUser("test")
                .addLockComponent(
                    new LockComponentBuilder()
                        .setDbName(hive.database())
                        .setTableName("t")
                        .setExclusive()
                        .setOperationType(DataOperationType.NO_TXN)
                        .build())
                .build())
        .getLockid();
  }
}
