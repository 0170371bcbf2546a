package dev.forager.dialect.internal.statement;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.common.internal.hive.SyntaxNodeKind;
import dev.forager.dialect.internal.hive.SyntaxTrees;
import dev.forager.dialect.internal.sql.ForagerClasses;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.ErrorMsg;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.HiveUtils;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.ParseUtils;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.session.SessionState;

/** A statement whose table, if it names one, must be an Iceberg table of Forager's. */
class IcebergStatement extends VendorStatement {
  private final boolean ifExists;

  IcebergStatement(String standIn, boolean ifExists) {
    super(standIn);
    this.ifExists = ifExists;
  }

  /** The tree does nothing if IF EXISTS finds no table. */
  @Override
  public final ASTNode beforeAnalysis(ASTNode tree, Hive hive) throws HiveException {
    if (!HiveVersion.V4.isRunning()) {
      throw new SemanticException("The statements on ICEBERG tables need Hive 4");
    }
    Optional<ASTNode> node = SyntaxTrees.find(tree, SyntaxNodeKind.TOK_TABNAME.type()).findFirst();
    if (!node.isPresent()) {
      return tree;
    }
    String name = BaseSemanticAnalyzer.getUnescapedName(node.get());
    org.apache.hadoop.hive.ql.metadata.Table table = hive.getTable(name, false);
    if (table == null && ifExists) {
      return SyntaxNodeKind.TOK_EXPLAIN.isKindOf(tree) ? tree : nothing(hive);
    }
    if (table == null) {
      throw new SemanticException(ErrorMsg.INVALID_TABLE.getMsg(name));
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

  static boolean isIceberg(Table table) {
    return ForagerClasses.ICEBERG_HANDLER.equals(table.getParameters().get("storage_handler"));
  }
}
