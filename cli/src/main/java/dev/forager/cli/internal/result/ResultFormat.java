package dev.forager.cli.internal.result;

import static java.util.stream.Collectors.joining;

import dev.forager.dialect.internal.hive.ResultNames;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The ways to print a result. None holds more than a page of it in memory. */
public enum ResultFormat {
  TABLE {
    @Override
    public void print(ResultRows rows, Consumer<String> lines, int width) throws SQLException {
      new Grid(lines, width).print(rows);
    }
  },
  TSV {
    @Override
    public void print(ResultRows rows, Consumer<String> lines, int width) throws SQLException {
      while (rows.next()) {
        StringJoiner line = new StringJoiner("\t");
        for (int i = 0; i < rows.names().size(); i++) {
          line.add(Grid.onOneLine(rows.shown(i).replace("\\", "\\\\")));
        }
        lines.accept(line.toString());
      }
    }
  },
  CSV {
    @Override
    public void print(ResultRows rows, Consumer<String> lines, int width) throws SQLException {
      // A query that fails at its first row prints nothing.
      boolean more = rows.next();
      lines.accept(rows.names().stream().map(ResultFormat::csvField).collect(joining(",")));
      for (; more; more = rows.next()) {
        StringJoiner line = new StringJoiner(",");
        for (int i = 0; i < rows.names().size(); i++) {
          line.add(csvField(rows.exact(i)));
        }
        lines.accept(line.toString());
      }
    }
  },
  JSON {
    @Override
    public void print(ResultRows rows, Consumer<String> lines, int width) throws SQLException {
      List<String> keys =
          ResultNames.distinct(rows.names()).stream().map(NestedText::quote).toList();
      while (rows.next()) {
        StringJoiner line = new StringJoiner(",", "{", "}");
        for (int i = 0; i < keys.size(); i++) {
          line.add(keys.get(i) + ":" + jsonValue(rows, i));
        }
        lines.accept(line.toString());
      }
    }
  };

  /** The width of output that goes to no terminal. */
  public static final int ANY_WIDTH = Integer.MAX_VALUE;

  private static final Pattern SPECIAL_IN_CSV = Pattern.compile("[\",\r\n]");

  /** A table that is wider than {@code width} is printed with a line for each column. */
  public abstract void print(ResultRows rows, Consumer<String> lines, int width)
      throws SQLException;

  /** Whether it prints nested values as JSON. */
  public boolean isExact() {
    return this == CSV || this == JSON;
  }

  /** Only NULL is an empty field, which Commons CSV can do only by quoting every other value. */
  private static String csvField(String text) {
    if (text == null) {
      return "";
    }
    return text.isEmpty() || SPECIAL_IN_CSV.matcher(text).find()
        ? '"' + text.replace("\"", "\"\"") + '"'
        : text;
  }

  private static String jsonValue(ResultRows rows, int column) throws SQLException {
    String text = rows.exact(column);
    if (text == null) {
      return "null";
    }
    boolean isBare =
        switch (rows.type(column)) {
          case Types.BOOLEAN,
              Types.TINYINT,
              Types.SMALLINT,
              Types.INTEGER,
              Types.BIGINT,
              Types.DECIMAL ->
              true;
          case Types.FLOAT, Types.DOUBLE -> !text.equals("NaN") && !text.endsWith("Infinity");
          default -> rows.isNested(column);
        };
    return isBare ? text : NestedText.quote(text);
  }
}
