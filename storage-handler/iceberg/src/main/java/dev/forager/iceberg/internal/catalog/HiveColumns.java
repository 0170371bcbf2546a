package dev.forager.iceberg.internal.catalog;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.iceberg.evolution.internal.TypeParser;
import dev.forager.iceberg.internal.table.IcebergTypes;
import dev.forager.lake.internal.type.StoredType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.iceberg.Schema;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.types.Types.NestedField;

/** Translates between the metastore's columns and an Iceberg schema. */
public final class HiveColumns {
  /** What Hive's parser of types takes for a key's name. */
  private static final Pattern KEY_NAME = Pattern.compile("[\\p{L}\\p{Nd}_.$ ]+");

  private int lastId;

  private HiveColumns() {}

  public static List<FieldSchema> of(Schema schema) {
    StoredType<NestedField> table = IcebergTypes.of(schema);
    checkNames(table, schema);
    return table.children().stream().map(HiveColumns::column).collect(toList());
  }

  private static FieldSchema column(StoredType<NestedField> column) {
    NestedField field = column.source();
    return new FieldSchema(
        field.name().toLowerCase(Locale.ROOT),
        column.toDeclare(field.name(), Kind.TIMESTAMP_WITH_LOCAL_TIME_ZONE).toString(),
        field.doc());
  }

  private static void checkNames(StoredType<NestedField> parent, Schema schema) {
    Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (StoredType<NestedField> part : parent.children()) {
      NestedField field = part.source();
      String path = schema.findColumnName(field.fieldId());
      if (!seen.add(field.name())) {
        throw new InvalidTableException(
            "Hive cannot tell "
                + path
                + " from the name that differs from it in letter case alone");
      }
      if (schema.asStruct().field(field.fieldId()) == null
          && !KEY_NAME.matcher(field.name()).matches()) {
        throw new InvalidTableException(
            "Hive cannot name "
                + path
                + ": a key's name takes letters, digits, spaces, _, . and $");
      }
      checkNames(part, schema);
    }
  }

  static Types.StructType toStruct(List<FieldSchema> columns) {
    HiveColumns converter = new HiveColumns();
    return Types.StructType.of(
        columns.stream()
            .map(
                column ->
                    converter.field(
                        column.getName(), HiveTypes.toType(column.getType()), column.getComment()))
            .collect(toList()));
  }

  private NestedField field(String name, ColumnType type, String comment) {
    Type converted = convert(type);
    return NestedField.optional(++lastId, name, converted, comment);
  }

  private Type convert(ColumnType type) {
    List<NestedField> parts = new ArrayList<>();
    type.fields().forEach(part -> parts.add(field(part.name(), part.type(), null)));
    switch (type.kind()) {
      case STRUCT:
        return Types.StructType.of(parts);
      case ARRAY:
        return Types.ListType.ofOptional(parts.get(0).fieldId(), parts.get(0).type());
      case MAP:
        return Types.MapType.ofOptional(
            parts.get(0).fieldId(),
            parts.get(1).fieldId(),
            parts.get(0).type(),
            parts.get(1).type());
      default:
        return TypeParser.type(type.toString()).type();
    }
  }
}
