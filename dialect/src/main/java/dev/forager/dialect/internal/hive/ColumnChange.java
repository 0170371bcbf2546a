package dev.forager.dialect.internal.hive;

import dev.forager.dialect.internal.sql.Carrier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.ErrorMsg;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** Works out the columns after an ADD, REPLACE, CHANGE or DROP. */
final class ColumnChange {
  private ColumnChange() {}

  static List<FieldSchema> apply(Alter statement, List<FieldSchema> old) throws HiveException {
    if (statement.kind == Alter.Kind.REPLACE_COLUMNS) {
      return statement.columns();
    }
    List<FieldSchema> columns = new ArrayList<>(old);
    Optional<List<String>> dropped = statement.carried(Carrier.DROP_COLUMNS);
    if (statement.kind == Alter.Kind.ADDCOLS) {
      columns.addAll(statement.columns());
    } else if (dropped.isPresent()) {
      for (String name : dropped.get()) {
        columns.remove(indexOf(name, columns));
      }
    } else {
      change(columns, statement);
    }
    if (columns.isEmpty()) {
      throw new HiveException("A table must keep at least one column");
    }
    return columns;
  }

  private static void change(List<FieldSchema> columns, Alter change) throws HiveException {
    int position = indexOf(change.oldName(), columns);
    FieldSchema old = columns.remove(position);
    if (change.movesFirst()) {
      position = 0;
    } else if (change.movesAfter().isPresent()) {
      position = indexOf(change.movesAfter().get(), columns) + 1;
    }
    FieldSchema column = change.changedColumn();
    columns.add(
        position,
        new FieldSchema(
            column.getName().toLowerCase(Locale.ROOT),
            column.getType(),
            column.isSetComment() ? column.getComment() : old.getComment()));
  }

  private static int indexOf(String name, List<FieldSchema> columns) throws HiveException {
    return IntStream.range(0, columns.size())
        .filter(i -> columns.get(i).getName().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> new HiveException(ErrorMsg.INVALID_COLUMN, name));
  }
}
