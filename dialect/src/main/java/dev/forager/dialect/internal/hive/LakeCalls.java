package dev.forager.dialect.internal.hive;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.HiveReflection;
import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.common.internal.hive.StoredEntries;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.hive.common.TableName;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.HiveMetaHook;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.WriteEntity;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.HiveUtils;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.thrift.TException;

/**
 * Translates the calls that a statement, or a session between statements, makes to the metastore.
 * What comes back has Forager's classes, and what goes in has its owner's again.
 */
public final class LakeCalls {
  private static final ThreadLocal<LakeCalls> OF_STATEMENT = new ThreadLocal<>();
  private static final Pattern STORING_PARTITIONS =
      Pattern.compile("(add|alter|rename)_?[pP]artition.*");

  /** Under their names in Hive 4 and in 3.1. These are how a user takes a Hudi table over. */
  private static final List<String> NAMING_CLASSES =
      Arrays.asList("SET_FILE_FORMAT", "ADDFILEFORMAT", "SET_SERDE", "ADDSERDE");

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

  Object call(IMetaStoreClient client, Method method, Object[] arguments)
      throws ReflectiveOperationException, TException {
    String name = method.getName();
    List<Object> given = arguments == null ? Collections.emptyList() : Arrays.asList(arguments);
    if (name.equals("getSchema") || name.equals("getFields")) {
      Optional<List<FieldSchema>> columns = columns(client, given);
      if (columns.isPresent()) {
        return columns.get();
      }
    } else if (name.startsWith("alter_table")) {
      if (!prepareAlteration(client, given)) {
        return null;
      }
    } else if (name.equals("truncateTable")
        && HiveVersion.V4.isRunning()
        && given.get(0) instanceof TableName) {
      if (truncate(client, (TableName) given.get(0), given.get(1))) {
        return null;
      }
    } else if (name.equals("createTable")) {
      new MetastoreObjects(
              table ->
                  Optional.ofNullable(table.getParameters())
                      .ifPresent(all -> all.remove(ServedTable.MARK)),
              (owner, storage) -> {})
          .visit(given);
    } else if (STORING_PARTITIONS.matcher(name).matches() && !namesClasses(given)) {
      restorePartitions(client, given);
    }
    return method.invoke(client, arguments);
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

  private Optional<ServedTable> served(Table stored) {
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

  /** For JDBC's getColumns. The metastore would need the owner's SerDe to answer. */
  private Optional<List<FieldSchema>> columns(IMetaStoreClient client, List<Object> given)
      throws TException {
    if (given.size() != 2) {
      return Optional.empty();
    }
    Table table = StoredEntries.fetch(client, (String) given.get(0), (String) given.get(1));
    show(table, true);
    return Optional.of(table)
        .filter(shown -> ServedTable.isShown(shown) && hookOf(shown).isPresent())
        .map(shown -> shown.getSd().getCols());
  }

  /**
   * Puts an entry in the place of a shown table. False if its handler has done all there was to do.
   */
  private boolean prepareAlteration(IMetaStoreClient client, List<Object> given) throws TException {
    Optional<Table> shown = argument(given, Table.class).filter(ServedTable::isShown);
    if (!shown.isPresent()) {
      return true;
    }
    int position = given.indexOf(shown.get());
    Table altered = shown.get().deepCopy();
    EnvironmentContext context =
        argument(given, EnvironmentContext.class).orElseGet(EnvironmentContext::new);
    Optional<HiveMetaHook> hook = hookOf(altered);
    if (hook.isPresent()) {
      hook.get().preAlterTable(altered, context);
      if (context.isSetProperties()
          && Boolean.parseBoolean(context.getProperties().get(HiveMetaHook.SKIP_METASTORE_ALTER))) {
        return false;
      }
    }
    // In every overload, the table's present database and name come just before it.
    Table stored =
        StoredEntries.fetch(
            client, (String) given.get(position - 2), (String) given.get(position - 1));
    altered.getParameters().remove(ServedTable.MARK);
    if (!namesClasses(given)) {
      LakeFormat.ofOthers(stored)
          .ifPresent(format -> new ServedTable(stored, format).restore(altered));
    }
    given.set(position, altered);
    return true;
  }

  /**
   * False for a table that is not Forager's. The metastore would rewrite the entry, which can undo
   * a commit.
   */
  private boolean truncate(IMetaStoreClient client, TableName name, Object partitions)
      throws TException {
    Table table = StoredEntries.fetch(client, name.getDb(), name.getTable());
    show(table, true);
    Optional<HiveMetaHook> hook = hookOf(table);
    if (hook.isPresent()) {
      hook.get()
          .preTruncateTable(
              table,
              new EnvironmentContext(),
              partitions == null
                  ? null
                  : ((List<?>) partitions).stream().map(String.class::cast).collect(toList()));
    }
    return hook.isPresent();
  }

  private void restorePartitions(IMetaStoreClient client, List<Object> given) throws TException {
    Map<String, List<StorageDescriptor>> byTable = new HashMap<>();
    new MetastoreObjects(
            table -> {},
            (owner, storage) -> {
              if (LakeFormat.HUDI.classes.input.equals(storage.getInputFormat())) {
                byTable.computeIfAbsent(owner, table -> new ArrayList<>()).add(storage);
              }
            })
        .visit(given);
    for (Map.Entry<String, List<StorageDescriptor>> table : byTable.entrySet()) {
      String[] name = table.getKey().split("\\.", 2);
      served(StoredEntries.fetch(client, name[0], name[1]))
          .ifPresent(served -> table.getValue().forEach(served::restoreStorage));
    }
  }

  private static boolean namesClasses(List<Object> given) {
    return argument(given, EnvironmentContext.class)
        .map(EnvironmentContext::getProperties)
        .filter(
            context ->
                NAMING_CLASSES.contains(context.get(HiveMetaHook.ALTER_TABLE_OPERATION_TYPE)))
        .isPresent();
  }

  private static <T> Optional<T> argument(List<Object> given, Class<T> type) {
    return given.stream().filter(type::isInstance).map(type::cast).findFirst();
  }
}
