package dev.forager.dialect.internal.hive;

import static java.util.stream.Collectors.toList;

import dev.forager.dialect.internal.Formats;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/** Refuses the statements that change a Hudi table's files without asking its OutputFormat. */
final class HudiGuard {
  private static final Map<Integer, String> STATEMENTS = new HashMap<>();

  static {
    STATEMENTS.put(HiveParser.TOK_LOAD, "LOAD DATA");
    STATEMENTS.put(HiveParser.TOK_TRUNCATETABLE, "TRUNCATE");
    STATEMENTS.put(HiveParser.TOK_IMPORT, "IMPORT");
    STATEMENTS.put(HiveParser.TOK_ALTERTABLE_EXCHANGEPARTITION, "EXCHANGE PARTITION");
  }

  private HudiGuard() {}

  static void check(ASTNode statement, Hive hive) throws HiveException {
    int type =
        statement.getType() == HiveParser.TOK_ALTERTABLE
            ? statement.getChild(1).getType()
            : statement.getType();
    if (!STATEMENTS.containsKey(type)) {
      return;
    }
    for (ASTNode name : Trees.find(statement, HiveParser.TOK_TABNAME).collect(toList())) {
      Table table = hive.getTable(BaseSemanticAnalyzer.getUnescapedName(name), false);
      if (table != null && Formats.HUDI_INPUT.equals(table.getSd().getInputFormat())) {
        throw new SemanticException(
            STATEMENTS.get(type)
                + " is refused on "
                + table.getTableName()
                + ": Hudi tables are read-only in Hive");
      }
    }
  }
}
