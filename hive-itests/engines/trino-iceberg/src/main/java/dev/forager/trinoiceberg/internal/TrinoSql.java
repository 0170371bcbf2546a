package dev.forager.trinoiceberg.internal;

import static io.trino.testing.TestingSession.testSessionBuilder;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.trino.plugin.iceberg.IcebergPlugin;
import io.trino.testing.DistributedQueryRunner;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Takes statements a line each, and answers each with a line: its rows as JSON arrays of text, or
 * {@code failed:} and the reason. The argument is the address of the metastore.
 */
public final class TrinoSql {
  private TrinoSql() {}

  public static void main(String[] arguments) throws Exception {
    PrintStream answers = new PrintStream(System.out, true, UTF_8);
    System.setOut(System.err);
    try (DistributedQueryRunner trino =
        DistributedQueryRunner.builder(testSessionBuilder().setCatalog("iceberg").build())
            .setWorkerCount(0)
            .build()) {
      trino.installPlugin(new IcebergPlugin());
      trino.createCatalog(
          "iceberg",
          "iceberg",
          Map.of(
              "hive.metastore.uri",
              arguments[0],
              "fs.local.enabled",
              "true",
              "local.location",
              "/"));
      ObjectMapper json = new ObjectMapper();
      BufferedReader statements = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      for (String sql; (sql = statements.readLine()) != null; ) {
        try {
          answers.println(json.writeValueAsString(rows(trino, sql)));
        } catch (RuntimeException e) {
          e.printStackTrace(System.err);
          answers.println("failed: " + e.toString().replaceAll("\\R", " "));
        }
      }
    }
    System.exit(0);
  }

  private static List<List<String>> rows(DistributedQueryRunner trino, String sql) {
    return trino.execute(sql).getMaterializedRows().stream()
        .map(row -> row.getFields().stream().map(value -> Objects.toString(value, null)).toList())
        .toList();
  }
}
