package dev.forager.iceberg.internal.read;

import static java.util.stream.Collectors.toMap;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.column.ColumnWriter;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.iceberg.internal.table.IcebergValues;
import dev.forager.lake.internal.read.LakeScan;
import dev.forager.lake.internal.type.ColumnMatch;
import dev.forager.lake.internal.type.RecordCopier;
import dev.forager.lake.internal.type.StoredType;
import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.types.Types.StructType;

/** The columns of an ORC or Avro file, copied from the records that Iceberg decodes. */
final class RecordColumns extends RecordCopier<NestedField> implements DataFileColumns {
  /** Where each field lies in the struct, array or map around it. */
  private final Map<Integer, Integer> positionsById = new HashMap<>();

  private final ColumnMatch<NestedField> table;
  private final Batch batch;
  private final CloseableIterable<Record> file;
  private final long[] positions = new long[Batch.USUAL_CAPACITY];
  private Iterator<Record> records;

  RecordColumns(
      FileScanTask range,
      IcebergSplit split,
      IcebergFiles files,
      LakeScan scan,
      ColumnMatch<NestedField> table,
      Batch batch)
      throws IOException {
    Map<Integer, Type> wanted =
        batch.writers().keySet().stream()
            .flatMap(index -> table.parts().get(index).all())
            .filter(ColumnMatch::isStored)
            .map(part -> part.stored().source())
            .collect(toMap(NestedField::fieldId, NestedField::type));
    RecordFile stored = new RecordFile(range.file(), wanted, split, files);
    StructType type = stored.recordType();
    this.table = table;
    this.batch = batch;
    notePositions(type);
    file =
        stored.read(
            range.start(),
            range.length(),
            scan.filter()
                .translate(new IcebergPredicates(table, column -> nameIfInteger(column, type)))
                .orElse(Expressions.alwaysTrue()));
  }

  private void notePositions(Type type) {
    for (int i = 0; type.isNestedType() && i < type.asNestedType().fields().size(); i++) {
      NestedField field = type.asNestedType().fields().get(i);
      positionsById.put(field.fieldId(), i);
      notePositions(field.type());
    }
  }

  /** ORC compares times in the JVM's zone, and text in another order than its statistics have. */
  private static Optional<String> nameIfInteger(NestedField column, StructType stored) {
    Type.TypeID type = column.type().typeId();
    return Optional.ofNullable(stored.field(column.fieldId()))
        .filter(field -> type == Type.TypeID.INTEGER || type == Type.TypeID.LONG)
        .map(NestedField::name);
  }

  @Override
  protected Object fieldOf(Object record, ColumnMatch<NestedField> field) {
    Integer position = positionsById.get(field.stored().source().fieldId());
    return position == null ? null : ((Record) record).get(position);
  }

  @Override
  protected void copyPrimitive(
      Object value, StoredType<NestedField> field, ColumnWriter writer, int row) {
    writer.set(row, IcebergValues.fromRecord(value, field.source().type()));
  }

  @Override
  public boolean has(int fieldId) {
    return positionsById.containsKey(fieldId);
  }

  @Override
  public int read() {
    if (records == null) {
      records = file.iterator();
    }
    int row = 0;
    for (; row < positions.length && records.hasNext(); row++) {
      Record record = records.next();
      positions[row] = RecordFile.positionOf(record);
      for (Map.Entry<Integer, ColumnWriter> column : batch.writers().entrySet()) {
        copyField(record, table.parts().get(column.getKey()), column.getValue(), row);
      }
    }
    return row;
  }

  @Override
  public long positionOf(int row) {
    return positions[row];
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
