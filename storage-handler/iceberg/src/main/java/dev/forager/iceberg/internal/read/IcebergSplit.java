package dev.forager.iceberg.internal.read;

import java.io.IOException;
import java.io.Serializable;
import org.apache.iceberg.CombinedScanTask;
import org.apache.iceberg.Schema;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableProperties;
import org.apache.iceberg.mapping.NameMapping;
import org.apache.iceberg.mapping.NameMappingParser;

/** The ranges of files that one task reads, with all that it needs to know of their table. */
public final class IcebergSplit implements Serializable {
  private static final long serialVersionUID = 2L;

  public final CombinedScanTask ranges;
  final Schema schema;
  final DeleteKeys deleteKeys;
  private final String nameMapping;

  IcebergSplit(TableMetadata table, CombinedScanTask ranges, DeleteKeys deleteKeys) {
    this.ranges = ranges;
    this.deleteKeys = deleteKeys;
    schema = table.schema();
    nameMapping = table.properties().get(TableProperties.DEFAULT_NAME_MAPPING);
  }

  /** Gives ids to the fields of a file that was written without any. */
  NameMapping nameMappingFor(String file) throws IOException {
    if (nameMapping == null) {
      throw new IOException(
          "Cannot read " + file + ": it has no field ids, and its table no name mapping");
    }
    return NameMappingParser.fromJson(nameMapping);
  }
}
