package dev.forager.dialect.internal.hive;

import dev.forager.common.internal.hive.HiveReflection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.HiveMetaHook;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.WriteEntity;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.HiveUtils;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Translates the calls that a statement, or a session between statements, makes to the metastore.
 * What comes back has Forager's classes. See {@link OutgoingCall} for what goes in.
 */
public final class LakeCalls {
  private static final ThreadLocal<LakeCalls> OF_STATEMENT = new ThreadLocal<>();

  private final LakeCalls outer = OF_STATEMENT.get();
  private final ServedLakes lakes;
  private Optional<ServedTable> lastFetched = Optional.empty();

  private LakeCalls(HiveConf conf) {
    lakes = new ServedLakes(conf);
  }

  /** Lasts while the thread compiles the statement, or while it runs it. */
  public static LakeCalls begin(HiveConf statement) {
    OF_STATEMENT.set(new LakeCalls(statement));
    return OF_STATEMENT.get();
  }

  public void end() {
    if (outer == null) {
      OF_STATEMENT.remove();
    } else {
      OF_STATEMENT.set(outer);
    }
  }

  static LakeCalls current(Hive hive) {
    return OF_STATEMENT.get() != null
        ? OF_STATEMENT.get()
        : new LakeCalls(SessionState.get() == null ? hive.getConf() : SessionState.get().getConf());
  }

  public ServedLakes lakes() {
    return lakes;
  }

  /**
   * Lets a DESCRIBE or a SHOW of the table that was last fetched give the names that are stored.
   */
  public void showStoredNames(List<Task<?>> tasks) {
    lastFetched.ifPresent(
        table -> ResultTask.follow(tasks.get(0), (lines, hive) -> table.withStoredNames(lines)));
  }

  /** Hive's client is not wrapped on the threads that run tasks side by side. */
  public void keepOnOneThread(Set<WriteEntity> outputs) {
    if (outputs.stream()
        .map(WriteEntity::getTable)
        .anyMatch(table -> table != null && ServedTable.isShown(table.getTTable()))) {
      lakes.conf().setBoolean("hive.exec.parallel", false);
    }
  }

  /** Only a single table gets its format's columns, since that takes a look at its files. */
  void show(Object fetched, boolean isSingle) {
    new MetastoreObjects(
            table -> {
              if (showClasses(table) && isSingle) {
                hookOf(table)
                    .ifPresent(
                        hook -> HiveReflection.callAlone(hook, "postGetTable", Table.class, table));
              }
            },
            (owner, storage) -> {
              if (lakes.servesPartition(storage)) {
                ServedTable.showStorage(storage, LakeFormat.HUDI);
              }
            })
        .visit(fetched);
  }

  private boolean showClasses(Table table) {
    Optional<ServedTable> served = served(table);
    if (served.isPresent()) {
      served.get().show(table, lakes.conf());
      lastFetched = served;
      if (this == OF_STATEMENT.get()) {
        // Other engines write the table without telling Hive's statistics.
        lakes.conf().setBoolean("hive.compute.query.using.stats", false);
      }
    }
    return served.isPresent();
  }

  Optional<ServedTable> served(Table stored) {
    return lakes.formatOf(stored).map(format -> new ServedTable(stored, format));
  }

  Optional<HiveMetaHook> hookOf(Table shown) {
    return Stream.of(LakeFormat.values())
        .filter(format -> format.handles(shown))
        .findFirst()
        .map(this::hookOf);
  }

  HiveMetaHook hookOf(LakeFormat format) {
    try {
      return HiveUtils.getStorageHandler(lakes.conf(), format.handler).getMetaHook();
    } catch (HiveException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }
}
