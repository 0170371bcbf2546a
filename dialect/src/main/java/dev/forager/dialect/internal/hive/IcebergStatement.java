package dev.forager.dialect.internal.hive;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.common.internal.hive.Syntax;
import dev.forager.dialect.internal.Formats;
import dev.forager.dialect.internal.sql.IcebergStatements;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.ErrorMsg;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.HiveUtils;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.ParseUtils;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.plan.ExplainWork;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.thrift.TException;

/** What is left to do for a statement that {@link IcebergStatements} has translated. */
final class IcebergStatement {

  private final ASTNode tree;
  private final String text;

  IcebergStatement(ASTNode tree, String text) {
    this.tree = tree;
    this.text = text;
  }

  /** The tree to compile, which does nothing if IF EXISTS finds no table. */
  ASTNode checked(Hive hive) throws HiveException {
    if (!HiveVersion.V4.isRunning()) {
      throw new SemanticException("The statements on ICEBERG tables need Hive 4");
    }

    Optional<ASTNode> name = Trees.find(tree, Syntax.TOK_TABNAME.type()).findFirst();
    if (!name.isPresent()) {
      return tree;
    }
    Table table = hive.getTable(BaseSemanticAnalyzer.getUnescapedName(name.get()), false);
    if (table == null && IcebergStatements.saysIfExists(text)) {
      return Syntax.TOK_EXPLAIN.isKindOf(tree) ? tree : nothing(hive);
    }
    if (table == null) {
      throw new SemanticException(
          ErrorMsg.INVALID_TABLE.getMsg(BaseSemanticAnalyzer.getUnescapedName(name.get())));
    }
    if (!isIceberg(table.getTTable())) {
      throw new SemanticException(table.getTableName() + " is no Iceberg table of Forager's");
    }
    return tree;
  }

  private static ASTNode nothing(Hive hive) throws SemanticException {
    try {
      return ParseUtils.parse(
          "USE "
              + HiveUtils.unparseIdentifier(
                  SessionState.get().getCurrentDatabase(), hive.getConf()),
          new Context(hive.getConf()));
    } catch (ParseException e) {
      throw new SemanticException(e);
    }
  }

  private static boolean isIceberg(org.apache.hadoop.hive.metastore.api.Table table) {
    return Formats.ICEBERG_HANDLER.equals(table.getParameters().get("storage_handler"));
  }

  Task<?> complete(Task<?> task) {
    Ddl.of(task, "getShowTblsDesc", "getTypeFilter")
        .ifPresent(
            show ->
                ResultTask.follow(
                    task, (names, hive) -> onlyIceberg(show.text("getDbName"), names, hive)));
    boolean isPlainExplain = Syntax.TOK_EXPLAIN.isKindOf(tree) && tree.getChildCount() == 1;
    if (isPlainExplain) {
      ((ExplainWork) task.getWork())
          .getRootTasks().stream()
              .findFirst()
              .flatMap(Evolution::carriedBy)
              .ifPresent(
                  evolution -> ResultTask.follow(task, (plan, hive) -> evolution.explain(hive)));
    }
    return Evolution.carriedBy(task)
        .<Task<?>>map(evolution -> evolution.replacing(task))
        .orElse(task);
  }

  private static List<String> onlyIceberg(String database, List<String> names, Hive hive)
      throws TException {
    return hive.getMSC().getTableObjectsByName(database, names).stream()
        .filter(IcebergStatement::isIceberg)
        .map(table -> table.getTableName())
        .sorted()
        .collect(toList());
  }
}
