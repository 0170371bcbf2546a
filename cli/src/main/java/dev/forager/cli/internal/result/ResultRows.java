package dev.forager.cli.internal.result;

import dev.forager.common.internal.hive.HiveReflection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A result of Hive's driver, read one row at a time. Columns count from 0. */
public final class ResultRows {
  private final ResultSet result;
  private final BooleanSupplier isWanted;
  private final List<String> names = new ArrayList<>();
  private final int[] types;
  private Object[] asSent;
  private long count;

  /** Ends early once the rest is no longer wanted. */
  public ResultRows(ResultSet result, BooleanSupplier isWanted) throws SQLException {
    this.result = result;
    this.isWanted = isWanted;
    ResultSetMetaData columns = result.getMetaData();
    types = new int[columns.getColumnCount()];
    for (int i = 0; i < types.length; i++) {
      names.add(columns.getColumnLabel(i + 1));
      types[i] = columns.getColumnType(i + 1);
    }
  }

  List<String> names() {
    return names;
  }

  /** One of {@link Types}. */
  int type(int column) {
    return types[column];
  }

  boolean next() throws SQLException {
    // Rows come in batches, and asking may flush the output.
    if ((count % result.getFetchSize() == 0 && !isWanted.getAsBoolean()) || !result.next()) {
      return false;
    }
    // The driver's getters take a time through the JVM's zone and calendar, which lack some times.
    asSent = HiveReflection.field(result, "row", Object[].class);
    count++;
    return true;
  }

  public long count() {
    return count;
  }

  boolean isNested(int column) {
    return types[column] == Types.ARRAY
        || types[column] == Types.STRUCT
        || types[column] == Types.JAVA_OBJECT;
  }

  /** Text from which the value can be had again, with Base64 for a BINARY. Null for NULL. */
  String exact(int column) throws SQLException {
    if (asSent[column] == null) {
      return null;
    }
    if (types[column] == Types.BINARY) {
      return Base64.getEncoder().encodeToString((byte[]) result.getObject(column + 1));
    }
    String text = asSent[column].toString();
    return isNested(column) ? NestedText.toJson(text, names.get(column)) : text;
  }

  /** The value as JDBC tools show it. */
  String shown(int column) throws SQLException {
    if (asSent[column] == null) {
      return "NULL";
    }
    if (types[column] == Types.BINARY) {
      return result.getString(column + 1);
    }
    String text = asSent[column].toString();
    return types[column] == Types.TIMESTAMP && !text.contains(".") ? text + ".0" : text;
  }
}
