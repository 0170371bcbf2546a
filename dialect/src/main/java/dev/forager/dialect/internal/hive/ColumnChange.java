package dev.forager.dialect.internal.hive;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.ErrorMsg;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** Works out a table's columns after an ADD, REPLACE, CHANGE or DROP. */
public interface ColumnChange {
  List<FieldSchema> apply(List<FieldSchema> old) throws HiveException;

  static List<FieldSchema> drop(List<String> names, List<FieldSchema> old) throws HiveException {
    List<FieldSchema> columns = new ArrayList<>(old);
    for (String name : names) {
      columns.remove(indexOf(name, columns));
    }
    if (columns.isEmpty()) {
      throw new HiveException("A table must keep at least one column");
    }
    return columns;
  }

  static List<FieldSchema> alter(AlterDescription statement, List<FieldSchema> old)
      throws HiveException {
    if (statement.kind != AlterDescription.Kind.RENAME_COLUMN) {
      List<FieldSchema> columns = new ArrayList<>(statement.columns());
      if (statement.kind == AlterDescription.Kind.ADDCOLS) {
        columns.addAll(0, old);
      }
      return columns;
    }
    List<FieldSchema> columns = new ArrayList<>(old);
    int position = indexOf(statement.oldName(), columns);
    FieldSchema before = columns.remove(position);
    if (statement.movesFirst()) {
      position = 0;
    } else if (statement.movesAfter().isPresent()) {
      position = indexOf(statement.movesAfter().get(), columns) + 1;
    }
    FieldSchema column = statement.changedColumn();
    columns.add(
        position,
        new FieldSchema(
            column.getName().toLowerCase(Locale.ROOT),
            column.getType(),
            column.isSetComment() ? column.getComment() : before.getComment()));
    return columns;
  }

  static int indexOf(String name, List<FieldSchema> columns) throws HiveException {
    return IntStream.range(0, columns.size())
        .filter(i -> columns.get(i).getName().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> new HiveException(ErrorMsg.INVALID_COLUMN, name));
  }
}
