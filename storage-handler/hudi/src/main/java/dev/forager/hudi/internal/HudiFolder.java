package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hudi.common.schema.HoodieSchema;
import org.apache.hudi.common.schema.HoodieSchemaUtils;
import org.apache.hudi.common.table.HoodieTableMetaClient;

/** Describes a table that Hive does not know yet, in types that relocation leaves alone. */
public final class HudiFolder {
  private final HoodieTableMetaClient table;

  public HudiFolder(Path root, Configuration conf) throws IOException {
    table = HudiTables.open(root, conf);
  }

  /** Without Hudi's meta fields. */
  public Map<String, Optional<TypeInfo>> columns() throws IOException {
    HoodieSchema schema =
        HoodieSchemaUtils.removeMetadataFields(HudiTableSchema.latest(table).schema());
    return AvroValues.typeOf(schema.toAvroSchema()).hiveColumns();
  }

  public List<String> columnsLeftOutOfFiles() {
    return HudiTables.leftOutOfFiles(table.getTableConfig()).stream()
        .map(name -> name.toLowerCase(Locale.ROOT))
        .collect(toList());
  }
}
