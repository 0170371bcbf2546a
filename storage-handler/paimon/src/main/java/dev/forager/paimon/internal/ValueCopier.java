package dev.forager.paimon.internal;

import dev.forager.core.internal.column.ColumnWriter;
import dev.forager.lake.internal.type.ColumnMatch;
import java.util.stream.IntStream;
import org.apache.paimon.data.BinaryString;
import org.apache.paimon.data.DataGetters;
import org.apache.paimon.data.InternalArray;
import org.apache.paimon.data.InternalMap;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.data.Timestamp;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.DataTypeChecks;
import org.apache.paimon.types.DecimalType;

/** Copies one of Paimon's values into a row of a vector. */
interface ValueCopier {
  void copy(DataGetters source, int index, int row);

  default void copyIfPresent(DataGetters source, int index, int row) {
    if (!source.isNullAt(index)) {
      copy(source, index, row);
    }
  }

  static ValueCopier of(ColumnMatch<DataType> match, ColumnWriter writer) {
    if (!match.isStored()) {
      return (source, index, row) -> {};
    }
    ValueCopier[] parts =
        IntStream.range(0, match.parts().size())
            .mapToObj(i -> of(match.parts().get(i), writer.parts().get(i)))
            .toArray(ValueCopier[]::new);
    switch (match.stored().type().kind()) {
      case ARRAY:
        return (source, index, row) -> copyEntries(writer, row, parts, source.getArray(index));
      case MAP:
        return (source, index, row) -> {
          InternalMap map = source.getMap(index);
          copyEntries(writer, row, parts, map.keyArray(), map.valueArray());
        };
      case STRUCT:
        return struct(match, writer, parts);
      default:
        return primitive(match.stored().source(), writer);
    }
  }

  static void copyEntries(
      ColumnWriter writer, int row, ValueCopier[] parts, InternalArray... arrays) {
    writer.start(row);
    for (int i = 0; i < arrays[0].size(); i++) {
      int entry = writer.addEntry(row);
      for (int part = 0; part < parts.length; part++) {
        parts[part].copyIfPresent(arrays[part], i, entry);
      }
    }
  }

  static ValueCopier struct(
      ColumnMatch<DataType> match, ColumnWriter writer, ValueCopier[] fields) {
    int[] positions = match.parts().stream().mapToInt(ColumnMatch::position).toArray();
    int arity = match.stored().children().size();
    return (source, index, row) -> {
      InternalRow struct = source.getRow(index, arity);
      writer.start(row);
      for (int i = 0; i < fields.length; i++) {
        if (positions[i] >= 0) {
          fields[i].copyIfPresent(struct, positions[i], row);
        }
      }
    };
  }

  static ValueCopier primitive(DataType type, ColumnWriter writer) {
    switch (type.getTypeRoot()) {
      case BOOLEAN:
        return (source, index, row) -> writer.setLong(row, source.getBoolean(index) ? 1 : 0);
      case TINYINT:
        return (source, index, row) -> writer.setLong(row, source.getByte(index));
      case SMALLINT:
        return (source, index, row) -> writer.setLong(row, source.getShort(index));
      case INTEGER:
        return (source, index, row) -> writer.setLong(row, source.getInt(index));
      case BIGINT:
        return (source, index, row) -> writer.setLong(row, source.getLong(index));
      case FLOAT:
        return (source, index, row) -> writer.setDouble(row, source.getFloat(index));
      case DOUBLE:
        return (source, index, row) -> writer.setDouble(row, source.getDouble(index));
      case DATE:
        return (source, index, row) -> writer.setDate(row, source.getInt(index));
      case DECIMAL:
        DecimalType decimal = (DecimalType) type;
        return (source, index, row) ->
            writer.setDecimal(
                row,
                source
                    .getDecimal(index, decimal.getPrecision(), decimal.getScale())
                    .toBigDecimal());
      case CHAR:
      case VARCHAR:
        return (source, index, row) -> copyText(source.getString(index), writer, row);
      case BINARY:
      case VARBINARY:
        return (source, index, row) -> {
          byte[] bytes = source.getBinary(index);
          writer.setBytes(row, bytes, 0, bytes.length);
        };
      default:
        int precision = DataTypeChecks.getPrecision(type);
        return (source, index, row) -> {
          Timestamp time = source.getTimestamp(index, precision);
          writer.setTimestamp(
              row, Math.floorDiv(time.getMillisecond(), 1000L), PaimonTypes.nanoOfSecond(time));
        };
    }
  }

  static void copyText(BinaryString text, ColumnWriter writer, int row) {
    org.apache.paimon.memory.MemorySegment[] segments = text.getSegments();
    if (segments.length == 1 && !segments[0].isOffHeap()) {
      writer.setBytes(row, segments[0].getArray(), text.getOffset(), text.getSizeInBytes());
    } else {
      writer.setBytes(row, text.toBytes(), 0, text.getSizeInBytes());
    }
  }
}
