package dev.forager.paimon.internal;

import org.apache.paimon.data.BinaryString;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.DataTypeChecks;
import org.apache.paimon.data.GenericArray;
import org.apache.paimon.data.GenericMap;
import org.apache.paimon.data.GenericRow;
import dev.forager.lake.internal.type.Hierarchy;
import dev.forager.lake.internal.read.InspectedRow;
import org.apache.paimon.data.InternalRow;
import java.util.LinkedHashMap;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import java.util.Map;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import dev.forager.lake.internal.type.Match;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import dev.forager.lake.internal.type.PlainValues;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import java.io.Serializable;
import dev.forager.lake.internal.type.StoredType;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.paimon.schema.TableSchema;
import org.apache.paimon.data.Timestamp;
import org.apache.paimon.types.TimestampType;

/** Turns Hive's rows into Paimon's, and refuses a value that Paimon would not keep as it is. */
final class RowConverter {
  private final Match<DataType> table;
  private final OrcTimes orcTimes;

  RowConverter(Match<DataType> table, TableSchema schema) {
    this.table = table;
    orcTimes = new OrcTimes(schema);
  }

  InternalRow convert(InspectedRow row) {
    return struct(row.row(), row.inspector(), table);
  }

  private Object convert(Object value, ObjectInspector inspector, Match<DataType> match) {
    if (value == null) {
      return null;
    }
    switch (match.stored().category()) {
      case STRUCT:
        return struct(value, (StructObjectInspector) inspector, match);
      case LIST:
        ListObjectInspector list = (ListObjectInspector) inspector;
        return new GenericArray(
            list.getList(value).stream()
                .map(element -> part(element, list.getListElementObjectInspector(), match.parts().get(0)))
                .toArray());
      case MAP:
        return map(value, (MapObjectInspector) inspector, match);
      default:
        return primitive(PlainValues.of(value, (PrimitiveObjectInspector) inspector), match);
    }
  }

  private GenericRow struct(Object value, StructObjectInspector inspector, Match<DataType> match) {
    List<StoredType<DataType>> stored = match.stored().children();
    GenericRow row = new GenericRow(stored.size());
    List<? extends StructField> fields = inspector.getAllStructFieldRefs();
    for (int i = 0; i < match.parts().size(); i++) {
      Match<DataType> field = match.parts().get(i);
      row.setField(
          field.position(),
          convert(inspector.getStructFieldData(value, fields.get(i)), fields.get(i).getFieldObjectInspector(), field));
    }
    for (int i = 0; i < stored.size(); i++) {
      if (row.isNullAt(i) && !stored.get(i).source().isNullable()) {
        throw nullRefused(Hierarchy.below(match.path(), match.stored().names().get(i)));
      }
    }
    return row;
  }

  private GenericMap map(Object value, MapObjectInspector inspector, Match<DataType> match) {
    Map<Object, Object> entries = new LinkedHashMap<>();
    inspector
        .getMap(value)
        .forEach(
            (key, entry) ->
                entries.put(
                    part(key, inspector.getMapKeyObjectInspector(), match.parts().get(0)),
                    part(entry, inspector.getMapValueObjectInspector(), match.parts().get(1))));
    if (entries.containsKey(null)) {
      throw nullRefused(match.parts().get(0).path());
    }
    return new GenericMap(entries);
  }

  private Object part(Object value, ObjectInspector inspector, Match<DataType> match) {
    Object converted = convert(value, inspector, match);
    if (converted == null && !match.stored().source().isNullable()) {
      throw nullRefused(match.path());
    }
    return converted;
  }

  private static IllegalArgumentException nullRefused(String path) {
    return new IllegalArgumentException("Cannot write NULL to " + path + ", which is NOT NULL in Paimon");
  }

  private Object primitive(Serializable value, Match<DataType> match) {
    if (value == null) {
      return null;
    }
    DataType type = match.stored().source();
    Object converted = PaimonTypes.toInternal(value, type);
    if (converted == null || !fits(converted, type)) {
      throw new IllegalArgumentException(
          "Cannot write " + describe(value) + " to " + match.path() + ": Paimon's " + match.stored() + " cannot hold it exactly");
    }
    if (converted instanceof Timestamp && orcTimes.wouldChange((Timestamp) converted, type)) {
      throw new IllegalArgumentException(
          "Cannot write " + value + " to " + match.path() + ": Paimon's ORC files cannot hold it exactly");
    }
    return converted;
  }

  private static boolean fits(Object value, DataType type) {
    if (value instanceof Timestamp) {
      long unit = (long) Math.pow(10, TimestampType.MAX_PRECISION - DataTypeChecks.getPrecision(type));
      return PaimonTypes.nanoOfSecond((Timestamp) value) % unit == 0;
    }
    if (value instanceof BinaryString) {
      BinaryString text = (BinaryString) value;
      int longest = DataTypeChecks.getLength(type);
      return text.getSizeInBytes() <= longest || text.numChars() <= longest;
    }
    return !(value instanceof byte[]) || ((byte[]) value).length <= DataTypeChecks.getLength(type);
  }

  private static String describe(Serializable value) {
    if (value instanceof byte[]) {
      return ((byte[]) value).length + " bytes";
    }
    return value instanceof String ? ((String) value).codePoints().count() + " characters" : value.toString();
  }
}
