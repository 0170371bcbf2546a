package dev.forager.dialect.internal.hive;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.SyntaxNodeKind;
import dev.forager.dialect.internal.sql.ForagerClasses;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/** Refuses the statements that change a Hudi table's files without asking its OutputFormat. */
public final class HudiGuard {
  private static final Map<Integer, String> STATEMENTS = new HashMap<>();

  /** These change only the first table that they name. */
  private static final Map<Integer, String> CHANGING_ROWS = new HashMap<>();

  static {
    CHANGING_ROWS.put(SyntaxNodeKind.TOK_DELETE_FROM.type(), "DELETE");
    CHANGING_ROWS.put(SyntaxNodeKind.TOK_UPDATE_TABLE.type(), "UPDATE");
    CHANGING_ROWS.put(SyntaxNodeKind.TOK_MERGE.type(), "MERGE");
    STATEMENTS.put(SyntaxNodeKind.TOK_LOAD.type(), "LOAD DATA");
    STATEMENTS.put(SyntaxNodeKind.TOK_TRUNCATETABLE.type(), "TRUNCATE");
    STATEMENTS.put(SyntaxNodeKind.TOK_IMPORT.type(), "IMPORT");
    STATEMENTS.putAll(CHANGING_ROWS);
    STATEMENTS.put(SyntaxNodeKind.TOK_ALTERTABLE_EXCHANGEPARTITION.type(), "EXCHANGE PARTITION");
  }

  private HudiGuard() {}

  public static void check(ASTNode statement, Hive hive) throws HiveException {
    int type =
        SyntaxNodeKind.TOK_ALTERTABLE.isKindOf(statement)
            ? statement.getChild(1).getType()
            : statement.getType();
    if (!STATEMENTS.containsKey(type)) {
      return;
    }
    for (ASTNode name :
        SyntaxTrees.find(statement, SyntaxNodeKind.TOK_TABNAME.type())
            .limit(CHANGING_ROWS.containsKey(type) ? 1 : Long.MAX_VALUE)
            .collect(toList())) {
      Table table = hive.getTable(BaseSemanticAnalyzer.getUnescapedName(name), false);
      if (table != null && ForagerClasses.HUDI_INPUT.equals(table.getSd().getInputFormat())) {
        throw new SemanticException(
            STATEMENTS.get(type)
                + " is refused on "
                + table.getTableName()
                + ": Hudi tables are read-only in Hive");
      }
    }
  }
}
