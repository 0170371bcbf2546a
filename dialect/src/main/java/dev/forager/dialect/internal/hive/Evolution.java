package dev.forager.dialect.internal.hive;

import dev.forager.dialect.internal.sql.Carrier;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.HiveMetaHook;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;

/**
 * An ALTER ICEBERG TABLE. The storage handler's meta hook does the work, and finds the clauses in
 * its context.
 */
final class Evolution {
  private static final String PREFIX = "forager.iceberg.alter.";

  private final Alter carrier;
  private final List<String> clauses;

  private Evolution(Alter carrier, List<String> clauses) {
    this.carrier = carrier;
    this.clauses = clauses;
  }

  static Optional<Evolution> carriedBy(Task<?> task) {
    return Alter.of(task)
        .flatMap(
            alter ->
                alter.carried(Carrier.SET_DATA_TYPE).map(clauses -> new Evolution(alter, clauses)));
  }

  Task<?> replacing(Task<?> hives) {
    return new DialectTask(hives) {
      private static final long serialVersionUID = 1L;

      @Override
      void run() throws HiveException {
        getHive().alterTable(carrier.table(), getHive().getTable(carrier.table()), context(), true);
      }
    };
  }

  List<String> explain(Hive hive) throws HiveException, MetaException {
    Table table = hive.getTable(carrier.table());
    EnvironmentContext context = context();
    context.putToProperties(PREFIX + "explain", "");
    table.getStorageHandler().getMetaHook().preAlterTable(table.getTTable(), context);
    String changes = context.getProperties().get(PREFIX + "explain");
    return Collections.singletonList(changes.isEmpty() ? "no change" : changes);
  }

  private EnvironmentContext context() {
    EnvironmentContext context = new EnvironmentContext();
    context.putToProperties(HiveMetaHook.ALTER_TABLE_OPERATION_TYPE, carrier.kind.name());
    context.putToProperties(PREFIX + "column", clauses.get(0));
    context.putToProperties(PREFIX + "type", clauses.get(1));
    context.putToProperties(PREFIX + "rename.fields", clauses.get(2));
    return context;
  }
}
