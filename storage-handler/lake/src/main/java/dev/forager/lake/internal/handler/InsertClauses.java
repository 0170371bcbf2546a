package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.SyntaxNodeKind;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.lake.internal.LakeDefinition;
import java.util.List;
import java.util.Locale;
import org.antlr.runtime.tree.Tree;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;

/** Refuses the INSERT clauses that Hive would get wrong, and does not show to a storage handler. */
final class InsertClauses {
  private InsertClauses() {}

  /** Takes the statement's sinks at one location. */
  static void check(HiveConf query, List<LakeDefinition> sinks) {
    String table = sinks.get(0).name();
    if (sinks.stream().anyMatch(sink -> !sink.name().equals(table))) {
      throw new InvalidTableException(
          "One statement cannot write to " + sinks.get(0).location() + " through two tables");
    }
    List<Tree> clauses =
        StatementTrees.nodes(StatementTrees.parse(query.getQueryString(), query))
            .filter(node -> writesTo(node, table))
            .collect(toList());
    // Hive would look for the partition in the metastore, find none, and overwrite.
    if (clauses.stream()
        .flatMap(StatementTrees::nodes)
        .anyMatch(node -> SyntaxNodeKind.TOK_IFNOTEXISTS.isKindOf(node))) {
      throw new InvalidTableException(
          "INSERT OVERWRITE ... IF NOT EXISTS is not supported on " + table);
    }
    if (sinks.size() > 1 && clauses.stream().map(Tree::getType).distinct().count() > 1) {
      throw new InvalidTableException("One statement cannot both append to and overwrite " + table);
    }
  }

  private static boolean writesTo(Tree node, String table) {
    if ((!SyntaxNodeKind.TOK_DESTINATION.isKindOf(node)
            && !SyntaxNodeKind.TOK_INSERT_INTO.isKindOf(node))
        || !SyntaxNodeKind.TOK_TAB.isKindOf(node.getChild(0))) {
      return false;
    }
    Tree name = node.getChild(0).getChild(0);
    String unqualified =
        BaseSemanticAnalyzer.unescapeIdentifier(name.getChild(name.getChildCount() - 1).getText());
    return table.endsWith("." + unqualified.toLowerCase(Locale.ROOT));
  }
}
