package dev.forager.spark.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Takes statements a line each, and answers each with a line: its rows as JSON arrays of text, or
 * {@code failed:} and the reason. Spark's settings are the JVM's system properties.
 */
public final class SparkSql {
  private SparkSql() {}

  public static void main(String[] arguments) throws IOException {
    PrintStream answers = new PrintStream(System.out, true, UTF_8);
    System.setOut(System.err);
    SparkSession spark = SparkSession.builder().getOrCreate();
    ObjectMapper json = new ObjectMapper();
    BufferedReader statements = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String sql; (sql = statements.readLine()) != null; ) {
      try {
        answers.println(json.writeValueAsString(rows(spark.sql(sql))));
      } catch (Exception | LinkageError | AssertionError e) {
        e.printStackTrace(System.err);
        answers.println("failed: " + e.toString().replaceAll("\\R", " "));
      }
    }
    System.exit(0);
  }

  /** Spark's internal rows, since its external ones take times through another calendar. */
  private static List<List<String>> rows(Dataset<Row> result) {
    return Arrays.stream(result.queryExecution().executedPlan().executeCollect())
        .map(row -> HiveText.ofRow(row, result.schema()))
        .toList();
  }
}
