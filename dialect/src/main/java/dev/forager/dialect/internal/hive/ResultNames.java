package dev.forager.dialect.internal.hive;

import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_CTE;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_DESTINATION;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_DIR;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_FROM;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_INSERT;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_QUERY;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_TMP_FILE;
import static dev.forager.dialect.internal.hive.SyntaxTrees.children;
import static dev.forager.dialect.internal.hive.SyntaxTrees.node;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.antlr.runtime.tree.Tree;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.QueryState;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.CalcitePlanner;
import org.apache.hadoop.hive.ql.parse.ExplainConfiguration;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.ParseUtils;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/**
 * The names of a query's columns. Only Hive's analyzer can expand a star, and no hook sees its
 * result, so a copy of the query is analyzed beforehand.
 */
public final class ResultNames {
  private static final String OPTIMIZER = "hive.cbo.enable";

  private final HiveConf conf;
  private final String statement;

  public ResultNames(HiveConf conf, String statement) {
    this.conf = conf;
    this.statement = statement;
  }

  /**
   * Takes SELECT and the clauses after it, to be applied to the FROM of the given query. A name is
   * {@code qualified} as {@code table.column}.
   */
  List<String> of(Stream<ASTNode> clauses, ASTNode query, boolean qualified)
      throws SemanticException {
    ASTNode insert = node(TOK_INSERT, node(TOK_DESTINATION, node(TOK_DIR, node(TOK_TMP_FILE))));
    clauses.map(SyntaxTrees::copy).forEach(insert::addChild);
    ASTNode alone = node(TOK_QUERY);
    children(query).filter(TOK_FROM::isKindOf).map(SyntaxTrees::copy).forEach(alone::addChild);
    alone.addChild(insert);
    for (Tree scope = query; scope != null; scope = scope.getParent()) {
      children((ASTNode) scope)
          .filter(TOK_CTE::isKindOf)
          .map(SyntaxTrees::copy)
          .forEach(alone::addChild);
    }
    List<FieldSchema> columns;
    try {
      columns = analyze(SyntaxTrees.copy(alone), state(qualified, false));
    } catch (SemanticException | RuntimeException mayNeedOptimizer) {
      // Hive has some statements, such as INTERSECT, only through its cost-based optimizer.
      columns = analyze(alone, state(qualified, conf.getBoolean(OPTIMIZER, true)));
    }
    return columns.stream().map(FieldSchema::getName).collect(toList());
  }

  private QueryState state(boolean qualified, boolean optimizes) {
    QueryState state = new QueryState.Builder().withHiveConf(conf).build();
    HiveConf own = state.getConf();
    own.setBoolean("hive.resultset.use.unique.column.names", qualified);
    own.setBoolean(OPTIMIZER, optimizes);
    // Hive 4 would hide the cause of a failure, to have the whole statement compiled again.
    own.set("hive.cbo.fallback.strategy", "NEVER");
    own.setBoolean("hive.query.results.cache.enabled", false);
    own.setBoolean("hive.materializedview.rewriting", false);
    own.setInt("hive.optimize.cte.materialize.threshold", -1);
    return state;
  }

  private List<FieldSchema> analyze(ASTNode query, QueryState state) throws SemanticException {
    ExplainConfiguration withoutTasks = new ExplainConfiguration();
    withoutTasks.setLogical(true);
    try {
      Context context = new Context(state.getConf());
      try {
        // This gives the context the statement's tokens, which the analysis of a subquery needs.
        ParseUtils.parse(statement, context);
        context.setHDFSCleanup(true);
        context.setExplainConfig(withoutTasks);
        context.setSkipTableMasking(true);
        CalcitePlanner analyzer = new CalcitePlanner(state);
        analyzer.analyze(query, context);
        return analyzer.getResultSchema();
      } finally {
        context.clear();
      }
    } catch (IOException | ParseException e) {
      throw new SemanticException(e.getMessage(), e);
    }
  }

  /** Numbers each repetition of a name as Hive's optimizer does, since an object has a key once. */
  public static List<String> distinct(List<String> names) {
    Set<String> taken = new HashSet<>(names);
    List<String> distinct = new ArrayList<>();
    for (String name : names) {
      String free = name;
      for (int number = 1; distinct.contains(free); number++) {
        free = taken.add(name + "_" + number) ? name + "_" + number : name;
      }
      distinct.add(free);
    }
    return distinct;
  }
}
