package dev.forager.iceberg.internal.read;

import static java.util.stream.Collectors.toList;

import dev.forager.iceberg.internal.table.IcebergTypes;
import dev.forager.iceberg.internal.table.IcebergValues;
import dev.forager.iceberg.internal.table.KnownFeatures;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.iceberg.CombinedScanTask;
import org.apache.iceberg.FileContent;
import org.apache.iceberg.Schema;
import org.apache.iceberg.StructLike;
import org.apache.iceberg.data.GenericRecord;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.TypeUtil;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.types.Types.StructType;

/**
 * The fields by which equality deletes name rows. Iceberg gets to compare them as flat rows of its
 * internal values, which are the same from every file format and however deep a field lies.
 */
final class DeleteKeys implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Each key, after the structs around it. */
  private final TreeMap<Integer, List<NestedField>> paths = new TreeMap<>();

  /** Takes the last schema that had each field, since a key may have been dropped. */
  DeleteKeys(CombinedScanTask ranges, Map<Integer, Schema> lastSchemas) {
    ranges.files().stream()
        .flatMap(range -> range.deletes().stream())
        .filter(file -> file.content() == FileContent.EQUALITY_DELETES)
        .flatMap(file -> file.equalityFieldIds().stream())
        .distinct()
        .forEach(id -> paths.put(id, path(id, lastSchemas.get(id))));
  }

  private static List<NestedField> path(int key, Schema schema) {
    if (schema == null || schema.accessorForField(key) == null || !isPlain(schema.findType(key))) {
      throw KnownFeatures.refusal(
          "An equality delete has the key " + key + ", the id of no plain value of a row");
    }
    Map<Integer, Integer> parents = TypeUtil.indexParents(schema.asStruct());
    List<NestedField> path = new ArrayList<>();
    for (Integer id = key; id != null; id = parents.get(id)) {
      path.add(0, schema.findField(id));
    }
    return path;
  }

  private static boolean isPlain(Type type) {
    return type.isPrimitiveType() && !IcebergTypes.isForeign(type);
  }

  /** All keys, each as a column. */
  Schema flatSchema() {
    List<NestedField> columns = new ArrayList<>();
    paths.forEach(
        (id, path) -> {
          NestedField key = path.get(path.size() - 1);
          columns.add(NestedField.optional(id, key.name() + "#" + id, key.type()));
        });
    return new Schema(columns);
  }

  /** The type of each field that has to be read for some columns of the flat schema. */
  Map<Integer, Type> fieldsOf(Schema keys) {
    Map<Integer, Type> fields = new HashMap<>();
    for (NestedField key : keys.columns()) {
      paths.get(key.fieldId()).forEach(field -> fields.put(field.fieldId(), field.type()));
    }
    return fields;
  }

  /** Turns the file's records into rows of the keys. */
  Function<Record, StructLike> flattening(Schema keys, RecordFile file, AbsentValues absent) {
    List<Function<Record, Serializable>> getters =
        keys.columns().stream()
            .map(key -> getter(paths.get(key.fieldId()), file.recordType(), absent))
            .collect(toList());
    GenericRecord template = GenericRecord.create(keys);
    return record -> {
      Record row = template.copy();
      for (int i = 0; i < getters.size(); i++) {
        Serializable value = getters.get(i).apply(record);
        if (value != null) {
          row.set(i, internal(value, keys.columns().get(i)));
        }
      }
      return row;
    };
  }

  private static Object internal(Serializable value, NestedField key) {
    return IcebergValues.toInternal(value, key.type())
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "The key " + key.name() + " of type " + key.type() + " cannot be " + value));
  }

  private static Function<Record, Serializable> getter(
      List<NestedField> path, StructType stored, AbsentValues absent) {
    NestedField field = stored.field(path.get(0).fieldId());
    if (field == null) {
      Serializable value = absent.of(path.get(0));
      return record -> value;
    }
    int position = stored.fields().indexOf(field);
    if (path.size() == 1) {
      return record ->
          record.get(position) == null
              ? null
              : IcebergValues.fromRecord(record.get(position), field.type());
    }
    Function<Record, Serializable> inner =
        getter(path.subList(1, path.size()), field.type().asStructType(), absent);
    return record ->
        record.get(position) == null ? null : inner.apply(record.get(position, Record.class));
  }
}
