package dev.forager.hudi.internal;

import dev.forager.core.internal.type.ColumnType;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.hudi.common.schema.HoodieSchema;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.common.table.TableSchemaResolver;
import org.apache.hudi.common.util.Option;
import org.apache.hudi.internal.schema.InternalSchema;
import org.apache.hudi.internal.schema.utils.SerDeHelper;

/** A table's schema at one instant, with what schema-on-read has renamed or dropped until then. */
final class HudiTableSchema {
  private final HoodieSchema schema;
  private final String json;
  private final Optional<InternalSchema> withIds;

  /** By the instant from which files were written with each. */
  private final NavigableMap<Long, Map<String, String>> changedNames = new TreeMap<>();

  private HudiTableSchema(
      HoodieSchema schema, Option<InternalSchema> withIds, TableSchemaResolver resolver) {
    this.schema = schema;
    json = schema.toString();
    this.withIds = withIds.toJavaOptional();
    if (withIds.isPresent()) {
      SerDeHelper.parseSchemas(resolver.getTableHistorySchemaStrFromCommitMetadata().get())
          .headMap(withIds.get().schemaId(), true)
          .forEach((since, earlier) -> changedNames.put(since, changes(earlier, withIds.get())));
    }
  }

  static HudiTableSchema latest(HoodieTableMetaClient table) throws IOException {
    TableSchemaResolver resolver = new TableSchemaResolver(table);
    return new HudiTableSchema(
        resolver
            .getTableSchemaIfPresent(true)
            .orElseThrow(
                () ->
                    new IOException(
                        "The Hudi table "
                            + table.getBasePath()
                            + " has no commit yet, and so no columns")),
        resolver.getTableInternalSchemaFromCommitMetadata(),
        resolver);
  }

  static HudiTableSchema asOf(HoodieTableMetaClient table, String instant) throws IOException {
    TableSchemaResolver resolver = new TableSchemaResolver(table);
    try {
      return new HudiTableSchema(
          resolver.getTableSchema(instant),
          resolver.getTableInternalSchemaFromCommitMetadata(instant),
          resolver);
    } catch (Exception e) {
      throw new IOException(
          "Cannot read the schema of " + table.getBasePath() + " as of " + instant, e);
    }
  }

  private static Map<String, String> changes(InternalSchema earlier, InternalSchema current) {
    Map<String, String> changes = new HashMap<>();
    for (int id : earlier.getAllIds()) {
      String name = current.findField(id) == null ? "" : current.findField(id).name();
      if (!name.equals(earlier.findField(id).name())) {
        changes.put(earlier.findFullName(id), name);
      }
    }
    return changes;
  }

  HoodieSchema schema() {
    return schema;
  }

  long countStored(ColumnType declared) {
    return ColumnMatch.of(declared, AvroValues.typeOf(schema.toAvroSchema()))
        .all()
        .filter(ColumnMatch::isStored)
        .count();
  }

  /** Files older than all recorded schemas have the names of the first. */
  BaseFileColumns ofFileWrittenAt(String instant) {
    return new BaseFileColumns(
        json,
        changedNames.isEmpty()
            ? Collections.emptyMap()
            : changedNames
                .floorEntry(Math.max(Long.parseLong(instant), changedNames.firstKey()))
                .getValue());
  }

  /** Empty where names alone tell which column is which. */
  Optional<InternalSchema> fieldIds() {
    return withIds.filter(ids -> !changedNames.values().stream().allMatch(Map::isEmpty));
  }
}
