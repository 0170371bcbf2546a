package dev.forager.dialect.internal;

import dev.forager.common.internal.hive.SyntaxNodeKind;
import dev.forager.dialect.internal.hive.AlterTakeover;
import dev.forager.dialect.internal.hive.ChosenFiles;
import dev.forager.dialect.internal.hive.ClassSwaps;
import dev.forager.dialect.internal.hive.HudiGuard;
import dev.forager.dialect.internal.hive.JsonDirectories;
import dev.forager.dialect.internal.hive.LakeCalls;
import dev.forager.dialect.internal.hive.NewJsonTable;
import dev.forager.dialect.internal.hive.OpenXMark;
import dev.forager.dialect.internal.hive.ResultNames;
import dev.forager.dialect.internal.hive.StarStructs;
import dev.forager.dialect.internal.hive.StockJsonTables;
import dev.forager.dialect.internal.hive.SwappingClient;
import dev.forager.dialect.internal.hive.VendorFunctions;
import dev.forager.dialect.internal.statement.VendorStatement;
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
          SyntaxNodeKind.TOK_QUERY.type(),
          SyntaxNodeKind.TOK_EXPLAIN.type(),
          SyntaxNodeKind.TOK_CREATETABLE.type(),
          SyntaxNodeKind.TOK_CREATEVIEW.type(),
          SyntaxNodeKind.TOK_ALTERVIEW.type(),
          SyntaxNodeKind.TOK_ANALYZE.type(),
          SyntaxNodeKind.TOK_CREATE_MATERIALIZED_VIEW.type(),
          SyntaxNodeKind.TOK_ALTER_MATERIALIZED_VIEW.type(),
          SyntaxNodeKind.TOK_MERGE.type(),
          SyntaxNodeKind.TOK_UPDATE_TABLE.type(),
          SyntaxNodeKind.TOK_DELETE_FROM.type(),
          SyntaxNodeKind.TOK_PREPARE.type());

  private static final List<Integer> COPYING_DEFINITIONS =
      Arrays.asList(
          SyntaxNodeKind.TOK_EXPORT.type(),
          SyntaxNodeKind.TOK_REPL_DUMP.type(),
          SyntaxNodeKind.TOK_REPL_LOAD.type());
  private static final List<Integer> SHOWING_CLASSES =
      Arrays.asList(
          SyntaxNodeKind.TOK_DESCTABLE.type(),
          SyntaxNodeKind.TOK_SHOW_CREATETABLE.type(),
          SyntaxNodeKind.TOK_SHOW_TBLPROPERTIES.type());

  private final Compilation outer = CURRENT.get();
  private final LakeCalls lakeCalls;
  private final JsonDirectories directories = new JsonDirectories();
  private Hive hive;
  private StockJsonTables json;
  private Optional<ClassSwaps> swaps = Optional.empty();
  private Optional<NewJsonTable> newTable = Optional.empty();
  private Optional<VendorStatement> vendors = Optional.empty();
  private ASTNode tree;

  private Compilation(HiveConf conf) {
    lakeCalls = LakeCalls.begin(conf);
  }

  public static Compilation begin(HiveConf conf) {
    CURRENT.set(new Compilation(conf));
    return CURRENT.get();
  }

  public static Compilation current() throws SemanticException {
    if (CURRENT.get() == null) {
      throw new SemanticException("The dialect's hook must be in hive.query.lifetime.hooks too");
    }
    return CURRENT.get();
  }

  /** Empty on any thread that is not compiling a statement which reads or writes rows. */
  private static Optional<ClassSwaps> swaps() {
    return Optional.ofNullable(CURRENT.get()).flatMap(compilation -> compilation.swaps);
  }

  /** Puts the dialect between the thread's Hive and the metastore, unless it is there already. */
  public static Hive interceptMetastore(HiveConf conf) throws HiveException {
    Hive hive = Hive.get(conf);
    SwappingClient.install(hive, Compilation::swaps);
    return hive;
  }

  /** Returns the tree to compile. */
  public ASTNode beforeAnalysis(HiveConf conf, ASTNode statement, String text)
      throws SemanticException {
    try {
      hive = interceptMetastore(conf);
      json = new StockJsonTables(conf);
      lakeCalls.lakes().checkMode();
      if (COPYING_DEFINITIONS.contains(statement.getType())) {
        lakeCalls.lakes().serveNone();
      }
      VendorFunctions.register(conf);
      HudiGuard.check(statement, hive);
      if (READING_ROWS.contains(statement.getType()) && json.mayServe()) {
        swaps = Optional.of(new ClassSwaps(json));
        newTable = NewJsonTable.swapIn(statement, json, conf);
      }
      if (READING_ROWS.contains(statement.getType())) {
        ResultNames names = new ResultNames(conf, text);
        StarStructs.spellOut(statement, names, conf);
        directories.learnNames(statement, names);
      }
      vendors = VendorStatement.submittedAs(text);
      if (vendors.filter(VendorStatement::changesColumns).isPresent()) {
        lakeCalls.lakes().serveDespiteOwners();
      }
      tree = vendors.isPresent() ? vendors.get().beforeAnalysis(statement, hive) : statement;
      return tree;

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
        ChosenFiles.checkWritable(context.getOutputs(), (HiveConf) context.getConf());
        ChosenFiles.checkFetchable(context.getInputs(), tasks);
        OpenXMark.showToFetches(context.getInputs(), (HiveConf) context.getConf());
      }
      lakeCalls.keepOnOneThread(context.getOutputs());
      if (SHOWING_CLASSES.contains(tree.getType())) {
        lakeCalls.showStoredNames(tasks);
      }
      directories.applyNames(tasks);
      if (newTable.isPresent()) {
        newTable.get().checkAndSwapBack(tasks);
      }
      if (vendors.isPresent()) {
        vendors.get().afterAnalysis(tree, tasks, (HiveConf) context.getConf());
      } else {
        AlterTakeover.take(tasks, hive, json);
      }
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
    swaps.ifPresent(ClassSwaps::undo);
    lakeCalls.end();
  }
}
