package dev.forager.output.internal;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/**
 * Runs a step after a Hive task's operators have closed, and before the task reports its outcome.
 * Hive calls nothing at that point but the functions that the task has used, so this poses as one.
 */
final class TaskEnd extends GenericUDF {
  private final Closeable step;

  private TaskEnd(Closeable step) {
    this.step = step;
  }

  static void await(MapredContext task, Closeable step) {
    task.setup(new TaskEnd(step));
  }

  /** Hive would only log an IOException, and let the task succeed. */
  @Override
  public void close() {
    try {
      step.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) {
    throw new UnsupportedOperationException();
  }

  @Override
  public String getDisplayString(String[] arguments) {
    return "the end of the task";
  }
}
