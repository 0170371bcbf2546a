package dev.forager.benchmarks.internal;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.ReflectionUtils;

/** Reads a shape as a fetch does: a row at a time, through an InputFormat and a SerDe. */
final class RowScan<V extends Writable> {
  private final Shape shape;
  private final InputFormat<LongWritable, V> format;
  private final AbstractSerDe serde;
  private final JobConf job = new JobConf();

  RowScan(Shape shape, InputFormat<LongWritable, V> format, AbstractSerDe serde)
      throws SerDeException {
    this.shape = shape;
    this.format = format;
    this.serde = serde;
    ReflectionUtils.setConf(format, job);
    serde.initialize(job, HiveJobs.table(shape.read(), shape.skipsBadRows()), null);
  }

  /** Returns the number of rows that the SerDe refused. */
  long read(Consumer<Object> consumer) throws IOException {
    long refused = 0;
    try (RecordReader<LongWritable, V> reader =
        format.getRecordReader(HiveJobs.split(shape), job, Reporter.NULL)) {
      LongWritable key = reader.createKey();
      V value = reader.createValue();
      while (reader.next(key, value)) {
        try {
          consumer.accept(serde.deserialize(value));
        } catch (SerDeException badRow) {
          refused++;
        }
      }
    }
    return refused;
  }

  void checkAnswer() throws IOException, SerDeException {
    Answer answer = new Answer();
    ObjectInspector inspector = serde.getObjectInspector();
    read(row -> answer.add((List<?>) HiveJobs.plain(row, inspector)));
    answer.check(shape, serde.getClass().getName());
  }
}
