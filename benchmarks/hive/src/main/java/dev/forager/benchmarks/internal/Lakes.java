package dev.forager.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import dev.forager.hudi.HudiInputFormat;
import dev.forager.hudi.HudiSerDe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.paimon.fs.local.LocalFileIO;
import org.apache.paimon.schema.FileSystemSchemaManager;
import org.apache.paimon.schema.Schema;
import org.apache.paimon.types.DataTypes;

/** Times whole queries on lake tables, beside Hive's own Parquet reader on the very same files. */
public final class Lakes {
  private static final int ROWS = 5_000_000;
  private static final int MERGED_ROWS = 1_000_000;
  private static final int PLANNINGS = 21;
  static final String SCAN =
      "SELECT country, count(*), sum(quantity), max(price), max(ts), max(id), max(url) FROM %s WHERE event != 'view' GROUP BY country ORDER BY country";

  private final Statement statement;
  private final List<String> report = new ArrayList<>();

  private Lakes(Statement statement) {
    this.statement = statement;
  }

  /** Writes its tables, in Markdown, to the given file. */
  public static void main(String[] arguments) {
    Contest.inTunedServer(
        statement -> {
          Lakes lakes = new Lakes(statement);
          lakes.scans();
          lakes.partitions();
          Files.write(Path.of(arguments[0]), lakes.report);
        });
  }

  private void scans() throws Exception {
    report.addAll(
        List.of(
            "",
            "| Seconds | Forager | Hive's Parquet reader | Ratio | Target |",
            "|---|---|---|---|---|"));
    HudiData.writeCopyOnWrite(folder("hudi"), ROWS, 0);
    create("hudi", "STORED AS FORAGER_HUDI", "hudi");
    compare("Hudi, copy-on-write", "hudi", "hudi", "at most 1.2");

    HudiData.writeMergeOnRead(folder("hudi_logs"), MERGED_ROWS);
    create("hudi_logs", "STORED AS FORAGER_HUDI", "hudi_logs");
    create("merged", "STORED AS PARQUET", "merged");
    statement.execute("INSERT INTO merged SELECT * FROM hudi_logs");
    compare("Hudi, merge-on-read", "hudi_logs", "merged", "none");

    new FileSystemSchemaManager(
            LocalFileIO.create(), new org.apache.paimon.fs.Path(folder("paimon").toString()))
        .createTable(
            Schema.newBuilder()
                .column("id", DataTypes.STRING())
                .column("ts", DataTypes.BIGINT())
                .column("country", DataTypes.STRING())
                .column("event", DataTypes.STRING())
                .column("quantity", DataTypes.INT())
                .column("price", DataTypes.DOUBLE())
                .column("url", DataTypes.STRING())
                .build());
    create("paimon", "STORED BY 'dev.forager.paimon.PaimonStorageHandler'", "paimon");
    statement.execute("INSERT INTO paimon SELECT * FROM hudi");
    compare("Paimon, append table", "paimon", "paimon/bucket-0", "at most 1.3");

    create("iceberg", "STORED BY 'dev.forager.iceberg.IcebergStorageHandler'", "iceberg");
    statement.execute("INSERT INTO iceberg SELECT * FROM hudi");
    compare("Iceberg", "iceberg", "iceberg/data", "none");
  }

  private void compare(String name, String table, String files, String target) throws SQLException {
    create(table + "_files", "STORED AS PARQUET", files);
    double[] seconds = new Contest(statement, List.of(table, table + "_files")).medianSeconds(SCAN);
    report.add(
        String.format(
            Locale.ROOT,
            "| %s | %.2f | %.2f | %.2f | %s |",
            name,
            seconds[0],
            seconds[1],
            seconds[0] / seconds[1],
            target));
  }

  private void partitions() throws Exception {
    report.addAll(
        List.of(
            "",
            "| Hudi partitions | Planning | Whole query | Hive's Parquet reader |",
            "|---|---|---|---|"));
    for (int partitions : List.of(50, 500)) {
      String table = "hudi" + partitions;
      HudiData.writeCopyOnWrite(folder(table), partitions * 10, partitions);
      create(table, "PARTITIONED BY (p INT) STORED AS FORAGER_HUDI", table);
      create(table + "_files", "PARTITIONED BY (p INT) STORED AS PARQUET", table);
      statement.execute("MSCK REPAIR TABLE " + table);
      statement.execute("MSCK REPAIR TABLE " + table + "_files");
      double[] seconds =
          new Contest(statement, List.of(table, table + "_files")).medianSeconds(SCAN);
      report.add(
          String.format(
              Locale.ROOT,
              "| %d | %.3f | %.2f | %.2f |",
              partitions,
              planningSeconds(folder(table), partitions),
              seconds[0],
              seconds[1]));
    }
  }

  private static double planningSeconds(Path table, int partitions)
      throws IOException, SerDeException {
    Properties definition = new Properties();
    definition.putAll(Map.of("columns", "id", "columns.types", "string", "EXTERNAL", "TRUE"));
    double[] seconds = new double[PLANNINGS];
    for (int run = 0; run < PLANNINGS; run++) {
      JobConf job = new JobConf();
      new HudiSerDe().initialize(job, definition, null);
      FileInputFormat.setInputPaths(
          job,
          IntStream.range(0, partitions)
              .mapToObj(p -> "file:" + table.resolve("p=" + p))
              .collect(joining(",")));
      long start = System.nanoTime();
      int splits = new HudiInputFormat().getSplits(job, 1).length;
      seconds[run] = (System.nanoTime() - start) / 1e9;
      if (splits != partitions) {
        throw new IllegalStateException(splits + " splits for " + partitions + " partitions");
      }
    }
    Arrays.sort(seconds);
    return seconds[PLANNINGS / 2];
  }

  private void create(String table, String format, String folder) throws SQLException {
    statement.execute(
        "CREATE EXTERNAL TABLE "
            + table
            + HudiData.COLUMNS
            + format
            + " LOCATION 'file:"
            + folder(folder).toString().replace("'", "\\'")
            + "'");
  }

  static Path folder(String name) {
    return Contest.serverFolder().resolve(name);
  }
}
