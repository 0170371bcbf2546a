package dev.forager.common.internal.rows;

import dev.forager.core.internal.column.BytesColumn;
import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.DoubleColumn;
import dev.forager.core.internal.column.ListColumn;
import dev.forager.core.internal.column.LongColumn;
import dev.forager.core.internal.column.TimestampColumn;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;

/** Makes Hive's vectors use the very arrays that a reader fills. */
final class HiveVectors {
  private HiveVectors() {}

  static void adopt(ColumnVector vector, Column column, int rows) {
    vector.isNull = column.isNull;
    vector.noNulls = !column.hasNulls(rows);
    vector.isRepeating = false;
    if (vector instanceof DecimalColumnVector) {
      convertDecimals((DecimalColumnVector) vector, column, rows);
    } else if (vector instanceof LongColumnVector) {
      ((LongColumnVector) vector).vector = ((LongColumn) column).values;
    } else if (vector instanceof DoubleColumnVector) {
      ((DoubleColumnVector) vector).vector = ((DoubleColumn) column).values;
    } else if (vector instanceof BytesColumnVector) {
      adoptBytes((BytesColumnVector) vector, (BytesColumn) column);
    } else if (vector instanceof TimestampColumnVector) {
      adoptTimestamps((TimestampColumnVector) vector, (TimestampColumn) column);
    } else if (vector instanceof StructColumnVector) {
      adoptAll(column.parts, rows, ((StructColumnVector) vector).fields);
    } else {
      adoptLists((MultiValuedColumnVector) vector, (ListColumn) column);
    }
  }

  private static void convertDecimals(DecimalColumnVector vector, Column column, int rows) {
    vector.ensureSize(column.isNull.length, true);
    for (int row = 0; row < rows; row++) {
      if (!column.isNull[row]) {
        HiveDecimals.set(vector.vector[row], column, row);
      }
    }
  }

  private static void adoptBytes(BytesColumnVector vector, BytesColumn column) {
    vector.vector = column.arrays;
    vector.start = column.starts;
    vector.length = column.lengths;
  }

  private static void adoptTimestamps(TimestampColumnVector vector, TimestampColumn column) {
    vector.time = column.millis;
    vector.nanos = column.nanos;
  }

  private static void adoptLists(MultiValuedColumnVector vector, ListColumn column) {
    vector.offsets = column.offsets;
    vector.lengths = column.lengths;
    vector.childCount = column.entries;
    if (vector instanceof ListColumnVector) {
      adoptAll(column.parts, column.entries, ((ListColumnVector) vector).child);
    } else {
      adoptAll(
          column.parts,
          column.entries,
          ((MapColumnVector) vector).keys,
          ((MapColumnVector) vector).values);
    }
  }

  private static void adoptAll(Column[] columns, int rows, ColumnVector... vectors) {
    for (int i = 0; i < columns.length; i++) {
      adopt(vectors[i], columns[i], rows);
    }
  }
}
