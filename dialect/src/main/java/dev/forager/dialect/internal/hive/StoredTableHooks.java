package dev.forager.dialect.internal.hive;

import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.HiveMetaHook;
import org.apache.hadoop.hive.metastore.HiveMetaHookLoader;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.metadata.Hive;

/**
 * Hive's client loads the handler that an entry names whenever it fetches, alters or drops it. For
 * a served table that handler may be absent, and {@link LakeCalls} has asked Forager's already.
 */
final class StoredTableHooks implements HiveMetaHookLoader {
  private final HiveMetaHookLoader hives;
  private final Hive hive;

  StoredTableHooks(HiveMetaHookLoader hives, Hive hive) {
    this.hives = hives;
    this.hive = hive;
  }

  @Override
  public HiveMetaHook getHook(Table table) throws MetaException {
    LakeCalls calls = LakeCalls.current(hive);
    boolean isStored = table != null && table.getCreateTime() != 0;
    Optional<LakeFormat> format = isStored ? calls.lakes().formatOf(table) : Optional.empty();
    if (!format.isPresent()) {
      return hives == null ? null : hives.getHook(table);
    }
    return format.get().handler == null ? null : new Purging(calls.hookOf(format.get()));
  }

  /**
   * A table that Forager created is still its to purge after another engine has taken its handler
   * off.
   */
  private static final class Purging implements HiveMetaHook {
    private final HiveMetaHook foragers;

    Purging(HiveMetaHook foragers) {
      this.foragers = foragers;
    }

    @Override
    public void commitDropTable(Table table, boolean deleteData) throws MetaException {
      foragers.commitDropTable(table, deleteData);
    }

    /** The metastore would delete the table's folder. */
    @Override
    public void preTruncateTable(Table table, EnvironmentContext context, List<String> partitions)
        throws MetaException {
      throw new MetaException(
          "Forager cannot truncate "
              + table.getTableName()
              + " on this version of Hive: use DELETE");
    }

    @Override
    public void preAlterTable(Table table, EnvironmentContext context) {}

    @Override
    public void preCreateTable(Table table) {}

    @Override
    public void rollbackCreateTable(Table table) {}

    @Override
    public void commitCreateTable(Table table) {}

    @Override
    public void preDropTable(Table table) {}

    @Override
    public void rollbackDropTable(Table table) {}
  }
}
