package dev.forager.lake.internal.handler;

import dev.forager.common.internal.hive.SyntaxNodeKind;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.antlr.runtime.tree.Tree;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.ParseUtils;

/** Parses a statement again, for what Hive does not show a storage handler. */
final class StatementTrees {
  private StatementTrees() {}

  static Tree parse(String sql, HiveConf query) {
    try {
      return ParseUtils.parse(sql, new Context(query));
    } catch (ParseException e) {
      throw new IllegalStateException(e);
    }
  }

  static Stream<Tree> nodes(Tree root) {
    return Stream.concat(Stream.of(root), children(root).flatMap(StatementTrees::nodes));
  }

  /**
   * Whether the node names a table in a FROM clause, rather than the one that the statement
   * changes.
   */
  static boolean isRead(Tree reference) {
    boolean isMergeTarget =
        reference.getChildIndex() == 0
            && reference.getParent() != null
            && SyntaxNodeKind.TOK_MERGE.isKindOf(reference.getParent());
    return SyntaxNodeKind.TOK_TABREF.isKindOf(reference) && !isMergeTarget;
  }

  static Stream<Tree> children(Tree parent) {
    return IntStream.range(0, parent.getChildCount()).mapToObj(parent::getChild);
  }
}
