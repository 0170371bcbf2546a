package dev.forager.benchmarks.internal;

import java.io.IOException;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.mapred.JobConf;

/**
 * Compares two scans. A shared machine swings by more between two JMH runs than the scans may
 * differ, so here they take turns in one JVM.
 */
public final class Turns {
  /** Each shape that Forager is compared with itself on, and the shape that it is compared to. */
  static final Map<Shape, Shape> BASELINES =
      new EnumMap<>(
          Map.of(
              Shape.CUT_1, Shape.CLEAN,
              Shape.CUT_50, Shape.CLEAN,
              Shape.MISTYPED_1, Shape.CLEAN,
              Shape.MISTYPED_50, Shape.CLEAN,
              Shape.LONG, Shape.FLAT,
              Shape.WIDE, Shape.FLAT));

  private static final int WARM_UP_TURNS = 6;
  private static final int TURNS = 15;

  private interface Scan {
    void run() throws IOException, SQLException;
  }

  private Turns() {}

  /** Compares Forager with DuckDB on the given shape, or without one, with itself. */
  public static void main(String[] arguments) throws IOException, SQLException, HiveException {
    if (arguments.length > 0) {
      againstDuckDb(Shape.valueOf(arguments[0]));
      return;
    }
    for (Map.Entry<Shape, Shape> pair : BASELINES.entrySet()) {
      Shape shape = pair.getKey();
      Shape baseline = pair.getValue();
      compare("itself/" + shape, shape, forager(shape), baseline, forager(baseline));
    }
  }

  private static void againstDuckDb(Shape shape) throws IOException, SQLException, HiveException {
    try (DuckDbScan duckDb = new DuckDbScan(shape)) {
      compare(
          "jdk" + Runtime.version().feature() + "/" + shape,
          shape,
          forager(shape),
          shape,
          duckDb::scan);
      duckDb.checkAnswer();
    }
    ForagerScan.checkAnswer(shape, HiveJobs.vectorized(shape));
  }

  private static Scan forager(Shape shape) throws IOException {
    JobConf job = HiveJobs.vectorized(shape);
    // Hive keeps one plan for each thread.
    return () -> {
      HiveJobs.plan(shape, job);
      ForagerScan.read(shape, job, batch -> {});
    };
  }

  private static void compare(String name, Shape shape, Scan scan, Shape peersShape, Scan peer)
      throws IOException, SQLException {
    double[] speeds = new double[WARM_UP_TURNS + TURNS];
    double[] peersSpeeds = new double[speeds.length];
    for (int turn = 0; turn < speeds.length; turn++) {
      speeds[turn] = megabytesASecond(shape, scan);
      peersSpeeds[turn] = megabytesASecond(peersShape, peer);
    }
    Figures.add(name + "/speed", median(turn -> speeds[turn]));
    Figures.add(name + "/peer", median(turn -> peersSpeeds[turn]));
    Figures.add(name + "/ratio", median(turn -> speeds[turn] / peersSpeeds[turn]));
  }

  private static double megabytesASecond(Shape shape, Scan scan) throws IOException, SQLException {
    long start = System.nanoTime();
    scan.run();
    return shape.bytes() * 1e3 / (System.nanoTime() - start);
  }

  private static double median(IntToDoubleFunction ofTurn) {
    return IntStream.range(WARM_UP_TURNS, WARM_UP_TURNS + TURNS)
        .mapToDouble(ofTurn)
        .sorted()
        .toArray()[TURNS / 2];
  }
}
