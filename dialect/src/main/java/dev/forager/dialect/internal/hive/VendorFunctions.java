package dev.forager.dialect.internal.hive;

import dev.forager.dialect.internal.sql.ForagerClasses;
import java.util.Optional;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/** Gives a session MaxCompute's functions, unless their names are taken. */
public final class VendorFunctions {
  private static final String TO_JSON = "to_json";

  private VendorFunctions() {}

  public static void register(HiveConf conf) throws SemanticException {
    Optional<Class<?>> function = ForagerClasses.find(ForagerClasses.TO_JSON, conf);
    if (function.isPresent() && FunctionRegistry.getFunctionInfo(TO_JSON) == null) {
      FunctionRegistry.registerTemporaryUDF(TO_JSON, function.get());
    }
  }
}
