package dev.forager.dialect.internal.statement;

import dev.forager.common.internal.hive.EvolutionContext;
import dev.forager.common.internal.hive.SyntaxNodeKind;
import dev.forager.dialect.internal.hive.AlterDescription;
import dev.forager.dialect.internal.hive.DialectTask;
import dev.forager.dialect.internal.hive.PositionalCheck;
import dev.forager.dialect.internal.hive.ResultTask;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.HiveMetaHook;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.plan.ExplainWork;
import org.apache.thrift.TException;

/**
 * An {@code ALTER ICEBERG TABLE} that changes, adds, renames or drops columns. The storage
 * handler's meta hook does the work.
 */
final class AlterIcebergColumn extends IcebergStatement {
  private final Map<String, String> clauses;

  /** Takes the clauses by their names in {@link EvolutionContext}. */
  AlterIcebergColumn(String table, boolean ifExists, Map<String, String> clauses) {
    super("ALTER TABLE " + table + " " + CHANGE_NO_COLUMN, ifExists);
    this.clauses = clauses;
  }

  @Override
  public void afterAnalysis(ASTNode tree, List<Task<?>> tasks, HiveConf conf) {
    Task<?> task = tasks.get(0);
    if (SyntaxNodeKind.TOK_EXPLAIN.isKindOf(tree) && tree.getChildCount() == 1) {
      ((ExplainWork) task.getWork())
          .getRootTasks().stream()
              .findFirst()
              .flatMap(AlterDescription::of)
              .ifPresent(
                  standIn ->
                      ResultTask.follow(task, (plan, hive) -> explain(standIn.table(), hive)));
    }
    AlterDescription.of(task).ifPresent(standIn -> tasks.set(0, inPlaceOf(task, standIn.table())));
  }

  private Task<?> inPlaceOf(Task<?> hives, String table) {
    return new DialectTask(hives) {
      private static final long serialVersionUID = 1L;

      @Override
      protected void run() throws HiveException, TException {
        PositionalCheck.liftFor(
            getHive(),
            metastore -> getHive().alterTable(table, getHive().getTable(table), clauses(), true));
      }
    };
  }

  private List<String> explain(String name, Hive hive) throws HiveException, MetaException {
    Table table = hive.getTable(name);
    EnvironmentContext context = clauses();
    context.putToProperties(EvolutionContext.EXPLAIN, "");
    table.getStorageHandler().getMetaHook().preAlterTable(table.getTTable(), context);
    String changes = context.getProperties().get(EvolutionContext.EXPLAIN);
    return Collections.singletonList(changes.isEmpty() ? "no change" : changes);
  }

  private EnvironmentContext clauses() {
    EnvironmentContext context = new EnvironmentContext();
    context.putToProperties(HiveMetaHook.ALTER_TABLE_OPERATION_TYPE, "RENAME_COLUMN");
    clauses.forEach(context::putToProperties);
    return context;
  }
}
