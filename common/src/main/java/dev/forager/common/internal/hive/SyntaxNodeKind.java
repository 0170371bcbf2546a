package dev.forager.common.internal.hive;

import org.antlr.runtime.tree.Tree;
import org.apache.hadoop.hive.ql.parse.HiveParser;

/**
 * The kinds of node in Hive's syntax trees. Their numbers differ between versions, and a compiler
 * would inline them.
 */
public enum SyntaxNodeKind {
  Identifier,
  StringLiteral,
  KW_EXTERNAL,
  KW_TRANSACTIONAL,
  TOK_ALTERTABLE,
  TOK_ALTERTABLE_EXCHANGEPARTITION,
  TOK_ALTERVIEW,
  TOK_ALTER_MATERIALIZED_VIEW,
  TOK_ANALYZE,
  TOK_CREATETABLE,
  TOK_CREATEVIEW,
  TOK_CREATE_MATERIALIZED_VIEW,
  TOK_DELETE_FROM,
  TOK_DESTINATION,
  TOK_EXPLAIN,
  TOK_FILEFORMAT_GENERIC,
  TOK_IFNOTEXISTS,
  TOK_IMPORT,
  TOK_INSERT_INTO,
  TOK_LIKETABLE,
  TOK_LOAD,
  TOK_MERGE,
  TOK_PREPARE,
  TOK_QUERY,
  TOK_STORAGEHANDLER,
  TOK_TAB,
  TOK_TABLEFILEFORMAT,
  TOK_TABLEPROPLIST,
  TOK_TABLESERIALIZER,
  TOK_TABNAME,
  TOK_TRUNCATETABLE,
  TOK_UPDATE_TABLE;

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
