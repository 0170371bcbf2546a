package dev.forager.iceberg.evolution.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.iceberg.Table;
import org.apache.iceberg.types.Types.NestedField;

/** The fields that a table's layout depends on. Earlier specs count too, since files keep them. */
final class UsedFields {
  private final Map<Integer, String> users = new HashMap<>();

  UsedFields(Table table) {
    table.schema().identifierFieldIds().forEach(id -> users.put(id, "the table's identifier"));
    table
        .sortOrders()
        .values()
        .forEach(
            order -> order.fields().forEach(field -> users.put(field.sourceId(), "a sort order")));
    table
        .specs()
        .values()
        .forEach(
            spec ->
                spec.fields().forEach(field -> users.put(field.sourceId(), "a partition spec")));
  }

  /** What uses the field, or one within it. */
  Optional<String> userOf(NestedField field) {
    return SchemaChanges.within(field)
        .map(part -> users.get(part.fieldId()))
        .filter(Objects::nonNull)
        .findFirst();
  }
}
