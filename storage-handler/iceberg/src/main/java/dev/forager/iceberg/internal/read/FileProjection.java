package dev.forager.iceberg.internal.read;

import static java.util.stream.Collectors.toList;

import dev.forager.iceberg.internal.table.KnownFeatures;
import java.util.List;
import java.util.Map;
import org.apache.iceberg.Schema;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.types.Types.StructType;

/** Cuts a file's schema down to the wanted fields, and gives them the types that they have now. */
final class FileProjection {
  private final Map<Integer, Type> wanted;
  private final String file;

  FileProjection(Map<Integer, Type> wanted, String file) {
    this.wanted = wanted;
    this.file = file;
  }

  StructType of(Schema stored) {
    return StructType.of(wantedAmong(stored.columns()));
  }

  private List<NestedField> wantedAmong(List<NestedField> stored) {
    return stored.stream()
        .filter(field -> wanted.containsKey(field.fieldId()))
        .map(field -> NestedField.optional(field.fieldId(), field.name(), typeOf(field)))
        .collect(toList());
  }

  private Type typeOf(NestedField field) {
    Type stored = field.type();
    Type present = wanted.getOrDefault(field.fieldId(), stored);
    boolean hasNoPromotion = stored.isNestedType() || stored.typeId() == Type.TypeID.DATE;
    if (hasNoPromotion && stored.typeId() != present.typeId()) {
      throw KnownFeatures.refusal(
          file + " has " + field.name() + " as " + stored + " where its table has " + present);
    }
    if (!stored.isNestedType()) {
      return present;
    }
    List<NestedField> parts = stored.asNestedType().fields();
    if (stored.isListType()) {
      return Types.ListType.ofOptional(parts.get(0).fieldId(), typeOf(parts.get(0)));
    }
    if (stored.isMapType()) {
      // Keys never change, and a part of each would not tell them apart.
      return Types.MapType.ofOptional(
          parts.get(0).fieldId(),
          parts.get(1).fieldId(),
          parts.get(0).type(),
          typeOf(parts.get(1)));
    }
    List<NestedField> fields = wantedAmong(parts);
    // Only a field tells a NULL struct from one whose wanted fields are all missing.
    return StructType.of(fields.isEmpty() && !parts.isEmpty() ? parts.subList(0, 1) : fields);
  }
}
