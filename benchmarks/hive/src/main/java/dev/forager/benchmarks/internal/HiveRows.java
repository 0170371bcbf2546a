package dev.forager.benchmarks.internal;

import java.io.IOException;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hive.hcatalog.data.JsonSerDe;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** Hive's HCatalog JsonSerDe. It cannot skip rows, so its exceptions are caught for it. */
public class HiveRows extends Measured {
  @Param({"SPACED", "WEBHOOKS", "EARTHQUAKES", "FLAT", "TEXT", "DEEP"})
  public Shape shape;

  private RowScan<Text> rows;

  @Setup
  public void open() throws SerDeException {
    rows = new RowScan<>(shape, new TextInputFormat(), new JsonSerDe());
  }

  @Benchmark
  public long scan(Blackhole sink) throws IOException {
    return rows.read(sink::consume);
  }

  @TearDown
  public void checkAnswer() throws IOException, SerDeException {
    rows.checkAnswer();
  }
}
