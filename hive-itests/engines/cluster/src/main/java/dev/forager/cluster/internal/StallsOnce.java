package dev.forager.cluster.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/**
 * {@code stalls_once(value, condition, file)} passes the value on. The first task to meet the
 * condition writes its process's id to the local file, and waits to be killed.
 */
public final class StallsOnce extends GenericUDF {
  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) {
    return arguments[0];
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    if (Boolean.parseBoolean(arguments[1].get().toString())) {
      Path file = Path.of(arguments[2].get().toString());
      try {
        if (!Files.exists(file)) {
          Files.writeString(file, Long.toString(ProcessHandle.current().pid()));
          Thread.currentThread().join();
        }
      } catch (IOException | InterruptedException e) {
        throw new HiveException(e);
      }
    }
    return arguments[0].get();
  }

  @Override
  public String getDisplayString(String[] arguments) {
    return getStandardDisplayString("stalls_once", arguments);
  }
}
