package dev.forager.iceberg.internal.catalog;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.TableProperties;
import dev.forager.iceberg.evolution.internal.Name;
import dev.forager.iceberg.evolution.internal.TypeParser;
import dev.forager.iceberg.internal.TableFiles;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.SortOrder;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableMetadataParser;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.types.Types.NestedField;

/** Writes the first metadata of a table. */
final class NewTable {
  /**
   * The dialect hands over the clauses of CREATE ICEBERG TABLE in these properties, which are not
   * stored.
   */
  static final String COLUMNS = "forager.iceberg.columns";

  static final String PARTITION_BY = "forager.iceberg.partition.by";
  static final String CLUSTER_BY = "forager.iceberg.cluster.by";
  static final String BASE_LOCATION = "forager.iceberg.base.location";
  static final List<String> CLAUSES =
      Arrays.asList(COLUMNS, PARTITION_BY, CLUSTER_BY, BASE_LOCATION);

  private final Table table;
  private final TableProperties clauses;

  NewTable(Table table) {
    this.table = table;
    clauses = new TableProperties(table.getParameters());
    table.getParameters().keySet().removeAll(CLAUSES);
  }

  /** Takes the columns of Hive's own PARTITIONED BY. */
  void create(List<String> partitionedBy, Configuration conf) throws IOException {
    Schema schema =
        new Schema(
            clauses
                .text(COLUMNS)
                .map(TypeParser::columns)
                .orElseGet(() -> HiveColumns.toStruct(table.getSd().getCols()))
                .fields());
    HiveColumns.of(schema);
    TableFiles files =
        new TableFiles(
            new NewLocation(table, conf).choose(clauses.text(BASE_LOCATION).orElse("")), conf);
    TableMetadata metadata =
        TableMetadata.newTableMetadata(
            schema,
            spec(schema, partitionedBy),
            order(schema),
            files.location().toString(),
            IcebergProperties.among(table.getParameters()));
    String location =
        metadata.location() + "/metadata/00000-" + UUID.randomUUID() + ".metadata.json";
    table.getSd().setLocation(metadata.location());
    TableMetadataParser.write(metadata, files.newOutputFile(location));
    Entry.pointAt(table, location, metadata);
  }

  private PartitionSpec spec(Schema schema, List<String> partitionedBy) {
    PartitionSpec.Builder spec = PartitionSpec.builderFor(schema);
    for (List<Name> path :
        clauses
            .text(PARTITION_BY)
            .map(TypeParser::paths)
            .orElseGet(
                () ->
                    partitionedBy.stream()
                        .map(name -> Collections.singletonList(Name.inAnyCase(name)))
                        .collect(toList()))) {
      NestedField column = find(path, schema, "partition");
      if (path.size() > 1 || column.type().equals(Types.UUIDType.get())) {
        throw new InvalidTableException(
            "Cannot partition by "
                + schema.findColumnName(column.fieldId())
                + ": only whole columns that are no UUID are supported");
      }
      spec.identity(column.name());
    }
    return spec.build();
  }

  private SortOrder order(Schema schema) {
    SortOrder.Builder order = SortOrder.builderFor(schema);
    for (List<Name> path :
        clauses.text(CLUSTER_BY).map(TypeParser::paths).orElse(Collections.emptyList())) {
      order.asc(schema.findColumnName(find(path, schema, "cluster").fieldId()));
    }
    return order.build();
  }

  private static NestedField find(List<Name> path, Schema schema, String purpose) {
    String refusal =
        "Cannot " + purpose + " by " + path.stream().map(Name::toString).collect(joining("."));
    NestedField field = NestedField.required(-1, "table", schema.asStruct());
    for (Name name : path) {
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
