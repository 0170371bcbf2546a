package dev.forager.common.internal.hive;

import org.antlr.runtime.tree.Tree;
import org.apache.hadoop.hive.ql.parse.HiveParser;

/**
 * The kinds of node in Hive's syntax trees. Their numbers differ between versions, and a compiler
 * would inline them.
 */
public enum SyntaxNodeKind {
  DOT,
  Identifier,
  StringLiteral,
  KW_EXTERNAL,
  KW_TRANSACTIONAL,
  TOK_ALLCOLREF,
  TOK_ALTERTABLE,
  TOK_ALTERTABLE_EXCHANGEPARTITION,
  TOK_ALTERVIEW,
  TOK_ALTER_MATERIALIZED_VIEW,
  TOK_ANALYZE,
  TOK_AS_OF_TIME,
  TOK_AS_OF_VERSION,
  TOK_CLUSTERBY,
  TOK_CREATETABLE,
  TOK_CREATEVIEW,
  TOK_CREATE_MATERIALIZED_VIEW,
  TOK_CTE,
  TOK_DELETE_FROM,
  TOK_DESCTABLE,
  TOK_DESTINATION,
  TOK_DIR,
  TOK_EXPLAIN,
  TOK_EXPORT,
  TOK_FILEFORMAT_GENERIC,
  TOK_FROM,
  TOK_FUNCTION,
  TOK_FUNCTIONSTAR,
  TOK_IFNOTEXISTS,
  TOK_IMPORT,
  TOK_INSERT,
  TOK_INSERT_INTO,
  TOK_LIKETABLE,
  TOK_LOAD,
  TOK_MERGE,
  TOK_ORDERBY,
  TOK_PREPARE,
  TOK_QUERY,
  TOK_REPL_DUMP,
  TOK_REPL_LOAD,
  TOK_SELECT,
  TOK_SELEXPR,
  TOK_SERDENAME,
  TOK_SHOW_CREATETABLE,
  TOK_SHOW_TBLPROPERTIES,
  TOK_SORTBY,
  TOK_STORAGEHANDLER,
  TOK_TAB,
  TOK_TABLEFILEFORMAT,
  TOK_TABLEPROPLIST,
  TOK_TABLESERIALIZER,
  TOK_TABLE_OR_COL,
  TOK_TABNAME,
  TOK_TABREF,
  TOK_TMP_FILE,
  TOK_TRUNCATETABLE,
  TOK_UPDATE_TABLE,
  TOK_WINDOWSPEC;

  private final int type =
      HiveReflection.constant(HiveParser.class, name()).orElse(Integer.MIN_VALUE);

  /** No node has the type of a kind that this version lacks. */
  public int type() {
    return type;
  }

  public boolean isKindOf(Tree node) {
    return node.getType() == type;
  }
}
