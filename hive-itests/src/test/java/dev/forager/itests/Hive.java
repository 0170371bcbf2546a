package dev.forager.itests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.cli.internal.server.Statements;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hive.jdbc.HiveStatement;
import org.junit.rules.ExternalResource;

/** A session with a database and a folder of its own, in a server that tests share. */
final class Hive extends ExternalResource implements AutoCloseable {
  static final String SKIPPING_FLAG = "odps.sql.unstructured.text.bad.row.skipping";

  private static final AtomicInteger SESSIONS = new AtomicInteger();

  private final Endpoint server;
  private final Map<String, String> settings;
  private String database;
  private Connection connection;
  private List<String> lastLog = List.of();

  Hive() {
    this(Server.PLAIN);
  }

  Hive(Endpoint server) {
    this(server, Map.of());
  }

  Hive(Endpoint server, Map<String, String> settings) {
    this.server = server;
    this.settings = settings;
  }

  /** Another user's session in the same database. */
  Hive asUser(String user) throws Exception {
    return join(server, user);
  }

  /** A session in the same database on any of the servers. Each runs one statement at a time. */
  Hive join(Endpoint server, String user) throws Exception {
    Hive other = new Hive(server);
    other.connection = server.connect(user, Map.of());
    other.database = database;
    other.run("USE " + database);
    return other;
  }

  @Override
  protected void before() throws Exception {
    connection = server.connect(System.getProperty("user.name"), settings);
    database = "db" + SESSIONS.incrementAndGet();
    run(
        "CREATE DATABASE " + database,
        "USE " + database,
        "SET hive.exec.dynamic.partition.mode=nonstrict");
  }

