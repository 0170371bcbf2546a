package dev.forager.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import dev.forager.core.internal.type.ColumnType;
import java.io.IOException;
import java.sql.Array;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Struct;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** DuckDB's {@code read_json} on one thread. Counting each column makes it convert them all. */
final class DuckDbScan implements AutoCloseable {
  private final Shape shape;
  private final Connection connection;
  private final String source;

  DuckDbScan(Shape shape) throws SQLException {
    this.shape = shape;
    Properties settings = new Properties();
    settings.putAll(Map.of("threads", "1", "autoinstall_known_extensions", "false"));
    connection = DriverManager.getConnection("jdbc:duckdb:", settings);
    String columns =
        shape.read().stream()
            .map(column -> "'" + column.name() + "': '" + sql(column.type()) + "'")
            .collect(joining(", "));
    source =
        " FROM read_json('%s', format='newline_delimited', ignore_errors=%s, columns={%s})"
            .formatted(shape.file().toString().replace("'", "''"), shape.skipsBadRows(), columns);
  }

  boolean scan() throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet counts = statement.executeQuery("SELECT count(COLUMNS(*))" + source)) {
      return counts.next();
    }
  }

  void checkAnswer() throws SQLException, IOException {
    Answer answer = new Answer();
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery("SELECT *" + source)) {
      int columns = shape.read().size();
      while (rows.next()) {
        List<Object> row = new ArrayList<>();
        for (int i = 1; i <= columns; i++) {
          row.add(plain(rows.getObject(i)));
        }
        answer.add(row);
      }
    }
    answer.check(shape, "DuckDB");
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }

  private static Object plain(Object value) throws SQLException {
    if (value instanceof Map<?, ?> map) {
      Map<Object, Object> entries = new HashMap<>();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        entries.put(entry.getKey(), plain(entry.getValue()));
      }
      return entries;
    }
    if (value instanceof Array || value instanceof Struct) {
      List<Object> items = new ArrayList<>();
      for (Object item :
          value instanceof Struct struct
              ? struct.getAttributes()
              : (Object[]) ((Array) value).getArray()) {
        items.add(plain(item));
      }
      return items;
    }
    return value instanceof Timestamp time ? time.toLocalDateTime() : value;
  }

  private static String sql(ColumnType type) {
    return switch (type.kind()) {
      case ARRAY -> sql(type.part(0)) + "[]";
      case MAP -> "MAP(" + sql(type.part(0)) + ", " + sql(type.part(1)) + ")";
      case STRUCT ->
          type.fields().stream()
              .map(field -> "\"" + field.name() + "\" " + sql(field.type()))
              .collect(joining(", ", "STRUCT(", ")"));
      default -> type.toString();
    };
  }
}
