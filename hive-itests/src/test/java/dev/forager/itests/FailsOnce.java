package dev.forager.itests;

import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/**
 * Passes its argument on. The first attempt of each task fails as it closes, after writing all its
 * rows.
 */
public class FailsOnce extends GenericUDF {
  static final AtomicInteger FAILURES = new AtomicInteger();

  private boolean isFirstAttempt;

  @Override
  public void configure(MapredContext context) {
    isFirstAttempt = context.getJobConf().get("mapred.task.id", "").endsWith("_0");
  }

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) {
    return arguments[0];
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    return arguments[0].get();
  }

  @Override
  public String getDisplayString(String[] arguments) {
    return getStandardDisplayString("fails_once", arguments);
  }

  @Override
  public void close() {
    if (isFirstAttempt) {
      FAILURES.incrementAndGet();
      throw new IllegalStateException("The first attempt fails");
    }
  }
}
