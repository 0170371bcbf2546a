package dev.forager.lake.internal.handler;

import dev.forager.common.internal.hive.SyntaxNodeKind;
import dev.forager.lake.internal.LakeDefinition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.antlr.runtime.tree.Tree;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.plan.DynamicPartitionCtx;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;

/**
 * Asks Hive to shuffle the rows of a write by the table's {@link LakeTable#shuffleKey}. If Hive
 * does so, each row reaches its writer with the key as one more column.
 */
final class WriteShuffle {
  private WriteShuffle() {}

  static Optional<DynamicPartitionCtx> of(
      LakeTable table, LakeDefinition definition, HiveConf query) throws SemanticException {
    Optional<Function<List<ExprNodeDesc>, ExprNodeDesc>> key = table.shuffleKey();
    if (!key.isPresent()
        || PendingInserts.of(query).hasRivalClauses(definition.location())
        || givesRowsInOrder(query)) {
      return Optional.empty();
    }
    DynamicPartitionCtx shuffle =
        new DynamicPartitionCtx(
            new LinkedHashMap<>(), table.nullPartitionName(), Integer.MAX_VALUE);
    shuffle.getCustomSortExpressions().add(key.get());
    return Optional.of(shuffle);
  }

  /** The order decides between rows with one key, and a shuffle would lose it. */
  private static boolean givesRowsInOrder(HiveConf query) {
    Tree statement = StatementTrees.parse(query.getQueryString(), query);
    return !has(statement, SyntaxNodeKind.TOK_TABREF, SyntaxNodeKind.TOK_DELETE_FROM)
        || has(
            statement,
            SyntaxNodeKind.TOK_ORDERBY,
            SyntaxNodeKind.TOK_SORTBY,
            SyntaxNodeKind.TOK_CLUSTERBY);
  }

  private static boolean has(Tree statement, SyntaxNodeKind... kinds) {
    return StatementTrees.nodes(statement)
        .filter(node -> !node.hasAncestor(SyntaxNodeKind.TOK_WINDOWSPEC.type()))
        .anyMatch(node -> Stream.of(kinds).anyMatch(kind -> kind.isKindOf(node)));
  }
}