  @Override
  protected void after() {
    close();
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  String database() {
    return database;
  }

  /** Where the files of a table go. */
  Path folder(String table) {
    return Server.ROOT.resolve("data").resolve(database).resolve(table);
  }

  /**
   * Creates a JSON table in its {@link #folder}; {@code properties} alternates names and values.
   */
  void createTable(String name, String columns, String... properties) throws SQLException {
    create(name, "(" + columns + ") STORED AS FORAGER_JSON", properties);
  }

  void create(String name, String definition, String... properties) throws SQLException {
    run(
        "CREATE EXTERNAL TABLE "
            + name
            + " "
            + definition
            + location(name)
            + tableProperties(properties));
  }

  String location(String table) {
    return " LOCATION " + quote("file:" + folder(table));
  }

  static String tableProperties(String... properties) {
    return properties.length == 0
        ? ""
        : IntStream.range(0, properties.length / 2)
            .mapToObj(i -> quote(properties[2 * i]) + "=" + quote(properties[2 * i + 1]))
            .collect(joining(", ", " TBLPROPERTIES (", ")"));
  }

  static String quote(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }

  /** Writes lines to {@code <table>/<file>}, with each {@code '} in them turned into {@code "}. */
  Path write(String file, String... lines) throws IOException {
    return write(file, (String.join("\n", lines).replace('\'', '"') + "\n").getBytes(UTF_8));
  }

  Path write(String file, byte[] content) throws IOException {
    Path path = folder(file);
    Files.createDirectories(path.getParent());
    return Files.write(path, content);
  }

  /** The files of a table that Hadoop does not hide. */
  List<Path> files(String table) {
    return visibleFiles(folder(table).toFile()).sorted().toList();
  }

  /** Never enters a hidden folder, since Hive deletes its staging folders in the background. */
  private static Stream<Path> visibleFiles(File file) {
    File[] children =
        file.listFiles((folder, name) -> !name.startsWith(".") && !name.startsWith("_"));
    return children == null
        ? Stream.of(file.toPath())
        : Arrays.stream(children).flatMap(Hive::visibleFiles);
  }

  /** What is hidden at the top of a table's folder, but for what Hive deletes in the background. */
  List<String> hiddenFiles(String table) {
    return Arrays.asList(
        folder(table)
            .toFile()
            .list(
                (folder, name) ->
                    name.matches("[._].*") && !name.startsWith(".hive-staging_hive_")));
  }

  List<String> lines(String table) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path file : files(table)) {
      lines.addAll(Files.readAllLines(file));
    }
    return lines;
  }

  void use(Engine engine) throws SQLException {
    for (Map.Entry<String, String> setting : engine.settings().entrySet()) {
      set(setting.getKey(), setting.getValue());
    }
  }

  /** Makes Tez and MR give each task about so many bytes of a file. */
  void splitEvery(int bytes) throws SQLException {
    for (String size :
        List.of(
            "mapreduce.input.fileinputformat.split.minsize",
            "mapreduce.input.fileinputformat.split.maxsize",
            "tez.grouping.min-size",
            "tez.grouping.max-size")) {
      set(size, Integer.toString(bytes));
    }
    set("tez.grouping.split-waves", "100");
  }

  /**
   * Hive 3.1's optimizer takes arrays, maps and structs for never NULL, in tables of any format.
   */
  void allowNullTestsOfNestedValues() throws SQLException {
    set("hive.cbo.enable", Boolean.toString(OldHive.JDK == null));
  }

  /** Hive 3.1 has this for managed tables alone. */
  static String createAsSelect(String table) {
    return (OldHive.JDK == null ? "CREATE EXTERNAL TABLE " : "CREATE TABLE ") + table;
  }

  void set(String name, String value) throws SQLException {
    run("SET " + name + "=" + value);
  }

  void run(String... statements) throws SQLException {
    for (String sql : statements) {
      try (Statement statement = connection.createStatement()) {
        Statements.execute(statement, sql);
      }
    }
  }

  /** Each row as JDBC prints its values. */
  List<List<String>> values(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      assertThat(Statements.execute(statement, sql)).as("%s has rows", sql).isTrue();
      ResultSet result = statement.getResultSet();
      List<List<String>> rows = new ArrayList<>();
      while (result.next()) {
        List<String> row = new ArrayList<>();
        for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
          row.add(result.getString(i));
        }
        rows.add(row);
      }
      lastLog = ((HiveStatement) statement).getQueryLog(false, 10_000);
      return rows;
    }
  }

  /** Each row as its values with {@code |} between them, and {@code '} for each {@code "}. */
  List<String> rows(String sql) throws SQLException {
    return values(sql).stream().map(row -> String.join("|", row).replace('"', '\'')).toList();
  }

  List<String> columnsByJdbc(String table) throws SQLException {
    List<String> names = new ArrayList<>();
    try (ResultSet columns = connection.getMetaData().getColumns(null, database, table, null)) {
      while (columns.next()) {
        names.add(columns.getString("COLUMN_NAME"));
      }
    }
    return names;
  }

  /** The operation log of the last query. */
  List<String> log() {
    return lastLog;
  }

  /** Runs a statement, and returns its operation log. */
  List<String> logOf(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      Statements.execute(statement, sql);
      return ((HiveStatement) statement).getQueryLog(false, 10_000);
    }
  }

  /** Asserts a query's rows, in any order, on every engine. */
  void expectEverywhere(String sql, String... rows) throws SQLException {
    for (Engine engine : Engine.values()) {
      use(engine);
      assertThat(rows(sql)).as("%s on %s", sql, engine).containsExactlyInAnyOrder(rows);
    }
    use(Engine.FETCH);
  }

  /** Local MR reports only a return code to the client, so the cause is looked for in the log. */
  void expectMrFailure(String sql, String cause) throws IOException {
    int before = Files.readAllLines(Server.LOG, ISO_8859_1).size();
    expectFailure(sql, "return code");
    assertThat(Files.readAllLines(Server.LOG, ISO_8859_1).stream().skip(before))
        .anyMatch(line -> line.contains(cause));
  }

  /** Asserts that a statement fails, and that its message holds each of the fragments. */
  void expectFailure(String sql, String... fragments) {
    assertThatThrownBy(
            () -> {
              if (sql.startsWith("SELECT")) {
                values(sql);
              } else {
                run(sql);
              }
            })
        .as(sql)
        .isInstanceOf(SQLException.class)
        .hasMessageContainingAll(fragments);
  }
}
