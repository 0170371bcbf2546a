package dev.forager.iceberg.internal;

import static java.util.stream.Collectors.toSet;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.iceberg.CombinedScanTask;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.TableProperties;
import org.apache.iceberg.mapping.NameMapping;
import org.apache.iceberg.mapping.NameMappingParser;
import org.apache.iceberg.types.TypeUtil;

/** The ranges of files that one task reads, with all that it needs to know of their table. */
final class Piece implements Serializable {
  private static final long serialVersionUID = 1L;

  final CombinedScanTask ranges;
  final Schema schema;

  /** The columns by which the ranges' equality deletes name rows. */
  final Schema deleteKeys;

  private final String nameMapping;

  Piece(Table table, CombinedScanTask ranges) {
    this.ranges = ranges;
    schema = table.schema();
    deleteKeys = deleteKeys(table, ranges);
    nameMapping = table.properties().get(TableProperties.DEFAULT_NAME_MAPPING);
  }

  private static Schema deleteKeys(Table table, CombinedScanTask ranges) {
    Set<Integer> ids =
        ranges.files().stream()
            .map(FileScanTask::deletes)
            .flatMap(List::stream)
            .filter(file -> file.equalityFieldIds() != null)
            .flatMap(file -> file.equalityFieldIds().stream())
            .collect(toSet());
    return TypeUtil.select(table.schema(), ids);
  }

  /** Gives ids to the fields of files that were written without any. */
  Optional<NameMapping> nameMapping() {
    return Optional.ofNullable(nameMapping).map(NameMappingParser::fromJson);
  }
}
