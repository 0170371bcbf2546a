package dev.forager.benchmarks.internal;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.mapred.JobConf;

/**
 * Compares Forager with itself on two files. A few percent are lost in the swings of a shared
 * machine between two JMH runs, so here the files take turns in one JVM.
 */
public final class Turns {
  /** Each shape that is compared, with the shape that it is compared to. */
  private static final Map<Shape, Shape> BASELINES =
      new EnumMap<>(
          Map.of(
              Shape.CUT_1, Shape.CLEAN,
              Shape.CUT_50, Shape.CLEAN,
              Shape.MISTYPED_1, Shape.CLEAN,
              Shape.MISTYPED_50, Shape.CLEAN,
              Shape.LONG, Shape.FLAT,
              Shape.WIDE, Shape.FLAT));

  private static final int WARM_UP_TURNS = 10;
  private static final int TURNS = 31;

  private Turns() {}

  /** Writes each shape's median ratio of time per byte to the given file. */
  public static void main(String[] arguments) throws IOException {
    Properties medians = new Properties();
    for (Map.Entry<Shape, Shape> pair : BASELINES.entrySet()) {
      medians.setProperty(
          pair.getKey().name(), Double.toString(medianRatio(pair.getKey(), pair.getValue())));
    }
    try (Writer out = Files.newBufferedWriter(Path.of(arguments[0]))) {
      medians.store(out, "Median ratios of time per byte");
    }
  }

  private static double medianRatio(Shape shape, Shape baseline) throws IOException {
    double[] ratios = new double[WARM_UP_TURNS + TURNS];
    for (int turn = 0; turn < ratios.length; turn++) {
      ratios[turn] = timePerByte(shape) / timePerByte(baseline);
    }
    Arrays.sort(ratios, WARM_UP_TURNS, ratios.length);
    return ratios[WARM_UP_TURNS + TURNS / 2];
  }

  private static double timePerByte(Shape shape) throws IOException {
    JobConf job = HiveJobs.vectorized(shape);
    long start = System.nanoTime();
    ForagerScan.read(shape, job, batch -> {});
    return (System.nanoTime() - start) / (double) shape.bytes();
  }
}
