package dev.forager.dialect.internal.hive;

import dev.forager.common.internal.hive.SyntaxNodeKind;
import dev.forager.core.internal.sql.TokenizedSql;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.antlr.runtime.CommonToken;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.parse.ASTNode;

/** Searches and builds Hive's syntax trees, and searches its task graphs. */
public final class SyntaxTrees {
  private SyntaxTrees() {}

  static Stream<ASTNode> children(ASTNode node) {
    return IntStream.range(0, node.getChildCount()).mapToObj(i -> (ASTNode) node.getChild(i));
  }

  /** The nodes of a type, at or below the given one. */
  public static Stream<ASTNode> find(ASTNode root, int type) {
    return Stream.concat(
        Stream.of(root).filter(node -> node.getType() == type),
        children(root).flatMap(child -> find(child, type)));
  }

  static ASTNode node(SyntaxNodeKind kind, ASTNode... children) {
    ASTNode node = leaf(kind, kind == SyntaxNodeKind.DOT ? "." : kind.name());
    Stream.of(children).forEach(node::addChild);
    return node;
  }

  static ASTNode identifier(String name) {
    return leaf(SyntaxNodeKind.Identifier, name);
  }

  static ASTNode string(String text) {
    return leaf(SyntaxNodeKind.StringLiteral, TokenizedSql.quoteString(text));
  }

  private static ASTNode leaf(SyntaxNodeKind kind, String text) {
    return new ASTNode(new CommonToken(kind.type(), text));
  }

  /** Hive's own copy would share the tokens, which an analyzer changes. */
  static ASTNode copy(ASTNode original) {
    ASTNode copy = new ASTNode(new CommonToken(original.getToken()));
    copy.setTokenStartIndex(original.getTokenStartIndex());
    copy.setTokenStopIndex(original.getTokenStopIndex());
    children(original).map(SyntaxTrees::copy).forEach(copy::addChild);
    return copy;
  }

  /** The tasks and all that follow them, each once. */
  static Set<Task<?>> all(List<Task<?>> roots) {
    Set<Task<?>> found = new LinkedHashSet<>();
    Deque<Task<?>> waiting = new ArrayDeque<>(roots);
    while (!waiting.isEmpty()) {
      Task<?> task = waiting.pop();
      if (found.add(task) && task.getDependentTasks() != null) {
        waiting.addAll(task.getDependentTasks());
      }
    }
    return found;
  }
}
