package dev.forager.dialect.internal.hive;

import dev.forager.common.internal.hive.Syntax;
import dev.forager.dialect.internal.sql.IcebergStatements;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/** The statement that a thread is compiling. EXPLAIN ANALYZE compiles one within another. */
public final class Compilation {
  private static final ThreadLocal<Compilation> CURRENT = new ThreadLocal<>();
  private static final List<Integer> READING_ROWS =
      Arrays.asList(
          Syntax.TOK_QUERY.type(),
          Syntax.TOK_EXPLAIN.type(),
          Syntax.TOK_CREATETABLE.type(),
          Syntax.TOK_CREATEVIEW.type(),
          Syntax.TOK_ALTERVIEW.type(),
          Syntax.TOK_ANALYZE.type(),
          Syntax.TOK_CREATE_MATERIALIZED_VIEW.type(),
          Syntax.TOK_ALTER_MATERIALIZED_VIEW.type(),
          Syntax.TOK_MERGE.type(),
          Syntax.TOK_UPDATE_TABLE.type(),
          Syntax.TOK_DELETE_FROM.type(),
          Syntax.TOK_PREPARE.type());

  private final Compilation outer = CURRENT.get();
  private Hive hive;
  private JsonTables json;
  private Optional<Swaps> swaps = Optional.empty();
  private Optional<NewJsonTable> newTable = Optional.empty();
  private Optional<IcebergStatement> iceberg = Optional.empty();

  private Compilation() {}

  public static Compilation begin() {
    CURRENT.set(new Compilation());
    return CURRENT.get();
  }

  public static Compilation current() throws SemanticException {
    if (CURRENT.get() == null) {
      throw new SemanticException("The dialect's hook must be in hive.query.lifetime.hooks too");
    }
    return CURRENT.get();
  }

  /** Empty on any thread that is not compiling a statement which reads or writes rows. */
  static Optional<Swaps> swaps() {
    return Optional.ofNullable(CURRENT.get()).flatMap(compilation -> compilation.swaps);
  }

  /** Returns the tree to compile. */
  public ASTNode beforeAnalysis(HiveConf conf, ASTNode statement, String text)
      throws SemanticException {
    try {
      hive = Hive.get(conf);
      json = new JsonTables(conf);
      Functions.register(conf);
      HudiGuard.check(statement, hive);
      if (READING_ROWS.contains(statement.getType()) && json.mayServe()) {
        SwappingClient.install(hive);
        swaps = Optional.of(new Swaps(json));
        newTable = NewJsonTable.swapIn(statement, json, conf);
      }
      iceberg =
          Optional.of(text)
              .filter(IcebergStatements::isTranslated)
              .map(marked -> new IcebergStatement(statement, marked));
      return iceberg.isPresent() ? iceberg.get().checked(hive) : statement;

    } catch (SemanticException e) {
      throw e;
    } catch (HiveException e) {
      throw new SemanticException(e.getMessage(), e);
    }
  }

  public void afterAnalysis(HiveSemanticAnalyzerHookContext context, List<Task<?>> tasks)
      throws SemanticException {
    try {
      if (swaps.isPresent()) {
        swaps.get().noteCopies(context.getInputs(), context.getOutputs(), tasks);
        swaps.get().checkWritable(context.getOutputs());
      }
      if (newTable.isPresent()) {
        newTable.get().checkAndSwapBack(tasks);
      }
      iceberg.ifPresent(statement -> tasks.replaceAll(statement::complete));
      new Alterations(hive, json).take(tasks);
    } catch (HiveException e) {
      throw new SemanticException(e.getMessage());
    }
  }

  public void end() {
    if (outer == null) {
      CURRENT.remove();
    } else {
      CURRENT.set(outer);
    }
    swaps.ifPresent(Swaps::undo);
  }
}
