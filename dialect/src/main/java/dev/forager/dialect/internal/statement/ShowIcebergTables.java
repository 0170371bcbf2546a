package dev.forager.dialect.internal.statement;

import static java.util.stream.Collectors.toList;

import dev.forager.dialect.internal.hive.DdlDescription;
import dev.forager.dialect.internal.hive.LakeFormat;
import dev.forager.dialect.internal.hive.ResultTask;
import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.parse.ASTNode;

/** {@code SHOW ICEBERG TABLES}: Hive's list of tables, without the others. */
final class ShowIcebergTables extends IcebergStatement {
  ShowIcebergTables(String standIn) {
    super(standIn, false);
  }

  @Override
  public void afterAnalysis(ASTNode tree, List<Task<?>> tasks, HiveConf conf) {
    Task<?> task = tasks.get(0);
    DdlDescription.of(task, "getShowTblsDesc", "getTypeFilter")
        .ifPresent(
            show ->
                ResultTask.follow(
                    task,
                    (names, hive) ->
                        hive.getMSC().getTableObjectsByName(show.text("getDbName"), names).stream()
                            .filter(LakeFormat::isIceberg)
                            .map(Table::getTableName)
                            .sorted()
                            .collect(toList())));
  }
}
