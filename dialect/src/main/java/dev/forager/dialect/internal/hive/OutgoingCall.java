package dev.forager.dialect.internal.hive;

import static java.util.stream.Collectors.toList;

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
import java.util.regex.Pattern;
import org.apache.hadoop.hive.common.TableName;
import org.apache.hadoop.hive.metastore.HiveMetaHook;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.thrift.TException;

/**
 * Makes a call to the metastore with the owner's names in it, or has Forager's handler answer it.
 */
final class OutgoingCall {
  private static final Pattern STORING_PARTITIONS =
      Pattern.compile("(add|alter|rename)_?[pP]artition.*");

  /** Under their names in Hive 4 and in 3.1. These are how a user takes a Hudi table over. */
  private static final List<String> NAMING_CLASSES =
      Arrays.asList("SET_FILE_FORMAT", "ADDFILEFORMAT", "SET_SERDE", "ADDSERDE");

  private final LakeCalls calls;
  private final IMetaStoreClient client;

  OutgoingCall(LakeCalls calls, IMetaStoreClient client) {
    this.calls = calls;
    this.client = client;
  }

  Object make(Method method, Object[] arguments) throws ReflectiveOperationException, TException {
    String name = method.getName();
    List<Object> given = arguments == null ? Collections.emptyList() : Arrays.asList(arguments);
    if (name.equals("getSchema") || name.equals("getFields")) {
      Optional<List<FieldSchema>> columns = columns(given);
      if (columns.isPresent()) {
        return columns.get();
      }
    } else if (name.startsWith("alter_table")) {
      if (!prepareAlteration(given)) {
        return null;
      }
    } else if (name.equals("truncateTable")
        && HiveVersion.V4.isRunning()
        && given.get(0) instanceof TableName) {
      if (truncate((TableName) given.get(0), given.get(1))) {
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
      restorePartitions(given);
    }
    return method.invoke(client, arguments);
  }

  /** For JDBC's getColumns. The metastore would need the owner's SerDe to answer. */
  private Optional<List<FieldSchema>> columns(List<Object> given) throws TException {
    if (given.size() != 2) {
      return Optional.empty();
    }
    Table table = StoredEntries.fetch(client, (String) given.get(0), (String) given.get(1));
    calls.show(table, true);
    return Optional.of(table)
        .filter(shown -> ServedTable.isShown(shown) && calls.hookOf(shown).isPresent())
        .map(shown -> shown.getSd().getCols());
  }

  /**
   * Puts an entry in the place of a shown table. False if its handler has done all there was to do.
   */
  private boolean prepareAlteration(List<Object> given) throws TException {
    Optional<Table> shown = argument(given, Table.class).filter(ServedTable::isShown);
    if (!shown.isPresent()) {
      return true;
    }
    int position = given.indexOf(shown.get());
    Table altered = shown.get().deepCopy();
    EnvironmentContext context =
        argument(given, EnvironmentContext.class).orElseGet(EnvironmentContext::new);
    Optional<HiveMetaHook> hook = calls.hookOf(altered);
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
  private boolean truncate(TableName name, Object partitions) throws TException {
    Table table = StoredEntries.fetch(client, name.getDb(), name.getTable());
    calls.show(table, true);
    Optional<HiveMetaHook> hook = calls.hookOf(table);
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

  private void restorePartitions(List<Object> given) throws TException {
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
      calls
          .served(StoredEntries.fetch(client, name[0], name[1]))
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
