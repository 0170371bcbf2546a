package dev.forager.iceberg.internal.catalog;

import dev.forager.common.internal.hive.StoredEntries;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.lake.internal.FailureMessages;
import dev.forager.lake.internal.MetastoreLock;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.StatsSetupConst;
import org.apache.hadoop.hive.common.TableName;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.InvalidOperationException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.iceberg.exceptions.CommitFailedException;
import org.apache.thrift.TException;

/**
 * Makes a table's entry point at new metadata, if nobody else has changed the pointer since it was
 * read. Spark and Trino by default compare the pointer under a lock, and then store theirs
 * unconditionally. Without the lock they have the metastore compare it. This is safe against both.
 */
public final class PointerSwap {
  private static final String LOST_RACE = "The table has been modified";

  /** What Hive 4.0.1 answers on a Derby database that its own script has created. */
  private static final String CANNOT_COMPARE = "Comparisons between 'CLOB";

  /** A metastore takes 20 seconds to give that answer. */
  private static final Set<String> METASTORES_THAT_CANNOT_COMPARE = ConcurrentHashMap.newKeySet();

  /** The metastore's answer did not say whether the pointer was stored. */
  static final class UnclearOutcome extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnclearOutcome(Exception cause) {
      super(cause);
    }

    /** A client that lost the answer asks again, and then loses the race to its own first try. */
    boolean isLostRace() {
      return FailureMessages.describe(this).contains(LOST_RACE);
    }
  }

  private final TableName name;
  private final String expected;
  private final Consumer<Table> changes;
  private final Configuration conf;

  /** The changes give the entry its new pointer, and all else that goes with it. */
  PointerSwap(TableName name, String expected, Consumer<Table> changes, Configuration conf) {
    this.name = name;
    this.expected = expected;
    this.changes = changes;
    this.conf = conf;
  }

  public static void expect(String pointer, EnvironmentContext context) {
    context.putToProperties("expected_parameter_key", MetastoreEntry.POINTER);
    context.putToProperties("expected_parameter_value", pointer);
  }

  static CommitFailedException lostRace(TableName name) {
    return new CommitFailedException(
        "Another statement changed %s at the same time, so this one changed nothing: run it again",
        name.getNotEmptyDbTable());
  }

  void run(boolean othersMayLock) throws IOException {
    if (othersMayLock) {
      new MetastoreLock(name, conf).holdAgainstOtherEngines(this::compareAndStore);
    } else {
      compareAndStore();
    }
  }

  private void compareAndStore() throws IOException {
    String metastore =
        conf.get("hive.metastore.uris") + " " + conf.get("javax.jdo.option.ConnectionURL");
    if (!METASTORES_THAT_CANNOT_COMPARE.contains(metastore)) {
      try {
        EnvironmentContext context = new EnvironmentContext();
        expect(expected, context);
        store(context);
        return;
      } catch (UnclearOutcome e) {
        if (!FailureMessages.describe(e).contains(CANNOT_COMPARE)) {
          throw e;
        }
        METASTORES_THAT_CANNOT_COMPARE.add(metastore);
      }
    }
    // There, no engine can commit without the table's lock. But Forager's statements may share it.
    TableName amongForagers =
        TableName.fromString(name.getTable() + " (Forager's commits)", null, name.getDb());
    new MetastoreLock(amongForagers, conf).hold(() -> store(new EnvironmentContext()));
  }

  private void store(EnvironmentContext context) {
    Table entry = MetastoreEntry.fetch(name, conf);
    if (!expected.equals(entry.getParameters().get(MetastoreEntry.POINTER))) {
      throw lostRace(name);
    }
    changes.accept(entry);
    context.putToProperties(StatsSetupConst.DO_NOT_UPDATE_STATS, StatsSetupConst.TRUE);
    try {
      // Of the client's many overloads, this one calls no meta hook.
      StoredEntries.client(conf)
          .alter_table(entry.getCatName(), name.getDb(), name.getTable(), entry, context);
    } catch (InvalidOperationException refused) {
      throw new InvalidTableException(FailureMessages.describe(refused));
    } catch (TException | RuntimeException e) {
      throw new UnclearOutcome(e);
    }
  }
}
