package dev.forager.benchmarks.internal;

import dev.forager.json.JsonInputFormat;
import dev.forager.json.JsonSerDe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Turns a shape's rows, held in memory as Writables, into lines. */
@Fork(value = 1, jvmArgsAppend = "-Xmx2g")
public class Writing extends Measured {
  @Param({"SPACED", "FLAT", "TEXT", "DEEP"})
  public Shape shape;

  private final AbstractSerDe forager = new JsonSerDe();
  private final AbstractSerDe hive = new org.apache.hive.hcatalog.data.JsonSerDe();
  private final List<Object> rows = new ArrayList<>();
  private ObjectInspector inspector;

  @Setup
  public void load() throws SerDeException, IOException {
    RowScan<Writable> scan = new RowScan<>(shape, new JsonInputFormat(), forager);
    hive.initialize(new JobConf(), HiveJobs.table(shape.read(), false), null);
    inspector = forager.getObjectInspector();
    scan.read(row -> rows.add(ObjectInspectorUtils.copyToStandardObject(row, inspector)));
    for (AbstractSerDe writer : List.of(forager, hive)) {
      Answer answer = new Answer();
      for (Object row : rows) {
        answer.add(
            (List<?>)
                HiveJobs.plain(forager.deserialize(writer.serialize(row, inspector)), inspector));
      }
      answer.check(shape, "The output of " + writer.getClass().getName());
    }
  }

  @Benchmark
  public long forager() throws SerDeException {
    return writeWith(forager);
  }

  @Benchmark
  public long hive() throws SerDeException {
    return writeWith(hive);
  }

  private long writeWith(AbstractSerDe serde) throws SerDeException {
    long bytes = 0;
    for (Object row : rows) {
      bytes += ((Text) serde.serialize(row, inspector)).getLength();
    }
    return bytes;
  }
}
