package dev.forager.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/** Prints a run's results as Markdown, and says which targets it met. */
public final class Report {
  private static final String FORAGER = "ForagerScan.scan";
  private static final String TRINO = "TrinoScan.scan";
  private static final String DUCKDB = "DuckDbScan.scan";
  private static final List<Shape> MAIN_SHAPES =
      List.of(Shape.FLAT, Shape.TWO_OF_FLAT, Shape.NESTED);

  private final Map<String, JsonNode> runs = new HashMap<>();
  private final Properties querySeconds;
  private final Properties turns;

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
    querySeconds = load(results.resolve("queries.properties"));
    turns = load(results.resolve("turns.properties"));
  }

  private static Properties load(Path file) throws IOException {
    try (Reader in = Files.newBufferedReader(file)) {
      Properties properties = new Properties();
      properties.load(in);
      return properties;
    }
  }

  public static void main(String[] arguments) throws IOException {
    Report report = new Report(Path.of(arguments[0]));
    report.printSpeeds(
        "| MB/s | Forager | Forager, rows | DuckDB | Trino | Hive |",
        FORAGER,
        "ForagerRows.scan",
        DUCKDB,
        TRINO,
        "HiveRows.scan");
    report.printSpeeds("| MB/s written | Forager | Hive |", "Writing.forager", "Writing.hive");
    report.printQueries();
    report.printTargets();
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

  private double seconds(String query, String table) {
    return Double.parseDouble(querySeconds.getProperty(query + "/" + table));
  }

  private void printSpeeds(String header, String... benchmarks) {
    printHeader(header);
    for (Shape shape : Shape.values()) {
      if (runs.containsKey(benchmarks[0] + shape)) {
        printRow(
            shape.description(),
            Arrays.stream(benchmarks).map(benchmark -> format("%,.0f", speed(benchmark, shape))));
      }
    }
  }

  private void printQueries() {
    printHeader("| Seconds | Forager | Hive's JsonSerDe | ORC |");
    for (String query : Queries.NAMES) {
      printRow(query, Queries.TABLES.stream().map(table -> format("%.2f", seconds(query, table))));
    }
  }

  private void printTargets() {
    printHeader("| Ratio | Target | Measured | |");
    MAIN_SHAPES.forEach(
        shape ->
            atLeast(
                "Speed against DuckDB: " + shape.description(),
                1,
                speed(FORAGER, shape) / speed(DUCKDB, shape)));
    MAIN_SHAPES.forEach(
        shape ->
            atLeast(
                "Speed against Trino: " + shape.description(),
                3,
                speed(FORAGER, shape) / speed(TRINO, shape)));
    atLeast(
        "Speed against Trino: the closest other shape",
        1,
        Arrays.stream(Shape.values())
            .filter(shape -> !MAIN_SHAPES.contains(shape) && runs.containsKey(TRINO + shape))
            .mapToDouble(shape -> speed(FORAGER, shape) / speed(TRINO, shape))
            .min()
            .orElseThrow());
    atLeast(
        "Aggregate: speed against Hive's JsonSerDe",
        5,
        seconds("Aggregate", "hive") / seconds("Aggregate", "forager"));
    atMost(
        "Aggregate: time against ORC",
        1.5,
        seconds("Aggregate", "forager") / seconds("Aggregate", "orc"));
    atLeast(
        "INSERT: speed against Hive's JsonSerDe",
        2,
        seconds("INSERT from ORC", "hive") / seconds("INSERT from ORC", "forager"));
    for (Shape shape : EnumSet.range(Shape.CUT_1, Shape.MISTYPED_50)) {
      atMost(
          "Time against clean data: " + shape.description(),
          shape.name().endsWith("_1") ? 1.1 : 2,
          timeAgainstBaseline(shape));
    }
    for (Shape shape : List.of(Shape.LONG, Shape.WIDE)) {
      atMost("Time per byte: " + shape.description(), 1.2, timeAgainstBaseline(shape));
    }
    atMost(
        "Bytes allocated per file: " + Shape.LONG.description(),
        1.2,
        allocated(Shape.LONG) / allocated(Shape.FLAT));
  }

  private double timeAgainstBaseline(Shape shape) {
    return Double.parseDouble(turns.getProperty(shape.name()));
  }

  private double allocated(Shape shape) {
    return runs.get(FORAGER + shape)
        .at("/secondaryMetrics/gc.alloc.rate.norm/scorePercentiles/50.0")
        .asDouble();
  }

  private static void atLeast(String measure, double target, double ratio) {
    printTarget(measure, "at least " + target, ratio, ratio >= target);
  }

  private static void atMost(String measure, double target, double ratio) {
    printTarget(measure, "at most " + target, ratio, ratio <= target);
  }

  private static void printTarget(String measure, String target, double ratio, boolean met) {
    printRow(measure, Stream.of(target, format("%.2f", ratio), met ? "met" : "**missed**"));
  }

  private static void printHeader(String header) {
    System.out.println("\n" + header + "\n" + header.replaceAll("[^|]+", "---"));
  }

  private static void printRow(String name, Stream<String> cells) {
    System.out.println("| " + name + " | " + cells.collect(joining(" | ")) + " |");
  }

  private static String format(String pattern, double value) {
    return Double.isNaN(value) ? "" : String.format(Locale.ROOT, pattern, value);
  }
}
