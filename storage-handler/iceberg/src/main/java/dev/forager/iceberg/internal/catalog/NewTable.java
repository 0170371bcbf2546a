package dev.forager.iceberg.internal.catalog;

import static java.util.stream.Collectors.joining;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.iceberg.evolution.internal.SqlName;
import dev.forager.iceberg.evolution.internal.TypeParser;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.lake.internal.handler.PartitionTerm;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.iceberg.Schema;
import org.apache.iceberg.SortOrder;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableMetadataParser;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types.NestedField;

/** Writes the first metadata of a table. */
public final class NewTable {

  private final Table table;
  private final TableProperties clauses;

  public NewTable(Table table) {
    this.table = table;
    clauses = new TableProperties(table.getParameters());
    table.getParameters().keySet().removeIf(LakeProperties.ICEBERG_CLAUSES::declares);
  }

  /** Takes Hive's own PARTITIONED BY, and stores nothing. */
  public TableMetadata draft(List<PartitionTerm> partitionedBy, Configuration conf)
      throws IOException {
    Schema schema =
        new Schema(
            LakeProperties.ICEBERG_COLUMNS
                .find(clauses)
                .map(TypeParser::columns)
                .orElseGet(() -> HiveColumns.toStruct(table.getSd().getCols()))
                .fields());
    HiveColumns.of(schema);
    IcebergFiles files =
        new IcebergFiles(
            new NewLocation(table, conf)
                .choose(LakeProperties.ICEBERG_BASE_LOCATION.find(clauses).orElse("")),
            conf);
    Map<String, String> properties = SharedProperties.among(table.getParameters());
    // Each metadata file lists all snapshots, so keeping every one would take quadratic space.
    properties.putIfAbsent("write.metadata.delete-after-commit.enabled", "true");
    return TableMetadata.newTableMetadata(
        schema,
        PartitionSpecs.of(
            LakeProperties.ICEBERG_PARTITION_BY
                .find(clauses)
                .map(list -> PartitionSpecs.parse(list, schema))
                .orElse(partitionedBy),
            schema),
        order(schema),
        files.location().toString(),
        properties);
  }

  public void create(List<PartitionTerm> partitionedBy, Configuration conf) throws IOException {
    TableMetadata metadata = draft(partitionedBy, conf);
    IcebergFiles files = new IcebergFiles(new Path(metadata.location()), conf);
    String location =
        metadata.location() + "/metadata/00000-" + UUID.randomUUID() + ".metadata.json";
    table.getSd().setLocation(metadata.location());
    TableMetadataParser.write(metadata, files.newOutputFile(location));
    table.getSd().setCols(HiveColumns.of(metadata.schema()));
    table.putToParameters(MetastoreEntry.POINTER, location);
  }

  private SortOrder order(Schema schema) {
    SortOrder.Builder order = SortOrder.builderFor(schema);
    for (List<SqlName> path :
        LakeProperties.ICEBERG_CLUSTER_BY
            .find(clauses)
            .map(TypeParser::paths)
            .orElse(Collections.emptyList())) {
      order.asc(schema.findColumnName(find(path, schema).fieldId()));
    }
    return order.build();
  }

  private static NestedField find(List<SqlName> path, Schema schema) {
    String refusal =
        "Cannot cluster by " + path.stream().map(SqlName::toString).collect(joining("."));
    NestedField field = NestedField.required(-1, "table", schema.asStruct());
    for (SqlName name : path) {
      Type type = field.type();
      field =
          name.findIn(type.isStructType() ? type.asStructType().fields() : Collections.emptyList())
              .orElseThrow(
                  () -> new InvalidTableException(refusal + ": there is no such column or key"));
    }
    if (field.type().isNestedType()) {
      throw new InvalidTableException(refusal + ": it has a structured type");
    }
    return field;
  }
}
