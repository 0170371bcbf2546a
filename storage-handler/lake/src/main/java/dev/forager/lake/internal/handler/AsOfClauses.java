package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.SyntaxNodeKind;
import dev.forager.core.internal.InvalidTableException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.antlr.runtime.tree.Tree;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthorizer;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthzContext;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HivePrivilegeObject;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Refuses the FOR SYSTEM_VERSION and FOR SYSTEM_TIME clauses that Hive would pass over without a
 * word.
 */
final class AsOfClauses {
  private final HiveConf query;

  /**
   * By table, alias and whether a view has them, which is all that Hive's optimizer tells scans
   * apart by.
   */
  private final Map<List<?>, String> clauses = new HashMap<>();

  private final Set<String> viewsSeen = new HashSet<>();

  AsOfClauses(HiveConf query) {
    this.query = query;
  }

  void check() throws HiveException {
    check(StatementTrees.parse(query.getQueryString(), query), false);
  }

  private void check(Tree statement, boolean isView) throws HiveException {
    for (Tree node : StatementTrees.nodes(statement).collect(toList())) {
      if (SyntaxNodeKind.TOK_TABREF.isKindOf(node)
          || SyntaxNodeKind.TOK_DELETE_FROM.isKindOf(node)
          || SyntaxNodeKind.TOK_UPDATE_TABLE.isKindOf(node)) {
        checkReference(node, isView);
      }
    }
  }

  private void checkReference(Tree reference, boolean isInView) throws HiveException {
    ASTNode name = (ASTNode) reference.getChild(0);
    Table table = Hive.get(query).getTable(BaseSemanticAnalyzer.getUnescapedName(name), false);
    if (table == null) {
      return;
    }
    if (table.isView() && viewsSeen.add(table.getFullyQualifiedName())) {
      check(StatementTrees.parse(table.getViewExpandedText(), query), true);
    }
    String clause =
        StatementTrees.children(reference)
            .filter(AsOfClauses::isAsOf)
            .map(Tree::toStringTree)
            .collect(joining());
    if (!clause.isEmpty()) {
      refuseIfMasked(table);
    }
    // Hive reads the table that a MERGE changes under the table's own name.
    String alias =
        StatementTrees.children(reference)
            .filter(
                child ->
                    SyntaxNodeKind.Identifier.isKindOf(child) && StatementTrees.isRead(reference))
            .map(
                child ->
                    BaseSemanticAnalyzer.unescapeIdentifier(child.getText())
                        .toLowerCase(Locale.ROOT))
            .findFirst()
            .orElse(table.getTableName());
    String other =
        clauses.putIfAbsent(
            Arrays.asList(table.getFullyQualifiedName(), table.getMetaTable(), alias, isInView),
            clause);
    if (other != null && !other.equals(clause)) {
      throw new InvalidTableException(
          "Hive would take two versions of "
              + table.getTableName()
              + " for the same, since both are called "
              + alias
              + ": give one of them an alias, after its AS OF clause");
    }
  }

  private static boolean isAsOf(Tree node) {
    return SyntaxNodeKind.TOK_AS_OF_VERSION.isKindOf(node)
        || SyntaxNodeKind.TOK_AS_OF_TIME.isKindOf(node);
  }

  /** Hive leaves the clause out of the query by which it applies a mask. */
  private void refuseIfMasked(Table table) throws HiveException {
    HiveAuthorizer authorizer = SessionState.get().getAuthorizerV2();
    if (authorizer == null || !authorizer.needTransform()) {
      return;
    }
    List<String> columns = table.getCols().stream().map(FieldSchema::getName).collect(toList());
    List<HivePrivilegeObject> masked =
        authorizer.applyRowFilterAndColumnMasking(
            new HiveAuthzContext.Builder().build(),
            new ArrayList<>(
                Collections.singleton(
                    new HivePrivilegeObject(table.getDbName(), table.getTableName(), columns))));
    if (masked != null && !masked.isEmpty()) {
      throw new InvalidTableException(
          "Hive cannot read an earlier version of "
              + table.getTableName()
              + " through a mask or a row filter");
    }
  }
}
