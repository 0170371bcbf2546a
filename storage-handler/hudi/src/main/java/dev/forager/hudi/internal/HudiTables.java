package dev.forager.hudi.internal;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.type.ColumnType;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hudi.common.NativeTableFormat;
import org.apache.hudi.common.config.ConfigProperty;
import org.apache.hudi.common.config.RecordMergeMode;
import org.apache.hudi.common.model.HoodieFileFormat;
import org.apache.hudi.common.model.HoodieTableType;
import org.apache.hudi.common.table.HoodieTableConfig;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.common.table.HoodieTableVersion;
import org.apache.hudi.common.table.PartialUpdateMode;
import org.apache.hudi.common.table.timeline.versioning.TimelineLayoutVersion;
import org.apache.hudi.storage.HoodieStorage;
import org.apache.hudi.storage.StoragePath;
import org.apache.hudi.storage.hadoop.HoodieHadoopStorage;

/** Opens Hudi tables, and refuses by name what would be read wrongly. */
final class HudiTables {
  static final String BUNDLED_VERSION = "1.2.1";

  private HudiTables() {}

  static HoodieTableMetaClient open(Path root, Configuration conf) throws IOException {
    HoodieStorage storage = new HoodieHadoopStorage(root.getFileSystem(conf));
    StoragePath folder = new StoragePath(root.toUri());
    checkKnown(folder, HoodieTableConfig.loadFromHoodieProps(storage, root.toString()));
    HoodieTableMetaClient table =
        HoodieTableMetaClient.builder().setStorage(storage).setBasePath(folder).build();
    // Bootstrapped tables are refused, so their index need not be opened.
    table.getTableConfig().setValue(HoodieTableConfig.BOOTSTRAP_INDEX_ENABLE, "false");
    return table;
  }

  /** Hudi itself would fail without naming some of these, and take a default for others. */
  private static void checkKnown(StoragePath root, HoodieTableConfig config) {
    Map<ConfigProperty<?>, Stream<?>> known = new LinkedHashMap<>();
    known.put(
        HoodieTableConfig.VERSION,
        Arrays.stream(HoodieTableVersion.values()).map(HoodieTableVersion::versionCode));
    known.put(
        HoodieTableConfig.TIMELINE_LAYOUT_VERSION,
        IntStream.rangeClosed(0, TimelineLayoutVersion.CURR_VERSION).boxed());
    known.put(HoodieTableConfig.TABLE_FORMAT, Stream.of(NativeTableFormat.TABLE_FORMAT));
    known.put(HoodieTableConfig.TYPE, Arrays.stream(HoodieTableType.values()));
    known.put(HoodieTableConfig.BASE_FILE_FORMAT, Arrays.stream(HoodieFileFormat.values()));
    known.put(HoodieTableConfig.LOG_FILE_FORMAT, Stream.of(HoodieFileFormat.HOODIE_LOG));
    known.put(HoodieTableConfig.RECORD_MERGE_MODE, Arrays.stream(RecordMergeMode.values()));
    known.put(HoodieTableConfig.PARTIAL_UPDATE_MODE, Arrays.stream(PartialUpdateMode.values()));
    known.forEach(
        (property, values) -> {
          String value = config.getProps().getProperty(property.key(), "");
          if (!value.isEmpty() && values.map(String::valueOf).noneMatch(value::equalsIgnoreCase)) {
            throw refusal(root, property.key() + "=" + value);
          }
        });
  }

  static void checkReadable(HoodieTableMetaClient table, ColumnType declared) {
    HoodieTableConfig config = table.getTableConfig();
    if (config.getBaseFileFormat() != HoodieFileFormat.PARQUET
        || config.isMultipleBaseFileFormatsEnabled()) {
      throw refusal(table.getBasePath(), "base files other than Parquet");
    }
    if (config.getBootstrapBasePath().isPresent()) {
      throw refusal(
          table.getBasePath(),
          "files that were bootstrapped from " + config.getBootstrapBasePath().get());
    }
    for (String column : declared.names()) {
      if (leftOutOfFiles(config).stream().anyMatch(column::equalsIgnoreCase)) {
        throw refusal(
            table.getBasePath(),
            "the column "
                + column
                + " outside PARTITIONED BY, since its writer drops partition columns");
      }
    }
  }

  static List<String> leftOutOfFiles(HoodieTableConfig config) {
    return config.shouldDropPartitionColumns()
        ? Arrays.asList(config.getPartitionFields().orElse(new String[0]))
        : Collections.emptyList();
  }

  static InvalidTableException refusal(StoragePath root, String feature) {
    return new InvalidTableException(
        "Cannot read the Hudi table "
            + root
            + " with the bundled Hudi "
            + BUNDLED_VERSION
            + ": there is no support for "
            + feature);
  }
}
