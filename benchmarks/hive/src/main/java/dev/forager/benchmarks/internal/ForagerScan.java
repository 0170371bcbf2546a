package dev.forager.benchmarks.internal;

import dev.forager.json.JsonInputFormat;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.vector.VectorExtractRow;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** From a file to filled batches, through the public InputFormat. */
public class ForagerScan extends Measured {
  @Param({"SPACED", "WEBHOOKS", "EARTHQUAKES", "FLAT", "TEXT", "DEEP", "LONG"})
  public Shape shape;

  private JobConf job;

  @Setup
  public void plan() throws IOException {
    job = HiveJobs.vectorized(shape);
  }

  @Benchmark
  public void scan(Blackhole sink) throws IOException {
    read(shape, job, sink::consume);
  }

  @TearDown
  public void checkAnswer() throws IOException, HiveException {
    checkAnswer(shape, job);
  }

  static void checkAnswer(Shape shape, JobConf job) throws IOException, HiveException {
    int[] positions = HiveJobs.positionsRead(shape);
    TypeInfo[] declared = HiveJobs.types(shape);
    TypeInfo[] types = Arrays.stream(positions).mapToObj(i -> declared[i]).toArray(TypeInfo[]::new);
    List<ObjectInspector> inspectors =
        Arrays.stream(types)
            .map(TypeInfoUtils::getStandardWritableObjectInspectorFromTypeInfo)
            .toList();
    VectorExtractRow extractor = new VectorExtractRow();
    extractor.init(types, positions);
    Answer answer = new Answer();
    read(
        shape,
        job,
        batch -> {
          for (int row = 0; row < batch.size; row++) {
            Object[] values = new Object[types.length];
            extractor.extractRow(batch, row, values);
            answer.add(
                IntStream.range(0, values.length)
                    .mapToObj(i -> HiveJobs.plain(values[i], inspectors.get(i)))
                    .toList());
          }
        });
    answer.check(shape, "Forager");
  }

  static void read(Shape shape, JobConf job, Consumer<VectorizedRowBatch> consumer)
      throws IOException {
    try (RecordReader<LongWritable, Writable> reader =
        new JsonInputFormat().getRecordReader(HiveJobs.split(shape), job, Reporter.NULL)) {
      LongWritable key = reader.createKey();
      VectorizedRowBatch batch = (VectorizedRowBatch) reader.createValue();
      while (reader.next(key, batch)) {
        consumer.accept(batch);
      }
    }
  }
}
