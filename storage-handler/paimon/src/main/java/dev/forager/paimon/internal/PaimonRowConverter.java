package dev.forager.paimon.internal;

import dev.forager.lake.internal.handler.RowConverter;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.Serializable;
import java.time.Instant;
import java.util.Map;
import org.apache.paimon.data.BinaryString;
import org.apache.paimon.data.GenericArray;
import org.apache.paimon.data.GenericMap;
import org.apache.paimon.data.GenericRow;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.data.Timestamp;
import org.apache.paimon.schema.TableSchema;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.DataTypeChecks;

/** Turns Hive's rows into Paimon's. */
final class PaimonRowConverter extends RowConverter<DataType, InternalRow> {
  private final OrcTimes orcTimes;

  PaimonRowConverter(ColumnMatch<DataType> table, TableSchema schema) {
    super("Paimon", table);
    orcTimes = new OrcTimes(schema);
  }

  @Override
  protected boolean isRequired(DataType type) {
    return !type.isNullable();
  }

  @Override
  protected InternalRow struct(DataType type, Object[] fields) {
    return GenericRow.of(fields);
  }

  @Override
  protected Object list(Object[] elements) {
    return new GenericArray(elements);
  }

  @Override
  protected Object map(Map<Object, Object> entries) {
    return new GenericMap(entries);
  }

  @Override
  protected Object primitive(Serializable value, ColumnMatch<DataType> match) {
    DataType type = match.stored().source();
    Object converted =
        PaimonTypes.toInternal(
            value instanceof Instant
                ? cutTo(DataTypeChecks.getPrecision(type), (Instant) value)
                : value,
            type);
    if (converted == null || !fits(converted, type)) {
      throw inexact(value, match, match.stored().toString());
    }
    if (converted instanceof Timestamp && orcTimes.wouldChange((Timestamp) converted, type)) {
      throw inexact(value, match, "ORC files");
    }
    return converted;
  }

  private static boolean fits(Object value, DataType type) {

    if (value instanceof BinaryString) {
      BinaryString text = (BinaryString) value;
      int longest = DataTypeChecks.getLength(type);
      return text.getSizeInBytes() <= longest || text.numChars() <= longest;
    }
    return !(value instanceof byte[]) || ((byte[]) value).length <= DataTypeChecks.getLength(type);
  }
}
