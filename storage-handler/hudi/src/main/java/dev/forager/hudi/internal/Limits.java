package dev.forager.hudi.internal;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.hive.DeclaredColumns;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.hudi.common.config.RecordMergeMode;
import org.apache.hudi.common.model.DefaultHoodieRecordPayload;
import org.apache.hudi.common.model.HoodieFileFormat;
import org.apache.hudi.common.model.HoodieRecordMerger;
import org.apache.hudi.common.table.HoodieTableConfig;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.common.table.HoodieTableVersion;
import org.apache.hudi.internal.schema.InternalSchema;
import org.apache.hudi.internal.schema.io.FileBasedInternalSchemaStorageManager;
import org.apache.hudi.internal.schema.utils.SerDeHelper;

/** Refuses, by name, the features of a table that would be read wrongly. */
final class Limits {
  private static final List<String> KNOWN_STRATEGIES =
      Arrays.asList(
          HoodieRecordMerger.EVENT_TIME_BASED_MERGE_STRATEGY_UUID,
          HoodieRecordMerger.COMMIT_TIME_BASED_MERGE_STRATEGY_UUID,
          HoodieRecordMerger.PAYLOAD_BASED_MERGE_STRATEGY_UUID);

  private final HoodieTableMetaClient table;
  private final HoodieTableConfig config;
  private final Set<String> renamedOrDropped = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  Limits(HoodieTableMetaClient table, boolean hasSchemaHistory) {
    this.table = table;
    config = table.getTableConfig();
    if (hasSchemaHistory) {
      noteChangedColumns(
          SerDeHelper.parseSchemas(
              new FileBasedInternalSchemaStorageManager(table).getHistorySchemaStr()));
    }
  }

  private void noteChangedColumns(NavigableMap<Long, InternalSchema> history) {
    for (InternalSchema earlier : history.values()) {
      InternalSchema latest = history.lastEntry().getValue();
      for (int id : earlier.getAllIds()) {
        if (!earlier.findFullName(id).equals(latest.findFullName(id))) {
          Stream.of(earlier, latest)
              .forEach(schema -> renamedOrDropped.add(schema.findFullName(id).split("\\.", -1)[0]));
        }
      }
    }
  }

  void checkReadable(DeclaredColumns declared) {
    if (config.getBaseFileFormat() != HoodieFileFormat.PARQUET
        || config.isMultipleBaseFileFormatsEnabled()) {
      throw refusal("base files other than Parquet");
    }
    if (config.getBootstrapBasePath().isPresent()) {
      throw refusal("files that were bootstrapped from " + config.getBootstrapBasePath().get());
    }

    for (String column : declared.names()) {
      if (renamedOrDropped.contains(column)) {
        throw refusal(
            "the column "
                + column
                + ", which schema-on-read has renamed or dropped in whole or part");
      }
      if (leftOutOfFiles(config).stream().anyMatch(column::equalsIgnoreCase)) {
        throw refusal(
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

  /** Asked only where there are logs, so that any table's base files can be read. */
  MergeRule mergeRule() {
    if (!config.populateMetaFields()) {
      throw mergeRefusal("hoodie.populate.meta.fields=false");
    }
    if (config.contains(DefaultHoodieRecordPayload.DELETE_KEY)) {
      throw mergeRefusal(DefaultHoodieRecordPayload.DELETE_KEY);
    }
    String strategy =
        config.getStringOrDefault(
            HoodieTableConfig.RECORD_MERGE_STRATEGY_ID, KNOWN_STRATEGIES.get(0));
    if (!KNOWN_STRATEGIES.contains(strategy)) {
      throw mergeRefusal("the merge strategy " + strategy);
    }
    boolean byEventTime = ordersByEventTime();
    boolean isOld = config.getTableVersion().lesserThan(HoodieTableVersion.EIGHT);
    Optional<String> field =
        Optional.ofNullable(config.getPreCombineField())
            .filter(name -> !name.isEmpty() && (byEventTime || isOld));
    if (field.filter(name -> name.matches(".*[.,].*")).isPresent()) {
      throw mergeRefusal("the ordering field " + field.get());
    }
    return new MergeRule(field.orElse(null), byEventTime, isOld);
  }

  private boolean ordersByEventTime() {
    String mode =
        config.getStringOrDefault(
            HoodieTableConfig.RECORD_MERGE_MODE, RecordMergeMode.CUSTOM.name());
    if (!mode.equals(RecordMergeMode.CUSTOM.name())) {
      return RecordMergeMode.getValue(mode) == RecordMergeMode.EVENT_TIME_ORDERING;
    }
    // Whole class names are no use: those in this jar are relocated, and the table's are not.
    String payload =
        config.getStringOrDefault(
            HoodieTableConfig.PAYLOAD_CLASS_NAME, ".common.model.OverwriteWithLatestAvroPayload");
    if (payload.endsWith(".common.model.OverwriteWithLatestAvroPayload")) {
      return false;
    }
    if (payload.matches(
        ".*\\.common\\.model\\.(DefaultHoodieRecordPayload|EventTimeAvroPayload)")) {
      return true;
    }
    throw mergeRefusal("the payload class " + payload);
  }

  private InvalidTableException refusal(String feature) {
    return new InvalidTableException(
        "Cannot read the Hudi table "
            + table.getBasePath()
            + ": there is no support for "
            + feature);
  }

  private InvalidTableException mergeRefusal(String feature) {
    return refusal(
        "merging logs under "
            + feature
            + ". Compact the table, or set "
            + ReadOptions.READ
            + "=read-optimized to leave the logs out");
  }
}
