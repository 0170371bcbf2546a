package dev.forager.benchmarks.internal;

import dev.forager.cli.internal.server.EmbeddedHive;
import dev.forager.cli.internal.server.ServerSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;

/** Times one statement on several tables that hold the same rows. */
final class Contest {
  private static final int WARM_UP_ROUNDS = 2;
  private static final int ROUNDS = 7;

  /** What a benchmark does with a session. */
  interface Work {
    void run(Statement statement) throws Exception;
  }

  /** Runs a statement, and gives each row as text. */
  interface Engine {
    List<String> rows(String sql) throws SQLException;
  }

  private final Engine engine;
  private final List<String> tables;

  Contest(Statement statement, List<String> tables) {
    this(sql -> rows(statement, sql), tables);
  }

  Contest(Engine engine, List<String> tables) {
    this.engine = engine;
    this.tables = tables;
  }

  static Path serverFolder() {
    return Shape.folder().resolve("server");
  }

  /** As {@code forager} sets it up, and with every query run in tasks. */
  static void inTunedServer(Work work) {
    inServer(ServerSettings::of, Map.of("hive.fetch.task.conversion", "none"), work);
  }

  static void inStockServer(Work work) {
    inServer(ServerSettings::untuned, Map.of(), work);
  }

  /**
   * Starts a fresh server for the work, and then ends the JVM, which Hive's threads would keep
   * alive.
   */
  private static void inServer(
      BiFunction<Path, Integer, Map<String, String>> settings,
      Map<String, String> extraSettings,
      Work work) {
    try {
      FileUtils.deleteDirectory(serverFolder().toFile());
      try (EmbeddedHive server =
              new EmbeddedHive(
                  settings.apply(Files.createDirectories(serverFolder()), EmbeddedHive.freePort()),
                  extraSettings);
          Connection connection = server.connect(Map.of());
          Statement statement = connection.createStatement()) {
        work.run(statement);
      }
    } catch (Exception e) {
      e.printStackTrace(System.out);
      System.exit(1);
    }
    System.exit(0);
  }

  /** The tables take turns, so that a slow spell of the machine falls on them alike. */
  double[] medianSeconds(String sql) throws SQLException {
    List<double[]> rounds = new ArrayList<>();
    for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      rounds.add(checkSameRows(sql));
    }
    return IntStream.range(0, tables.size())
        .mapToDouble(
            table ->
                rounds.stream()
                    .skip(WARM_UP_ROUNDS)
                    .mapToDouble(round -> round[table])
                    .sorted()
                    .toArray()[ROUNDS / 2])
        .toArray();
  }

  /** Runs a statement on each table, and returns the seconds that each took. */
  double[] checkSameRows(String sql) throws SQLException {
    double[] seconds = new double[tables.size()];
    Set<List<String>> answers = new HashSet<>();
    for (int table = 0; table < seconds.length; table++) {
      long start = System.nanoTime();
      answers.add(engine.rows(sql.formatted(tables.get(table))).stream().sorted().toList());
      seconds[table] = (System.nanoTime() - start) / 1e9;
    }
    if (answers.size() > 1) {
      throw new IllegalStateException("The formats disagree on " + sql + ": " + answers);
    }
    return seconds;
  }

  private static List<String> rows(Statement statement, String sql) throws SQLException {
    List<String> lines = new ArrayList<>();
    if (statement.execute(sql)) {
      try (ResultSet rows = statement.getResultSet()) {
        while (rows.next()) {
          StringJoiner line = new StringJoiner("\t");
          for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++) {
            line.add(rows.getString(i));
          }
          lines.add(line.toString());
        }
      }
    }
    return lines;
  }
}
