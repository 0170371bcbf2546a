package dev.forager.iceberg.internal.catalog;

import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.iceberg.internal.table.IcebergTypes;
import dev.forager.iceberg.internal.table.MetadataFile;
import java.io.IOException;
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

    return IcebergTypes.of(MetadataFile.read(metadataFile, new IcebergFiles(folder, conf)).schema())
        .hiveColumns();
  }
}
