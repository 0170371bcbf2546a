package dev.forager.iceberg.internal.catalog;

import dev.forager.common.internal.TableProperties;
import dev.forager.iceberg.internal.IcebergTypes;
import dev.forager.iceberg.internal.TableFiles;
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
        new TableProperties(Collections.singletonMap(Entry.POINTER, metadataFile));
    return IcebergTypes.of(Entry.metadata(pointer, new TableFiles(folder, conf)).schema())
        .hiveColumns();
  }
}
