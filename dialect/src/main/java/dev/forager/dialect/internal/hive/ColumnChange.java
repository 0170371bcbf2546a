package dev.forager.dialect.internal.hive;

import dev.forager.dialect.internal.sql.Carrier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.ErrorMsg;
import org.apache.hadoop.hive.ql.ddl.table.AbstractAlterTableDesc;
import org.apache.hadoop.hive.ql.ddl.table.column.add.AlterTableAddColumnsDesc;
import org.apache.hadoop.hive.ql.ddl.table.column.change.AlterTableChangeColumnDesc;
import org.apache.hadoop.hive.ql.ddl.table.column.replace.AlterTableReplaceColumnsDesc;
import org.apache.hadoop.hive.ql.ddl.table.constraint.Constraints;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** Works out the columns after an ADD, REPLACE, CHANGE or DROP. */
final class ColumnChange {
  final AbstractAlterTableDesc statement;

  ColumnChange(AbstractAlterTableDesc statement) {
    this.statement = statement;
  }

  /** A CHANGE that adds a constraint is left to Hive. */
  static boolean isOne(AbstractAlterTableDesc statement) {
    if (statement instanceof AlterTableChangeColumnDesc) {
      Constraints added = ((AlterTableChangeColumnDesc) statement).getConstraints();
      return Stream.of(
              added.getPrimaryKeys(),
              added.getForeignKeys(),
              added.getUniqueConstraints(),
              added.getNotNullConstraints(),
              added.getDefaultConstraints(),
              added.getCheckConstraints())
          .allMatch(list -> list == null || list.isEmpty());
    }
    return statement instanceof AlterTableAddColumnsDesc
        || statement instanceof AlterTableReplaceColumnsDesc;
  }

  Optional<List<String>> dropped() {
    return Optional.of(statement)
        .filter(AlterTableChangeColumnDesc.class::isInstance)
        .map(AlterTableChangeColumnDesc.class::cast)
        .flatMap(
            change ->
                Carrier.DROP_COLUMNS.valuesIn(
                    change.getOldColumnName(), change.getNewColumnComment()));
  }

  List<FieldSchema> apply(List<FieldSchema> old) throws HiveException {
    if (statement instanceof AlterTableReplaceColumnsDesc) {
      return ((AlterTableReplaceColumnsDesc) statement).getNewColumns();
    }
    List<FieldSchema> columns = new ArrayList<>(old);
    if (statement instanceof AlterTableAddColumnsDesc) {
      columns.addAll(((AlterTableAddColumnsDesc) statement).getNewColumns());
    } else if (dropped().isPresent()) {
      for (String name : dropped().get()) {
        columns.remove(indexOf(name, columns));
      }
    } else {
      change(columns, (AlterTableChangeColumnDesc) statement);
    }
    if (columns.isEmpty()) {
      throw new HiveException("A table must keep at least one column");
    }
    return columns;
  }

  private static void change(List<FieldSchema> columns, AlterTableChangeColumnDesc change)
      throws HiveException {
    int position = indexOf(change.getOldColumnName(), columns);
    FieldSchema old = columns.remove(position);
    if (change.isFirst()) {
      position = 0;
    } else if (change.getAfterColumn() != null && !change.getAfterColumn().isEmpty()) {
      position = indexOf(change.getAfterColumn(), columns) + 1;
    }
    columns.add(
        position,
        new FieldSchema(
            change.getNewColumnName().toLowerCase(Locale.ROOT),
            change.getNewColumnType(),
            change.getNewColumnComment() == null
                ? old.getComment()
                : change.getNewColumnComment()));
  }

  private static int indexOf(String name, List<FieldSchema> columns) throws HiveException {
    return IntStream.range(0, columns.size())
        .filter(i -> columns.get(i).getName().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> new HiveException(ErrorMsg.INVALID_COLUMN, name));
  }
}
