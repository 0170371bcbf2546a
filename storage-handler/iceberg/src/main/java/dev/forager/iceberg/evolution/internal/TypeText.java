package dev.forager.iceberg.evolution.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types.NestedField;

/** Writes types the way that {@link TypeParser} reads them. */
final class TypeText {
  private TypeText() {}

  static String of(NestedField field) {
    return of(field.type()) + (field.isRequired() ? " NOT NULL" : "");
  }

  static String of(Type type) {
    if (!type.isNestedType()) {
      return type.toString();
    }
    List<NestedField> parts = type.asNestedType().fields();
    if (type.isListType()) {
      return "ARRAY(" + of(parts.get(0)) + ")";
    }
    if (type.isMapType()) {
      return "MAP(" + of(parts.get(0).type()) + ", " + of(parts.get(1)) + ")";
    }
    return parts.stream()
        .map(key -> name(key.name()) + " " + of(key))
        .collect(joining(", ", "OBJECT(", ")"));
  }

  static String name(String name) {
    return name.matches("\\w+") ? name : '"' + name.replace("\"", "\"\"") + '"';
  }
}
