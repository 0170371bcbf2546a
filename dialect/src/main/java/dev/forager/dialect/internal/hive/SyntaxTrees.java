package dev.forager.dialect.internal.hive;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.parse.ASTNode;

/** Searches Hive's syntax trees and task graphs. */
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
