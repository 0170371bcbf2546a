package dev.forager.benchmarks.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;

/** Times an aggregate in Spark with its default settings, over the same files by three routes. */
public final class SparkQueries {
  private static final Path ENGINES = Path.of("hive-itests", "engines").toAbsolutePath();

  private final Process spark;

  private SparkQueries() throws IOException {
    Path home = Files.createDirectories(Shape.folder().resolve("spark"));
    ProcessBuilder builder =
        new ProcessBuilder(
            System.getProperty("java.home") + "/bin/java",
            "@" + Path.of("cli/src/main/config/jvm.options").toAbsolutePath(),
            "--add-opens=java.base/java.lang.invoke=ALL-UNNAMED",
            "--add-opens=java.base/sun.util.calendar=ALL-UNNAMED",
            "-Xmx1g",
            "-cp",
            ENGINES.resolve("spark/target/classes")
                + File.pathSeparator
                + Files.readString(ENGINES.resolve("spark-3.5/target/classpath")),
            "org.apache.spark.deploy.SparkSubmit",
            "--conf",
            "spark.sql.catalogImplementation=hive",
            "--conf",
            "spark.ui.enabled=false",
            "--jars",
            Path.of("dist/target/forager/lib/forager-json.jar").toAbsolutePath().toString(),
            "--class",
            "dev.forager.spark.internal.SparkSql",
            "spark-internal");
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    spark = builder.directory(home.toFile()).redirectError(home.resolve("log").toFile()).start();
  }

  /** Writes its table, in Markdown, to the given file. */
  public static void main(String[] arguments) throws IOException, SQLException {
    DataFiles.writeOrders();
    SparkQueries queries = new SparkQueries();
    try {
      Files.writeString(Path.of(arguments[0]), queries.compare());
    } finally {
      queries.spark.destroy();
    }
  }

  private String compare() throws SQLException {
    create(
        "forager",
        "ROW FORMAT SERDE 'dev.forager.json.JsonSerDe' STORED AS INPUTFORMAT 'dev.forager.json.JsonInputFormat' OUTPUTFORMAT 'dev.forager.output.NamedTextOutputFormat'");
    create("spark", "USING json");
    create("hive", "ROW FORMAT SERDE 'org.apache.hive.hcatalog.data.JsonSerDe'");
    double[] seconds =
        new Contest(this::rows, List.of("forager", "spark", "hive"))
            .medianSeconds(Queries.aggregateOf("%s") + " ORDER BY country");
    return String.format(
        Locale.ROOT,
        "%n| Seconds in Spark | Forager | `USING json` | Hive's JsonSerDe | Times the faster | Target |%n|---|---|---|---|---|---|%n| Aggregate | %.2f | %.2f | %.2f | %.2f | at least 2 |%n",
        seconds[0],
        seconds[1],
        seconds[2],
        Math.min(seconds[1], seconds[2]) / seconds[0]);
  }

  private void create(String table, String format) throws SQLException {
    rows(
        "CREATE TABLE "
            + table
            + Queries.columns()
            + format
            + Queries.location(DataFiles.orders()));
  }

  private List<String> rows(String sql) throws SQLException {
    try {
      spark.outputWriter(UTF_8).append(sql).append('\n').flush();
      String answer = spark.inputReader(UTF_8).readLine();
      if (answer == null || answer.startsWith("failed")) {
        throw new SQLException(sql + ": " + answer);
      }
      return List.of(answer);
    } catch (IOException e) {
      throw new SQLException(e);
    }
  }
}
