package dev.forager.cli.internal.server;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.antlr.runtime.CommonToken;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.ddl.DDLSemanticAnalyzerFactory;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.CalcitePlanner;
import org.apache.hadoop.hive.ql.parse.HiveParser;

/**
 * Starts the metastore's database and Hive's compiler side by side. HiveServer2 would do one after
 * the other, and both take seconds of loading classes.
 */
public final class Warmup {
  private Warmup() {}

  /** Takes the settings with which the server will start. */
  public static void run(Map<String, String> settings) {
    settings.forEach(System::setProperty);
    // Two threads that initialize the same classes can deadlock, so what both need comes first.
    HiveConf conf = new HiveConf();
    settings.forEach(conf::set);
    CompletableFuture<Void> compiler =
        CompletableFuture.runAsync(Warmup::loadCompiler, work -> new Thread(work).start());
    DerbyStore store = new DerbyStore();
    store.setConf(conf);
    store.shutdown();
    compiler.join();
  }

  private static void loadCompiler() {
    FunctionRegistry.getFunctionNames();
    CalcitePlanner.warmup();
    DDLSemanticAnalyzerFactory.handles(new ASTNode(new CommonToken(HiveParser.TOK_QUERY)));
  }
}
