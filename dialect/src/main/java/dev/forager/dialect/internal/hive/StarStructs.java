package dev.forager.dialect.internal.hive;

import static dev.forager.common.internal.hive.SyntaxNodeKind.DOT;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_ALLCOLREF;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_ALTERVIEW;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_CREATEVIEW;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_CREATE_MATERIALIZED_VIEW;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_FUNCTION;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_FUNCTIONSTAR;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_QUERY;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_SELECT;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_SELEXPR;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_TABLE_OR_COL;
import static dev.forager.dialect.internal.hive.SyntaxTrees.identifier;
import static dev.forager.dialect.internal.hive.SyntaxTrees.node;
import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.ClientLog;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.antlr.runtime.tree.Tree;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/**
 * Spells out {@code to_json(struct(*))} and {@code to_json(struct(t.*))} as a NAMED_STRUCT, since
 * STRUCT calls its fields {@code col1}, {@code col2} and so on.
 */
public final class StarStructs {
  private StarStructs() {}

  public static void spellOut(ASTNode statement, ResultNames names, HiveConf conf)
      throws SemanticException {
    for (ASTNode call :
        SyntaxTrees.find(statement, TOK_FUNCTION.type())
            .filter(function -> isCallOf("to_json", function) && function.getChildCount() == 2)
            .collect(toList())) {
      Optional<ASTNode> star = starOf((ASTNode) call.getChild(1));
      ASTNode query = (ASTNode) call.getAncestor(TOK_QUERY.type());
      if (star.isPresent() && isInView(call)) {
        ClientLog.warn(
            conf,
            "A view is stored as it is written, so to_json(struct(*)) gives the keys col1, col2 and so on there. Use named_struct");
      } else if (star.isPresent() && query != null) {
        ASTNode select = node(TOK_SELECT, node(TOK_SELEXPR, star.get()));
        call.setChild(1, namedStruct(names.of(Stream.of(select), query, true)));
      }
    }
  }

  private static boolean isCallOf(String function, Tree call) {
    return call.getChild(0).getText().equalsIgnoreCase(function);
  }

  private static Optional<ASTNode> starOf(ASTNode argument) {
    if (TOK_FUNCTIONSTAR.isKindOf(argument) && isCallOf("struct", argument)) {
      return Optional.of(node(TOK_ALLCOLREF));
    }
    return Optional.of(argument)
        .filter(call -> TOK_FUNCTION.isKindOf(call) && isCallOf("struct", call))
        .filter(call -> call.getChildCount() == 2 && TOK_ALLCOLREF.isKindOf(call.getChild(1)))
        .map(call -> SyntaxTrees.copy((ASTNode) call.getChild(1)));
  }

  private static boolean isInView(ASTNode call) {
    return Stream.of(TOK_CREATEVIEW, TOK_ALTERVIEW, TOK_CREATE_MATERIALIZED_VIEW)
        .anyMatch(kind -> call.hasAncestor(kind.type()));
  }

  private static ASTNode namedStruct(List<String> columns) {
    List<String> keys =
        ResultNames.distinct(columns.stream().map(StarStructs::unqualified).collect(toList()));
    ASTNode struct = node(TOK_FUNCTION, identifier("named_struct"));
    for (int i = 0; i < columns.size(); i++) {
      struct.addChild(SyntaxTrees.string(keys.get(i)));
      struct.addChild(reference(columns.get(i)));
    }
    return struct;
  }

  private static String unqualified(String column) {
    return column.substring(column.indexOf('.') + 1);
  }

  private static ASTNode reference(String column) {
    String[] parts = column.split("\\.", 2);
    ASTNode first = node(TOK_TABLE_OR_COL, identifier(parts[0]));
    return parts.length == 1 ? first : node(DOT, first, identifier(parts[1]));
  }
}
