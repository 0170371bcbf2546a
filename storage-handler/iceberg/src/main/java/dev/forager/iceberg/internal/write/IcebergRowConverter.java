package dev.forager.iceberg.internal.write;

import dev.forager.iceberg.internal.table.BundledIceberg;
import dev.forager.iceberg.internal.table.IcebergValues;
import dev.forager.lake.internal.handler.RowConverter;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.Serializable;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.apache.iceberg.data.GenericRecord;
import org.apache.iceberg.data.IdentityPartitionConverters;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types.NestedField;

/** Turns Hive's rows into the records that Iceberg's generic writer takes. */
public final class IcebergRowConverter extends RowConverter<NestedField, Record> {
  private static final int TIME_DIGITS = 6;

  /** Copying an empty record is cheaper than making one. */
  private final Map<Integer, GenericRecord> templates = new HashMap<>();

  public IcebergRowConverter(ColumnMatch<NestedField> table) {
    super("Iceberg", table);
  }

  @Override
  protected boolean isRequired(NestedField field) {
    return field.isRequired();
  }

  @Override
  protected Record struct(NestedField field, Object[] values) {
    Record record =
        templates
            .computeIfAbsent(
                field.fieldId(), id -> GenericRecord.create(field.type().asStructType()))
            .copy();
    for (int i = 0; i < values.length; i++) {
      record.set(i, values[i]);
    }
    return record;
  }

  @Override
  protected Object list(Object[] elements) {
    return Arrays.asList(elements);
  }

  @Override
  protected Object map(Map<Object, Object> entries) {
    return entries;
  }

  @Override
  protected Object primitive(Serializable value, ColumnMatch<NestedField> match) {
    Type type = match.stored().source().type();
    Object internal =
        IcebergValues.toInternal(
                value instanceof Instant ? cutTo(TIME_DIGITS, (Instant) value) : value, type)
            .orElseThrow(() -> inexact(value, match, type.toString()));
    switch (type.typeId()) {
      case UUID:
        return BundledIceberg.written((UUID) internal);
      case FIXED:
        return value;
      default:
        return IdentityPartitionConverters.convertConstant(type, internal);
    }
  }
}
