package dev.forager.benchmarks.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Times the tables that {@link Lakes} has left, on Hive 3.1, beside Hudi's and Paimon's own
 * connectors. They fail on Hive 4.
 */
public final class StockConnectors {
  private static final String HUDI_COLUMNS =
      HudiData.COLUMNS.replace(
          "(",
          "(`_hoodie_commit_time` STRING, `_hoodie_commit_seqno` STRING, `_hoodie_record_key` STRING,"
              + " `_hoodie_partition_path` STRING, `_hoodie_file_name` STRING, part STRING, ");

  private final Statement statement;
  private final List<String> report =
      new ArrayList<>(
          List.of(
              "",
              "| Seconds on Hive 3.1 | Forager | The format's own connector | Ratio |",
              "|---|---|---|---|"));

  private StockConnectors(Statement statement) {
    this.statement = statement;
  }

  /** Takes the home of a JDK 8, and the file for its table in Markdown. */
  public static void main(String[] arguments) throws Exception {
    try (OldHiveServer server = new OldHiveServer(arguments[0], Lakes.folder("hive-3.1"));
        Connection connection = server.connect();
        Statement statement = connection.createStatement()) {
      StockConnectors connectors = new StockConnectors(statement);
      connectors.compareAll();
      Files.write(Path.of(arguments[1]), connectors.report);
    }
  }

  private void compareAll() throws SQLException {
    // Hudi's connector fails when Hive asks it for batches.
    statement.execute(
        "SET hive.vectorized.input.format.excludes=org.apache.hudi.hadoop.HoodieParquetInputFormat");
    // Its newer reader fails on a task's second file, for which Hive lists each column twice.
    statement.execute("SET hoodie.file.group.reader.enabled=false");
    String ours = HUDI_COLUMNS + " STORED AS FORAGER_HUDI";
    compare("Hudi, copy-on-write", "hudi", ours, stockHudi("HoodieParquetInputFormat"));
    compare(
        "Hudi, merge-on-read",
        "hudi_logs",
        ours,
        stockHudi("realtime.HoodieParquetRealtimeInputFormat"));
    compare(
        "Paimon, append table",
        "paimon",
        "STORED BY 'dev.forager.paimon.PaimonStorageHandler'",
        "STORED BY 'org.apache.paimon.hive.PaimonStorageHandler'");
  }

  private static String stockHudi(String inputFormat) {
    return HUDI_COLUMNS
        + " ROW FORMAT SERDE 'org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe'"
        + " STORED AS INPUTFORMAT 'org.apache.hudi.hadoop."
        + inputFormat
        + "' OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat'";
  }

  private void compare(String name, String folder, String ours, String theirs) throws SQLException {
    String location =
        " LOCATION 'file:" + Lakes.folder(folder).toString().replace("'", "\\'") + "'";
    statement.execute("CREATE EXTERNAL TABLE " + folder + " " + ours + location);
    statement.execute("CREATE EXTERNAL TABLE " + folder + "_stock " + theirs + location);
    double[] seconds =
        new Contest(statement, List.of(folder, folder + "_stock")).medianSeconds(Lakes.SCAN);
    report.add(
        String.format(
            Locale.ROOT,
            "| %s | %.2f | %.2f | %.2f |",
            name,
            seconds[0],
            seconds[1],
            seconds[0] / seconds[1]));
  }
}
