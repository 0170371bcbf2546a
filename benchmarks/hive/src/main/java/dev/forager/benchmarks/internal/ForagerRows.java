package dev.forager.benchmarks.internal;

import dev.forager.json.JsonInputFormat;
import dev.forager.json.JsonSerDe;
import java.io.IOException;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.io.Writable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** Forager's row path. */
public class ForagerRows extends Measured {
  @Param({"SPACED", "WEBHOOKS", "EARTHQUAKES", "FLAT", "TEXT", "DEEP"})
  public Shape shape;

  private RowScan<Writable> rows;

  @Setup
  public void open() throws SerDeException {
    rows = new RowScan<>(shape, new JsonInputFormat(), new JsonSerDe());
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
