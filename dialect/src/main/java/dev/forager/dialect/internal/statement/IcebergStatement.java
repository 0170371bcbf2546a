package dev.forager.dialect.internal.statement;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.common.internal.hive.SyntaxNodeKind;
import dev.forager.core.internal.property.Settings;
import dev.forager.dialect.internal.hive.LakeFormat;
import dev.forager.dialect.internal.hive.SyntaxTrees;
import java.util.Optional;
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

/** A statement whose table, if it names one, must be an Iceberg table. */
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
    if (!LakeFormat.isIceberg(table.getTTable())) {
      throw new SemanticException(
          table.getTableName() + " is no Iceberg table of Forager's or of another engine's");
    }
    if (changesColumns() && !LakeFormat.ICEBERG.handles(table.getTTable())) {
      throw new SemanticException(
          table.getTableName()
              + " is another engine's table, which takes forager-iceberg.jar and a "
              + Settings.DIALECT_LAKES
              + " other than none");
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
}
