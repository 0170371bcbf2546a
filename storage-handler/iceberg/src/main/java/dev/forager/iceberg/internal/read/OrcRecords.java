package dev.forager.iceberg.internal.read;

import static java.util.stream.Collectors.toList;

import dev.forager.iceberg.internal.table.IcebergTypes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.iceberg.data.GenericRecord;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.data.orc.GenericOrcReaders;
import org.apache.iceberg.orc.OrcRowReader;
import org.apache.iceberg.orc.OrcValueReader;
import org.apache.iceberg.orc.OrcValueReaders;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.types.Types.StructType;
import org.apache.orc.storage.ql.exec.vector.ColumnVector;
import org.apache.orc.storage.ql.exec.vector.MapColumnVector;
import org.apache.orc.storage.ql.exec.vector.StructColumnVector;
import org.apache.orc.storage.ql.exec.vector.VectorizedRowBatch;

/**
 * Puts Iceberg's readers of ORC values together. Its own GenericOrcReader would lose the order of a
 * map's entries, which Spark and the other formats keep.
 */
final class OrcRecords implements OrcRowReader<Record> {
  private final GenericRecord template;
  private final List<OrcValueReader<?>> columns;
  private long batchPosition;

  /** The last field is the row's position. */
  OrcRecords(StructType type) {
    template = GenericRecord.create(type);
    columns = readers(type.fields());
  }

  @Override
  public void setBatchContext(long batchPosition) {
    this.batchPosition = batchPosition;
  }

  @Override
  public Record read(VectorizedRowBatch batch, int row) {
    Record record = fill(template.copy(), columns, batch.cols, row);
    record.set(record.size() - 1, batchPosition + row);
    return record;
  }

  private static Record fill(
      Record record, List<OrcValueReader<?>> readers, ColumnVector[] vectors, int row) {
    for (int i = 0; i < vectors.length; i++) {
      record.set(i, readers.get(i).read(vectors[i], row));
    }
    return record;
  }

  private static List<OrcValueReader<?>> readers(List<NestedField> fields) {
    return fields.stream().<OrcValueReader<?>>map(OrcRecords::reader).collect(toList());
  }

  private static OrcValueReader<?> reader(NestedField field) {
    Type type = field.type();
    if (!type.isNestedType()) {
      return primitive(field);
    }
    List<OrcValueReader<?>> parts = readers(type.asNestedType().fields());
    if (type.isListType()) {
      return GenericOrcReaders.array(parts.get(0));
    }
    if (type.isMapType()) {
      return (vector, row) -> entries((MapColumnVector) vector, row, parts.get(0), parts.get(1));
    }
    GenericRecord empty = GenericRecord.create(type.asStructType());
    return (vector, row) -> fill(empty.copy(), parts, ((StructColumnVector) vector).fields, row);
  }

  private static Map<?, ?> entries(
      MapColumnVector maps, int row, OrcValueReader<?> keys, OrcValueReader<?> values) {
    Map<Object, Object> entries = new LinkedHashMap<>();
    for (int i = (int) maps.offsets[row]; i < maps.offsets[row] + maps.lengths[row]; i++) {
      entries.put(keys.read(maps.keys, i), values.read(maps.values, i));
    }
    return entries;
  }

  private static OrcValueReader<?> primitive(NestedField field) {
    if (IcebergTypes.isTimestamp(field.type())) {
      return GenericOrcReaders.timestampTzs();
    }
    switch (field.type().typeId()) {
      case BOOLEAN:
        return OrcValueReaders.booleans();
      case INTEGER:
      case LONG:
        return OrcValueReaders.longs();
      case FLOAT:
        return OrcValueReaders.floats();
      case DOUBLE:
        return OrcValueReaders.doubles();
      case DECIMAL:
        return GenericOrcReaders.decimals();
      case DATE:
        return GenericOrcReaders.dates();
      case TIME:
        return GenericOrcReaders.times();
      case STRING:
        return GenericOrcReaders.strings();
      case UUID:
        return GenericOrcReaders.uuids();
      case FIXED:
      case BINARY:
        return OrcValueReaders.bytes();
      default:
        // Such a field is never declared, and is read only to learn whether its struct is NULL.
        return (vector, row) -> null;
    }
  }
}
