package dev.forager.lake.internal.vector;

import static java.util.stream.Collectors.toList;

import java.util.List;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

final class StructTarget extends Target {
  private final List<Target> fields;

  StructTarget(String path, TypeInfo type, List<Target> fields) {
    super(
        path,
        type,
        new StructColumnVector(
            VectorizedRowBatch.DEFAULT_SIZE,
            fields.stream().map(field -> field.vector).toArray(ColumnVector[]::new)));
    this.fields = fields;
  }

  @Override
  public void start(int row) {
    vector.isNull[row] = false;
  }

  @Override
  public List<Target> parts() {
    return fields;
  }

  @Override
  List<?> getPresent(int row) {
    return fields.stream().map(field -> field.get(row)).collect(toList());
  }

  /** The fields go first, or the vector would grow them with rows that are not NULL. */
  @Override
  void grow(int rows) {
    fields.forEach(field -> field.grow(rows));
    super.grow(rows);
  }
}
