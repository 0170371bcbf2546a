package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.lake.internal.parquet.ParquetTypes;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.common.table.TableSchemaResolver;
import org.apache.parquet.avro.AvroSchemaConverter;
import org.apache.parquet.schema.Type;

/** Describes a table that Hive does not know yet, in types that relocation leaves alone. */
public final class HudiFolder {
  private final HoodieTableMetaClient table;

  public HudiFolder(Path root, Configuration conf) throws IOException {
    table = Snapshot.open(root, conf);
  }

  /** Without Hudi's meta fields. */
  public Map<String, Optional<TypeInfo>> columns() throws IOException {
    Schema schema =
        new TableSchemaResolver(table)
            .getTableAvroSchemaIfPresent(false)
            .toJavaOptional()
            .orElseThrow(
                () ->
                    new IOException(
                        "The Hudi table "
                            + table.getBasePath()
                            + " has no commit yet, and so no columns"));
    return new ParquetTypes(Type::getName)
        .of(new AvroSchemaConverter().convert(schema))
        .hiveColumns();
  }

  public List<String> columnsLeftOutOfFiles() {
    return Limits.leftOutOfFiles(table.getTableConfig()).stream()
        .map(name -> name.toLowerCase(Locale.ROOT))
        .collect(toList());
  }
}
