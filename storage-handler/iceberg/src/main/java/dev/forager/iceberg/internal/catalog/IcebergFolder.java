package dev.forager.iceberg.internal.catalog;

import dev.forager.core.internal.property.TableProperties;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.iceberg.internal.table.IcebergTypes;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** Describes a table that Hive does not know yet, in types that relocation leaves alone. */
public final class IcebergFolder {
  private IcebergFolder() {}

  public static Map<String, Optional<TypeInfo>> columns(
      Path folder, String metadataFile, Configuration conf) throws IOException {
    TableProperties pointer =
        new TableProperties(Collections.singletonMap(MetastoreEntry.POINTER, metadataFile));
    return IcebergTypes.of(
            MetastoreEntry.metadata(pointer, new IcebergFiles(folder, conf)).schema())
        .hiveColumns();
  }
}
