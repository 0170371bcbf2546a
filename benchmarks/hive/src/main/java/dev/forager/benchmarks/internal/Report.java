package dev.forager.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Prints a run's results as Markdown. */
public final class Report {
  private static final String FORAGER = "ForagerScan.scan";

  private final Map<String, JsonNode> runs = new HashMap<>();
  private final Map<String, Double> figures = Figures.all();

  private Report(Path results) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(results, "*.json")) {
      for (Path file : files) {
        for (JsonNode run : new ObjectMapper().readTree(file.toFile())) {
          runs.put(
              run.get("benchmark").asText().replaceFirst(".*internal\\.", "")
                  + run.at("/params/shape").asText(),
              run);
        }
      }
    }
  }

  public static void main(String[] arguments) throws IOException {
    Report report = new Report(Path.of(arguments[0]));
    report.printQueries();
    report.printAgainstDuckDb();
    report.printSpeeds(
        "| MB/s | Trino | Hive | Forager | Forager, rows |",
        "TrinoScan.scan",
        "HiveRows.scan",
        FORAGER,
        "ForagerRows.scan");
    report.printSpeeds("| MB/s written | Forager | Hive |", "Writing.forager", "Writing.hive");
    report.printAgainstItself();
  }

  private void printQueries() {
    printHeader(
        "| Seconds | Forager | ORC | Hive's JsonSerDe | Time against ORC | Speed against JsonSerDe |");
    for (Queries.Query query : Queries.ALL) {
      double forager = figure(query.name() + "/forager");
      double orc = figure(query.name() + "/orc");
      double hive = figure(query.name() + "/hive");
      printRow(
          query.name(),
          DoubleStream.of(forager, orc, hive, forager / orc, hive / forager)
              .mapToObj(Report::fraction));
    }
  }

  private void printAgainstDuckDb() {
    printHeader(
        "| MB/s | Forager, JDK 17 | DuckDB | Ratio | Forager, JDK 25 | DuckDB | Ratio | simdjson |");
    for (Shape shape : Shape.values()) {
      if (figures.containsKey("jdk17/" + shape + "/ratio")) {
        printRow(
            shape.description(),
            Stream.concat(
                Stream.of("jdk17/" + shape, "jdk25/" + shape).flatMap(this::cellsOfTurns),
                Stream.of(whole(figure("simdjson/" + shape)))));
      }
    }
  }

  private Stream<String> cellsOfTurns(String name) {
    return Stream.of(
        whole(figure(name + "/speed")),
        whole(figure(name + "/peer")),
        fraction(figure(name + "/ratio")));
  }

  private void printSpeeds(String header, String... benchmarks) {
    printHeader(header);
    for (Shape shape : Shape.values()) {
      if (runs.containsKey(benchmarks[0] + shape)) {
        printRow(
            shape.description(),
            Arrays.stream(benchmarks).map(benchmark -> whole(speed(benchmark, shape))));
      }
    }
  }

  private void printAgainstItself() {
    printHeader("| Against clean, flat data | Time for each byte |");
    for (Shape shape : Turns.BASELINES.keySet()) {
      printRow(shape.description(), Stream.of(fraction(1 / figure("itself/" + shape + "/ratio"))));
    }
    System.out.println(
        "\nTen times the data allocates "
            + fraction(allocated(Shape.LONG) / allocated(Shape.FLAT))
            + " times the bytes.");
  }

  /** NaN where there is no such run. */
  private double figure(String name) {
    return figures.getOrDefault(name, Double.NaN);
  }

  /**
   * From the fastest iteration, which a shared machine disturbed least; NaN where a reader has no
   * such run.
   */
  private double speed(String benchmark, Shape shape) {
    JsonNode run = runs.get(benchmark + shape);
    return run == null
        ? Double.NaN
        : shape.bytes() / 1e6 / run.at("/primaryMetric/scorePercentiles/0.0").asDouble();
  }

  private double allocated(Shape shape) {
    return runs.get(FORAGER + shape)
        .at("/secondaryMetrics/gc.alloc.rate.norm/scorePercentiles/50.0")
        .asDouble();
  }

  private static void printHeader(String header) {
    System.out.println("\n" + header + "\n" + header.replaceAll("[^|]+", "---"));
  }

  private static void printRow(String name, Stream<String> cells) {
    System.out.println("| " + name + " | " + cells.collect(joining(" | ")) + " |");
  }

  private static String whole(double value) {
    return format("%,.0f", value);
  }

  private static String fraction(double value) {
    return format("%.2f", value);
  }

  private static String format(String pattern, double value) {
    return Double.isNaN(value) ? "" : String.format(Locale.ROOT, pattern, value);
  }
}
